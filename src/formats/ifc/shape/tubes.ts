import {
  addScaled,
  cross,
  distance,
  dot,
  normalize,
  add,
  perpendicular,
  scale,
  subtract,
  type Vec3,
} from '../../../geometry/vec3';
import { asList, asNumber } from '../../step/part21/values';
import type { IfcFile } from '../file/ifc-file';
import { numberOr } from '../file/values';
import { roundCorner, TURN } from './arcs';
import { curvePoints, SAME_POINT, withoutRepeats } from './curves';
import { addFace, addPoint, emptyFacets, Unsupported, type Facets } from './facets';

/** Fewer than a circle usually has, since a model may hold tens of thousands of bars. */
const SIDES = 16;
/** The cosine of half the sharpest bend that is mitred. */
const SHARPEST_MITRE = 0.2;

/** An IfcSweptDiskSolid along the whole of its curve: a bar, or a pipe. */
export function readTube(ifc: IfcFile, id: number): Facets {
  const [directrix, radius, bore, start, end, fillet] = ifc.file.fields(id);
  const path = filleted(curvePoints(ifc, directrix), numberOr(fillet, 0), ifc.metres);
  const type = ifc.file.typeOf(directrix);
  // Exporters give all of a polyline as 0 to 1, as well as by its number of segments.
  const stopsShort =
    type === 'IFCPOLYLINE' &&
    end !== 1 &&
    numberOr(end, Infinity) < asList(ifc.file.fields(directrix)[0]).length - 1;
  const isPartial = numberOr(start, 0) !== 0 || stopsShort || (/CIRCLE|ELLIPSE/.test(type) && end !== null);
  if (isPartial || path.length < 2) throw new Unsupported();

  const facets = emptyFacets();
  const isLoop = distance(path[0], path.at(-1)!) * ifc.metres <= SAME_POINT;
  const sections = sectionsAlong(path, isLoop);
  const radii = numberOr(bore, 0) > 0 ? [asNumber(radius), asNumber(bore)] : [asNumber(radius)];
  const walls = radii.map((size, wall) => {
    const rings = sections.map((spokes, at) => {
      const ring = spokes.map((spoke) => addPoint(facets, addScaled(path[at], spoke, size)));
      return wall === 0 ? ring : ring.reverse();
    });
    for (let at = 1; at < rings.length; at++) {
      const [from, to] = [rings[at - 1], rings[at]];
      for (let side = 0, last = SIDES - 1; side < SIDES; last = side++)
        facets.triangles.push(from[last], from[side], to[side], from[last], to[side], to[last]);
    }
    return rings;
  });
  if (isLoop) return facets;
  addFace(
    facets,
    walls.map((rings) => rings[0].toReversed()),
  );
  addFace(
    facets,
    walls.map((rings) => rings.at(-1)!),
  );
  return facets;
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
