import { AXES, addScaled, cross, scale, type Vec3 } from './vec3';

/** A symmetric 3 × 3 matrix, as xx, yy, zz, xy, yz and zx. */
export type Symmetric = readonly number[];
export type Matrix3 = readonly [Vec3, Vec3, Vec3];

export const ZERO_SYMMETRIC: Symmetric = [0, 0, 0, 0, 0, 0];

export function addScaledSymmetric(a: Symmetric, b: Symmetric, factor: number): Symmetric {
  return a.map((value, at) => value + b[at] * factor);
}

export function outerSquare([x, y, z]: Vec3): Symmetric {
  return [x * x, y * y, z * z, x * y, y * z, z * x];
}

export function rowsOf([xx, yy, zz, xy, yz, zx]: Symmetric): Matrix3 {
  return [
    [xx, xy, zx],
    [xy, yy, yz],
    [zx, yz, zz],
  ];
}

/** Each sweep about doubles the digits that are right. */
const SWEEPS = 8;

/** By Jacobi's rotations. The values rise, and their unit vectors are right-handed. */
export function eigenOf(matrix: Symmetric): { values: Vec3; vectors: Matrix3 } {
  const m = rowsOf(matrix).map((row) => [...row]);
  const vectors = [...AXES];
  for (let turn = 0; turn < 3 * SWEEPS; turn++) {
    const [p, q, r] = [turn % 3, (turn + 1) % 3, (turn + 2) % 3];
    // Turning for mere noise would send the axes of a round part anywhere.
    if (Math.abs(m[p][q]) <= 1e-13 * (Math.abs(m[p][p]) + Math.abs(m[q][q]))) continue;
    const angle = Math.atan((2 * m[p][q]) / (m[p][p] - m[q][q])) / 2;
    const [cos, sin, shift] = [Math.cos(angle), Math.sin(angle), Math.tan(angle) * m[p][q]];
    [m[p][p], m[q][q], m[p][q], m[q][p]] = [m[p][p] + shift, m[q][q] - shift, 0, 0];
    [m[p][r], m[q][r]] = [cos * m[p][r] + sin * m[q][r], cos * m[q][r] - sin * m[p][r]];
    [m[r][p], m[r][q]] = [m[p][r], m[q][r]];
    [vectors[p], vectors[q]] = [
      addScaled(scale(vectors[p], cos), vectors[q], sin),
      addScaled(scale(vectors[q], cos), vectors[p], -sin),
    ];
  }
  const [a, b, c] = [0, 1, 2].sort((one, other) => m[one][one] - m[other][other]);
  return {
    values: [m[a][a], m[b][b], m[c][c]],
    vectors: [vectors[a], vectors[b], cross(vectors[a], vectors[b])],
  };
}
