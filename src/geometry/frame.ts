import { addScaled, cross, dot, length, normalize, perpendicular, type Vec3 } from './vec3';

/** An origin and three right-handed unit axes. */
export interface Frame {
  readonly origin: Vec3;
  readonly x: Vec3;
  readonly y: Vec3;
  readonly z: Vec3;
}

/** `towardX` need not be square to the axis. */
export function frameAlong(origin: Vec3, axis: Vec3, towardX: Vec3 = [1, 0, 0]): Frame {
  const z = normalize(axis);
  const across = addScaled(towardX, z, -dot(towardX, z));
  const x = length(across) > 1e-9 * length(towardX) ? normalize(across) : perpendicular(z);
  return { origin, x, y: cross(z, x), z };
}

export function inFrame({ origin, x, y, z }: Frame, point: Vec3): Vec3 {
  const offset: Vec3 = [point[0] - origin[0], point[1] - origin[1], point[2] - origin[2]];
  return [dot(offset, x), dot(offset, y), dot(offset, z)];
}
