import { IDENTITY, transformPoint, type Affine } from '../../../geometry/affine';
import { carrying, driftAt, turnBetween } from '../../../geometry/rigid';
import { addScaled, AXES, type Vec3 } from '../../../geometry/vec3';
import type { Steps } from '../../../model/steps';
import { BestPose } from './best-pose';
import { areSameMesh, coinciding } from './coincidence';
import type { Form } from './form';
import { Gauge } from './gauge';
import { largestDeviation } from './largest-deviation';
import { oddTurnAbout, poseByNumbers, posesByShape, principalAxes } from './poses';
import { toleranceFor } from './tolerance';

/** Tessellations of one surface have areas within this share of each other. */
export const SAME_AREA = 0.1;
/** A form that fits in this many poses may well be round, and fit in any number. */
const POSES_BEFORE_ROUND = 4;
const EDITED_SHARE = 0.05;
const MOST_REMEMBERED = 128;
/** A pose that is guessed from two tessellations is off by up to this share of their sag. */
const GUESS_ERROR = 0.5;

export interface Fit {
  /** From the old frame to the new: where the old surface lies on the new one. Null if that is where it was. */
  readonly pose: Affine | null;
  /** Null if it is the same shape. */
  readonly deviation: number | null;
}

const UNCHANGED: Fit = { pose: null, deviation: null };

/**
 * What is known of an old form and a new one, which all their instances share. A pose is a rigid transform from one
 * frame to the other, and `still` is the pose in which the old part stays where it is in the world.
 */
export class Likeness {
  readonly tolerance: number;
  /** The poses in which they are known to be one surface. */
  readonly #fits: Affine[] = [];
  readonly #reshaped: { readonly still: Affine; readonly fit: Fit }[] = [];
  /** Poses that agree on these points are the same. A round form has only those on its axis. */
  #landmarks: readonly Vec3[];
  /** Of the old form, in its frame. */
  readonly middle: Vec3;
  #isSearched = false;
  /** The first pose that failed only on a close look, which has found where they differ. */
  #nearMiss: Gauge | undefined;
  #guess: Affine | undefined;
  #bestPose: BestPose | undefined;
  #deviationInFrame: number | undefined;

  /** `noise` is how far the files' coordinates may be rounded, in metres. */
  constructor(
    readonly from: Form,
    readonly onto: Form,
    noise: number,
  ) {
    const { middle, size } = from;
    this.middle = middle;
    this.tolerance = toleranceFor(from, onto, noise);
    this.#landmarks = [middle, ...AXES.map((axis) => addScaled(middle, axis, size / 2))];
    if (areSameMesh(from, onto, IDENTITY, this.tolerance)) this.#fits.push(IDENTITY);
    else if (from.positions.length === onto.positions.length) {
      const pose = poseByNumbers(from, onto);
      if (areSameMesh(from, onto, pose, this.tolerance)) this.#fits.push(pose);
    }
  }

