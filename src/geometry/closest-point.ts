import type { Ray } from './ray';
import { addScaled, clamp, cross, dot, length, lerp, subtract, type Vec3 } from './vec3';

/** The corners of one mesh element: a point, a segment or a triangle. */
export type Corners = readonly Vec3[];

/** Searches the element's outline for the point whose `offset` from some target is shortest. */
function closestOnOutline(corners: Corners, offset: (point: Vec3) => Vec3): Vec3 {
  let best = corners[0];
  let bestSquare = Infinity;
  for (let side = 0; side < (corners.length > 2 ? corners.length : 1); side++) {
    const from = corners[side];
    const to = corners[(side + 1) % corners.length];
    const start = offset(from);
    const step = subtract(offset(to), start);
    const fraction = clamp(-dot(start, step) / (dot(step, step) || 1), 0, 1);
    const rest = addScaled(start, step, fraction);
    if (dot(rest, rest) < bestSquare) {
      best = lerp(from, to, fraction);
      bestSquare = dot(rest, rest);
    }
  }
  return best;
}

/** Not of length 1. */
export function normalOf(triangle: Corners): Vec3 {
  return cross(subtract(triangle[1], triangle[0]), subtract(triangle[2], triangle[0]));
}

/** Whether a point lies straight above or below the inside of a triangle. */
export function liesOver(triangle: Corners, normal: Vec3, point: Vec3): boolean {
  for (let at = 0; at < 3; at++) {
    const side = cross(subtract(triangle[(at + 1) % 3], triangle[at]), subtract(point, triangle[at]));
    if (!(dot(side, normal) > 0)) return false;
  }
  return true;
}

/** `normal` may have any length. */
export function ontoPlane(point: Vec3, origin: Vec3, normal: Vec3): Vec3 {
  return addScaled(point, normal, dot(subtract(origin, point), normal) / dot(normal, normal));
}

/** `direction` has length 1. */
export function ontoLine(point: Vec3, origin: Vec3, direction: Vec3): Vec3 {
  return addScaled(origin, direction, dot(subtract(point, origin), direction));
}

export function closestToPoint(corners: Corners, target: Vec3): Vec3 {
  if (corners.length === 3) {
    const normal = normalOf(corners);
    if (liesOver(corners, normal, target)) return ontoPlane(target, corners[0], normal);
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
