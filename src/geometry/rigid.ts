import { column, transformPoint, translation, type Affine } from './affine';
import { frameAlong } from './frame';
import { clamp, length, subtract, type Vec3 } from './vec3';

/** The right-handed frame whose first axis is along `first`, and whose second is toward `second`. */
export function frameToward(origin: Vec3, first: Vec3, second: Vec3): Affine {
  // prettier-ignore
  const a = first[0], b = first[1], c = first[2],
    u = b * second[2] - c * second[1], v = c * second[0] - a * second[2], w = a * second[1] - b * second[0],
    along = 1 / Math.sqrt(a * a + b * b + c * c), across = 1 / Math.sqrt(u * u + v * v + w * w), both = along * across;
  if (!(both < Infinity)) return translation(origin);
  // prettier-ignore
  return [
    a * along, (v * c - w * b) * both, u * across, origin[0],
    b * along, (w * a - u * c) * both, v * across, origin[1],
    c * along, (u * b - v * a) * both, w * across, origin[2],
  ];
}

/** A transform as seen from within a rigid frame: the frame's inverse, after it. */
export function seenFrom(f: Affine, m: Affine): Affine {
  // prettier-ignore
  const x = m[3] - f[3], y = m[7] - f[7], z = m[11] - f[11];
  // prettier-ignore
  return [
    f[0] * m[0] + f[4] * m[4] + f[8] * m[8], f[0] * m[1] + f[4] * m[5] + f[8] * m[9], f[0] * m[2] + f[4] * m[6] + f[8] * m[10], f[0] * x + f[4] * y + f[8] * z,
    f[1] * m[0] + f[5] * m[4] + f[9] * m[8], f[1] * m[1] + f[5] * m[5] + f[9] * m[9], f[1] * m[2] + f[5] * m[6] + f[9] * m[10], f[1] * x + f[5] * y + f[9] * z,
    f[2] * m[0] + f[6] * m[4] + f[10] * m[8], f[2] * m[1] + f[6] * m[5] + f[10] * m[9], f[2] * m[2] + f[6] * m[6] + f[10] * m[10], f[2] * x + f[6] * y + f[10] * z,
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

/** A frame of true lengths along a placement's own axes: the placement without its scale, shear or mirror. */
export function rigidFrameOf(placement: Affine): Affine {
  const [towardX, axis, at] = [column(placement, 0), column(placement, 2), column(placement, 3)];
  if (length(axis) === 0) return translation(at);
  const { x, y, z } = frameAlong(at, axis, towardX);
  return [x[0], y[0], z[0], at[0], x[1], y[1], z[1], at[1], x[2], y[2], z[2], at[2]];
}

/** The inverse of a rigid frame, in a fraction of the time that any inverse takes. */
export function rigidInverse(m: Affine): Affine {
  // prettier-ignore
  return [
    m[0], m[4], m[8], -(m[0] * m[3] + m[4] * m[7] + m[8] * m[11]),
    m[1], m[5], m[9], -(m[1] * m[3] + m[5] * m[7] + m[9] * m[11]),
    m[2], m[6], m[10], -(m[2] * m[3] + m[6] * m[7] + m[10] * m[11]),
  ];
}
