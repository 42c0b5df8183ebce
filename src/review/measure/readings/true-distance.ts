import { closestOfAxes } from '../../../geometry/analytic/axes';
import type { Surface } from '../../../geometry/analytic/surface';
import { ontoLine } from '../../../geometry/closest-point';
import { pairOf, type Closest } from '../../../geometry/proximity/triangle-pairs';
import { addScaled, distance, length, lerp, normalize, subtract, type Vec3 } from '../../../geometry/vec3';
import type { TrimmedFace } from './trimmed-face';

/** Two points that are truly on their faces, so the faces are no further apart than they are. */
export interface TruePair extends Closest {
  /** Whether they have settled, on surfaces and edges that have a closed form. */
  readonly isExact: boolean;
}

const MOST_ROUNDS = 8;
/** As shares of the parts' size: a step that gains less has settled, and a gap that is less is none. */
const [SETTLED, TOUCHING] = [1e-11, 1e-8];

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

/**
 * Steps from each face to the closest point of the other, in turn. The steps shrink by a steady factor, so after every
 * two it leaps to where they are heading, and keeps that if it is nearer.
 */
function settle(a: TrimmedFace, b: TrimmedFace, start: Vec3, size: number): TruePair {
  const stepFrom = (point: Vec3): TruePair => {
    const onA = a.closestTo(point);
    const onB = b.closestTo(onA.point);
    return { ...pairOf(onA.point, onB.point), isExact: onA.isExact && onB.isExact };
  };
  let pair = stepFrom(start);
  for (let round = 0; round < MOST_ROUNDS; round++) {
    if (pair.distance <= TOUCHING * size) return { ...pair, distance: 0 };
    const second = stepFrom(pair.b);
    if (pair.distance - second.distance <= SETTLED * size)
      return second.distance < pair.distance ? second : pair;
    const third = stepFrom(second.b);
    const factor = distance(third.b, second.b) / distance(second.b, pair.b);
    const leap = factor < 1 ? stepFrom(lerp(second.b, third.b, 1 / (1 - factor))) : third;
    pair = leap.distance < third.distance ? leap : third;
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
