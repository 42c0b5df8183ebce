import { TURN, unwrap } from '../angles';
import type { Vec3 } from '../vec3';
import { joinAcross } from './cut';
import { EndlessFace, FaceError } from './loops';
import { looseCorner, reverseOutline, shifted, signedArea, type Corner, type Outline } from './outline';
import { encloses, rangeOf } from './planar';
import type { Quality } from './quality';
import { stepsAlong } from './spacing';
import { pointAt, type Pole, type Surface, type Uv } from './surface';

/** A face as closed polygons in the parameter plane: the outer one counter-clockwise, then its holes. */
export type Domain = readonly (readonly Corner[])[];

const isWound = ({ winding }: Outline): boolean => winding[0] !== 0 || winding[1] !== 0;

/** Lays a face flat, cutting it open where it goes all the way around its surface. */
export function flatten(surface: Surface, outlines: readonly Outline[], quality: Quality): Domain {
  const wound = outlines.filter(isWound);
  const plain = outlines.filter((outline) => !isWound(outline) && outline.corners.length > 2);
  const areas = plain.map(({ corners }) => signedArea(corners));
  const facing = (at: number, sign: number): Outline =>
    areas[at] * sign < 0 ? reverseOutline(plain[at]) : plain[at];
  const largest = areas.reduce((best, area, at) => (Math.abs(area) > Math.abs(areas[best]) ? at : best), 0);

  // Only on a sphere or a torus can a face have holes and no rim. Elsewhere the file has a loop backward.
  if (wound.length === 0 && plain.length > 0 && (areas[largest] > 0 || aroundWhole(surface) === null)) {
    const holes = plain.map((_, at) => facing(at, -1)).filter((_, at) => at !== largest);
    return withHoles(surface, facing(largest, 1), holes);
  }
  const holes = plain.map((_, at) => facing(at, -1));
  const around = wound.length > 0 ? Number(wound[0].winding[0] === 0) : aroundWhole(surface);
  if (around === null) throw new FaceError('it has no boundary');
  if (
    wound.length > 2 ||
    wound.some(
      ({ winding }) => winding[1 - around] !== 0 || Math.abs(winding[around]) > 1.5 * surface.periods[around],
    )
  ) {
    throw new FaceError('its loops wind around its surface in a way that has no inside');
  }
  const [lower, upper] = rimsOf(surface, around, wound, holes, quality);
  const across = 1 - around;
  const middle = (rangeOf(lower.corners, across)[0] + rangeOf(upper.corners, across)[1]) / 2;
  const between = holes.map((hole) => movedNear(surface, hole, across, middle));
  const joined = joinAcross(surface, around, lower, upper, between, quality);
  return withHoles(surface, joined.outline, joined.holes);
}

/** The direction in which a surface that has no border at all is closed, or null if it has one. */
export function aroundWhole({ periods, poles }: Surface): number | null {
  const isWhole = (around: number): boolean =>
    periods[around] > 0 &&
    (periods[1 - around] > 0 || poles.filter((pole) => pole.direction !== around).length === 2);
  return [0, 1].find(isWhole) ?? null;
}

function movedNear({ periods }: Surface, outline: Outline, direction: number, value: number): Outline {
  const [low, high] = rangeOf(outline.corners, direction);
  const by = unwrap(0, value - (low + high) / 2, periods[direction]);
  return { ...outline, corners: shifted(outline.corners, direction === 0 ? [by, 0] : [0, by]) };
}

