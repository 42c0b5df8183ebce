import { cross, scale, type Vec3 } from './vec3';

/** Three rows of four numbers, each row ending in its translation. */
export type Affine = Float64Array | readonly number[];
export const AFFINE_SIZE = 12;

export const IDENTITY: Affine = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0];

/** Scales first, then rotates by the quaternion (x, y, z, w), then translates. */
export function compose(
  offset: ArrayLike<number>,
  rotation: ArrayLike<number>,
  scaling: ArrayLike<number>,
): Affine {
  // prettier-ignore
  const x = rotation[0], y = rotation[1], z = rotation[2], w = rotation[3];
  // Files round their quaternions; dividing by the norm keeps that rounding from scaling the part.
  const k = 2 / (x * x + y * y + z * z + w * w || 1);
  // prettier-ignore
  const sx = scaling[0], sy = scaling[1], sz = scaling[2];
  // prettier-ignore
  return [
    (1 - k * (y * y + z * z)) * sx, k * (x * y - z * w) * sy, k * (x * z + y * w) * sz, offset[0],
    k * (x * y + z * w) * sx, (1 - k * (x * x + z * z)) * sy, k * (y * z - x * w) * sz, offset[1],
    k * (x * z - y * w) * sx, k * (y * z + x * w) * sy, (1 - k * (x * x + y * y)) * sz, offset[2],
  ];
}

export function translation([x, y, z]: Vec3): Affine {
  return [1, 0, 0, x, 0, 1, 0, y, 0, 0, 1, z];
}

/** A copy of one of a packed list, which is made sooner than a view of it. */
export function affineAt(packed: Float64Array, index: number): Affine {
  const at = index * AFFINE_SIZE;
  // prettier-ignore
  return [
    packed[at], packed[at + 1], packed[at + 2], packed[at + 3],
    packed[at + 4], packed[at + 5], packed[at + 6], packed[at + 7],
    packed[at + 8], packed[at + 9], packed[at + 10], packed[at + 11],
  ];
}

export function fromColumnMajor(m: ArrayLike<number>): Affine {
  return [m[0], m[4], m[8], m[12], m[1], m[5], m[9], m[13], m[2], m[6], m[10], m[14]];
}

/** The transform that applies `inner`, then `outer`. */
export function multiply(outer: Affine, inner: Affine): Affine {
  const cell = (row: number, at: number): number =>
    outer[row] * inner[at] + outer[row + 1] * inner[4 + at] + outer[row + 2] * inner[8 + at];
  // prettier-ignore
  return [
    cell(0, 0), cell(0, 1), cell(0, 2), cell(0, 3) + outer[3],
    cell(4, 0), cell(4, 1), cell(4, 2), cell(4, 3) + outer[7],
    cell(8, 0), cell(8, 1), cell(8, 2), cell(8, 3) + outer[11],
  ];
}

export function transformPoint(m: Affine, [x, y, z]: Vec3): Vec3 {
  return [
    m[0] * x + m[1] * y + m[2] * z + m[3],
    m[4] * x + m[5] * y + m[6] * z + m[7],
    m[8] * x + m[9] * y + m[10] * z + m[11],
  ];
}

/** Columns 0 to 2 are the images of the axes; column 3 is the image of the origin. */
export function column(m: Affine, index: number): Vec3 {
  return [m[index], m[4 + index], m[8 + index]];
}

export function determinant(m: Affine): number {
  return (
    m[0] * (m[5] * m[10] - m[9] * m[6]) +
    m[4] * (m[9] * m[2] - m[1] * m[10]) +
    m[8] * (m[1] * m[6] - m[5] * m[2])
  );
}

export function inverse(m: Affine): Affine {
  const [x, y, z, origin] = [column(m, 0), column(m, 1), column(m, 2), column(m, 3)];
  const factor = 1 / determinant(m);
  const [u, v, w] = [scale(cross(y, z), factor), scale(cross(z, x), factor), scale(cross(x, y), factor)];
  return multiply(
    [u[0], u[1], u[2], 0, v[0], v[1], v[2], 0, w[0], w[1], w[2], 0],
    translation(scale(origin, -1)),
  );
}

/** The most that it lengthens any of the axes. */
export function greatestScale(m: Affine): number {
  return Math.max(...[0, 1, 2].map((axis) => Math.hypot(m[axis], m[axis + 4], m[axis + 8])));
}

/** The factor on every length, or null where the transform stretches or shears. */
export function uniformScale(m: Affine): number | null {
  const dotOf = (a: number, b: number): number => m[a] * m[b] + m[4 + a] * m[4 + b] + m[8 + a] * m[8 + b];
  // prettier-ignore
  const xx = dotOf(0, 0), yy = dotOf(1, 1), zz = dotOf(2, 2), xy = dotOf(0, 1), yz = dotOf(1, 2), zx = dotOf(2, 0);
  const square = (xx + yy + zz) / 3;
  const skew = Math.sqrt(xy * xy + yz * yz + zx * zx);
  const stretch = Math.sqrt((xx - square) ** 2 + (yy - square) ** 2 + (zz - square) ** 2);
  // A rotation that was stored in float32 is off by a few parts in ten million.
  return skew + stretch <= square * 1e-6 ? Math.sqrt(square) : null;
}

/** A direction under a placement, with its length scaled. */
export function transformDirection(m: Affine, [x, y, z]: Vec3): Vec3 {
  return [m[0] * x + m[1] * y + m[2] * z, m[4] * x + m[5] * y + m[6] * z, m[8] * x + m[9] * y + m[10] * z];
}
