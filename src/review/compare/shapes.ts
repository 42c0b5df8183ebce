import {
  multiply,
  transformDirection,
  transformPoint,
  translation,
  type Affine,
} from '../../geometry/affine';
import { driftAt, rigidInverse, seenFrom, turnBetween } from '../../geometry/rigid';
import { length, subtract } from '../../geometry/vec3';
import type { Steps } from '../../model/steps';
import type { Motion } from './change';
import { frameOf, type Form } from './shape/form';
import { COARSEST } from './shape/gauge';
import { Likeness, SAME_AREA } from './shape/likeness';
import { noiseOf, SMALLEST_CHANGE } from './shape/tolerance';
import type { Side } from './side';

/** Of a part's diagonal: another tessellation may always move its box by this much. */
const LEAST_BOX_ERROR = 0.005;
/** Of its area over its diagonal, which for a rod is about three diameters. */
const SLENDER_BOX_ERROR = 0.1;

export interface Verdict {
  readonly motion: Motion | null;
  /** Null if the shape is the same. */
  readonly deviation: number | null;
}

/** Compares the shapes and places of an old part and a new one. What it learns serves all their instances. */
export class Shapes {
  readonly #noise: number;
  /** By new form. Most are compared with one old form only, and need no map of the others. */
  readonly #likenesses = new Map<Form, Likeness>();
  readonly #others = new Map<Form, Map<Form, Likeness>>();

  constructor(
    private readonly old: Side,
    private readonly next: Side,
  ) {
    this.#noise = noiseOf(old, next);
  }

  /** How far the box of a new part may be from that of the same part in another tessellation. */
  boxErrorOf(after: number): number {
    const size = this.next.diagonalOf(after);
    const slender = (SLENDER_BOX_ERROR * this.next.model.parts.area[after]) / size || 0;
    return (
      Math.max(LEAST_BOX_ERROR * size, Math.min(COARSEST * size, slender)) + this.#noise + SMALLEST_CHANGE
    );
  }

  haveLikeAreas(before: number, after: number): boolean {
    const area = this.old.model.parts.area[before];
    return Math.abs(area - this.next.model.parts.area[after]) <= SAME_AREA * area;
  }

  haveLikeBoxes(before: number, after: number): boolean {
    const error = 2 * this.boxErrorOf(after);
    for (let axis = 0; axis < 3; axis++)
      if (Math.abs(this.old.sideOn(before, axis) - this.next.sideOn(after, axis)) > error) return false;
    return true;
  }

  /** Whether they are one surface in one place. */
  *staying(before: number, after: number): Steps<boolean> {
    return yield* this.#likenessOf(before, after).fitting(this.#stillPose(before, after));
  }

  /** Answers most cases of `staying` at once. False may only mean that it is not known yet. */
  isKnownToStay(before: number, after: number): boolean {
    return this.#likenessOf(before, after).isKnownToFit(this.#stillPose(before, after));
  }

  /** Answers at once if it can. */
  beingCongruent(before: number, after: number): true | Steps<boolean> {
    const likeness = this.#likenessOf(before, after);
    return likeness.isKnownCongruent || likeness.beingCongruent(this.#stillPose(before, after));
  }

  /** Judges a part that is known to have been slid as it is. Null for any other. */
  judgeSlid(before: number, after: number): Verdict | null {
    // prettier-ignore
    const likeness = this.#likenessOf(before, after), f = frameOf(this.next.model, after), still = seenFrom(f, frameOf(this.old.model, before));
    const fit = likeness.unturnedFit(still);
    if (!fit || likeness.isKnownToFit(still)) return null;
    const shift = subtract(transformPoint(fit, likeness.middle), transformPoint(still, likeness.middle));
    const transform = translation(transformDirection(f, shift));
    return { motion: { distance: length(shift), turn: 0, transform }, deviation: null };
  }

  *judging(before: number, after: number): Steps<Verdict> {
    const [likeness, still] = [this.#likenessOf(before, after), this.#stillPose(before, after)];
    const mayBeUnturned = this.haveLikeBoxes(before, after);
    const mayBeStill = mayBeUnturned && this.#areNear(before, after);
    const { pose, deviation } = yield* likeness.judging(still, mayBeStill, mayBeUnturned);
    if (!pose) return { motion: null, deviation };
    const [distance, turn] = [driftAt(pose, still, likeness.middle), turnBetween(pose, still)];
    const transform = multiply(
      frameOf(this.next.model, after),
      multiply(pose, rigidInverse(frameOf(this.old.model, before))),
    );
    return {
      motion: { distance, turn: turn * likeness.from.size < likeness.tolerance ? 0 : turn, transform },
      deviation,
    };
  }

  #areNear(before: number, after: number): boolean {
    const error = this.boxErrorOf(after);
    return [0, 1, 2].every(
      (axis) => Math.abs(this.old.centreOn(before, axis) - this.next.centreOn(after, axis)) <= error,
    );
  }

  #stillPose(before: number, after: number): Affine {
    return seenFrom(frameOf(this.next.model, after), frameOf(this.old.model, before));
  }

  #likenessOf(before: number, after: number): Likeness {
    const from = this.old.formOf(before);
    const onto = this.next.formOf(after);
    const first = this.#likenesses.get(onto);
    const known = first?.from === from ? first : this.#others.get(onto)?.get(from);
    if (known) return known;
    const likeness = new Likeness(from, onto, this.#noise);
    if (!first) this.#likenesses.set(onto, likeness);
    else this.#others.set(onto, (this.#others.get(onto) ?? new Map<Form, Likeness>()).set(from, likeness));
    return likeness;
  }
}
