import { liesOver, normalOf, ontoPlane, type Corners } from '../closest-point';
import { addScaled, clamp, distance, dot, length, lerp, subtract, type Vec3 } from '../vec3';

/** A point on each of two things, and the distance between them. */
export interface Closest {
  readonly a: Vec3;
  readonly b: Vec3;
  readonly distance: number;
}

export function pairOf(a: Vec3, b: Vec3): Closest {
  return { a, b, distance: distance(a, b) };
}

function closestOfSegments(fromA: Vec3, toA: Vec3, fromB: Vec3, toB: Vec3): Closest {
  const stepA = subtract(toA, fromA);
  const stepB = subtract(toB, fromB);
  const apart = subtract(fromA, fromB);
  // prettier-ignore
  const aa = dot(stepA, stepA), bb = dot(stepB, stepB), ab = dot(stepA, stepB), ra = dot(stepA, apart), rb = dot(stepB, apart);
  const skew = aa * bb - ab * ab;
  const guess = skew > 0 ? clamp((ab * rb - ra * bb) / skew, 0, 1) : 0;
  const alongB = clamp((ab * guess + rb) / (bb || 1), 0, 1);
  const alongA = clamp((ab * alongB - ra) / (aa || 1), 0, 1);
  return pairOf(addScaled(fromA, stepA, alongA), addScaled(fromB, stepB, alongB));
}

/** The heights of one triangle's corners over the plane of another. NaN if that has no area. */
function heightsOver(base: Corners, normal: Vec3, other: Corners): Vec3 {
  const size = length(normal);
  return [
    dot(subtract(other[0], base[0]), normal) / size,
    dot(subtract(other[1], base[0]), normal) / size,
    dot(subtract(other[2], base[0]), normal) / size,
  ];
}

function isBeyond(heights: Vec3, limit: number): boolean {
  return (
    Math.min(heights[0], heights[1], heights[2]) >= limit ||
    Math.max(heights[0], heights[1], heights[2]) <= -limit
  );
}

/** Where a side of `other` pierces `base`, or else the lowest of its corners over `base`. `a` is on `base`. */
function closestOver(base: Corners, normal: Vec3, other: Corners, heights: Vec3): Closest | null {
  let best: Closest | null = null;
  for (let at = 0; at < 3; at++) {
    const next = (at + 1) % 3;
    if (heights[at] * heights[next] < 0) {
      const crossing = lerp(other[at], other[next], heights[at] / (heights[at] - heights[next]));
      if (liesOver(base, normal, crossing)) return pairOf(crossing, crossing);
    }
    if (Math.abs(heights[at]) < (best?.distance ?? Infinity) && liesOver(base, normal, other[at]))
      best = pairOf(ontoPlane(other[at], base[0], normal), other[at]);
  }
  return best;
}

/** The closest points of two triangles, which are one point if they cross. Null unless they are nearer than `limit`. */
export function closestOfTriangles(a: Corners, b: Corners, limit = Infinity): Closest | null {
  const normalA = normalOf(a);
  const heightsOfB = heightsOver(a, normalA, b);
  if (isBeyond(heightsOfB, limit)) return null;
  const normalB = normalOf(b);
  const heightsOfA = heightsOver(b, normalB, a);
  if (isBeyond(heightsOfA, limit)) return null;

  let best = closestOver(a, normalA, b, heightsOfB);
  const other = closestOver(b, normalB, a, heightsOfA);
  if (other && (!best || other.distance < best.distance)) best = pairOf(other.b, other.a);
  for (let sides = 0; sides < 9 && best?.distance !== 0; sides++) {
    const atA = sides % 3;
    const atB = (sides - atA) / 3;
    const found = closestOfSegments(a[atA], a[(atA + 1) % 3], b[atB], b[(atB + 1) % 3]);
    if (!best || found.distance < best.distance) best = found;
  }
  return best!.distance < limit ? best : null;
}
