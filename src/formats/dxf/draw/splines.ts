import { SplineBasis } from '../../../geometry/brep/spline-basis';
import type { Vec2 } from '../../../geometry/flat/affine2';
import type { PathWriter } from '../../../geometry/flat/path-writer';
import { rectAround } from '../../../geometry/flat/rect';
import {
  ORIGIN,
  addScaled,
  distance,
  length,
  normalize,
  scale,
  subtract,
  type Vec3,
} from '../../../geometry/vec3';
import type { DxfRecord } from '../groups/fields';
import { FIT_TOLERANCE, fitCubics } from './cubic-fit';
import type { Pen } from './pen';

/** Given by control points, or else by the points that it passes through. A tangent of no length is free. */
export interface Spline {
  readonly degree: number;
  readonly isClosed: boolean;
  readonly knots: readonly number[];
  readonly weights: readonly number[];
  readonly controls: readonly Vec3[];
  readonly fits: readonly Vec3[];
  readonly tangents: readonly [start: Vec3, end: Vec3];
}

export const NO_CONTROLS = { degree: 3, isClosed: false, knots: [], weights: [], controls: [] } as const;

type Flatten = (point: Vec3) => Vec2;

const CLOSED_OR_PERIODIC = 3;
/** AutoCAD's own limit is 25. */
const HIGHEST_DEGREE = 32;
/** Each sweep at least halves the error in the slopes, and most quarter it. */
const SWEEPS = 40;

export function drawSpline(entity: DxfRecord, pen: Pen): void {
  const spline: Spline = {
    degree: entity.number(71, 3),
    isClosed: (entity.number(70) & CLOSED_OR_PERIODIC) !== 0,
    knots: entity.numbers(40),
    weights: entity.numbers(41),
    controls: entity.points(10),
    fits: entity.points(11),
    tangents: [entity.point(12), entity.point(13)],
  };
  pen.useLayout();
  if (writeSpline(pen.path, spline, (point) => pen.project(point))) pen.add();
  else pen.omit('that is not well formed');
  const heights = [...spline.controls, ...spline.fits].map((point) => point[2]);
  pen.describe(() => [
    ['Degree', spline.degree, 'number'],
    spline.controls.length > 0 && ['Control points', spline.controls.length, 'number'],
    spline.fits.length > 0 && ['Fit points', spline.fits.length, 'number'],
    isRational(spline) && ['Rational', 'Yes'],
    heights.some((z) => z !== heights[0]) && ['True length', 'Not worked out for a spline in space'],
  ]);
}

/** Starts a new loop, unless it is `joined` to the pen. Returns false, having written nothing, if it is no curve. */
export function writeSpline(path: PathWriter, spline: Spline, flatten: Flatten, joined = false): boolean {
  const begin = ([x, y]: Vec2): void => (joined ? path.joinTo(x, y) : path.moveTo(x, y));
  return writeByControls(path, spline, flatten, begin) || writeThroughFits(path, spline, flatten, begin);
}

function isRational({ weights, controls }: Spline): boolean {
  return weights.length === controls.length && weights.some((weight) => weight !== weights[0]);
}

/** The file's knots where they fit. A closed curve may list one period of them, and some writers list none. */
function knotsOf(
  { knots, controls: { length: count }, isClosed }: Spline,
  degree: number,
): readonly number[] {
  if (knots.length === count + degree + 1) return knots;
  const listed = (length: number, knotAt: (index: number) => number): number[] =>
    Array.from({ length }, (_, at) => knotAt(at - degree));
  if (!isClosed) return listed(count + degree + 1, (at) => Math.max(0, Math.min(at, count - degree)));
  if (knots.length !== count + 1) return listed(count + 2 * degree + 1, (at) => at);
  const period = knots[count] - knots[0];
  return listed(
    count + 2 * degree + 1,
    (at) => knots[(at + count) % count] + Math.floor(at / count) * period,
  );
}

