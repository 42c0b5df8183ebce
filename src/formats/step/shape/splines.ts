import { SplineCurve } from '../../../geometry/brep/curves';
import { SplineBasis } from '../../../geometry/brep/spline-basis';
import { splineSurface } from '../../../geometry/brep/spline-surface';
import type { Surface } from '../../../geometry/brep/surface';
import type { Vec3 } from '../../../geometry/vec3';
import { BrokenEntity, type Value } from '../part21/parser';
import type { Entities } from '../part21/step-file';
import { asList, asNumber, asNumbers } from '../part21/values';
import { readVec3 } from './placements';

const HIGHEST_DEGREE = 32;

/** The fields of each part of a B-spline, whether it is written as one entity or as a complex one. */
function partsOf(
  file: Entities,
  id: Value,
  kind: 'CURVE' | 'SURFACE',
): { common: Value[]; knots: Value[]; weights: Value[] | null; type: string } {
  const type = file.typeOf(id);
  const part = (name: string): Value[] | null => (file.is(id, name) ? file.fields(id, name) : null);
  if (type.includes(' ')) {
    const weights = part(`RATIONAL_B_SPLINE_${kind}`);
    return {
      type,
      common: file.fields(id, `B_SPLINE_${kind}`),
      knots: part(`B_SPLINE_${kind}_WITH_KNOTS`) ?? [],
      weights: weights && asList(weights[0]),
    };
  }
  const args = file.fields(id);
  const weights = type.startsWith('RATIONAL') ? asList(args.at(-1)) : null;
  return { type, common: args.slice(1), knots: args.slice(kind === 'CURVE' ? 6 : 8), weights };
}

function basisOf(
  type: string,
  degree: number,
  count: number,
  multiplicities: Value | undefined,
  values: Value | undefined,
): SplineBasis {
  const wrong = (): Error => new BrokenEntity('a B-spline’s knots do not fit its control points');
  if (!(Number.isInteger(degree) && degree >= 1 && degree <= HIGHEST_DEGREE && count > degree)) throw wrong();
  const length = count + degree + 1;
  if (multiplicities === undefined)
    return new SplineBasis(
      degree,
      Array.from({ length }, (_, at) => impliedKnot(type, degree, count, at)),
    );
  const [times, distinct] = [asNumbers(multiplicities), asNumbers(values)];
  const isRising = distinct.every((knot, at) => at === 0 || knot >= distinct[at - 1]);
  if (!isRising || times.length !== distinct.length || times.some((each) => each < 0 || each > length))
    throw wrong();
  const isCounted = times.reduce((sum, each) => sum + Math.round(each), 0) === length;
  const knots = isCounted
    ? distinct.flatMap((knot, at) => new Array<number>(Math.round(times[at])).fill(knot))
    : [];
  // Some exporters give a closed spline one turn's knots only. Another mesher may know their habit.
  if (!isCounted || knots[degree] === knots[count])
    throw new Error('a B-spline’s knots are in a form that is not standard');
  return new SplineBasis(degree, knots);
}

function impliedKnot(type: string, degree: number, count: number, at: number): number {
  const clamped = Math.max(0, Math.min(count - degree, at - degree));
  if (type.includes('BEZIER')) return Math.ceil(clamped / degree);
  return type.includes('QUASI_UNIFORM') ? clamped : at - degree;
}

function homogeneous(
  file: Entities,
  points: readonly Value[],
  weights: readonly Value[] | undefined,
): number[] {
  const control: number[] = [];
  points.forEach((point, at) => {
    const [x, y, z] = readVec3(file, point);
    const weight = weights ? asNumber(weights[at]) : 1;
    control.push(x * weight, y * weight, z * weight, weight);
  });
  return control;
}

export function readSplineCurve(file: Entities, id: Value): SplineCurve {
  const { type, common, knots, weights } = partsOf(file, id, 'CURVE');
  const points = asList(common[1]);
  return new SplineCurve(
    basisOf(type, asNumber(common[0]), points.length, knots[0], knots[1]),
    homogeneous(file, points, weights ?? undefined),
  );
}

export function polyline(points: readonly Vec3[]): SplineCurve {
  return new SplineCurve(
    basisOf('QUASI_UNIFORM', 1, points.length, undefined, undefined),
    points.flatMap((point) => [...point, 1]),
  );
}

export function readSplineSurface(file: Entities, id: Value, tolerance: number): Surface {
  const { type, common, knots, weights } = partsOf(file, id, 'SURFACE');
  const rows = asList(common[2]).map(asList);
  const rowLength = rows[0]?.length ?? 0;
  if (rows.some((row) => row.length !== rowLength))
    throw new BrokenEntity('a B-spline’s rows differ in length');
  return splineSurface(
    basisOf(type, asNumber(common[0]), rows.length, knots[0], knots[2]),
    basisOf(type, asNumber(common[1]), rowLength, knots[1], knots[3]),
    homogeneous(file, rows.flat(), weights?.flatMap(asList)),
    rowLength,
    tolerance,
  );
}
