import { ORIGIN, type Vec3 } from '../../../geometry/vec3';
import { NONE } from '../../../model/model';
import { inRanges, isPause, type Steps } from '../../../model/steps';
import { Shapes } from '../shapes';
import type { Side } from '../side';
import { Coincident } from './coincident';
import { Neighbours } from './neighbours';

/** Some old parts and some new ones that may be each other. */
export interface Group {
  readonly before: readonly number[];
  readonly after: readonly number[];
}

/** How a new part chooses among old ones. */
export interface Rule {
  /** How far the old ones are taken to have gone together. */
  readonly shift?: Vec3;
  readonly reach?: (after: number) => number;
  /** Added to the distance. Infinity rules a pair out. */
  readonly penalty?: (before: number, after: number) => number;
  /** A costly test, which the nearest few get in turn. */
  readonly test?: (before: number, after: number) => boolean | Steps<boolean>;
}

type Finder = Pick<Neighbours, 'nearest'>;

const NO_ROWS: readonly number[] = [];
const MOST_TESTED = 6;
const KEYS_A_STEP = 2048;

/** Two revisions, and which of their parts have been found to be each other. */
export class Pairs {
  readonly shapes: Shapes;
  /** By new row: 1 if it is known to be its partner's surface, in the same place. */
  readonly hasStayed: Uint8Array;
  #left: Group;

  constructor(
    readonly old: Side,
    readonly next: Side,
  ) {
    this.shapes = new Shapes(old, next);
    this.hasStayed = new Uint8Array(next.partner.length);
    this.#left = { before: old.parts, after: next.parts };
  }

  join(before: number, after: number): void {
    this.old.partner[before] = after;
    this.next.partner[after] = before;
  }

  /** The parts that have no partner yet. */
  left(): Group {
    return (this.#left = this.leftOf(this.#left));
  }

  leftOf({ before, after }: Group): Group {
    return {
      before: before.filter((row) => this.old.partner[row] === NONE),
      after: after.filter((row) => this.next.partner[row] === NONE),
    };
  }

  /** Splits a group by a key, and keeps what has both old and new parts. Parts with no key are left out. */
  *splitting(group: Group, keyOf: (side: Side, row: number) => number | string | undefined): Steps<Group[]> {
    const { before, after } = this.leftOf(group);
    if (before.length === 0 || after.length === 0) return [];
    const byKey = new Map<number | string | undefined, { before: number[]; after: number[] }>();
    const groups: Group[] = [];
    const addOld = (row: number): void => {
      const key = keyOf(this.old, row);
      if (key !== undefined && !byKey.get(key)?.before.push(row))
        byKey.set(key, { before: [row], after: [] });
    };
    const addNew = (row: number): void => {
      const found = byKey.get(keyOf(this.next, row));
      if (found?.after.push(row) === 1) groups.push(found);
    };
    yield* inRanges(before.length, (from, to) => before.slice(from, to).forEach(addOld), KEYS_A_STEP);
    yield* inRanges(after.length, (from, to) => after.slice(from, to).forEach(addNew), KEYS_A_STEP);
    return groups;
  }

  /** Gives each new part of a group the nearest old one that a rule allows. */
  *pairingNearest(group: Group, rule: Rule): Steps<void> {
    yield* this.#pairingBy(Coincident, group, rule);
    yield* this.#pairingBy(Neighbours, group, rule);
  }

  /** The same for those whose middles are at one point, which is far quicker to find. */
  pairingExact(group: Group, rule: Rule): Steps<void> {
    return this.#pairingBy(Coincident, group, rule);
  }

  *#pairingBy(
    Index: new (side: Side, rows: readonly number[]) => Finder,
    group: Group,
    { shift = ORIGIN, reach, penalty, test }: Rule,
  ): Steps<void> {
    const { next } = this;
    const { before: olds, after: news } = this.leftOf(group);
    if (olds.length === 0 || news.length === 0) return;
    const finder = new Index(this.old, olds);
    let [after, refused] = [NONE, NO_ROWS];
    const penaltyOf = (row: number): number =>
      refused.length > 0 && refused.includes(row) ? Infinity : (penalty?.(row, after) ?? 0);
    const point: [number, number, number] = [0, 0, 0];
    for (let at = 0; at < news.length; at++) {
      if (isPause(at)) yield;
      after = news[at];
      for (let axis = 0; axis < 3; axis++) point[axis] = next.centreOn(after, axis) - shift[axis];
      for (refused = NO_ROWS; refused.length < MOST_TESTED;) {
        const before = finder.nearest(point, penaltyOf, Index === Neighbours ? reach?.(after) : undefined);
        if (before === NONE) break;
        const answer = test?.(before, after) ?? true;
        if (typeof answer === 'boolean' ? answer : yield* answer) {
          this.join(before, after);
          break;
        }
        refused = [...refused, before];
      }
    }
  }
}
