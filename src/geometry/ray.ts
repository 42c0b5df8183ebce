import type { Box } from './box';
import { addScaled, cross, dot, subtract, type Vec3 } from './vec3';

export interface Ray {
  readonly origin: Vec3;
  /** Of length 1, so that distances along the ray are true lengths. */
  readonly direction: Vec3;
}

export interface TriangleCrossing {
  readonly distance: number;
  /** The weights of the three corners at the crossing. */
  readonly weights: Vec3;
}

/** Lets a ray through a shared edge meet both triangles, where rounding could make it miss both. */
export const EDGE_OVERLAP = 1e-10;

export function pointAlong(ray: Ray, distance: number): Vec3 {
  return addScaled(ray.origin, ray.direction, distance);
}

export function distanceAlong(ray: Ray, point: Vec3): number {
  return dot(subtract(point, ray.origin), ray.direction);
}

/** Meets either side of the triangle. `RayFrame` has the same test for a whole mesh, without the weights or any objects. */
export function crossTriangle(ray: Ray, a: Vec3, b: Vec3, c: Vec3): TriangleCrossing | null {
  const [toB, toC, toOrigin] = [subtract(b, a), subtract(c, a), subtract(ray.origin, a)];
  const normal = cross(toB, toC);
  const slope = -dot(normal, ray.direction);
  if (slope * slope <= 1e-24 * dot(normal, normal)) return null;
  const moment = cross(toOrigin, ray.direction);
  const weightB = dot(toC, moment) / slope;
  const weightC = -dot(toB, moment) / slope;
  const weights: Vec3 = [1 - weightB - weightC, weightB, weightC];
  const distance = dot(toOrigin, normal) / slope;
  return distance >= 0 && Math.min(...weights) >= -EDGE_OVERLAP ? { distance, weights } : null;
}

/** The distance at which the ray enters the box: 0 from inside, null for a miss. */
export function enterBox({ origin, direction }: Ray, { min, max }: Box): number | null {
  let [enter, leave] = [0, Infinity];
  for (let axis = 0; axis < 3; axis++) {
    if (direction[axis] === 0) {
      if (origin[axis] < min[axis] || origin[axis] > max[axis]) return null;
      continue;
    }
    const atMin = (min[axis] - origin[axis]) / direction[axis];
    const atMax = (max[axis] - origin[axis]) / direction[axis];
    enter = Math.max(enter, Math.min(atMin, atMax));
    leave = Math.min(leave, Math.max(atMin, atMax));
  }
  return enter <= leave ? enter : null;
}
