import { TURN } from '../angles';
import { clamp, distance, dot, subtract, vec3At, type Vec3 } from '../vec3';
import { inFrame, type Frame } from '../frame';
import { spreadOver, wrapInto, type SplineBasis } from './spline-basis';

export type CurveType = 'line' | 'circle' | 'ellipse' | 'parabola' | 'hyperbola' | 'spline';

export interface Curve {
  readonly type: CurveType;
  /** The range of its parameter, which may be infinite. */
  readonly start: number;
  readonly end: number;
  /** 0 unless it is closed. */
  readonly period: number;
  /** Writes the point and then its derivative: six numbers. */
  evaluate(t: number, out: Float64Array): void;
  /** The parameter of its point nearest to `point`. */
  locate(point: Vec3): number;
}

const scratch = new Float64Array(6);

export function pointOn(curve: Curve, t: number): Vec3 {
  curve.evaluate(t, scratch);
  return [scratch[0], scratch[1], scratch[2]];
}

export class Line implements Curve {
  readonly type = 'line';
  readonly start = -Infinity;
  readonly end = Infinity;
  readonly period = 0;

  constructor(
    readonly origin: Vec3,
    readonly step: Vec3,
  ) {}

  evaluate(t: number, out: Float64Array): void {
    for (let axis = 0; axis < 3; axis++) {
      out[axis] = this.origin[axis] + t * this.step[axis];
      out[axis + 3] = this.step[axis];
    }
  }

  locate(point: Vec3): number {
    return dot(subtract(point, this.origin), this.step) / dot(this.step, this.step);
  }
}

/** `a` and `b` are the semi-axes along the frame's x and y. A parabola has its focal distance for both. */
export class Conic implements Curve {
  readonly start: number;
  readonly end: number;
  readonly period: number;

  constructor(
    readonly type: 'circle' | 'ellipse' | 'parabola' | 'hyperbola',
    readonly frame: Frame,
    readonly a: number,
    readonly b: number,
  ) {
    this.period = type === 'circle' || type === 'ellipse' ? TURN : 0;
    this.start = this.period ? 0 : -Infinity;
    this.end = this.period || Infinity;
  }

  evaluate(t: number, out: Float64Array): void {
    if (this.period) {
      const cos = Math.cos(t);
      const sin = Math.sin(t);
      this.#write(out, cos, sin, -sin, cos);
    } else if (this.type === 'parabola') this.#write(out, t * t, 2 * t, 2 * t, 2);
    else this.#write(out, Math.cosh(t), Math.sinh(t), Math.sinh(t), Math.cosh(t));
  }

  locate(point: Vec3): number {
    const [x, y] = inFrame(this.frame, point);
    if (this.period) return Math.atan2(y / this.b, x / this.a);
    return this.type === 'parabola' ? y / (2 * this.b) : Math.asinh(y / this.b);
  }

  #write(out: Float64Array, p: number, q: number, slopeP: number, slopeQ: number): void {
    const {
      a,
      b,
      frame: { origin, x, y },
    } = this;
    for (let axis = 0; axis < 3; axis++) {
      out[axis] = origin[axis] + a * p * x[axis] + b * q * y[axis];
      out[axis + 3] = a * slopeP * x[axis] + b * slopeQ * y[axis];
    }
  }
}

/** Ends this close together, as a share of the curve's size, close it. */
const CLOSING_GAP = 1e-5;

/** A B-spline, rational or not. Control points are x·w, y·w, z·w and w. */
export class SplineCurve implements Curve {
  readonly type = 'spline';
  readonly start: number;
  readonly end: number;
  readonly period: number = 0;
  readonly #ends: readonly [Vec3, Vec3];
  readonly #size: number;

  constructor(
    readonly basis: SplineBasis,
    private readonly control: readonly number[],
  ) {
    const { start, end } = basis;
    [this.start, this.end] = [start, end];
    this.#ends = [pointOn(this, start), pointOn(this, end)];
    this.#size = Math.max(
      ...[0.3, 0.55, 1].map((share) => distance(this.#ends[0], pointOn(this, start + (end - start) * share))),
    );
    if (distance(...this.#ends) < CLOSING_GAP * this.#size) this.period = end - start;
  }

  evaluate(t: number, out: Float64Array): void {
    const { basis, control } = this;
    const first = basis.evaluate(wrapInto(t, this.start, this.period));
    // prettier-ignore
    let x = 0, y = 0, z = 0, w = 0, dx = 0, dy = 0, dz = 0, dw = 0;
    for (let at = 0, from = first * 4; at <= basis.degree; at++, from += 4) {
      const value = basis.values[at];
      const slope = basis.slopes[at];
      x += value * control[from];
      y += value * control[from + 1];
      z += value * control[from + 2];
      w += value * control[from + 3];
      dx += slope * control[from];
      dy += slope * control[from + 1];
      dz += slope * control[from + 2];
      dw += slope * control[from + 3];
    }
    out[0] = x / w;
    out[1] = y / w;
    out[2] = z / w;
    out[3] = (dx - dw * out[0]) / w;
    out[4] = (dy - dw * out[1]) / w;
    out[5] = (dz - dw * out[2]) / w;
  }

  locate(point: Vec3): number {
    // An edge nearly always runs from end to end.
    const atEnd = this.#ends.findIndex((end) => distance(end, point) <= CLOSING_GAP * this.#size);
    if (atEnd >= 0) return atEnd === 0 ? this.start : this.end;
    const gapAt = (t: number): number => distance(pointOn(this, t), point);
    const seeds = spreadOver(this.basis.bends, 4).map((t) => ({ t, gap: gapAt(t) }));
    const nearest = seeds
      .sort((a, b) => a.gap - b.gap)
      .slice(0, 6)
      .map(({ t }) => this.#descend(t, point));
    return nearest.reduce((best, t) => (gapAt(t) < gapAt(best) ? t : best));
  }

  #descend(seed: number, point: Vec3): number {
    let t = seed;
    for (let round = 0; round < 20; round++) {
      this.evaluate(t, scratch);
      const tangent = vec3At(scratch, 3);
      const step = dot(subtract(point, vec3At(scratch, 0)), tangent) / dot(tangent, tangent) || 0;
      t = this.period ? wrapInto(t + step, this.start, this.period) : clamp(t + step, this.start, this.end);
      if (Math.abs(step) < 1e-12 * (this.end - this.start)) break;
    }
    return t;
  }
}
