import { BOX_SIZE } from '../box';
import type { Bvh } from '../bvh/bvh';
import type { Vec3 } from '../vec3';

/** The items that may come within `reach` of a point. A walk over a mesh asks this at every step, so it builds no region. */
export function itemsNear({ boxes, skip, firstItem, items }: Bvh, point: Vec3, reach: number): number[] {
  const found: number[] = [];
  for (let node = 0; node < skip.length;) {
    let isNear = true;
    for (let axis = 0, at = node * BOX_SIZE; axis < 3 && isNear; axis++, at++)
      isNear = point[axis] + reach >= boxes[at] && point[axis] - reach <= boxes[at + 3];
    if (isNear) for (let at = firstItem[node]; at < firstItem[node + 1]; at++) found.push(items[at]);
    node = isNear ? node + 1 : skip[node];
  }
  return found;
}
