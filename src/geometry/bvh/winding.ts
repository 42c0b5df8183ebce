import { normalize, type Vec3 } from '../vec3';
import type { IndexedSurface } from './bvh';
import { nearestAlong, type RayFrame } from './nearest-along';

/** Along no axis or diagonal, so that they are unlikely to graze an edge. */
export const SKEW_WAYS: readonly Vec3[] = [
  normalize([0.6143, 0.3719, 0.6957]),
  normalize([-0.7829, 0.5351, -0.3173]),
  normalize([0.1597, -0.9013, -0.4027]),
];

/**
 * Adds up a weight for each triangle that a ray crosses. With 1 for leaving and -1 for entering, that is how many shells
 * hold the ray's origin.
 */
export function windingAlong(
  { positions, triangles, bvh }: IndexedSurface,
  ray: RayFrame,
  weightOf: (triangle: number) => number,
): number {
  let winding = 0;
  nearestAlong(bvh, ray, 0, Infinity, (triangle) => {
    if (ray.crossTriangle(positions, triangles, triangle * 3) >= 0) winding += weightOf(triangle);
    return Infinity;
  });
  return winding;
}
