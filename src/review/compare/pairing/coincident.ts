import type { Vec3 } from '../../../geometry/vec3';
import { NONE } from '../../../model/model';
import { SMALLEST_CHANGE } from '../shape/tolerance';
import type { Side } from '../side';
import { MOST_TRIED } from './neighbours';

/** Metres. No round coordinate lies on the wall of such a cell. A part that is missed here is found as a neighbour. */
const [CELL, OFFSET] = [1 / 1013, 0.37];

function hashOfCell(x: number, y: number, z: number): number {
  let hash = Math.imul(Math.floor(x / CELL + OFFSET), 0x9e3779b1);
  hash = Math.imul(hash ^ (hash >>> 15) ^ Math.floor(y / CELL + OFFSET), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 15) ^ Math.floor(z / CELL + OFFSET), 0xc2b2ae35);
  return hash ^ (hash >>> 15);
}

/** Finds a part that has no partner yet, and whose middle is at a point. */
export class Coincident {
  /** Chains of those in one slot, in their order. Both hold a place in `rows`, plus 1. */
  #first: Uint32Array | undefined;
  #next: Uint32Array | undefined;
  #likely = 0;

  constructor(
    private readonly side: Side,
    private readonly rows: readonly number[],
  ) {}

  /** The one with the least penalty, or NONE. */
  nearest(point: Vec3, penaltyOf: (row: number) => number): number {
    const { rows, side } = this;
    // Most exports keep their order, and then need no table.
    if (
      this.#likely < rows.length &&
      this.#isAt(rows[this.#likely], point) &&
      penaltyOf(rows[this.#likely]) === 0
    )
      return rows[this.#likely++];
    const first = this.#first ?? this.#fillTable();
    const next = this.#next!;
    const slot = hashOfCell(point[0], point[1], point[2]) & (first.length - 1);
    while (first[slot] > 0 && side.partner[rows[first[slot] - 1]] !== NONE)
      first[slot] = next[first[slot] - 1];
    let best = NONE;
    let least = Infinity;
    for (
      let entry = first[slot], tried = 0;
      entry > 0 && least > 0 && tried < MOST_TRIED;
      entry = next[entry - 1], tried++
    ) {
      const penalty = this.#isAt(rows[entry - 1], point) ? penaltyOf(rows[entry - 1]) : Infinity;
      if (!(penalty < least)) continue;
      best = rows[entry - 1];
      least = penalty;
      this.#likely = entry;
    }
    return best;
  }

  #isAt(row: number, point: Vec3): boolean {
    for (let axis = 0; axis < 3; axis++)
      if (Math.abs(this.side.centreOn(row, axis) - point[axis]) > SMALLEST_CHANGE) return false;
    return this.side.partner[row] === NONE;
  }

  #fillTable(): Uint32Array {
    const { rows, side } = this;
    const [first, next] = [
      new Uint32Array(2 << (32 - Math.clz32(rows.length))),
      new Uint32Array(rows.length),
    ];
    for (let at = rows.length - 1; at >= 0; at--) {
      const slot =
        hashOfCell(side.centreOn(rows[at], 0), side.centreOn(rows[at], 1), side.centreOn(rows[at], 2)) &
        (first.length - 1);
      next[at] = first[slot];
      first[slot] = at + 1;
    }
    this.#next = next;
    return (this.#first = first);
  }
}
