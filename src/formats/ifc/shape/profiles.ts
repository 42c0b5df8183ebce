import { transformPoint, type Affine } from '../../../geometry/affine';
import { add, addScaled, AXES, cross, dot, normalize, subtract, type Vec3 } from '../../../geometry/vec3';
import { Descent } from '../../step/part21/descent';
import type { Value } from '../../step/part21/parser';
import { asList, asNumber } from '../../step/part21/values';
import type { IfcFile } from '../file/ifc-file';
import { numberOr } from '../file/values';
import { curvePoints } from './curves';
import { readAxes, readOperator } from './frames';
import { standardLoops } from './standard-profiles';

/** An outline in the xy plane, and then its holes. */
export type Region = readonly (readonly Vec3[])[];

const DEEPEST = 4;
const MIRROR: Affine = [-1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0];

function moved(regions: readonly Region[], by: Affine): Region[] {
  return regions.map((region) => region.map((loop) => loop.map((point) => transformPoint(by, point))));
}

export function readProfile(ifc: IfcFile, id: Value, descent = new Descent(DEEPEST)): Region[] {
  const { file } = ifc;
  const below = descent.into(id);
  const [type, [, , first, ...rest]] = [file.typeOf(id), file.fields(id)];
  switch (type) {
    case 'IFCARBITRARYCLOSEDPROFILEDEF':
    case 'IFCARBITRARYPROFILEDEFWITHVOIDS':
      return [[first, ...asList(rest[0])].map((curve) => curvePoints(ifc, curve))];
    case 'IFCCENTERLINEPROFILEDEF': {
      const [line, half] = [curvePoints(ifc, first), asNumber(rest[0]) / 2];
      return [[[...beside(line, -half), ...beside(line, half).reverse()]]];
    }
    case 'IFCCOMPOSITEPROFILEDEF':
      return asList(first).flatMap((part) => {
        const regions = readProfile(ifc, part, below);
        below.count(regions.flat(2).length);
        return regions;
      });
    case 'IFCDERIVEDPROFILEDEF':
      return moved(readProfile(ifc, first, below), readOperator(file, rest[0]));
    case 'IFCMIRROREDPROFILEDEF':
      return moved(readProfile(ifc, first, below), MIRROR);
    default: {
      const sizes = rest.map((size) => numberOr(size, 0));
      return moved([standardLoops(type, sizes, ifc)], readAxes(file, first));
    }
  }
}

/** A line moved to its left, with mitred corners. */
function beside(line: readonly Vec3[], offset: number): Vec3[] {
  const lefts = line.slice(1).map((point, at) => cross(AXES[2], normalize(subtract(point, line[at]))));
  if (lefts.length === 0) return [];
  return line.map((point, at) => {
    const [before, after] = [lefts[at - 1] ?? lefts[at], lefts[at] ?? lefts[at - 1]];
    return addScaled(point, add(before, after), offset / (1 + dot(before, after)));
  });
}
