import type { IndexedSurface } from '../bvh/bvh';
import { SurfaceProbe } from './surface-probe';

/**
 * The greatest distance from any of the points to the surface, or `atLeast`. A point that cannot raise it is soon
 * dropped, unless `nearestTriangles` is given, which then gets the triangle nearest to each point.
 */
export function farthestFrom(
  surface: IndexedSurface,
  points: Float32Array,
  atLeast = 0,
  nearestTriangles?: Uint32Array,
): number {
  const probe = new SurfaceProbe(surface);
  let farthest = atLeast;
  for (let at = 0; at < points.length; at += 3) {
    probe.moveTo(points[at], points[at + 1], points[at + 2]);
    farthest = Math.max(farthest, probe.nearest(nearestTriangles ? 0 : farthest));
    if (nearestTriangles) nearestTriangles[at / 3] = probe.triangle;
  }
  return farthest;
}
