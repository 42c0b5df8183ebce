import { unwrap } from '../angles';
import { FaceError } from './loops';
import { looseCorner, shifted, type Corner, type Outline } from './outline';
import { rangeOf, segmentsCross } from './planar';
import type { Quality } from './quality';
import { between, stepsAlong } from './spacing';
import { pointAt, type Surface, type Uv } from './surface';

/** A cut that goes a whole turn sideways counts as this many times the band's height. Straight ones mesh best. */
const SIDEWAYS_COST = 20;
const MOST_TRIES = 200;

/**
 * Cuts a band open from its lower rim to its upper one, through any holes that are in the way, which makes it
 * one closed polygon. Both sides of a cut share their points, so it leaves no crack.
 */
export function joinAcross(
  surface: Surface,
  around: number,
  lower: Outline,
  upper: Outline,
  holes: readonly Outline[],
  quality: Quality,
): { outline: Outline; holes: readonly Outline[] } {
  const across = 1 - around;
  const period = surface.periods[around];
  const height = rangeOf(upper.corners, across)[1] - rangeOf(lower.corners, across)[0];
  const sideways = (by: number): Uv => (around === 0 ? [by, 0] : [0, by]);
  const moved = (uv: Uv, by: Uv): Uv => [uv[0] + by[0], uv[1] + by[1]];

  const isClear = (from: Uv, to: Uv): boolean =>
    [lower, upper, ...holes].every(({ corners, winding }) =>
      corners.every(({ uv }, at) => {
        const end = at + 1 < corners.length ? corners[at + 1].uv : moved(corners[0].uv, winding);
        const by = sideways(unwrap(0, from[around] - uv[around], period));
        return !segmentsCross(from, to, moved(uv, by), moved(end, by));
      }),
    );

  let [joined, left] = [lower, holes];
  let from = highest(lower.corners, across, 0, lower.corners.length);
  for (;;) {
    const start = joined.corners[from].uv;
    const targets = [upper, ...left].flatMap((outline) =>
      outline.corners.map(({ uv }, at) => {
        const by = sideways(unwrap(0, start[around] - uv[around], period));
        const end = moved(uv, by);
        const rise = (end[across] - start[across]) / height;
        return {
          outline,
          at,
          by,
          end,
          rise,
          cost: rise ** 2 + ((SIDEWAYS_COST * (end[around] - start[around])) / period) ** 2,
        };
      }),
    );
    const target = targets
      .filter(({ rise }) => rise > 1e-9)
      .sort((a, b) => a.cost - b.cost)
      .slice(0, MOST_TRIES)
      // A hair short at each end, or rounding could make it cross the sides that it starts and ends on.
      .find(({ end }) => isClear(between(start, end, 1e-6), between(start, end, 1 - 1e-6)));
    if (!target) throw new FaceError('it cannot be cut open');

    const other = { ...target.outline, corners: shifted(target.outline.corners, target.by) };
    const cut = stepsAlong(surface, start, target.end, quality);
    joined = splice(
      joined,
      from,
      other,
      target.at,
      cut.map((uv) => looseCorner(uv, pointAt(surface, ...uv))),
    );
    if (target.outline === upper) return { outline: joined, holes: left };
    left = left.filter((hole) => hole !== target.outline);
    const first = from + cut.length + 1;
    from = highest(joined.corners, across, first, first + other.corners.length);
  }
}

function highest(corners: readonly Corner[], direction: number, start: number, end: number): number {
  let best = start;
  for (let at = start; at < end; at++) if (corners[at].uv[direction] > corners[best].uv[direction]) best = at;
  return best;
}

/** Leaves `main` at one corner, goes along the cut and once around `other`, and comes back along the cut. */
function splice(main: Outline, from: number, other: Outline, to: number, cut: readonly Corner[]): Outline {
  const loose = ({ uv, point }: Corner): Corner => looseCorner(uv, point);
  const way = [...main.corners.slice(0, from), loose(main.corners[from]), ...cut, ...other.corners.slice(to)];
  const back = [
    ...other.corners.slice(0, to),
    loose(other.corners[to]),
    ...cut.toReversed(),
    ...main.corners.slice(from),
  ];
  return {
    corners: [...way, ...shifted(back, other.winding)],
    winding: [main.winding[0] + other.winding[0], main.winding[1] + other.winding[1]],
  };
}