  isKnownToFit(pose: Affine): boolean {
    for (const fit of this.#fits) if (this.#areSame(fit, pose)) return true;
    return false;
  }

  /** A pose that is known to fit, and differs from this one by a shift at most. */
  unturnedFit(pose: Affine): Affine | undefined {
    for (const fit of this.#fits) if (turnBetween(fit, pose) * this.from.size < this.tolerance) return fit;
    return undefined;
  }

  get isKnownCongruent(): boolean {
    return this.#fits.length > 0 || this.#guess !== undefined;
  }

  *fitting(pose: Affine): Steps<boolean> {
    if (this.isKnownToFit(pose)) return true;
    const { from, onto, tolerance } = this;
    // Nothing can be slid onto itself.
    if (this.unturnedFit(pose)) return false;
    if (
      this.#isSearched &&
      this.#fits.length === 0 &&
      this.#reshaped.some(({ still }) => this.#areSame(still, pose))
    )
      return false;
    if (!this.#mayBeAlike || (this.#nearMiss && this.#areSame(this.#nearMiss.transform, pose))) return false;
    const gauge = new Gauge(from, onto, pose, tolerance);
    if (!(yield* coinciding(gauge, this.#nearMiss?.odd![0]))) {
      if (gauge.odd) this.#nearMiss ??= gauge;
      return false;
    }
    if (this.#fits.length < MOST_REMEMBERED && this.#fits.push(pose) === POSES_BEFORE_ROUND)
      yield* this.#findingRoundness();
    return true;
  }

  /** Whether they are one shape in any pose. */
  *beingCongruent(still: Affine): Steps<boolean> {
    if (this.#fits.length === 0 && !this.#isSearched && this.#mayBeAlike) yield* this.#searching(still);
    this.#isSearched = true;
    return this.isKnownCongruent;
  }

  /** `mayBeStill` and `mayBeUnturned` spare the tests that the parts' boxes rule out. */
  *judging(still: Affine, mayBeStill: boolean, mayBeUnturned: boolean): Steps<Fit> {
    if (mayBeStill && (yield* this.fitting(still))) return UNCHANGED;
    const { from, onto } = this;
    if (yield* this.beingCongruent(still)) {
      const leastTurned = (a: Affine, b: Affine): Affine =>
        turnBetween(b, still) < turnBetween(a, still) ? b : a;
      const pose = this.#fits.length > 0 ? this.#fits.reduce(leastTurned) : this.#guess!;
      if (this.#fits.length > 0) {
        if (!mayBeUnturned || turnBetween(pose, still) * from.size < this.tolerance)
          return { pose, deviation: null };
        const { centroid } = from;
        const slid = carrying(still, centroid, transformPoint(pose, centroid));
        return { pose: (yield* this.fitting(slid)) ? slid : pose, deviation: null };
      }
      // A guess is too loose to tell a slight motion from a slight edit.
      if (driftAt(pose, still, this.middle) > 4 * this.#looseTolerance || !mayBeStill)
        return { pose, deviation: null };
    }
    const known = this.#reshaped.find((each) => this.#areSame(each.still, still));
    if (known) return known.fit;
    this.#bestPose ??= new BestPose(from, onto, this.tolerance);
    const pose = this.#bestPose.find(still, !this.#areSame(still, IDENTITY));
    const deviation =
      (pose === IDENTITY ? this.#deviationInFrame : undefined) ??
      (yield* largestDeviation(this.#gaugeFor(pose)));
    if (pose === IDENTITY) this.#deviationInFrame = deviation;
    const fit = { pose: this.#areSame(pose, still) ? null : pose, deviation };
    if (this.#reshaped.length < MOST_REMEMBERED) this.#reshaped.push({ still, fit });
    return fit;
  }

  get #mayBeAlike(): boolean {
    return Math.abs(this.from.area - this.onto.area) <= SAME_AREA * this.from.area;
  }

  get #looseTolerance(): number {
    const { from, onto } = this;
    return this.tolerance + GUESS_ERROR * Math.max(from.sags.most * from.scale, onto.sags.most * onto.scale);
  }

  #gaugeFor(pose: Affine): Gauge {
    const known = this.#nearMiss;
    return known && this.#areSame(known.transform, pose)
      ? known
      : new Gauge(this.from, this.onto, pose, this.tolerance);
  }

  #areSame(a: Affine, b: Affine): boolean {
    for (const point of this.#landmarks) if (driftAt(a, b, point) > this.tolerance) return false;
    return true;
  }

  *#searching(still: Affine): Steps<void> {
    const { from, onto } = this;
    if (yield* this.fitting(IDENTITY)) return;
    // Forms that share most of their triangles, and still differ, have been edited.
    if (this.#nearMiss && this.#nearMiss.odd![0].length < (EDITED_SHARE * from.triangles.length) / 3) return;
    const guesses = [carrying(still, from.centroid, onto.centroid)];
    if (yield* this.fitting(guesses[0])) return;
    for (const pose of posesByShape(from, onto)) {
      if (yield* this.fitting(pose)) return;
      guesses.push(pose);
      yield;
    }
    // Only a part whose own axes changed along with its tessellation needs a guess. Others have had a slight edit.
    if (guesses.length === 1 || from.triangles.length === onto.triangles.length) return;
    for (const pose of [IDENTITY, still])
      if (yield* coinciding(new Gauge(from, onto, pose, this.#looseTolerance), this.#nearMiss?.odd![0]))
        return;
    for (const pose of guesses)
      if (yield* coinciding(new Gauge(from, onto, pose, this.#looseTolerance), this.#nearMiss?.odd![0]))
        return void (this.#guess = pose);
  }

  *#findingRoundness(): Steps<void> {
    const { from, tolerance } = this;
    const [{ axes }, { centroid }, round] = [principalAxes(from), from, [] as Vec3[]];
    for (const at of [0, 2]) {
      const turn = oddTurnAbout(centroid, axes[at], axes[1], axes[2 - at]);
      if (yield* coinciding(new Gauge(from, from, turn, tolerance)))
        round.push(addScaled(centroid, axes[at], from.size / 2));
    }
    if (round.length > 0) this.#landmarks = round.length > 1 ? [centroid] : [centroid, round[0]];
  }
}
