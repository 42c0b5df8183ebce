import { centre, size, type Box } from '../box';
import { closestToPoint } from '../closest-point';
import type { Closest } from '../proximity/triangle-pairs';
import { addScaled, distance, dot, lerp, type Vec3 } from '../vec3';
import { growBall } from './ball';
import type { PlacedSkin } from './placed-skin';
import type { Seed } from './overlap-signs';

/** Once an overlap is certain, this many more places are tried for a thicker one. */
const FURTHER_PLACES = 3;
/** The most points of a sheet that are tried for its depth. */
const SHEET_SAMPLES = 64;

/** What was found from one point. `distance` is the thickness of the overlap there. */
export interface Probe extends Closest {
  /** What is left of it when the meshes' slack is taken off. */
  readonly sure: number;
}

function probeSolids(a: PlacedSkin, b: PlacedSkin, start: Vec3, enough: number): Probe | null {
  if (!a.holds(start) || !b.holds(start)) return null;
  const { centre, radius } = growBall(a, b, start, enough);
  const [wallA, wallB] = [a.nearestWall(centre)!, b.nearestWall(centre)!];
  const sureAt = (point: Vec3): number => a.sureDepth(point) + b.sureDepth(point);
  const sure = sureAt(centre);
  const isBetween =
    dot(wallA.away, wallB.away) < -0.95 && Math.max(wallA.distance, wallB.distance) < 1.05 * radius;
  if (isBetween) {
    const [onA, onB] = [a.footOf(wallA, centre), b.footOf(wallB, centre)];
    return { a: onA, b: onB, distance: distance(onA, onB), sure };
  }
  const [{ away }, sign] = wallA.distance <= wallB.distance ? [wallA, radius] : [wallB, -radius];
  return { a: addScaled(centre, away, -sign), b: addScaled(centre, away, sign), distance: 2 * radius, sure };
}

/** A sheet has no thickness, so its overlap is how deep it goes. `a` is on the sheet. */
function probeSheet(solid: PlacedSkin, { point, side, triangle }: Seed, middle: Vec3): Probe | null {
  const corners = side.cornersAt(triangle);
  const sides = corners.map((corner, at) => lerp(corner, corners[(at + 1) % 3], 0.5));
  let best: Probe | null = null;
  for (const sample of [point, closestToPoint(corners, middle), ...corners, ...sides]) {
    const wall = solid.holds(sample) ? solid.nearestWall(sample) : null;
    if (!wall || wall.distance <= (best?.distance ?? 0)) continue;
    const sure = solid.sureDepth(sample) - Math.max(side.skin.proud[triangle], side.skin.rim[triangle]);
    best = { a: sample, b: addScaled(sample, wall.away, -wall.distance), distance: wall.distance, sure };
  }
  return best;
}

/** Seeds on triangles that are spread over a whole skin. */
export function seedsOn(side: PlacedSkin, triangles: readonly number[], noise: number): Seed[] {
  return triangles.map((triangle) => ({
    point: addScaled(side.centreAt(triangle), side.normalAt(triangle), side.skin.isSolid ? -noise / 4 : 0),
    side,
    triangle,
    reach: Infinity,
  }));
}

export function spreadOver({ skin: { bvh, normals } }: PlacedSkin, count: number): number[] {
  const step = Math.ceil(bvh.items.length / count);
  const some = Array.from({ length: Math.ceil(bvh.items.length / step) }, (_, at) => bvh.items[at * step]);
  return some.filter((triangle) => !Number.isNaN(normals[triangle * 3]));
}

/**
 * The thickest overlap that the seeds lead to, or null if none is sure to be thicker than `allowed`. `place` holds the
 * seeds, and `bounds` all that the two can share.
 */
export function thickestOverlap(
  a: PlacedSkin,
  b: PlacedSkin,
  seeds: readonly Seed[],
  { place, bounds, allowed }: { place: Box; bounds: Box; allowed: number },
): Probe | null {
  if (!a.skin.isSolid && !b.skin.isSolid) {
    const { point, side, triangle, reach } = seeds.reduce((one, other) =>
      other.reach > one.reach ? other : one,
    );
    return reach > allowed
      ? { a: point, b: addScaled(point, side.normalAt(triangle), reach), distance: reach, sure: reach }
      : null;
  }
  const [middle, widest] = [centre(place), Math.min(...size(bounds))];
  const areSolids = a.skin.isSolid && b.skin.isSolid;
  let best = null as Probe | null;
  const keep = (found: Probe | null): void => {
    if (found && found.sure > allowed && found.distance > (best?.distance ?? 0)) best = found;
  };
  const probe = (seed: Seed): Probe | null => {
    if (areSolids) return probeSolids(a, b, seed.point, widest / 2);
    const found = probeSheet(seed.side === a ? b : a, seed, middle);
    return found && seed.side === b ? { ...found, a: found.b, b: found.a } : found;
  };

  if (areSolids) keep(probeSolids(a, b, middle, widest / 2));
  // Each seed in turn is the furthest from all that have been tried, which reaches separate overlaps soonest.
  const apart = seeds.map(({ point }) => (best ? distance(point, best.a) : Infinity));
  let next = best ? indexOfMost(apart) : indexOfMost(seeds.map(({ reach }) => reach));
  for (let further = 0, tried = 0; tried < seeds.length; tried++) {
    if (best && (further++ >= FURTHER_PLACES || (areSolids && best.distance >= widest * 0.99))) break;
    const { point } = seeds[next];
    keep(probe(seeds[next]));
    apart[next] = -1;
    if (tried < 16 || best) {
      seeds.forEach((seed, at) => (apart[at] = Math.min(apart[at], distance(seed.point, point))));
      next = indexOfMost(apart);
    } else while (apart[next] < 0 && tried + 1 < seeds.length) next = (next + 1) % seeds.length;
  }
  if (!areSolids) {
    const sheet = a.skin.isSolid ? b : a;
    for (const seed of seedsOn(sheet, spreadOver(sheet, SHEET_SAMPLES / 8), 0)) keep(probe(seed));
  }
  return best;
}

function indexOfMost(values: readonly number[]): number {
  return values.reduce((best, value, at) => (value > values[best] ? at : best), 0);
}
