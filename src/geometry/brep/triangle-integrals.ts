import { secondMoments } from '../mass/second-moments';
import { add, addScaled, cross, dot, length, ORIGIN, subtract, type Vec3 } from '../vec3';
import type { Integrals } from './integrals';

export function areaOfTriangles(points: readonly Vec3[], triangles: readonly number[]): number {
  let twice = 0;
  for (let at = 0; at < triangles.length; at += 3) {
    const a = points[triangles[at]];
    twice += length(cross(subtract(points[triangles[at + 1]], a), subtract(points[triangles[at + 2]], a)));
  }
  return twice / 2;
}

/** A face's figures where only its triangles are known. */
export function integrateTriangles(
  points: readonly Vec3[],
  triangles: readonly number[],
  apex: Vec3,
): Integrals {
  let [volume, moment] = [0, ORIGIN];
  for (let at = 0; at < triangles.length; at += 3) {
    const [a, b, c] = triangles.slice(at, at + 3).map((vertex) => subtract(points[vertex], apex));
    const share = dot(a, cross(b, c)) / 6;
    volume += share;
    moment = addScaled(moment, add(add(a, b), c), share / 4);
  }
  const { second } = secondMoments(points.flat(), triangles, apex);
  return { area: areaOfTriangles(points, triangles), volume, moment, second };
}
