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
  return frameAlong(
    readVec3(file, origin),
    readDirection(file, axis, [0, 0, 1]),
    readDirection(file, towardX, [1, 0, 0]),
  );
}

/** A placement or a transformation operator, as a transform of metres. */
export function readAffine(file: Entities, id: Value, metres: number): Affine {
  const { origin, x, y, z } = file.typeOf(id).startsWith('CARTESIAN_TRANSFORMATION')
    ? readOperator(file, id)
    : readFrame(file, id);
  return [0, 1, 2].flatMap((row) => [x[row], y[row], z[row], origin[row] * metres]);
}

/** Unlike a placement, an operator may mirror and scale. */
function readOperator(file: Entities, id: Value): Frame {
  const [first, second, origin, factor, third] = file.fields(id).slice(-5);
  const frame = frameAlong(
    readVec3(file, origin),
    readDirection(file, third, [0, 0, 1]),
    readDirection(file, first, [1, 0, 0]),
  );
  const size = factor === null ? 1 : asNumber(factor);
  const hand = dot(readDirection(file, second, frame.y), frame.y) < 0 ? -1 : 1;
  return {
    origin: frame.origin,
    x: scale(frame.x, size),
    y: scale(frame.y, size * hand),
    z: scale(frame.z, size),
  };
}
