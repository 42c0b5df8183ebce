import { closestOfAxes } from '../../../geometry/analytic/axes';
import type { Surface } from '../../../geometry/analytic/surface';
import { ontoLine } from '../../../geometry/closest-point';
import { pairOf, type Closest } from '../../../geometry/proximity/triangle-pairs';
import { addScaled, distance, length, normalize, subtract, type Vec3 } from '../../../geometry/vec3';
import type { TrimmedFace } from './trimmed-face';

/** Two points that are truly on their faces, so the faces are no further apart than they are. */
export interface TruePair extends Closest {
  /** Whether they have settled, on surfaces and edges that have a closed form. */
  readonly isExact: boolean;
}

const MOST_STEPS = 24;
/** As shares of the parts' size: a step that gains less has settled, and a gap that is less is none. */
export const [SETTLED, TOUCHING] = [1e-11, 1e-8];

/** The point of a round surface's axis, or its centre, that is nearest to a point. */
function coreOf({ type, origin, axis }: Surface, near: Vec3): Vec3 {
  return type === 'sphere' ? origin : ontoLine(near, origin, axis);
}

/**
 * The points of a round surface that face another squarely. Stepping would take very long to find them across a narrow
 * gap, as between a shaft and its bore.
 */
function facingPoints(round: Surface, other: Surface, near: Vec3): Vec3[] {
  const hasAxes = round.type !== 'sphere' && other.type !== 'sphere' && other.type !== 'plane';
  const core = hasAxes
    ? closestOfAxes(round, other, near, 1e-6)[0]
    : coreOf(round, other.type === 'sphere' ? other.origin : near);
  const way = other.type === 'plane' ? other.axis : subtract(coreOf(other, core), core);
  const reach = distance(near, coreOf(round, near));
  return length(way) > reach * SETTLED
    ? [reach, -reach].map((step) => addScaled(core, normalize(way), step))
    : [];
}

/** Steps from each face to the closest point of the other, in turn. */
function settle(a: TrimmedFace, b: TrimmedFace, start: Vec3, size: number): TruePair {
  let [pair, from] = [{ a: start, b: start, distance: Infinity }, start];
  for (let step = 0; step < MOST_STEPS; step++) {
    const onA = a.closestTo(from);
    const onB = b.closestTo(onA.point);
    const next = pairOf(onA.point, onB.point);
    const isExact = onA.isExact && onB.isExact;
    if (next.distance <= TOUCHING * size) return { ...next, distance: 0, isExact };
    if (pair.distance - next.distance <= SETTLED * size)
      return { ...(next.distance < pair.distance ? next : pair), isExact };
    [pair, from] = [next, onB.point];
  }
  return { ...pair, isExact: false };
}

/** Of two pairs that tie, an exact one is the better. */
export function isBetter(pair: TruePair, than: TruePair | null, size: number): boolean {
  if (!than) return true;
  const handicap = (Number(than.isExact) - Number(pair.isExact)) * TOUCHING * size;
  return pair.distance + handicap < than.distance;
}

/** The closest points of two true faces, starting from those of their meshes. */
export function closestOfFaces(a: TrimmedFace, b: TrimmedFace, near: Closest, size: number): TruePair {
  if (a.surface.type === 'plane' && b.surface.type !== 'plane') {
    const found = closestOfFaces(b, a, pairOf(near.b, near.a), size);
    return { ...found, a: found.b, b: found.a };
  }
  const starts = a.surface.type === 'plane' ? [] : facingPoints(a.surface, b.surface, near.a);
  return [...starts, near.a]
    .map((start) => settle(a, b, start, size))
    .reduce((best, pair) => (isBetter(pair, best, size) ? pair : best));
}
