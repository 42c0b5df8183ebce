import { IDENTITY, multiply, translation, type Affine } from '../../../geometry/affine';
import { corners } from '../../../geometry/box';
import { distance, subtract, type Vec3 } from '../../../geometry/vec3';
import { spreadOver } from './coincidence';
import type { Form } from './form';
import { Gauge } from './gauge';

const VERTICES_TRIED = 16;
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

/**
 * How a form lies on its reshaped self: as it stands (`still`), unless it fits better where its frame went. A file
 * with placements baked into its vertices has no frames to go by, so a shift to each corner of the box is tried too.
 */
export function bestPose(
  from: Form,
  onto: Form,
  still: Affine,
  hasFrameMoved: boolean,
  tolerance: number,
): Affine {
  let [best, least] = [still, misfitOf(new Gauge(from, onto, still, tolerance), Infinity)];
  const consider = (pose: Affine, share: number): void => {
    const misfit = least > 0 ? misfitOf(new Gauge(from, onto, pose, tolerance), share * least) : Infinity;
    if (misfit < share * least) [best, least] = [pose, misfit];
  };
  if (hasFrameMoved) consider(IDENTITY, 0.99);
  const [mine, theirs] = [corners(from.boxAfter(still)), corners(onto.boxAfter(IDENTITY))];
  const shifts = mine.map((corner, at) => subtract(theirs[at], corner));
  const isLike =
    (a: Vec3) =>
    (b: Vec3): boolean =>
      distance(a, b) <= tolerance;
  // A part that still fills one corner of its box has stayed there.
  if (shifts.some(isLike([0, 0, 0]))) return best;
  for (const [at, shift] of shifts.entries())
    if (shifts.findIndex(isLike(shift)) === at)
      consider(multiply(translation(shift), still), best === still || best === IDENTITY ? CLEARLY_LESS : 1);
  return best;
}
