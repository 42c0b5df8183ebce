import { cross, vec3At, type Vec3 } from '../vec3';
import type { Frame } from '../frame';

export type SurfaceType =
  'plane' | 'cylinder' | 'cone' | 'sphere' | 'torus' | 'extrusion' | 'revolution' | 'offset' | 'spline';

/** Parameters u and v. Code that treats both alike calls them directions 0 and 1. */
export type Uv = [number, number];

/** Where a whole side of the parameter plane shrinks to one point, as at a cone's apex. */
export interface Pole {
  /** The direction whose parameter is `at` all along that side. */
  readonly direction: 0 | 1;
  readonly at: number;
  /** Whether the surface lies at greater values than `at`. */
  readonly isLow: boolean;
  readonly point: Vec3;
}

export interface Surface {
  readonly type: SurfaceType;
  /** Per direction; 0 where it is not closed. */
  readonly periods: readonly [number, number];
  readonly poles: readonly Pole[];
  /** Per direction, where a free-form surface's polynomial pieces meet. */
  readonly breaks?: readonly [readonly number[], readonly number[]];
  /** What an engineer would read off it. The second size is a cone's half angle or a torus's minor radius. */
  readonly measures?: { readonly frame: Frame; readonly radius: number; readonly second: number };
  /** Writes the point and its derivatives by u and by v: nine numbers. */
  evaluate(u: number, v: number, out: Float64Array): void;
  /** The parameters of its point nearest to `point`. A search starts from `near`, if that is given. */
  locate(point: Vec3, near?: Uv): Uv;
}

const scratch = new Float64Array(9);

export function pointAt(surface: Surface, u: number, v: number): Vec3 {
  surface.evaluate(u, v, scratch);
  return vec3At(scratch, 0);
}

/** Not of unit length, and zero at a pole. */
export function normalAt(surface: Surface, u: number, v: number): Vec3 {
  surface.evaluate(u, v, scratch);
  return cross(vec3At(scratch, 3), vec3At(scratch, 6));
}

/** A free-form surface's breaks that lie within a range, which may run across its seam. */
export function breaksBetween(
  { breaks, periods }: Surface,
  direction: number,
  low: number,
  high: number,
): number[] {
  if (!breaks) return [];
  const [all, period] = [breaks[direction], periods[direction]];
  const shifts = period ? [0, 1].map((turn) => (Math.floor((low - all[0]) / period) + turn) * period) : [0];
  const found: number[] = [];
  for (const shift of shifts) {
    for (let at = 1; at < all.length; at++)
      if (all[at] + shift > low && all[at] + shift < high) found.push(all[at] + shift);
  }
  return found;
}

/** The change of (u, v) that best gives a move of (x, y, z), from what `evaluate` wrote. */
export function parameterStep(at: Float64Array, x: number, y: number, z: number): Uv {
  const uu = at[3] * at[3] + at[4] * at[4] + at[5] * at[5];
  const uv = at[3] * at[6] + at[4] * at[7] + at[5] * at[8];
  const vv = at[6] * at[6] + at[7] * at[7] + at[8] * at[8];
  const alongU = at[3] * x + at[4] * y + at[5] * z;
  const alongV = at[6] * x + at[7] * y + at[8] * z;
  const determinant = uu * vv - uv * uv;
  if (determinant > 1e-12 * uu * vv && Math.min(uu, vv) > 1e-24 * Math.max(uu, vv)) {
    return [(alongU * vv - alongV * uv) / determinant, (alongV * uu - alongU * uv) / determinant];
  }
  // At a pole only one direction moves the point.
  return uu > vv ? [alongU / uu, 0] : [0, alongV / vv || 0];
}
