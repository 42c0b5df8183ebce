import {
  add,
  AXES,
  cross,
  distance,
  dot,
  length,
  normalize,
  scale,
  subtract,
  type Vec3,
} from '../../../geometry/vec3';
import { asNumber } from '../../step/part21/values';
import type { IfcFile } from '../file/ifc-file';
import { curvePoints, SAME_POINT, withoutRepeats } from './curves';
import { addFace, addPoint, emptyFacets, loopNormal, transformed, Unsupported, type Facets } from './facets';
import { directionOr, readAxes } from './frames';
import { readProfile, type Region } from './profiles';

/** An IfcExtrudedAreaSolid, or an IfcSurfaceOfLinearExtrusion. */
export function readExtrusion(ifc: IfcFile, id: number): Facets {
  const { file, metres } = ifc;
  const [profile, position, direction, depth] = file.fields(id);
  const along = scale(normalize(directionOr(file, direction, AXES[2])), asNumber(depth));
  const facets = file.is(profile, 'IFCARBITRARYOPENPROFILEDEF')
    ? extrudeLine(curvePoints(ifc, file.fields(profile)[2]), along)
    : extrude(readProfile(ifc, profile), along, metres);
  return transformed(facets, readAxes(file, position));
}

/** Adds a corner's foot and then its head, and returns the foot's number. */
function addPair(facets: Facets, corner: Vec3, along: Vec3): number {
  const foot = addPoint(facets, corner);
  addPoint(facets, add(corner, along));
  return foot;
}

function extrudeLine(line: readonly Vec3[], along: Vec3): Facets {
  const facets = emptyFacets();
  for (const point of line) {
    const foot = addPair(facets, point, along);
    if (foot > 0) facets.triangles.push(foot - 2, foot, foot + 1, foot - 2, foot + 1, foot - 1);
  }
  return facets;
}

/** A closed prism whose faces look outward. */
export function extrude(regions: readonly Region[], along: Vec3, metres: number): Facets {
  if (along[2] === 0 && length(along) > 0) throw new Unsupported();
  const facets = emptyFacets();
  const { points, triangles } = facets;
  for (const region of regions) {
    const rings = region.map((loop) => cornersOf(loop, metres));
    if (rings[0].length < 3) continue;

    const feet = rings
      .filter((ring) => ring.length >= 3)
      .map((ring, at) => {
        const foot = ring.map((corner) => addPair(facets, corner, along));
        const turnsWithAxis = loopNormal(points, foot)[2] * along[2] > 0;
        return turnsWithAxis === (at === 0) ? foot : foot.reverse();
      });
    const start = triangles.length;
    addFace(
      facets,
      feet.map((foot) => foot.map((point) => point + 1)),
    );
    for (let at = start, end = triangles.length; at < end; at += 3)
      triangles.push(triangles[at] - 1, triangles[at + 2] - 1, triangles[at + 1] - 1);
    for (const foot of feet) {
      foot.forEach((from, at) => {
        const to = foot[(at + 1) % foot.length];
        triangles.push(from, to, to + 1, from, to + 1, from + 1);
      });
    }
  }
  return facets;
}

/** Without the point that closes the loop, or those on a straight side, which the caps would not use. */
export function cornersOf(loop: readonly Vec3[], metres: number): Vec3[] {
  const points = withoutRepeats(loop, metres);
  const count = points.length;
  const closing =
    count > 2 ? Math.max(SAME_POINT / metres, distance(points[count - 2], points[count - 1]) / 1000) : 0;
  if (count > 2 && distance(points[0], points[count - 1]) <= closing) points.pop();
  return points.filter((point, at) => {
    const [before, after] = [
      subtract(point, points.at(at - 1)!),
      subtract(points[(at + 1) % points.length], point),
    ];
    return length(cross(before, after)) > 1e-9 * Math.abs(dot(before, after));
  });
}
