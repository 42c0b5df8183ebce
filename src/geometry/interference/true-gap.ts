import type { Closest } from '../proximity/triangle-pairs';
import { addScaled, cross, dot, length, lerp, scale, subtract, type Vec3 } from '../vec3';
import type { Patch } from './patch';
import type { PlacedSkin } from './placed-skin';

/** How far past its rim a face is followed, in sags: enough for a cone that rises 10 degrees from the rim's plane. */
const MOST_OVERSHOOT = 6;

/** A triangle whose true surface is known. */
export interface TrueTriangle {
  readonly side: PlacedSkin;
  readonly triangle: number;
}

/** From the point of the second true surface that is nearest to a point, to the first. Less than 0 beneath that. */
export function gapAt(base: TrueTriangle, other: TrueTriangle, point: Vec3): Closest {
  const b = other.side.trueFoot(other.triangle, point).point;
  const { point: a, normal } = base.side.trueFoot(base.triangle, b);
  return { a, b, distance: dot(subtract(b, a), normal) };
}

/** Two surfaces that face each other part very nearly as a parabola does. This is the best point of one along a line. */
function leastAlong(from: Vec3, to: Vec3, tryAt: (point: Vec3) => number): Vec3 {
  const [start, middle, end] = [tryAt(from), tryAt(lerp(from, to, 0.5)), tryAt(to)];
  const bend = 2 * (start - 2 * middle + end);
  const vertex = (start - end + bend) / (2 * bend);
  return bend > 0 && vertex > 0 && vertex < 1 ? lerp(from, to, vertex) : start < end ? from : to;
}

/**
 * The least gap between the true surfaces of two facing triangles, over the patch of the second that lies over the
 * first. It is less than 0 where they overlap. `a` is on the first.
 */
export function trueGap(base: TrueTriangle, other: TrueTriangle, patch: Patch): Closest {
  let best: Closest | null = null;
  let place = patch.centre;
  const tryAt = (point: Vec3): number => {
    const found = gapAt(base, other, point);
    if (!best || found.distance < best.distance) [best, place] = [found, point];
    return found.distance;
  };
  const corners = Array.from({ length: patch.count }, (_, at) => patch.corner(at));
  const atCentre = tryAt(place);
  // Surfaces of one form about one axis, as in any fit, are everywhere as far apart.
  const spread = Math.max(...corners.map((corner) => Math.abs(tryAt(corner) - atCentre)));
  if (spread <= 1e-3 * Math.min(base.side.skin.noise, other.side.skin.noise)) return best!;

  const lowest = corners.map((corner, at) => leastAlong(corner, corners[(at + 1) % corners.length], tryAt));
  lowest.forEach(tryAt);
  // A ball on a plane, or one rod across another, is nearest within the patch.
  for (const point of [...lowest, ...corners]) tryAt(leastAlong(place, point, tryAt));
  return best!;
}

/**
 * From a chord of a face's rim, the nearest point of its true surface can lie past that rim, where the part is not. So a
 * chamfer seems to go into what its part stands on. Surfaces that lie parallel there do not.
 */
export function withoutOvershoot(base: TrueTriangle, other: TrueTriangle, found: Closest): Closest {
  const { a, b, distance } = found;
  if (distance >= -base.side.skin.noise) return found;
  const sagOf = ({ side: { skin }, triangle }: TrueTriangle): number =>
    skin.shy[triangle] + skin.proud[triangle];
  const slant = cross(
    base.side.trueFoot(base.triangle, a).normal,
    other.side.trueFoot(other.triangle, b).normal,
  );
  const sure = Math.min(0, distance + MOST_OVERSHOOT * (sagOf(base) + sagOf(other)) * length(slant));
  return { a, b: lerp(a, b, sure / distance), distance: sure };
}

/** How thick a solid is behind a triangle. */
export function thicknessAt({ side, triangle }: TrueTriangle): number {
  const inward = scale(side.normalAt(triangle), -1);
  return side.hit(addScaled(side.centreAt(triangle), inward, side.skin.noise), inward)?.distance ?? 0;
}
