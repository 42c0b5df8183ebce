import { FreeSurface, type Evaluate } from './free-surface';
import type { SplineBasis } from './spline-basis';
import type { Surface } from './surface';

/** A B-spline surface. Control points are x·w, y·w, z·w and w, in rows of `rowLength` that each keep u fixed. */
export function splineSurface(
  inU: SplineBasis,
  inV: SplineBasis,
  control: readonly number[],
  rowLength: number,
  tolerance: number,
): Surface {
  const sums = new Float64Array(12);
  const addRow = (field: number, row: number, value: number, slope: number): void => {
    sums[field] += inU.values[row] * value;
    sums[field + 4] += inU.slopes[row] * value;
    sums[field + 8] += inU.values[row] * slope;
  };
  const evaluate: Evaluate = (u, v, out) => {
    const corner = inU.evaluate(u) * rowLength + inV.evaluate(v);
    const { values, slopes, degree } = inV;
    sums.fill(0);
    for (let row = 0; row <= inU.degree; row++) {
      // prettier-ignore
      let x = 0, y = 0, z = 0, w = 0, dx = 0, dy = 0, dz = 0, dw = 0;
      for (let at = 0, from = (corner + row * rowLength) * 4; at <= degree; at++, from += 4) {
        const value = values[at];
        const slope = slopes[at];
        x += value * control[from];
        y += value * control[from + 1];
        z += value * control[from + 2];
        w += value * control[from + 3];
        dx += slope * control[from];
        dy += slope * control[from + 1];
        dz += slope * control[from + 2];
        dw += slope * control[from + 3];
      }
      addRow(0, row, x, dx);
      addRow(1, row, y, dy);
      addRow(2, row, z, dz);
      addRow(3, row, w, dw);
    }
    for (let axis = 0; axis < 3; axis++) {
      out[axis] = sums[axis] / sums[3];
      out[axis + 3] = (sums[axis + 4] - sums[7] * out[axis]) / sums[3];
      out[axis + 6] = (sums[axis + 8] - sums[11] * out[axis]) / sums[3];
    }
  };
  return new FreeSurface('spline', evaluate, [inU.bends, inV.bends], tolerance);
}