/** The two loops that a band lies between. A pole, or a ring of our own, stands in for one that the file lacks. */
function rimsOf(
  surface: Surface,
  around: number,
  wound: readonly Outline[],
  holes: readonly Outline[],
  quality: Quality,
): [Outline, Outline] {
  const across = 1 - around;
  const period = surface.periods[across];
  const middleOf = ({ corners }: Outline): number =>
    corners.reduce((sum, { uv }) => sum + uv[across], 0) / corners.length;
  // With the face on its left, the lower rim runs up u, or down v.
  const isLower = ({ winding }: Outline): boolean => winding[around] > 0 === (around === 0);
  const as = (outline: Outline, lower: boolean): Outline =>
    isLower(outline) === lower ? outline : reverseOutline(outline);
  const ringAt = (level: number, pole?: Pole): Outline =>
    ring(surface, around, wound[0]?.corners[0].uv[around] ?? 0, level, pole?.point, quality);

  if (wound.length === 2) {
    const firstIsLower = period ? isLower(wound[0]) : middleOf(wound[0]) < middleOf(wound[1]);
    const [lower, upper] = firstIsLower ? wound : wound.toReversed();
    return [as(lower, true), as(movedNear(surface, upper, across, middleOf(lower) + period / 2), false)];
  }
  if (period) {
    const lower = as(wound[0] ?? ringAt(clearLevel(holes, across, period)), true);
    return [
      lower,
      as({ ...lower, corners: shifted(lower.corners, across === 0 ? [period, 0] : [0, period]) }, false),
    ];
  }
  const [low, high] = [true, false].map((isLow) =>
    surface.poles.find((pole) => pole.direction === across && pole.isLow === isLow),
  );
  if (wound.length === 0) return [as(ringAt(low!.at, low), true), as(ringAt(high!.at, high), false)];
  if (high && (!low || isLower(wound[0]))) return [as(wound[0], true), as(ringAt(high.at, high), false)];
  if (low) return [as(ringAt(low.at, low), true), as(wound[0], false)];
  const arcs = holes.flatMap(({ corners }) =>
    corners.flatMap(({ uv, edge }, at) => {
      const step = corners[(at + 1) % corners.length].uv[around] - uv[around];
      return edge?.curve.type === 'circle' && step * wound[0].winding[around] > 0 ? edge : [];
    }),
  );
  throw new EndlessFace([...new Set(arcs)]);
}

/** A level at which a ring around a torus meets none of the holes. */
function clearLevel(holes: readonly Outline[], across: number, period: number): number {
  const ranges = holes.map(({ corners }) => rangeOf(corners, across));
  const isClear = (level: number): boolean =>
    ranges.every(
      ([low, high]) =>
        Math.abs(unwrap(level, (low + high) / 2, period) - (low + high) / 2) > (high - low) / 2,
    );
  const level = [0, ...ranges.map(([, high]) => high + period / 64)].find(isClear);
  if (level === undefined) throw new FaceError('its holes leave no room to cut it open');
  return level;
}

function ring(
  surface: Surface,
  around: number,
  start: number,
  level: number,
  pole: Vec3 | undefined,
  quality: Quality,
): Outline {
  const period = surface.periods[around];
  const at = (value: number): Uv => (around === 0 ? [value, level] : [level, value]);
  const uvs = [
    at(start),
    ...stepsAlong(surface, at(start), at(start + period), quality, TURN / quality.angle),
  ];
  return {
    corners: uvs.map((uv) => looseCorner(uv, pole ?? pointAt(surface, ...uv))),
    winding: around === 0 ? [period, 0] : [0, period],
  };
}

/** Moves each hole by whole turns, until it lies within the outer polygon. */
function withHoles(surface: Surface, outer: Outline, holes: readonly Outline[]): Domain {
  const { periods } = surface;
  if (holes.length === 0 || (!periods[0] && !periods[1]))
    return [outer, ...holes].map(({ corners }) => corners);
  const ranges = [rangeOf(outer.corners, 0), rangeOf(outer.corners, 1)];
  const placed = holes.map(({ corners }) => {
    const { uv } = corners[corners.length >> 1];
    const [us, vs] = ranges.map(([low, high], direction) => {
      const period = periods[direction];
      if (!period) return [0];
      const first = Math.floor((low - uv[direction]) / period);
      return Array.from(
        { length: Math.ceil((high - low) / period) + 2 },
        (_, turn) => (first + turn) * period,
      );
    });
    const shift = us
      .flatMap((du) => vs.map((dv): Uv => [du, dv]))
      .find(([du, dv]) => encloses(outer.corners, [uv[0] + du, uv[1] + dv]));
    if (!shift) throw new FaceError('a hole lies outside it');
    return shifted(corners, shift);
  });
  return [outer.corners, ...placed];
}
