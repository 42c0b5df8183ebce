import { IDENTITY } from '../geometry/affine';
import { boxOfPoints, centre, diagonal } from '../geometry/box';
import { length, ORIGIN, type Vec3 } from '../geometry/vec3';
import { damaged } from './import-error';

/** A mesh further than this many diagonals from its own origin would jitter on the GPU. */
const FAR_FROM_ORIGIN = 16;
/** The square of this still fits a float32. */
const LARGEST_SIZE = 1e19;

/** False for NaN too. */
export function isRealSize(value: number): boolean {
  return Math.abs(value) <= LARGEST_SIZE;
}

/** How far float32 may have moved the vertices of a mesh that was written about this shift. They no longer show it. */
export function float32Precision(shift: Vec3): number {
  return length(shift) * 2 ** -24;
}

/** Rounds positions to float32, about their own centre if they lie far from zero. */
export function nearOrigin(
  exact: Float32Array | Float64Array,
  positions: Float32Array = new Float32Array(exact.length),
): { positions: Float32Array; shift: Vec3 } {
  let sum = 0;
  for (let at = 0; at < exact.length; at++) sum += exact[at];
  if (!Number.isFinite(sum)) throw damaged('a mesh has a position that is not a number');
  const box = boxOfPoints(exact, IDENTITY);
  const shift = centre(box);
  if (diagonal(box) > LARGEST_SIZE || length(shift) > LARGEST_SIZE)
    throw damaged('a mesh has a position that is absurdly large');
  if (length(shift) <= FAR_FROM_ORIGIN * diagonal(box)) {
    positions.set(exact);
    return { positions, shift: ORIGIN };
  }
  for (let at = 0; at < exact.length; at++) positions[at] = exact[at] - shift[at % 3];
  return { positions, shift };
}

/** For texture coordinates and colours, on which no shape depends. Exporters do write NaN there. */
export function zeroNonNumbers(values: Float32Array): void {
  for (let at = 0; at < values.length; at++) if (!Number.isFinite(values[at])) values[at] = 0;
}
