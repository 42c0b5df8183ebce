import { TURN, unwrap } from '../angles';
import { diagonalOfPoints } from '../box';
import { distance, type Vec3 } from '../vec3';
import type { Edge } from './edge';
import { FaceError, type Loop } from './loops';
import type { Quality } from './quality';
import { pointAt, type Pole, type Surface, type Uv } from './surface';

/** A corner of a face's outline in the parameter plane, with the side that leaves it. */
export interface Corner {
  readonly uv: Uv;
  readonly point: Vec3;
  /** Null for a side that is no edge of the solid: a cut, or a stretch of a pole. */
  readonly edge: Edge | null;
  readonly segment: number;
  readonly forward: boolean;
}

/** A loop in the parameter plane. One that goes around a closed surface ends `winding` from where it began. */
export interface Outline {
  readonly corners: readonly Corner[];
  readonly winding: Uv;
}

/** An edge further than this many deflections from its face's surface does not belong to it. */
const FURTHEST_OFF_SURFACE = 10;

export function looseCorner(uv: Uv, point: Vec3): Corner {
  return { uv, point, edge: null, segment: 0, forward: true };
}

function moved({ point, edge, segment, forward }: Corner, uv: Uv): Corner {
  return { uv, point, edge, segment, forward };
}

export function shifted(corners: readonly Corner[], [du, dv]: Uv): readonly Corner[] {
  return du === 0 && dv === 0
    ? corners
    : corners.map((corner) => moved(corner, [corner.uv[0] + du, corner.uv[1] + dv]));
}

export function reverseOutline({ corners, winding }: Outline): Outline {
  const ends = [...corners.slice(1), ...shifted(corners.slice(0, 1), winding)];
  const turned = corners.map(({ edge, segment, forward }, at) => ({
    uv: ends[at].uv,
    point: ends[at].point,
    edge,
    segment,
    forward: !forward,
  }));
  return { corners: turned.reverse(), winding: [-winding[0], -winding[1]] };
}

/** Positive where the corners run counter-clockwise. */
export function signedArea(corners: readonly Corner[]): number {
  const base = corners[0].uv[1];
  let twice = 0;
  for (let at = 0, before = corners.length - 1; at < corners.length; before = at++) {
    twice +=
      (corners[before].uv[0] - corners[at].uv[0]) * (corners[before].uv[1] + corners[at].uv[1] - 2 * base);
  }
  return twice / 2;
}

/** Follows a loop through the parameter plane, without jumps. The face is to its left there. */
export function traceLoop(surface: Surface, loop: Loop, quality: Quality): Outline {
  const corners: Corner[] = [];
  for (const { edge, forward } of loop) {
    const last = edge.points.length - 1;
    for (let step = 0; step < last; step++) {
      const segment = forward ? step : last - 1 - step;
      corners.push({ uv: [0, 0], point: edge.points[forward ? step : last - step], edge, segment, forward });
    }
  }
  const size = surface.poles.length > 0 ? diagonalOfPoints(corners.map(({ point }) => point)) : 0;
  // A tiny loop around a pole is still a loop, unless it is a mere point.
  const reach = Math.min(quality.deflection / 2, size > 0 ? size * 0.01 : Infinity);
  const poleAt = ({ point }: Corner): Pole | undefined =>
    surface.poles.find((pole) => distance(pole.point, point) < reach);
  const first = surface.poles.length > 0 ? corners.findIndex((corner) => !poleAt(corner)) : 0;
  if (first < 0 || corners.length === 0) return { corners: [], winding: [0, 0] };

  const { periods } = surface;
  const traced: Corner[] = [];
  let atPole: { pole: Pole; corners: Corner[] } | null = null;
  let latest: Uv | undefined;
  for (let step = 0; step <= corners.length; step++) {
    const corner = corners[(first + step) % corners.length];
    const pole = surface.poles.length > 0 ? poleAt(corner) : undefined;
    if (pole) {
      (atPole ??= { pole, corners: [] }).corners.push(corner);
      continue;
    }
    const found =
      step < corners.length
        ? locateOn(surface, corner.point, atPole ? undefined : latest, quality)
        : traced[0].uv;
    const uv: Uv = latest
      ? [unwrap(found[0], latest[0], periods[0]), unwrap(found[1], latest[1], periods[1])]
      : found;
    if (atPole) traced.push(...crossPole(atPole.pole, atPole.corners, latest!, uv, periods, quality));
    atPole = null;
    if (step < corners.length) traced.push(moved(corner, uv));
    latest = uv;
  }
  const turns = (direction: 0 | 1): number =>
    unwrap(0, latest![direction] - traced[0].uv[direction], periods[direction]);
  return { corners: traced, winding: [turns(0), turns(1)] };
}

/** Edges that swing far around a pole within one chord, which is then nothing like straight in the parameters. */
export function grazingEdges({ poles, periods, breaks }: Surface, { corners }: Outline): Edge[] {
  return poles.flatMap((pole) => {
    const along = 1 - pole.direction;
    const range = periods[along] || breaks![along].at(-1)! - breaks![along][0];
    return corners.flatMap(({ uv, point, edge }, at) => {
      const end = corners[(at + 1) % corners.length];
      if (!edge || edge.isStraight || uv[pole.direction] === pole.at) return [];
      const swing = Math.abs(unwrap(end.uv[along], uv[along], periods[along]) - uv[along]);
      return swing > range / 10 && distance(pole.point, point) < distance(point, end.point) * 1.5 ? edge : [];
    });
  });
}

function locateOn(surface: Surface, point: Vec3, near: Uv | undefined, { deflection }: Quality): Uv {
  const uv = surface.locate(point, near);
  if (distance(pointAt(surface, uv[0], uv[1]), point) <= FURTHEST_OFF_SURFACE * deflection) return uv;
  throw new FaceError('an edge lies off its surface');
}

/**
 * A pole is one point but a whole side of the plane, so the outline runs along it from where it arrives to
 * where it leaves. Moves `leaving` by whole turns, so that the face stays on the left.
 */
function crossPole(
  pole: Pole,
  corners: readonly Corner[],
  arriving: Uv,
  leaving: Uv,
  periods: Surface['periods'],
  { angle }: Quality,
): Corner[] {
  const along = 1 - pole.direction;
  const period = periods[along];
  const heading = pole.isLow === (pole.direction === 1) ? 1 : -1;
  if (period && (leaving[along] - arriving[along]) * heading < -1e-9) leaving[along] += heading * period;

  const at = (share: number): Uv => {
    const value = arriving[along] + (leaving[along] - arriving[along]) * share;
    return along === 0 ? [value, pole.at] : [pole.at, value];
  };
  const steps = period
    ? Math.ceil((Math.abs(leaving[along] - arriving[along]) / period) * (TURN / angle))
    : 4;
  const stretch = [
    ...Array.from({ length: steps }, () => looseCorner(arriving, corners[0].point)),
    ...corners,
  ];
  return stretch.map((corner, step) => moved(corner, at(step / (stretch.length - 1) || 0)));
}
