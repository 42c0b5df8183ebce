import { BOX_SIZE } from './box';
import type { Bvh } from './bvh';
import { closestToPoint } from './closest-point';
import { distance, vec3At, type Vec3 } from './vec3';

export interface IndexedSurface {
  readonly positions: Float32Array;
  readonly triangles: Uint32Array;
  readonly bvh: Bvh;
}

function squareToBox(boxes: Float32Array, node: number, point: Vec3): number {
  let square = 0;
  for (let axis = 0, at = node * BOX_SIZE; axis < 3; axis++, at++)
    square += Math.max(0, boxes[at] - point[axis], point[axis] - boxes[at + 3]) ** 2;
  return square;
}

/** The greatest distance from any of the points to the surface, or `atLeast`. A point that cannot raise it is soon
 * dropped, unless `nearestTriangles` is given, which then gets the triangle nearest to each point. */
export function farthestFrom(
  { positions, triangles, bvh }: IndexedSurface,
  points: Float32Array,
  atLeast = 0,
  nearestTriangles?: Uint32Array,
): number {
  const { boxes, skip, firstItem, items } = bvh;
  const cornerOf = (at: number): Vec3 => vec3At(positions, triangles[at] * 3);
  const distanceTo = (triangle: number, point: Vec3): number =>
    distance(
      point,
      closestToPoint([cornerOf(triangle * 3), cornerOf(triangle * 3 + 1), cornerOf(triangle * 3 + 2)], point),
    );
  let [farthest, likely] = [atLeast, 0];
  for (let at = 0; at < points.length; at += 3) {
    const point = vec3At(points, at);
    // The last point's triangle is often near enough.
    const enough = nearestTriangles ? 0 : farthest;
    let nearest = distanceTo(likely, point);
    for (const stack = [0]; stack.length > 0 && nearest > enough;) {
      const node = stack.pop()!;
      if (squareToBox(boxes, node, point) >= nearest * nearest) continue;
      for (let item = firstItem[node]; item < firstItem[node + 1] && nearest > enough; item++) {
        const gap = distanceTo(items[item], point);
        if (gap < nearest) [nearest, likely] = [gap, items[item]];
      }
      if (skip[node] === node + 1) continue;
      const [left, right] = [node + 1, skip[node + 1]];
      if (squareToBox(boxes, left, point) < squareToBox(boxes, right, point)) stack.push(right, left);
      else stack.push(left, right);
    }
    farthest = Math.max(farthest, nearest);
    if (nearestTriangles) nearestTriangles[at / 3] = likely;
  }
  return farthest;
}
