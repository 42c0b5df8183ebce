import { diagonalOfPoints } from '../box';
import { closestToPoint } from '../closest-point';
import { distance, subtract, type Vec3 } from '../vec3';
import { Conic, Line, pointOn, SplineCurve, type Curve } from './curves';
import { GAUSS_3 } from './gauss';
import { chordsFor, chordsInCircle, forFeature, type Quality } from './quality';

/** Numbers in one node of a segment's quadrature: its point, then the derivative times the node's weight. */
export const NODE_SIZE = 6;

/** Uneven, so that they cannot all fall on like points of a helix. */
const PROBES = [0.5, 0.23, 0.79, 0.11, 0.37, 0.63, 0.91];
const DEEPEST_DIVISION = 12;
const DEEPEST_EVENING = 5;
/** As a share of a chord: how far a point may be from where an even speed would put it. */
const MOST_LAG = 0.12;
const MOST_SAMPLES = 20_000;
const scratch = new Float64Array(NODE_SIZE);

/**
 * A piece of a curve between two vertices. It is sampled once and all its faces use those very points, so the
 * mesh has no cracks.
 */
export class Edge {
  readonly curve: Curve;
  /** From `from` to `to`. The ends are the vertices' own objects, so equal points can be told by identity. */
  points: Vec3[] = [];
  #parameters: number[] = [];
  #nodes: number[] | null = null;
  readonly #start: number;
  #end: number;

  /** With no curve it is straight. `sameSense` says whether the curve's parameter grows from `from` to `to`. */
  constructor(
    readonly from: Vec3,
    readonly to: Vec3,
    curve: Curve | null,
    sameSense = true,
  ) {
    this.curve = curve ?? new Line(from, subtract(to, from));
    this.#start = curve ? curve.locate(from) : 0;
    this.#end = curve ? curve.locate(to) : 1;
    const { period, start, end } = this.curve;
    const sense = sameSense ? 1 : -1;
    if (period > 0) {
      const turns = (sense * (this.#end - this.#start)) / period;
      const share = turns - Math.floor(turns);
      this.#end = this.#start + sense * period * (share < 1e-10 ? 1 : share);
    } else if (from === to && curve instanceof SplineCurve)
      [this.#start, this.#end] = sameSense ? [start, end] : [end, start];
  }

  get isStraight(): boolean {
    return this.curve.type === 'line';
  }

  /** Makes an arc the rest of its circle. It must then be sampled again. */
  goOtherWay(): void {
    this.#end -= Math.sign(this.#end - this.#start) * this.curve.period;
  }

  /** A few points that show its extent before it is sampled. */
  outline(): Vec3[] {
    const along = (share: number): Vec3 =>
      pointOn(this.curve, this.#start + (this.#end - this.#start) * share);
    return this.isStraight
      ? [this.from, this.to]
      : [this.from, along(0.25), along(0.5), along(0.75), this.to];
  }

  sample(quality: Quality): void {
    const inner = this.isStraight ? [] : this.#innerParameters(quality);
    this.#parameters = [this.#start, ...inner, this.#end];
    this.points = [this.from, ...inner.map((t) => pointOn(this.curve, t)), this.to];
    this.#nodes = null;
  }

  /** Gauss nodes on the true curve, three to each segment, for integrals that do not depend on the sampling. */
  get nodes(): readonly number[] {
    if (this.#nodes) return this.#nodes;
    const nodes: number[] = [];
    for (let segment = 1; segment < this.#parameters.length; segment++) {
      const start = this.#parameters[segment - 1];
      const span = this.#parameters[segment] - start;
      for (const { at, weight } of GAUSS_3) {
        this.curve.evaluate(start + span * at, scratch);
        const factor = span * weight;
        nodes.push(
          scratch[0],
          scratch[1],
          scratch[2],
          scratch[3] * factor,
          scratch[4] * factor,
          scratch[5] * factor,
        );
      }
    }
    return (this.#nodes = nodes);
  }

  /** Whether a segment's ends are both on the curve. A vertex may be a tolerance off it. */
  isOnCurve(segment: number): boolean {
    const slack = 1e-6 * distance(this.points[segment], this.points[segment + 1]);
    const isOn = (at: number): boolean =>
      distance(pointOn(this.curve, this.#parameters[at]), this.points[at]) <= slack;
    return (segment > 0 || isOn(0)) && (segment < this.points.length - 2 || isOn(segment + 1));
  }

  get length(): number {
    if (this.isStraight) return distance(this.from, this.to);
    const { nodes } = this;
    let sum = 0;
    for (let at = 3; at < nodes.length; at += NODE_SIZE)
      sum += Math.sqrt(nodes[at] ** 2 + nodes[at + 1] ** 2 + nodes[at + 2] ** 2);
    return sum;
  }

  #innerParameters(quality: Quality): number[] {
    const { curve } = this;
    const [low, high] = [Math.min(this.#start, this.#end), Math.max(this.#start, this.#end)];
    const inner: number[] = [];
    if (curve instanceof Conic && curve.type === 'circle') {
      // At fixed angles, so that circles about one axis line up and their chords do not cross.
      const step = curve.period / chordsInCircle(curve.a, quality);
      for (let turn = Math.ceil(low / step + 0.2); turn < high / step - 0.2; turn++) inner.push(turn * step);
    } else if (curve instanceof SplineCurve && curve.basis.degree === 1) {
      const corners = [-1, 0, 1].flatMap((turn) => curve.basis.breaks.map((t) => t + turn * curve.period));
      const margin = 1e-9 * (high - low);
      inner.push(...new Set(corners.filter((t) => t > low + margin && t < high - margin)));
    } else divide(curve, low, high, forFeature(quality, diagonalOfPoints(this.outline())), inner, 0);
    // An arc and its chord may be all that bound a face, which must not collapse.
    if (inner.length === 0 && curve instanceof Conic) inner.push((low + high) / 2);
    return this.#start > this.#end ? inner.reverse() : inner;
  }
}

/** Appends the parameters, strictly between `low` and `high`, at which the curve needs a vertex. */
function divide(
  curve: Curve,
  low: number,
  high: number,
  quality: Quality,
  inner: number[],
  depth: number,
): void {
  const chord = [pointOn(curve, low), pointOn(curve, high)];
  const span = distance(chord[0], chord[1]);
  let [sag, lag] = [0, 0];
  for (let probe = 0; probe < (depth < 2 ? PROBES.length : 3); probe++) {
    const point = pointOn(curve, low + (high - low) * PROBES[probe]);
    sag = Math.max(sag, distance(point, closestToPoint(chord, point)));
    lag = Math.max(lag, Math.abs(distance(chord[0], point) / span - PROBES[probe]));
  }
  // Where the curve's speed is very uneven, three Gauss nodes cannot integrate along it, however straight it is.
  const isUneven = depth < DEEPEST_EVENING && lag > MOST_LAG;
  const least = isUneven || (depth === 0 && sag > 1e-6 * span) ? 2 : 1;
  const pieces = Math.min(4, Math.max(least, Math.ceil(chordsFor(sag, span, quality))));
  if (!(pieces > 1) || depth === DEEPEST_DIVISION || inner.length > MOST_SAMPLES) return;
  for (let piece = 0; piece < pieces; piece++) {
    const from = low + ((high - low) * piece) / pieces;
    if (piece > 0) inner.push(from);
    divide(curve, from, low + ((high - low) * (piece + 1)) / pieces, quality, inner, depth + 1);
  }
}
