import { IDENTITY, type Affine } from '../affine';
import { boxAround, boxAt, common, EMPTY_BOX, isEmpty, placeBox, size, union, type Box } from '../box';
import type { Closest } from '../proximity/triangle-pairs';
import { rigidInverse } from '../rigid';
import { normalize, scale, subtract } from '../vec3';
import { bulgePast } from './bulge';
import { seedsOn, spreadOver, thickestOverlap } from './overlap';
import { PlacedSkin } from './placed-skin';
import type { Skin } from './skin';
import { Survey } from './survey';

/** How two bodies lie to each other, in the frame of the first. `distance` is less than 0 by an overlap's thickness. */
export interface Meeting extends Closest {
  readonly relation: 'apart' | 'touching' | 'overlap' | 'a inside' | 'b inside' | 'duplicate';
  readonly box: Box;
}

export interface Allowance {
  /** Lengths up to this mean nothing. */
  readonly noise: number;
  /** Overlaps and gaps up to this are contacts. No less than `noise`. */
  readonly tolerance: number;
  /** Gaps from this size up are of no interest. */
  readonly within: number;
}

/** How many places of a whole body are tried for its thickest. */
const WHOLE_BODY_SEEDS = 8;
/** How many triangles of a body that seems to lie within another are tried for one that does not. */
const OUTSIDE_SAMPLES = 1024;

function liesOn(one: PlacedSkin, other: PlacedSkin, noise: number): boolean {
  const { triangles, normals } = one.skin;
  for (let triangle = 0; triangle < triangles.length / 3; triangle++)
    if (!Number.isNaN(normals[triangle * 3]) && !other.nearestWall(one.centreAt(triangle), noise))
      return false;
  return true;
}

/** A triangle of each piece of one skin that lies well inside the other. */
function shellsInside(inner: PlacedSkin, outer: PlacedSkin, noise: number): number[] {
  if (!outer.skin.isSolid) return [];
  return inner.skin.shells.filter((triangle) => {
    const point = inner.centreAt(triangle);
    return outer.holds(point) && outer.sureDepth(point) - inner.skin.proud[triangle] > noise;
  });
}

/** Surfaces that cross exactly along their edges leave no sign of it but the triangles that lie beyond. */
function standsOut(inner: PlacedSkin, outer: PlacedSkin, noise: number): boolean {
  const slack = noise + inner.skin.mostProud + outer.skin.mostShy + outer.skin.mostProud;
  return spreadOver(inner, OUTSIDE_SAMPLES).some((triangle) => {
    const point = inner.centreAt(triangle);
    return !outer.holds(point) && !outer.nearestWall(point, slack);
  });
}

function meeting(relation: Meeting['relation'], { a, b }: Closest, distance: number, box: Box): Meeting {
  return { relation, a, b, distance, box: union(box, union(boxAround(a, 0), boxAround(b, 0))) };
}

function duplicate(a: PlacedSkin, b: PlacedSkin, noise: number): Meeting {
  const { box, isSolid } = a.skin;
  const seeds = seedsOn(a, spreadOver(a, WHOLE_BODY_SEEDS), noise);
  const bulk =
    isSolid &&
    b.skin.isSolid &&
    thickestOverlap(a, b, seeds, { place: box, bounds: box, allowed: -Infinity });
  const ends = bulk || { a: seeds[0].point, b: seeds[0].point, distance: 0 };
  return meeting('duplicate', ends, 0 - ends.distance, box);
}

function overlapOf(
  a: PlacedSkin,
  b: PlacedSkin,
  { gap, signs }: Survey,
  bounds: Box,
  { noise, tolerance }: Allowance,
): Meeting | null {
  const [insideA, insideB] = [shellsInside(a, b, noise), shellsInside(b, a, noise)];
  const seeds = [...signs.seeds, ...seedsOn(a, insideA, noise), ...seedsOn(b, insideB, noise)];
  // One lies within the other if that one's surface keeps out of it, and each of its pieces is there.
  const isWithin = (inner: PlacedSkin, outer: PlacedSkin, isEntered: boolean): boolean =>
    seeds.length > 0 &&
    !isEntered &&
    (inner.skin.isSolid || signs.seeds.length === 0) &&
    seedsOn(inner, inner.skin.shells, 8 * noise).every(({ point }) => outer.holds(point)) &&
    !standsOut(inner, outer, noise);
  const isAWithin = isWithin(a, b, signs.entered.has(a) || insideB.length > 0);
  const isBWithin = isWithin(b, a, signs.entered.has(b) || insideA.length > 0);
  const inner = isAWithin ? a : isBWithin ? b : null;
  if (inner) seeds.push(...seedsOn(inner, spreadOver(inner, WHOLE_BODY_SEEDS), noise));

  const seedBox = boxAt(signs.box, 0);
  const place = inner || isEmpty(seedBox) ? bounds : seedBox;
  // However thin a part is, to lie deep within another is no contact.
  const allowed = inner && signs.seeds.length === 0 ? -Infinity : tolerance;
  const found = seeds.length > 0 ? thickestOverlap(a, b, seeds, { place, bounds, allowed }) : null;
  if (!inner && gap && -gap.distance > Math.max(tolerance, found?.sure ?? 0))
    return meeting('overlap', gap, gap.distance, place);
  const relation =
    isAWithin && isBWithin ? 'duplicate' : isAWithin ? 'a inside' : isBWithin ? 'b inside' : 'overlap';
  return found && meeting(relation, found, -found.distance, place);
}

/** Null if they are no nearer than is of interest. `placement` is that of `other` in the frame of `one`, and is rigid. */
export function meetingOf(one: Skin, other: Skin, placement: Affine, allowance: Allowance): Meeting | null {
  const { noise, tolerance, within } = allowance;
  const bounds = common(one.box, placeBox(other.box, placement));
  const shared = Math.min(
    ...size(bounds),
    ...size(common(other.box, placeBox(one.box, rigidInverse(placement)))),
  );
  const [reach, shy] = [Math.max(within, tolerance), one.mostShy + other.mostShy];
  if (-shared > reach + shy || one.shells.length === 0 || other.shells.length === 0) return null;
  const [a, b] = [new PlacedSkin(one, IDENTITY), new PlacedSkin(other, placement)];
  if (liesOn(a, b, noise) && liesOn(b, a, noise)) return duplicate(a, b, noise);

  // Solids that a plane parts can only touch, and the first touch settles that.
  const isParted = shared <= noise && one.isSolid && other.isSolid;
  const survey = new Survey(a, b, noise, reach, !isParted);
  const overlap =
    isParted && !(survey.gap && survey.gap.distance < -tolerance)
      ? null
      : overlapOf(a, b, survey, bounds, allowance);
  const { gap } = survey;
  if (overlap || !gap) return overlap;

  if (gap.distance <= tolerance)
    return meeting(
      'touching',
      gap,
      0,
      isParted ? union(bounds, { min: bounds.max, max: bounds.min }) : survey.contactBox,
    );
  if (gap.distance >= within - noise) return null;
  const way = normalize(subtract(gap.b, gap.a));
  const isClosed = gap.distance <= tolerance + bulgePast(a, gap.a, way) + bulgePast(b, gap.b, scale(way, -1));
  return meeting(isClosed ? 'touching' : 'apart', gap, isClosed ? 0 : gap.distance, EMPTY_BOX);
}
