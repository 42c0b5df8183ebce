import { IDENTITY, type Affine } from '../../../geometry/affine';
import { frameAlong } from '../../../geometry/frame';
import { AXES, length, ORIGIN, type Vec3 } from '../../../geometry/vec3';
import type { Value } from '../../step/part21/parser';
import type { StepFile } from '../../step/part21/step-file';
import { asAffine, asOperator, readVec3 } from '../../step/shape/placements';
import { numberOr } from '../file/values';

const [X, Y, Z] = AXES;

/** Exporters write a direction of no length where they mean the default. */
export function directionOr(file: StepFile, id: Value | undefined, fallback: Vec3): Vec3 {
  const direction = typeof id === 'number' ? readVec3(file, id) : fallback;
  return length(direction) > 0 ? direction : fallback;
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
  const towardY = directionOr(file, second, is3d ? Y : frame.y);
  const size = numberOr(factor, 1) || 1;
  return asAffine(
    asOperator(frame, towardY, [size, numberOr(factorY, size) || size, numberOr(factorZ, size) || size]),
  );
}
