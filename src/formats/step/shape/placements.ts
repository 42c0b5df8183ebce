import type { Affine } from '../../../geometry/affine';
import { frameAlong, type Frame } from '../../../geometry/frame';
import { dot, length, normalize, scale, type Vec3 } from '../../../geometry/vec3';
import { BrokenEntity, type Value } from '../part21/parser';
import type { Entities } from '../part21/step-file';
import { asList, asNumber } from '../part21/values';

/** Leaves room to square a coordinate, and to store it in single precision. */
const FURTHEST = 1e20;

export function asVec3(value: Value): Vec3 {
  const list = asList(value);
  const found: Vec3 = [asNumber(list[0]), asNumber(list[1]), asNumber(list[2] ?? 0)];
  if (Math.abs(found[0]) + Math.abs(found[1]) + Math.abs(found[2]) < FURTHEST) return found;
  throw new BrokenEntity('a coordinate is too large to be real');
}

/** A point or a direction. */
export function readVec3(file: Entities, id: Value): Vec3 {
  return asVec3(file.fields(id, 'CARTESIAN_POINT').at(-1)!);
}

export function readDirection(file: Entities, id: Value | undefined, fallback: Vec3): Vec3 {
  if (id === null || id === undefined) return fallback;
  const direction = readVec3(file, id);
  if (length(direction) === 0) throw new BrokenEntity(`direction #${id as number} has no length`);
  return direction;
}

export function readVector(file: Entities, id: Value): Vec3 {
  const [, direction, magnitude] = file.fields(id);
  return scale(normalize(readDirection(file, direction, [0, 0, 1])), asNumber(magnitude) || 1);
}

export function readFrame(file: Entities, id: Value): Frame {
  const [, origin, axis, towardX] = file.fields(id);
  return frameOf(file, origin, axis, towardX);
}

function frameOf(file: Entities, origin: Value, axis: Value, towardX: Value): Frame {
  return frameAlong(
    readVec3(file, origin),
    readDirection(file, axis, [0, 0, 1]),
    readDirection(file, towardX, [1, 0, 0]),
  );
}

export function asAffine({ origin, x, y, z }: Frame): Affine {
  return [x[0], y[0], z[0], origin[0], x[1], y[1], z[1], origin[1], x[2], y[2], z[2], origin[2]];
}

/** Unlike a placement, an operator may stretch, and it mirrors where `towardY` is against the frame's own y. */
export function asOperator({ origin, x, y, z }: Frame, towardY: Vec3, [sizeX, sizeY, sizeZ]: Vec3): Frame {
  const hand = dot(towardY, y) < -1e-9 ? -1 : 1;
  return { origin, x: scale(x, sizeX), y: scale(y, hand * sizeY), z: scale(z, sizeZ) };
}

/** A placement or a transformation operator, as a transform of metres. */
export function readAffine(file: Entities, id: Value, metres: number): Affine {
  const frame = file.typeOf(id).startsWith('CARTESIAN_TRANSFORMATION')
    ? readOperator(file, id)
    : readFrame(file, id);
  return asAffine({ ...frame, origin: scale(frame.origin, metres) });
}

function readOperator(file: Entities, id: Value): Frame {
  const [first, second, origin, factor, third] = file.fields(id).slice(-5);
  const frame = frameOf(file, origin, third, first);
  const size = factor === null ? 1 : asNumber(factor);
  return asOperator(frame, readDirection(file, second, frame.y), [size, size, size]);
}
