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
  const evaluate: Evaluate = (u, v, out) => {
    const corner = inU.evaluate(u) * rowLength + inV.evaluate(v);
    const { values, slopes, degree } = inV;
    for (let field = 0; field < 4; field++) {
      // prettier-ignore
      let point = 0, byU = 0, byV = 0;
      for (let row = 0; row <= inU.degree; row++) {
        // prettier-ignore
        let value = 0, slope = 0;
        for (let at = 0, from = (corner + row * rowLength) * 4 + field; at <= degree; at++, from += 4) {
          value += values[at] * control[from];
          slope += slopes[at] * control[from];
        }
        point += inU.values[row] * value;
        byU += inU.slopes[row] * value;
        byV += inU.values[row] * slope;
      }
      sums[field] = point;
      sums[field + 4] = byU;
      sums[field + 8] = byV;
    }
    for (let axis = 0; axis < 3; axis++) {
      out[axis] = sums[axis] / sums[3];
      out[axis + 3] = (sums[axis + 4] - sums[7] * out[axis]) / sums[3];
      out[axis + 6] = (sums[axis + 8] - sums[11] * out[axis]) / sums[3];
    }
  };
  return new FreeSurface('spline', evaluate, [inU.breaks, inV.breaks], tolerance);
}
