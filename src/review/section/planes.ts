import { corners, type Box } from '../../geometry/box';
import { addScaled, dot, scale, type Vec3 } from '../../geometry/vec3';
import type { CutPlane } from './section-state';

/** The direction in which a plane's position counts: its normal or the opposite, so that a flip keeps the number. */
export function travelOf({ normal }: CutPlane): Vec3 {
  const longest = normal.reduce((best, part) => (Math.abs(part) > Math.abs(best) ? part : best));
  return scale(normal, Math.sign(longest));
}

/** The plane's distance from the origin. For one that is square to an axis, this is its coordinate. */
export function positionOf(plane: CutPlane): number {
  return dot(plane.point, travelOf(plane));
}

export function movedTo(plane: CutPlane, position: number): CutPlane {
  return { ...plane, point: addScaled(plane.point, travelOf(plane), position - positionOf(plane)) };
}

/** The positions between which a plane cuts a box, and the one of them at which it leaves all of it. */
export function rangeOf(plane: CutPlane, box: Box): { min: number; max: number; clear: number } {
  const travel = travelOf(plane);
  const positions = corners(box).map((corner) => dot(corner, travel));
  const [min, max] = [Math.min(...positions), Math.max(...positions)];
  return { min, max, clear: dot(travel, plane.normal) > 0 ? max : min };
}
