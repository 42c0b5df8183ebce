import { IDENTITY, transformPoint, type Affine } from './affine';
import { clamp, cross, length, normalize, subtract, type Vec3 } from './vec3';

/** The right-handed frame whose first axis is along `first`, and whose second is toward `second`. */
export function frameToward(origin: Vec3, first: Vec3, second: Vec3): Affine {
  const [x, across] = [normalize(first), cross(first, second)];
  if (!(length(across) > 0)) return carrying(IDENTITY, [0, 0, 0], origin);
  const z = normalize(across);
  const y = cross(z, x);
  return [x[0], y[0], z[0], origin[0], x[1], y[1], z[1], origin[1], x[2], y[2], z[2], origin[2]];
}

/** The inverse of a rigid transform. */
export function reversed(m: Affine): Affine {
  // prettier-ignore
  return [
    m[0], m[4], m[8], -(m[0] * m[3] + m[4] * m[7] + m[8] * m[11]),
    m[1], m[5], m[9], -(m[1] * m[3] + m[5] * m[7] + m[9] * m[11]),
    m[2], m[6], m[10], -(m[2] * m[3] + m[6] * m[7] + m[10] * m[11]),
  ];
}

/** The transform that turns as `m` does, and takes one point to the other. */
export function carrying(m: Affine, from: Vec3, to: Vec3): Affine {
  const [x, y, z] = subtract(to, transformPoint(m, from));
  return [m[0], m[1], m[2], m[3] + x, m[4], m[5], m[6], m[7] + y, m[8], m[9], m[10], m[11] + z];
}

/** The angle between two rigid transforms, in radians. It is taken from their difference, which keeps small ones exact. */
export function turnBetween(a: Affine, b: Affine): number {
  let square = 0;
  for (let at = 0; at < 11; at++) if (at % 4 < 3) square += (a[at] - b[at]) ** 2;
  return 2 * Math.asin(clamp(Math.sqrt(square / 8), 0, 1));
}

/** How far apart two transforms put a point. */
export function driftAt(a: Affine, b: Affine, point: Vec3): number {
  let square = 0;
  for (let at = 0; at < 12; at += 4) {
    const turned =
      (a[at] - b[at]) * point[0] + (a[at + 1] - b[at + 1]) * point[1] + (a[at + 2] - b[at + 2]) * point[2];
    square += (turned + a[at + 3] - b[at + 3]) ** 2;
  }
  return Math.sqrt(square);
}
