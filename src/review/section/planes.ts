import { centre, corners, EMPTY_BOX, boxAround, union, type Box } from '../../geometry/box';
import { ontoPlane } from '../../geometry/closest-point';
import { pointAlong, type Ray } from '../../geometry/ray';
import {
  addScaled,
  AXES,
  cross,
  dot,
  length,
  normalize,
  scale,
  subtract,
  type Vec3,
} from '../../geometry/vec3';
import type { View } from '../../geometry/view';
import type { CutPlane } from './section-state';

/** The index of the world's axis that a direction is nearest to. */
export function nearestAxis(direction: Vec3): number {
  const parts = direction.map(Math.abs);
  return parts.indexOf(Math.max(...parts));
}

/** The world's axis, or its opposite, if a unit direction is within an angle of it. */
export function squared(direction: Vec3, angle: number): Vec3 {
  const at = nearestAxis(direction);
  const axis = scale(AXES[at], Math.sign(direction[at]));
  return length(cross(axis, direction)) <= angle ? axis : direction;
}

/** The unit direction from a point to the viewer. */
export function towardViewer(view: View, point: Vec3): Vec3 {
  return view.orthographic ? scale(view.forward, -1) : normalize(subtract(view.eye, point));
}

/** The plane through a point that cuts away the viewer's side. Seen edge on, it keeps the normal given. */
export function openingToward(view: View, point: Vec3, normal: Vec3): CutPlane {
  const isAverted = dot(normal, towardViewer(view, point)) < -1e-9;
  return { point, normal: isAverted ? scale(normal, -1) : normal, isOn: true };
}

export function flipped(plane: CutPlane): CutPlane {
  return { ...plane, normal: scale(plane.normal, -1) };
}

/** The direction in which a plane's position counts: its normal or the opposite, so that a flip keeps the number. */
function travelOf({ normal }: CutPlane): Vec3 {
  return scale(normal, Math.sign(normal[nearestAxis(normal)]));
}

/** The plane's distance from the origin. For one that is square to an axis, this is its coordinate. */
export function positionOf(plane: CutPlane): number {
  return dot(plane.point, travelOf(plane));
}

export function movedTo(plane: CutPlane, position: number): CutPlane {
  const travel = travelOf(plane);
  // By way of the origin, so that a typed coordinate is kept to its last digit.
  return { ...plane, point: addScaled(addScaled(plane.point, travel, -positionOf(plane)), travel, position) };
}

/** The least and the greatest that some points reach along a direction. */
export function reachAlong(direction: Vec3, points: readonly Vec3[]): { min: number; max: number } {
  const positions = points.map((point) => dot(point, direction));
  return { min: Math.min(...positions), max: Math.max(...positions) };
}

/** The positions between which a plane cuts a box. */
export function rangeOf(plane: CutPlane, box: Box): { min: number; max: number } {
  return reachAlong(travelOf(plane), corners(box));
}

/** The same plane, moved to where it just leaves all of a box. */
export function clearOf(plane: CutPlane, box: Box): CutPlane {
  const { max } = reachAlong(plane.normal, corners(box));
  return { ...plane, point: addScaled(plane.point, plane.normal, max - dot(plane.point, plane.normal)) };
}

function footOn({ point, normal }: CutPlane, of: Vec3): Vec3 {
  return ontoPlane(of, point, normal);
}

/** Two unit directions in a plane: a level one, and one that rises. */
export function directionsIn({ normal }: CutPlane, up: Vec3): [Vec3, Vec3] {
  const across = cross(up, normal);
  const level = length(across) > 1e-6 ? normalize(across) : AXES[0];
  return [level, cross(normal, level)];
}

/** The four corners, in turn, of the rectangle of a plane that a box's shadow fills. */
export function outlineOf(plane: CutPlane, box: Box, up: Vec3): Vec3[] {
  const [level, rising] = directionsIn(plane, up);
  const offsets = corners(box).map((corner) => subtract(corner, centre(box)));
  const [width, height] = [reachAlong(level, offsets).max, reachAlong(rising, offsets).max];
  const margin = 0.05 * Math.hypot(width, height);
  const corner = (x: number, y: number): Vec3 =>
    addScaled(
      addScaled(footOn(plane, centre(box)), level, x * (width + margin)),
      rising,
      y * (height + margin),
    );
  return [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)];
}

/** The world box of a box's shadow on a plane. */
export function shadowOn(plane: CutPlane, box: Box): Box {
  return corners(box).reduce(
    (shadow, corner) => union(shadow, boxAround(footOn(plane, corner), 0)),
    EMPTY_BOX,
  );
}

/** Where a ray meets the plane through a point; null if it never does. */
export function crossPlane(ray: Ray, point: Vec3, normal: Vec3): Vec3 | null {
  const distance = dot(subtract(point, ray.origin), normal) / dot(ray.direction, normal);
  return distance >= 0 && distance < Infinity ? pointAlong(ray, distance) : null;
}
