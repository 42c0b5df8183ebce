import { acuteAngle } from '../../../geometry/analytic/axes';
import { normalOf, type Corners } from '../../../geometry/closest-point';
import {
  add,
  addScaled,
  distance,
  dot,
  length,
  normalize,
  ORIGIN,
  scale,
  subtract,
  type Vec3,
} from '../../../geometry/vec3';
import { mostTurn, type MeshWalk } from './mesh-walk';

/** Joined triangles that lie in one plane. */
export interface Flat {
  readonly origin: Vec3;
  readonly normal: Vec3;
  readonly triangles: readonly number[];
  /** Where the mesh goes on from it at an angle so gentle that the two may stand for a curved surface. */
  readonly folds: readonly { readonly side: number; readonly beyond: number }[];
  readonly isPartial: boolean;
}

/** In radians: normals this close agree, and those further apart than the second never do. */
const [LEAST_TILT, MOST_TILT] = [1e-3, 0.03];

/** How far rounding may have turned a triangle's normal. */
function tiltOf(corners: Corners, noise: number): number {
  const longest = Math.max(...corners.map((corner, at) => distance(corner, corners[(at + 1) % 3])));
  return (4 * noise * longest) / length(normalOf(corners));
}

export function gatherFlat(walk: MeshWalk, seed: number, most: number): Flat {
  let [sum, moment, weight, ownTilt] = [ORIGIN, ORIGIN, 0, Infinity];
  const [start] = walk.triangle(seed);
  const folds: Flat['folds'][number][] = [];
  const take = (corners: Corners): true => {
    const normal = normalOf(corners);
    sum = addScaled(sum, normal, dot(sum, normal) < 0 ? -1 : 1);
    moment = addScaled(moment, subtract(scale(corners.reduce(add), 1 / 3), start), length(normal));
    weight += length(normal);
    ownTilt = Math.min(ownTilt, tiltOf(corners, walk.noise) || Infinity);
    return true;
  };
  take(walk.triangle(seed));
  const triangles = walk.flood(seed, most, (triangle, side) => {
    const corners = walk.triangle(triangle);
    const [angle, tilt] = [acuteAngle(normalOf(corners), sum), tiltOf(corners, walk.noise)];
    // A sliver has no direction of its own.
    if (!(tilt < 1)) return false;
    if (angle <= Math.min(MOST_TILT, LEAST_TILT + ownTilt + tilt)) return take(corners);
    const isGentle =
      dot(normalOf(corners), sum) > 0 && angle <= mostTurn(walk.segmentAlong(side) !== undefined);
    if (isGentle) folds.push({ side, beyond: triangle });
    return false;
  });
  return {
    origin: addScaled(start, moment, 1 / (weight || 1)),
    normal: normalize(sum),
    triangles,
    folds,
    isPartial: triangles.length >= most,
  };
}
