import { TURN } from '../../../geometry/angles';
import {
  addScaled,
  clamp,
  cross,
  lerp,
  distance,
  dot,
  normalize,
  add,
  perpendicular,
  scale,
  subtract,
  type Vec3,
} from '../../../geometry/vec3';
import type { Value } from '../../step/part21/parser';
import { asList, asNumber, asNumbers, isTyped } from '../../step/part21/values';
import type { IfcFile } from '../file/ifc-file';
import { numberOr } from '../file/values';
import { roundCorner } from './arcs';
import { curvePoints, SAME_POINT, withoutRepeats } from './curves';
import { addBand, addCaps, addPoint, emptyFacets, Unsupported, type Facets } from './facets';

/** Fewer than a circle usually has, since a model may hold tens of thousands of bars. */
const SIDES = 16;
/** The cosine of half the sharpest bend that is mitred. */
const SHARPEST_MITRE = 0.2;

/** An IfcSweptDiskSolid: a bar, or a pipe. */
export function readTube(ifc: IfcFile, id: number): Facets {
  const [directrix, radius, bore, start, end, fillet] = ifc.file.fields(id);
  const path = filleted(
    partOf(ifc, directrix, numberOr(start, 0), numberOr(end, Infinity)),
    numberOr(fillet, 0),
    ifc.metres,
  );
  if (path.length < 2) throw new Unsupported();

  const facets = emptyFacets();
  const isLoop = distance(path[0], path.at(-1)!) * ifc.metres <= SAME_POINT;
  const sections = sectionsAlong(path, isLoop);
  const radii = numberOr(bore, 0) > 0 ? [asNumber(radius), asNumber(bore)] : [asNumber(radius)];
  const walls = radii.map((size, wall) => {
    const rings = sections.map((spokes, at) => {
      const ring = spokes.map((spoke) => addPoint(facets, addScaled(path[at], spoke, size)));
      return wall === 0 ? ring : ring.reverse();
    });
    for (let at = 1; at < rings.length; at++) addBand(facets, rings[at - 1], rings[at]);
    return rings;
  });
  if (!isLoop) addCaps(facets, walls);
  return facets;
}

/** How many straight segments a curve is made of, each with 1 of its parameter. NaN if it has any other piece. */
function segmentsIn({ file }: IfcFile, curve: Value): number {
  const [first, second] = file.fields(curve);
  const type = file.typeOf(curve);
  const ofPolyline = (id: Value): number =>
    file.typeOf(id) === 'IFCPOLYLINE' ? asList(file.fields(id)[0]).length - 1 : NaN;
  if (type === 'IFCCOMPOSITECURVE')
    return asList(first).reduce((sum: number, segment) => sum + ofPolyline(file.fields(segment)[2]), 0);
  if (type !== 'IFCINDEXEDPOLYCURVE') return ofPolyline(curve);
  if (asList(second).length === 0) return asList(file.fields(first)[0]).length - 1;
  return asList(second).reduce(
    (sum: number, segment) =>
      sum + (isTyped(segment) && segment.type === 'IFCLINEINDEX' ? asNumbers(segment).length - 1 : NaN),
    0,
  );
}

/** Exporters disagree about the parameters of a chain with arcs, and write its ends in any case, so that is taken whole. */
function partOf(ifc: IfcFile, curve: Value, start: number, end: number): Vec3[] {
  const points = curvePoints(ifc, curve);
  const last = points.length - 1;
  if (segmentsIn(ifc, curve) !== last) {
    if (start !== 0 || (/CIRCLE|ELLIPSE/.test(ifc.file.typeOf(curve)) && end < Infinity))
      throw new Unsupported();
    return points;
  }
  // They also give all of a straight chain as 0 to 1, or by its length.
  const length = points.slice(1).reduce((sum, point, at) => sum + distance(point, points[at]), 0);
  if (start === 0 && (end === 1 || Math.abs(end - length) < length / 1000)) return points;
  const [from, to] = [start, end].map((parameter) => clamp(parameter, 0, last));
  const pointAt = (parameter: number): Vec3 =>
    lerp(points[Math.floor(parameter)], points[Math.ceil(parameter)], parameter % 1);
  return withoutRepeats(
    [pointAt(from), ...points.slice(Math.ceil(from), Math.floor(to) + 1), pointAt(to)],
    ifc.metres,
  );
}

function filleted(path: Vec3[], radius: number, metres: number): Vec3[] {
  if (radius === 0) return path;
  const rounded = path.flatMap((corner, at) =>
    at > 0 && at < path.length - 1
      ? roundCorner(path[at - 1], corner, path[at + 1], radius, metres)
      : [corner],
  );
  return withoutRepeats(rounded, metres);
}

/** At each point of a path, the vectors to the corners of a tube of radius 1, mitred and without twist. */
function sectionsAlong(path: readonly Vec3[], isLoop: boolean): Vec3[][] {
  const steps = path.slice(1).map((point, at) => normalize(subtract(point, path[at])));
  const [first, last] = [steps[0], steps.at(-1)!];
  const x = perpendicular(first);
  const y = cross(first, x);
  // These are square to the step that is being followed.
  let spokes = Array.from({ length: SIDES }, (_, side) =>
    addScaled(scale(x, Math.cos((side * TURN) / SIDES)), y, Math.sin((side * TURN) / SIDES)),
  );
  return path.map((_, at) => {
    const [before, after] = [steps[at - 1] ?? (isLoop ? last : first), steps[at] ?? (isLoop ? first : last)];
    const mitre = normalize(add(before, after));
    const along = at === 0 ? after : before;
    if (dot(along, mitre) < SHARPEST_MITRE) throw new Unsupported();
    const section = spokes.map((spoke) => addScaled(spoke, along, -dot(spoke, mitre) / dot(along, mitre)));
    spokes = section.map((spoke) => addScaled(spoke, after, -dot(spoke, after)));
    return section;
  });
}
