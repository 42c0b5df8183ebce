import type { Ray } from './ray';
import { addScaled, clamp, cross, dot, length, lerp, subtract, type Vec3 } from './vec3';

/** The corners of one mesh element: a point, a segment or a triangle. */
export type Corners = readonly Vec3[];

/** Searches the element's outline for the point whose `offset` from some target is shortest. */
function closestOnOutline(corners: Corners, offset: (point: Vec3) => Vec3): Vec3 {
  let [best, bestSquare] = [corners[0], Infinity];
  corners.forEach((from, index) => {
    const to = corners[(index + 1) % corners.length];
    const start = offset(from);
    const step = subtract(offset(to), start);
    const fraction = clamp(-dot(start, step) / (dot(step, step) || 1), 0, 1);
    const rest = addScaled(start, step, fraction);
    if (dot(rest, rest) < bestSquare) [best, bestSquare] = [lerp(from, to, fraction), dot(rest, rest)];
  });
  return best;
}

export function closestToPoint(corners: Corners, target: Vec3): Vec3 {
  if (corners.length === 3) {
    const normal = cross(subtract(corners[1], corners[0]), subtract(corners[2], corners[0]));
    const above = corners.every((from, index) => {
      const side = cross(subtract(corners[(index + 1) % 3], from), subtract(target, from));
      return dot(side, normal) > 0;
    });
    if (above)
      return addScaled(target, normal, dot(subtract(corners[0], target), normal) / dot(normal, normal));
  }
  return closestOnOutline(corners, (point) => subtract(point, target));
}

function offsetFromRay({ origin, direction }: Ray, point: Vec3): Vec3 {
  const offset = subtract(point, origin);
  return addScaled(offset, direction, -dot(offset, direction));
}

/** For an element that the ray misses: its point nearest to the ray's line, and the gap there. */
export function closestToRay(corners: Corners, ray: Ray): { point: Vec3; gap: number } {
  const point = closestOnOutline(corners, (corner) => offsetFromRay(ray, corner));
  return { point, gap: length(offsetFromRay(ray, point)) };
}
