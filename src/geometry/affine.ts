import { cross, dot, length, scale, type Vec3 } from './vec3';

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
  const [x, y, z, w] = [rotation[0], rotation[1], rotation[2], rotation[3]];
  // Files round their quaternions; dividing by the norm keeps that rounding from scaling the part.
  const k = 2 / (x * x + y * y + z * z + w * w || 1);
  const [sx, sy, sz] = [scaling[0], scaling[1], scaling[2]];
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

export function fromColumnMajor(m: ArrayLike<number>): Affine {
  return [m[0], m[4], m[8], m[12], m[1], m[5], m[9], m[13], m[2], m[6], m[10], m[14]];
}

/** The transform that applies `inner`, then `outer`. */
export function multiply(outer: Affine, inner: Affine): Affine {
  const product = new Array<number>(AFFINE_SIZE);
  for (let row = 0; row < AFFINE_SIZE; row += 4) {
    for (let at = 0; at < 4; at++) {
      product[row + at] =
        outer[row] * inner[at] + outer[row + 1] * inner[4 + at] + outer[row + 2] * inner[8 + at];
    }
    product[row + 3] += outer[row + 3];
  }
  return product;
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
  return dot(column(m, 0), cross(column(m, 1), column(m, 2)));
}

export function inverse(m: Affine): Affine {
  const [x, y, z, origin] = [0, 1, 2, 3].map((index) => column(m, index));
  const rows = [cross(y, z), cross(z, x), cross(x, y)].map((row) => scale(row, 1 / determinant(m)));
  return multiply(
    rows.flatMap((row) => [...row, 0]),
    translation(scale(origin, -1)),
  );
}

/** The factor on every length, or null where the transform stretches or shears. */
export function uniformScale(m: Affine): number | null {
  const [x, y, z] = [column(m, 0), column(m, 1), column(m, 2)];
  const square = (dot(x, x) + dot(y, y) + dot(z, z)) / 3;
  const skew = length([dot(x, y), dot(y, z), dot(z, x)]);
  const stretch = length([dot(x, x) - square, dot(y, y) - square, dot(z, z) - square]);
  // A rotation that was stored in float32 is off by a few parts in ten million.
  return skew + stretch <= square * 1e-6 ? Math.sqrt(square) : null;
}