function writeByControls(
  path: PathWriter,
  spline: Spline,
  flatten: Flatten,
  begin: (at: Vec2) => void,
): boolean {
  const points = spline.controls.map(flatten);
  const degree = Math.min(Math.floor(spline.degree), points.length - 1);
  if (!(degree >= 1 && degree <= HIGHEST_DEGREE)) return false;
  const knots = knotsOf(spline, degree);
  const basis = new SplineBasis(degree, knots);
  if (!(basis.start < basis.end) || knots.some((knot, at) => at > 0 && knot < knots[at - 1] - 1e-9))
    return false;

  const weights = isRational(spline) ? spline.weights : null;
  const pointAt = (parameter: number): Vec2 => {
    const first = basis.evaluate(parameter);
    const near = points[first % points.length];
    let [x, y, sum] = [0, 0, 0];
    for (let at = 0; at <= degree; at++) {
      const index = (first + at) % points.length;
      const share = basis.values[at] * (weights ? weights[index] : 1);
      x += share * (points[index][0] - near[0]);
      y += share * (points[index][1] - near[1]);
      sum += share;
    }
    return [near[0] + x / sum, near[1] + y / sum];
  };
  const tolerance = weights || degree > 3 ? toleranceFor(points) : Infinity;
  const { breaks } = basis;
  begin(pointAt(breaks[0]));
  for (let at = 1; at < breaks.length; at++) {
    if (degree === 1) path.lineTo(...pointAt(breaks[at]));
    else fitCubics(path, pointAt, breaks[at - 1], breaks[at], tolerance);
  }
  return true;
}

/** Never finer than the digits that the coordinates have. */
function toleranceFor(points: readonly Vec2[]): number {
  const [minX, minY, maxX, maxY] = rectAround(points);
  return Math.hypot(maxX - minX, maxY - minY) * FIT_TOLERANCE + Math.hypot(maxX, maxY) * 1e-14;
}

/** The cubic that AutoCAD makes: its parameter is chord length, and a free end has no curvature. */
function writeThroughFits(
  path: PathWriter,
  spline: Spline,
  flatten: Flatten,
  begin: (at: Vec2) => void,
): boolean {
  const given = spline.isClosed ? [...spline.fits, ...spline.fits.slice(0, 1)] : spline.fits;
  const points = given.filter((point, at) => at === 0 || distance(point, given[at - 1]) > 0);
  if (points.length < 2) return false;
  const slopes = slopesThrough(points, spline);
  begin(flatten(points[0]));
  for (let at = 1; at < points.length; at++) {
    const third = distance(points[at - 1], points[at]) / 3;
    const [leaving, arriving] = [
      addScaled(points[at - 1], slopes[at - 1], third),
      addScaled(points[at], slopes[at], -third),
    ];
    path.cubicTo(...flatten(leaving), ...flatten(arriving), ...flatten(points[at]));
  }
  return true;
}

/** Solves for continuous curvature by Gauss-Seidel sweeps, which serve open and closed curves alike. */
function slopesThrough(points: readonly Vec3[], { isClosed, tangents }: Spline): Vec3[] {
  const last = points.length - 1;
  const chords = points.slice(1).map((point, at) => subtract(point, points[at]));
  const [lengths, directions] = [chords.map(length), chords.map(normalize)];
  const slopes = points.map(() => ORIGIN);
  const pull = (chord: number, neighbour: number): Vec3 =>
    addScaled(scale(directions[chord], 1.5), slopes[neighbour], -0.5);
  const slopeAt = (at: number): Vec3 => {
    if (at === 0 || at === last) {
      const tangent = tangents[at === 0 ? 0 : 1];
      if (length(tangent) > 0) return normalize(tangent);
      if (!isClosed) return at === 0 ? pull(0, 1) : pull(last - 1, last - 1);
    }
    const [before, after] = [(at + last - 1) % last, at % last];
    const share = lengths[after] / (lengths[before] + lengths[after]);
    return addScaled(scale(pull(before, before), share), pull(after, after + 1), 1 - share);
  };
  for (let sweep = 0; sweep < SWEEPS; sweep++) for (let at = 0; at <= last; at++) slopes[at] = slopeAt(at);
  return slopes;
}
