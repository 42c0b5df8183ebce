import { IDENTITY, multiply, translation, type Affine } from '../../../geometry/affine';
import { corners } from '../../../geometry/box';
import { turnBetween } from '../../../geometry/rigid';
import { distance, length, subtract, type Vec3 } from '../../../geometry/vec3';
import { spreadOver } from './coincidence';
import type { Form } from './form';
import { Gauge } from './gauge';

const VERTICES_TRIED = 16;
const MOST_TURNS = 32;
/** A plate that grew at one end fits as well at either, so a motion that is only guessed must leave this share of the misfit. */
const CLEARLY_LESS = 0.4;

/** How far their vertices are off each other. Roots make a few that are far off count for less than many that are near. */
function misfitOf(forth: Gauge, limit: number): number {
  let sum = 0;
  for (const gauge of [forth, forth.reversed()])
    for (const vertex of spreadOver(gauge.from.triangles, VERTICES_TRIED)) {
      sum += Math.sqrt(gauge.offAtVertex(vertex) * gauge.onto.scale);
      if (sum >= limit) return sum;
    }
  return sum;
}

interface Trial {
  readonly pose: Affine;
  readonly misfit: number;
}

/** Finds how a form lies on its reshaped self. What it has tried serves all their instances. */
export class BestPose {
  #inFrame: Trial | undefined;
  /** The best shift to a corner, for each way in which the old form has been turned. */
  readonly #atCorners: Trial[] = [];

  constructor(
    private readonly from: Form,
    private readonly onto: Form,
    private readonly tolerance: number,
  ) {}

  /**
   * As it stands (`still`), unless it fits better where its frame went. A file with placements baked into its
   * vertices has no frames to go by, so a shift to each corner of the box is tried too.
   */
  find(still: Affine, hasFrameMoved: boolean): Affine {
    const { from, onto, tolerance } = this;
    let best = this.#try(still);
    if (best.misfit === 0) return still;
    if (hasFrameMoved && (this.#inFrame ??= this.#try(IDENTITY)).misfit < 0.99 * best.misfit)
      best = this.#inFrame;
    const [mine, theirs] = [corners(from.boxAfter(still)), corners(onto.boxAfter(IDENTITY))];
    const shifts = mine.map((corner, at) => subtract(theirs[at], corner));
    // A part that still fills one corner of its box has stayed there.
    if (shifts.some((shift) => length(shift) <= tolerance)) return best.pose;
    const shifted =
      this.#atCorners.find(({ pose }) => turnBetween(pose, still) * from.size < tolerance) ??
      this.#bestOf(shifts, still);
    return shifted.misfit < CLEARLY_LESS * best.misfit ? shifted.pose : best.pose;
  }

  #bestOf(shifts: readonly Vec3[], still: Affine): Trial {
    let best: Trial = { pose: still, misfit: Infinity };
    for (const [at, shift] of shifts.entries()) {
      if (shifts.findIndex((other) => distance(shift, other) <= this.tolerance) < at) continue;
      const trial = this.#try(multiply(translation(shift), still), best.misfit);
      if (trial.misfit < best.misfit) best = trial;
    }
    if (this.#atCorners.length < MOST_TURNS) this.#atCorners.push(best);
    return best;
  }

  #try(pose: Affine, limit = Infinity): Trial {
    return { pose, misfit: misfitOf(new Gauge(this.from, this.onto, pose, this.tolerance), limit) };
  }
}
