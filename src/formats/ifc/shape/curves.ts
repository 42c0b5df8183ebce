import { TURN } from '../../../geometry/angles';
import { column } from '../../../geometry/affine';
import { pointOn } from '../../../geometry/brep/curves';
import { addScaled, distance, dot, normalize, scale, subtract, type Vec3 } from '../../../geometry/vec3';
import { Descent } from '../../step/part21/descent';
import { BrokenEntity, type Value } from '../../step/part21/parser';
import { asList, asNumber, asNumbers, isTyped } from '../../step/part21/values';
import { asVec3, readVec3 } from '../../step/shape/placements';
import { readSplineCurve } from '../../step/shape/splines';
import type { IfcFile } from '../file/ifc-file';
import { angleUnitOf, arcPoints, arcThrough, type Ellipse } from './arcs';
import { AsStep } from './as-step';
import { Unsupported } from './facets';
import { readAxes } from './frames';

/** Composite curves may hold others, but never this deeply unless they go in a circle. */
const DEEPEST = 3;
const CHORDS_A_CONTROL = 6;
/** Points nearer than this, in metres, are one. */
export const SAME_POINT = 1e-6;

/** A curve as a chain of points, none repeated next to itself. A closed one ends where it began. */
export function curvePoints(ifc: IfcFile, id: Value): Vec3[] {
  return withoutRepeats(sample(ifc, id, new Descent(DEEPEST)), ifc.metres);
}

export function withoutRepeats(points: readonly Vec3[], metres: number): Vec3[] {
  return points.filter((point, at) => at === 0 || distance(point, points[at - 1]) * metres > SAME_POINT);
}

function sample(ifc: IfcFile, id: Value, descent: Descent): Vec3[] {
  const { file, metres } = ifc;
  const below = descent.into(id);
  const [type, fields] = [file.typeOf(id), file.fields(id)];
  switch (type) {
    case 'IFCPOLYLINE':
      return asList(fields[0]).map((point) => readVec3(file, point));
    case 'IFCINDEXEDPOLYCURVE':
      return indexedCurve(asList(file.fields(fields[0])[0]).map(asVec3), asList(fields[1]), metres);
    case 'IFCCIRCLE':
    case 'IFCELLIPSE':
      return arcPoints(readEllipse(ifc, id), 0, TURN, metres);
    case 'IFCBSPLINECURVEWITHKNOTS':
    case 'IFCRATIONALBSPLINECURVEWITHKNOTS':
      return splineCurve(ifc, id);
    case 'IFCTRIMMEDCURVE':
      return trimmedCurve(ifc, fields);
    case 'IFCCOMPOSITECURVE':
    case 'IFC2DCOMPOSITECURVE':
      return chained(
        asList(fields[0]).map((segment) => {
          if (file.typeOf(segment) === 'IFCCURVESEGMENT') throw new Unsupported();
          const [, sameSense, parent] = file.fields(segment);
          const points = sample(ifc, parent, below);
          below.count(points.length);
          return sameSense === false ? points.reverse() : points;
        }),
      );
    default:
      throw new Unsupported();
  }
}

/** All of it, or the part between two ends. */
function splineCurve({ file }: IfcFile, id: Value, ends?: readonly (Vec3 | number)[]): Vec3[] {
  const curve = readSplineCurve(new AsStep(file), id);
  const [from, to] = ends?.map((end) => (typeof end === 'number' ? end : curve.locate(end))) ?? [
    curve.start,
    curve.end,
  ];
  const [degree, controls] = file.fields(id);
  if (degree === 1 && !ends) return asList(controls).map((point) => readVec3(file, point));
  const chords = (asList(controls).length - 1) * CHORDS_A_CONTROL;
  return Array.from({ length: chords + 1 }, (_, at) => pointOn(curve, from + ((to - from) * at) / chords));
}

function indexedCurve(points: Vec3[], segments: readonly Value[], metres: number): Vec3[] {
  if (segments.length === 0) return points;
  return segments.flatMap((segment) => {
    const own = asNumbers(segment).map((index) => points[index - 1]);
    if (!own.every(Boolean)) throw new BrokenEntity('a curve names a point that it does not have');
    const isArc = isTyped(segment) && segment.type === 'IFCARCINDEX' && own.length === 3;
    return isArc ? arcThrough(own[0], own[1], own[2], metres) : own;
  });
}

/** Exporters often get a segment's sense wrong, so one that meets the chain only by its far end is turned. */
function chained(segments: readonly Vec3[][]): Vec3[] {
  const chain: Vec3[] = [];
  const present = segments.filter((points) => points.length > 0);
  const gapTo = (point: Vec3, other: Vec3[]): number =>
    Math.min(distance(point, other[0]), distance(point, other.at(-1)!));
  present.forEach((points, at) => {
    const [first, last] = [points[0], points.at(-1)!];
    const isTurned =
      at > 0
        ? distance(chain.at(-1)!, last) < distance(chain.at(-1)!, first) / 2
        : present.length > 2 && gapTo(first, present[1]) < gapTo(last, present[1]) / 2;
    if (isTurned) points.reverse();
    // An arc that is trimmed by rounded angles misses its neighbour slightly, which would leave a sliver.
    const meets =
      at > 0 && distance(chain.at(-1)!, points[0]) < distance(points[0], points[1] ?? first) / 100;
    for (const point of meets ? points.slice(1) : points) chain.push(point);
  });
  return chain;
}

function readEllipse({ file }: IfcFile, id: Value): Ellipse {
  const [position, first, second = first] = file.fields(id);
  const axes = readAxes(file, position);
  return {
    centre: column(axes, 3),
    x: scale(column(axes, 0), asNumber(first)),
    y: scale(column(axes, 1), asNumber(second)),
  };
}

function trimmedCurve(ifc: IfcFile, [basis, first, second, sameSense, master]: readonly Value[]): Vec3[] {
  const { file, metres, units } = ifc;
  const type = file.typeOf(basis);
  // Each end is a point, a parameter, or both.
  const ends = [first, second].map((trim): Vec3 | number => {
    const point = asList(trim).find((each) => typeof each === 'number');
    const parameter = asList(trim).find(isTyped);
    return point === undefined || (parameter && master === 'PARAMETER')
      ? asNumber(parameter)
      : readVec3(file, point);
  });
  if (type === 'IFCLINE') {
    const [origin, vector] = file.fields(basis);
    const [direction, magnitude] = file.fields(vector);
    const step = scale(normalize(readVec3(file, direction)), asNumber(magnitude));
    return ends.map((end) => (typeof end === 'number' ? addScaled(readVec3(file, origin), step, end) : end));
  }
  if (type.endsWith('WITHKNOTS')) return splineCurve(ifc, basis, ends);
  if (type !== 'IFCCIRCLE' && type !== 'IFCELLIPSE') throw new Unsupported();

  const ellipse = readEllipse(ifc, basis);
  const { centre, x, y } = ellipse;
  const radians = angleUnitOf(
    ends.filter((end) => typeof end === 'number'),
    units.radians,
  );
  const [from, to] = ends.map((end) => {
    if (typeof end === 'number') return end * radians;
    return Math.atan2(dot(subtract(end, centre), y) / dot(y, y), dot(subtract(end, centre), x) / dot(x, x));
  });
  const sense = sameSense === false ? -1 : 1;
  const sweep = (((sense * (to - from)) % TURN) + TURN) % TURN;
  const isWhole = sweep < 1e-9 || (Math.abs(to - from) > Math.PI && sweep < 1e-4);
  return arcPoints(ellipse, from, sense * (isWhole ? TURN : sweep), metres);
}
