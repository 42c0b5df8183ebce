import { transformPoint, type Affine } from '../../../geometry/affine';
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
import { BrokenEntity, type Value } from '../../step/part21/parser';
import { asList, asNumber } from '../../step/part21/values';
import type { IfcFile } from '../file/ifc-file';
import { numberOr } from '../file/values';
import { curvePoints, SAME_POINT, withoutRepeats } from './curves';
import { addFace, addPoint, emptyFacets, loopNormal, transformed, Unsupported, type Facets } from './facets';
import { directionOr, readAxes, readOperator } from './frames';
import { standardLoops } from './standard-profiles';

/** An outline in the xy plane, and then its holes. */
type Region = readonly (readonly Vec3[])[];

const DEEPEST_PROFILE = 4;

export function readExtrusion(ifc: IfcFile, id: number): Facets {
  const { file, metres } = ifc;
  const [profile, position, direction, depth] = file.fields(id);
  const along = scale(normalize(directionOr(file, direction, AXES[2])), asNumber(depth));
  return transformed(extrude(readProfile(ifc, profile, 0), along, metres), readAxes(file, position));
}

function readProfile(ifc: IfcFile, id: Value, depth: number): Region[] {
  const { file } = ifc;
  if (depth > DEEPEST_PROFILE) throw new BrokenEntity(`profile #${id as number} is defined by itself`);
  const [type, [, , first, ...rest]] = [file.typeOf(id), file.fields(id)];
  const moved = (region: Region, by: Affine): Region =>
    region.map((loop) => loop.map((point) => transformPoint(by, point)));
  switch (type) {
    case 'IFCARBITRARYCLOSEDPROFILEDEF':
    case 'IFCARBITRARYPROFILEDEFWITHVOIDS':
      return [[first, ...asList(rest[0])].map((curve) => curvePoints(ifc, curve))];
    case 'IFCCOMPOSITEPROFILEDEF':
      return asList(first).flatMap((part) => readProfile(ifc, part, depth + 1));
    case 'IFCDERIVEDPROFILEDEF':
      return readProfile(ifc, first, depth + 1).map((region) => moved(region, readOperator(file, rest[0])));
    case 'IFCMIRROREDPROFILEDEF':
      return readProfile(ifc, first, depth + 1).map((region) =>
        moved(region, [-1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0]),
      );
    default: {
      const sizes = rest.map((size) => numberOr(size, 0));
      return [moved(standardLoops(type, sizes, ifc), readAxes(file, first))];
    }
  }
}

/** A closed prism whose faces look outward. */
export function extrude(regions: readonly Region[], along: Vec3, metres: number): Facets {
  if (along[2] === 0 && length(along) > 0) throw new Unsupported();
  const facets = emptyFacets();
  const { points, triangles } = facets;
  for (const region of regions) {
    const rings = region.map((loop) => cornersOf(loop, metres));
    if (rings[0].length < 3) continue;
    // Each corner is two points: at the foot, and then at the head.
    const feet = rings
      .filter((ring) => ring.length >= 3)
      .map((ring, at) => {
        const foot = ring.map(
          (corner) => (addPoint(facets, corner), addPoint(facets, add(corner, along)) - 1),
        );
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
function cornersOf(loop: readonly Vec3[], metres: number): Vec3[] {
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
