import { AFFINE_SIZE } from '../../geometry/affine';
import type { Model } from '../../model/model';

// These read the part table in place, since a view of it for each of a million parts would cost more than the sums.

/** The factor on a row's volume; negative where it is mirrored. */
export function volumeScale({ parts: { placement: m } }: Model, row: number): number {
  const at = row * AFFINE_SIZE;
  return (
    m[at] * (m[at + 5] * m[at + 10] - m[at + 6] * m[at + 9]) -
    m[at + 1] * (m[at + 4] * m[at + 10] - m[at + 6] * m[at + 8]) +
    m[at + 2] * (m[at + 4] * m[at + 9] - m[at + 5] * m[at + 8])
  );
}

/** The dot product of two of a row's own axes as they are placed. Turning and moving do not change it. */
function axesDot({ parts: { placement: m } }: Model, row: number, one: number, other: number): number {
  const a = row * AFFINE_SIZE + one;
  const b = row * AFFINE_SIZE + other;
  return m[a] * m[b] + m[a + 4] * m[b + 4] + m[a + 8] * m[b + 8];
}

/** Of a squared length. It allows for a rotation that was written with four decimals. */
const SAME_SCALE = 1e-4;

/** Whether one row's placement is another's, turned and moved. */
export function isCongruent(model: Model, one: number, other: number): boolean {
  for (let axis = 0; axis < 3; axis++) {
    const next = (axis + 1) % 3;
    const square = axesDot(model, one, axis, axis);
    const skew = axesDot(model, one, axis, next) - axesDot(model, other, axis, next);
    if (Math.abs(square - axesDot(model, other, axis, axis)) > SAME_SCALE * square) return false;
    if (skew ** 2 > SAME_SCALE ** 2 * square * axesDot(model, one, next, next)) return false;
  }
  return volumeScale(model, one) < 0 === volumeScale(model, other) < 0;
}

/** Congruent rows get the same number, or the next one. The odd weights set apart scales that differ on any axis. */
export function sizeClass(model: Model, row: number): number {
  const logOf = (axis: number): number => Math.log(axesDot(model, row, axis, axis) || 1);
  return Math.round((0.21 * logOf(0) + 0.32 * logOf(1) + 0.46 * logOf(2)) / SAME_SCALE);
}
