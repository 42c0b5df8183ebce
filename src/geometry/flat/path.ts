import { TURN } from '../angles';
import type { Rect } from './rect';

/**
 * A path is a run of float64s: a verb, then its numbers. Every step ends with the point that it reaches, so a run may
 * start at any step, and finds its first point in the two numbers before it.
 *
 *     MOVE   x y
 *     LINE   x y
 *     ARC    cx cy ux uy vx vy from to x y     the points c + u cos t + v sin t, which any affine map keeps in this form
 *     CUBIC  x1 y1 x2 y2 x y                   a Bézier curve
 */
export const MOVE = 0;
export const LINE = 1;
export const ARC = 2;
export const CUBIC = 3;

/** By verb, the verb itself included. */
export const STEP_SIZE: readonly number[] = [3, 3, 11, 7];

/** One coordinate of the ARC or CUBIC at `at`, at a fraction of the way along its parameter. */
export function curveAt(data: Float64Array, at: number, axis: number, fraction: number): number {
  const own = at + axis;
  if (data[at] === ARC) {
    const angle = data[at + 7] + (data[at + 8] - data[at + 7]) * fraction;
    return data[own + 1] + data[own + 3] * Math.cos(angle) + data[own + 5] * Math.sin(angle);
  }
  // From its first point, so that a curve far from the origin keeps its digits.
  const start = data[own - 2];
  const rest = 1 - fraction;
  const pull = 3 * rest * (rest * (data[own + 1] - start) + fraction * (data[own + 3] - start));
  return start + fraction * (pull + fraction * fraction * (data[own + 5] - start));
}

/** The radius of the ARC at `at`, or 0 if it is of an ellipse. */
export function circleRadius(data: Float64Array, at: number): number {
  const [ux, uy, vx, vy] = [data[at + 3], data[at + 4], data[at + 5], data[at + 6]];
  const square = ux * ux + uy * uy;
  const error = Math.abs(square - vx * vx - vy * vy) + Math.abs(ux * vx + uy * vy);
  return error <= square * 1e-12 ? Math.sqrt(square) : 0;
}

/** Whether the ARC at `at` passes through a value of its parameter, give or take whole turns. */
export function sweepsThrough(data: Float64Array, at: number, angle: number): boolean {
  const past = angle - Math.min(data[at + 7], data[at + 8]);
  return past - Math.floor(past / TURN) * TURN <= Math.abs(data[at + 8] - data[at + 7]);
}

/** Writes the tight box of a path into four numbers of `box`, from `offset`. */
export function writePathBox(
  data: Float64Array,
  start: number,
  end: number,
  box: Float64Array,
  offset: number,
): void {
  for (let axis = 0; axis < 2; axis++) {
    let low = data[start + axis + (data[start] === MOVE ? 1 : -2)];
    let high = low;
    for (let at = start; at < end;) {
      const verb = data[at];
      if (verb === ARC) {
        const [u, v] = [data[at + 3 + axis], data[at + 5 + axis]];
        const [reach, peak] = [Math.sqrt(u * u + v * v), Math.atan2(v, u)];
        if (sweepsThrough(data, at, peak)) high = Math.max(high, data[at + 1 + axis] + reach);
        if (sweepsThrough(data, at, peak + Math.PI)) low = Math.min(low, data[at + 1 + axis] - reach);
      } else if (verb === CUBIC) {
        for (const fraction of turningPoints(data, at + axis)) {
          if (!(fraction > 0 && fraction < 1)) continue;
          const value = curveAt(data, at, axis, fraction);
          [low, high] = [Math.min(low, value), Math.max(high, value)];
        }
      }
      at += STEP_SIZE[verb];
      low = Math.min(low, data[at - 2 + axis]);
      high = Math.max(high, data[at - 2 + axis]);
    }
    box[offset + axis] = low;
    box[offset + axis + 2] = high;
  }
}

export function pathBox(data: Float64Array, start = 0, end = data.length): Rect {
  const box = new Float64Array(4);
  writePathBox(data, start, end, box, 0);
  return [box[0], box[1], box[2], box[3]];
}

/** The roots of one coordinate's derivative, in the form that stays exact as the cubic tends to a parabola. */
function turningPoints(data: Float64Array, own: number): [number, number] {
  const first = data[own + 1] - data[own - 2];
  const second = data[own + 3] - data[own + 1];
  const a = first - 2 * second + data[own + 5] - data[own + 3];
  const b = second - first;
  const q = -(b + (b < 0 ? -1 : 1) * Math.sqrt(b * b - a * first));
  return [q / a, first / q];
}
