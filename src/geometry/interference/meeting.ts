import { IDENTITY, type Affine } from '../affine';
import { boxAround, common, gap as gapOfBoxes, isEmpty, placeBox, union, type Box } from '../box';
import type { Closest } from '../proximity/triangle-pairs';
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

function meeting(relation: Meeting['relation'], { a, b }: Closest, distance: number, box: Box): Meeting {
  return { relation, a, b, distance, box: union(box, union(boxAround(a, 0), boxAround(b, 0))) };
}

/** Null if they are no nearer than is of interest. `placement` is that of `other` in the frame of `one`, and is rigid. */
export function meetingOf(one: Skin, other: Skin, placement: Affine, allowance: Allowance): Meeting | null {
  const { noise, tolerance, within } = allowance;
  const [a, b] = [new PlacedSkin(one, IDENTITY), new PlacedSkin(other, placement)];
  const boxB = placeBox(other.box, placement);
  const reach = Math.max(within, tolerance);
  if (gapOfBoxes(one.box, boxB) > reach + one.mostShy + other.mostShy) return null;
  const bounds = common(one.box, boxB);

  if (one.shells.length > 0 && liesOn(a, b, noise) && liesOn(b, a, noise)) {
    const seeds = seedsOn(a, spreadOver(a, WHOLE_BODY_SEEDS), noise);
    const bulk =
      one.isSolid &&
      other.isSolid &&
      thickestOverlap(a, b, seeds, { place: one.box, bounds, allowed: -Infinity });
    const ends = bulk || { a: seeds[0].point, b: seeds[0].point, distance: 0 };
    return meeting('duplicate', ends, 0 - ends.distance, one.box);
  }

  const survey = new Survey(a, b, noise, reach, true);
  const { gap } = survey;
  const [insideA, insideB] = [shellsInside(a, b, noise), shellsInside(b, a, noise)];
  const isWholly = (side: PlacedSkin, shells: number[]): boolean =>
    survey.seeds.length === 0 && shells.length > 0 && shells.length === side.skin.shells.length;
  const inner = isWholly(a, insideA) ? a : isWholly(b, insideB) ? b : null;
  const seeds = [
    ...survey.seeds,
    ...seedsOn(a, inner === a ? [...insideA, ...spreadOver(a, WHOLE_BODY_SEEDS)] : insideA, noise),
    ...seedsOn(b, inner === b ? [...insideB, ...spreadOver(b, WHOLE_BODY_SEEDS)] : insideB, noise),
  ];
  const place = isEmpty(survey.seedBox) ? bounds : survey.seedBox;
  const allowed = inner ? -Infinity : tolerance;
  const overlap = seeds.length > 0 ? thickestOverlap(a, b, seeds, { place, bounds, allowed }) : null;
  if (gap && -gap.distance > Math.max(tolerance, overlap?.distance ?? 0))
    return meeting('overlap', gap, gap.distance, place);
  if (overlap)
    return meeting(
      inner === a ? 'a inside' : inner === b ? 'b inside' : 'overlap',
      overlap,
      -overlap.distance,
      place,
    );

  if (!gap) return null;
  if (gap.distance <= tolerance) return meeting('touching', gap, 0, survey.contactBox);
  return gap.distance < within - noise ? meeting('apart', gap, gap.distance, boxAround(gap.a, 0)) : null;
}
