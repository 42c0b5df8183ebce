import { BOX_SIZE } from '../../../geometry/box';
import { buildBvh, type Bvh } from '../../../geometry/bvh/bvh';
import type { Vec3 } from '../../../geometry/vec3';
import { NONE } from '../../../model/model';
import type { Side } from '../side';

/** A list as short as this is scanned. */
const FEW = 8;
/** A search gives up after this many parts, so that a heap of them in one place cannot make it quadratic. */
export const MOST_TRIED = 256;
const FLOAT32_STEP = 2 ** -23;

/** Finds the nearest of some parts that has no partner yet. */
export class Neighbours {
  readonly #bvh: Bvh | undefined;
  /** Per node: 1 once all its parts are known to have partners. */
  readonly #isSpent: Uint8Array | undefined;
  readonly #zero: Vec3;
  #point: Vec3 = [0, 0, 0];
  #penaltyOf: (row: number) => number = () => 0;
  #best = NONE;
  #least = 0;
  #tried = 0;

  constructor(
    private readonly side: Side,
    private readonly rows: readonly number[],
  ) {
    this.#zero = [side.centreOn(rows[0], 0), side.centreOn(rows[0], 1), side.centreOn(rows[0], 2)];
    if (rows.length <= FEW) return;
    const [boxes, items] = [new Float32Array(rows.length * BOX_SIZE), new Uint32Array(rows.length)];
    for (let at = 0; at < rows.length; at++) {
      items[at] = at;
      for (let axis = 0; axis < 3; axis++) {
        const value = side.centreOn(rows[at], axis) - this.#zero[axis];
        boxes[at * BOX_SIZE + axis] = value - Math.abs(value) * FLOAT32_STEP;
        boxes[at * BOX_SIZE + 3 + axis] = value + Math.abs(value) * FLOAT32_STEP;
      }
    }
    this.#bvh = buildBvh(boxes, items, FEW);
    this.#isSpent = new Uint8Array(this.#bvh.skip.length);
  }

  /** The row whose distance plus its penalty is least, and under `reach`; or NONE. */
  nearest(point: Vec3, penaltyOf: (row: number) => number, reach = Infinity): number {
    this.#point = point;
    this.#penaltyOf = penaltyOf;
    this.#best = NONE;
    this.#least = reach;
    this.#tried = 0;
    if (this.#bvh) this.#visit(this.#bvh, 0, this.#gapTo(this.#bvh, 0));
    else for (const row of this.rows) this.#try(row);
    return this.#best;
  }

  /** Returns whether the part is free. */
  #try(row: number): boolean {
    const { side } = this;
    if (side.partner[row] !== NONE) return false;
    let square = 0;
    for (let axis = 0; axis < 3; axis++) square += (side.centreOn(row, axis) - this.#point[axis]) ** 2;
    const distance = Math.sqrt(square);
    const cost = distance < this.#least ? distance + this.#penaltyOf(row) : distance;
    this.#tried++;
    if (cost < this.#least) {
      this.#best = row;
      this.#least = cost;
    }
    return true;
  }

  #gapTo({ boxes }: Bvh, node: number): number {
    let square = 0;
    for (let axis = 0, at = node * BOX_SIZE; axis < 3; axis++, at++) {
      const value = this.#point[axis] - this.#zero[axis];
      square += Math.max(0, boxes[at] - value, value - boxes[at + 3]) ** 2;
    }
    return Math.sqrt(square);
  }

  #visit(bvh: Bvh, node: number, gap: number): void {
    const isSpent = this.#isSpent!;
    if (isSpent[node] || gap >= this.#least || this.#tried > MOST_TRIED) return;
    const { skip, firstItem, items } = bvh;
    if (skip[node] === node + 1) {
      let free = 0;
      for (let at = firstItem[node]; at < firstItem[node + 1]; at++)
        if (this.#try(this.rows[items[at]])) free++;
      if (free === 0) isSpent[node] = 1;
      return;
    }
    // prettier-ignore
    const left = node + 1, right = skip[left], toLeft = this.#gapTo(bvh, left), toRight = this.#gapTo(bvh, right);
    if (toLeft <= toRight) this.#visit(bvh, left, toLeft);
    this.#visit(bvh, right, toRight);
    if (toLeft > toRight) this.#visit(bvh, left, toLeft);
    isSpent[node] = isSpent[left] & isSpent[right];
  }
}
