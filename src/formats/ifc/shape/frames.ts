import { IDENTITY, type Affine } from '../../../geometry/affine';
import { frameAlong, type Frame } from '../../../geometry/frame';
import { AXES, dot, length, ORIGIN, scale, type Vec3 } from '../../../geometry/vec3';
import type { Value } from '../../step/part21/parser';
import type { StepFile } from '../../step/part21/step-file';
import { readVec3 } from '../../step/shape/placements';
import { numberOr } from '../file/values';

const [X, Y, Z] = AXES;

/** Exporters write a direction of no length where they mean the default. */
export function directionOr(file: StepFile, id: Value | undefined, fallback: Vec3): Vec3 {
  const direction = typeof id === 'number' ? readVec3(file, id) : fallback;
  return length(direction) > 0 ? direction : fallback;
}

export function asAffine({ origin, x, y, z }: Frame): Affine {
  return [x[0], y[0], z[0], origin[0], x[1], y[1], z[1], origin[1], x[2], y[2], z[2], origin[2]];
}

/** An IfcAxis2Placement, in two or three dimensions. It may be unset. */
export function readAxes(file: StepFile, id: Value | undefined): Affine {
  if (id === null || id === undefined) return IDENTITY;
  const fields = file.fields(id);
  const origin = fields[0] === null ? ORIGIN : readVec3(file, fields[0]);
  const [axis, towardX] = fields.length === 2 ? [null, fields[1]] : [fields[1], fields[2]];
  if (axis === null && towardX === null && !origin.some(Boolean)) return IDENTITY;
  return asAffine(frameAlong(origin, directionOr(file, axis, Z), directionOr(file, towardX, X)));
}

/** An IfcCartesianTransformationOperator, which may also mirror and stretch. */
export function readOperator(file: StepFile, id: Value): Affine {
  if (id === null) return IDENTITY;
  const [first, second, origin, factor, ...rest] = file.fields(id);
  const is3d = file.typeOf(id).includes('3D');
  const [third, factorY, factorZ] = is3d ? rest : [null, ...rest];
  const frame = frameAlong(readVec3(file, origin), directionOr(file, third, Z), directionOr(file, first, X));
  // In space an unset second axis stays on the side of y, so reversing another one mirrors.
  const hand = dot(directionOr(file, second, is3d ? Y : frame.y), frame.y) < -1e-9 ? -1 : 1;
  const size = numberOr(factor, 1) || 1;
  return asAffine({
    origin: frame.origin,
    x: scale(frame.x, size),
    y: scale(frame.y, hand * (numberOr(factorY, size) || size)),
    z: scale(frame.z, numberOr(factorZ, size) || size),
  });
}
