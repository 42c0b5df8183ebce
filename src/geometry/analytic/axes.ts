import { ontoLine } from '../closest-point';
import { addScaled, cross, dot, length, subtract, type Vec3 } from '../vec3';

/** A line without end. */
export interface Axis {
  readonly origin: Vec3;
  /** Of length 1. */
  readonly axis: Vec3;
}

/** From 0 to a half turn. Unlike the arc cosine, it keeps its digits near both. */
export function angleBetween(a: Vec3, b: Vec3): number {
  return Math.atan2(length(cross(a, b)), dot(a, b));
}

/** Between two lines, whichever way they run: from 0 to a right angle. */
export function acuteAngle(a: Vec3, b: Vec3): number {
  return Math.atan2(length(cross(a, b)), Math.abs(dot(a, b)));
}

/** The closest points of two axes. If they are parallel to within `slack` radians, the points that are level with `near`. */
export function closestOfAxes(a: Axis, b: Axis, near: Vec3, slack: number): [Vec3, Vec3] {
  const across = cross(a.axis, b.axis);
  const onA =
    length(across) <= slack
      ? ontoLine(near, a.origin, a.axis)
      : addScaled(
          a.origin,
          a.axis,
          dot(cross(subtract(b.origin, a.origin), b.axis), across) / dot(across, across),
        );
  return [onA, ontoLine(onA, b.origin, b.axis)];
}
