import { multiply, type Affine } from '../../geometry/affine';
import { driftAt, reversed, turnBetween } from '../../geometry/rigid';
import type { Steps } from '../../model/steps';
import type { Change } from './change';
import { frameOf, type Form } from './shape/form';
import { COARSEST } from './shape/gauge';
import { Likeness, SAME_AREA } from './shape/likeness';
import { noiseOf, SMALLEST_CHANGE } from './shape/tolerance';
import type { Side } from './side';

/** Of a part's diagonal: another tessellation may always move its box by this much. */
const LEAST_BOX_ERROR = 0.005;
/** Of its area over its diagonal, which for a rod is about three diameters. */
const SLENDER_BOX_ERROR = 0.1;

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
    return this.#agreeOn('sideOn', before, after, 2 * this.boxErrorOf(after));
  }

  /** Whether they are one surface in one place. */
  *staying(before: number, after: number): Steps<boolean> {
    return yield* this.#likenessOf(before, after).fitting(this.#stillPose(before, after));
  }

  /** Answers most cases of `staying` at once. False may only mean that it is not known yet. */
  isKnownToStay(before: number, after: number): boolean {
    return this.#likenessOf(before, after).isKnownToFit(this.#stillPose(before, after));
  }

  beingCongruent(before: number, after: number): Steps<boolean> {
    return this.#likenessOf(before, after).beingCongruent(this.#stillPose(before, after));
  }

  /** `deviation` is null if the shape is the same. */
  *judging(before: number, after: number): Steps<Pick<Change, 'motion'> & { deviation: number | null }> {
    const [likeness, still] = [this.#likenessOf(before, after), this.#stillPose(before, after)];
    const mayBeUnturned = this.haveLikeBoxes(before, after);
    const mayBeStill = mayBeUnturned && this.#agreeOn('centreOn', before, after, this.boxErrorOf(after));
    const { pose, deviation } = yield* likeness.judging(still, mayBeStill, mayBeUnturned);
    if (!pose) return { motion: null, deviation };
    const { middle, size } = likeness.from;
    const turn = turnBetween(pose, still);
    const transform = multiply(
      frameOf(this.next.model, after),
      multiply(pose, reversed(frameOf(this.old.model, before))),
    );
    return {
      motion: {
        distance: driftAt(pose, still, middle),
        turn: turn * size < likeness.tolerance ? 0 : turn,
        transform,
      },
      deviation,
    };
  }

  #agreeOn(measure: 'sideOn' | 'centreOn', before: number, after: number, within: number): boolean {
    for (let axis = 0; axis < 3; axis++)
      if (Math.abs(this.old[measure](before, axis) - this.next[measure](after, axis)) > within) return false;
    return true;
  }

  #stillPose(before: number, after: number): Affine {
    return multiply(reversed(frameOf(this.next.model, after)), frameOf(this.old.model, before));
  }

  #likenessOf(before: number, after: number): Likeness {
    const [from, onto] = [this.old.formOf(before), this.next.formOf(after)];
    const first = this.#likenesses.get(onto);
    const known = first?.from === from ? first : this.#others.get(onto)?.get(from);
    if (known) return known;
    const likeness = new Likeness(from, onto, this.#noise);
    if (!first) this.#likenesses.set(onto, likeness);
    else this.#others.set(onto, (this.#others.get(onto) ?? new Map<Form, Likeness>()).set(from, likeness));
    return likeness;
  }
}
