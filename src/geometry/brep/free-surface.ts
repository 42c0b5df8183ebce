import { boxWith, centre } from '../box';
import { clamp, distance, type Vec3 } from '../vec3';
import { spreadOver, wrapInto } from './spline-basis';
import { parameterStep, pointAt, type Pole, type Surface, type SurfaceType, type Uv } from './surface';

export type Evaluate = Surface['evaluate'];
export type Breaks = NonNullable<Surface['breaks']>;

/** A side this short, or two sides this close, beside the surface's own width, are one point or one seam. */
const CLOSING_GAP = 1e-4;
const MOST_SEEDS = 40_000;
/** A few, and then many: the nearest may all be on other turns of a thread, or across a thin fold. */
const SEEDS_TRIED = [6, 200];
const SHARES = [0, 0.21, 0.48, 0.77, 1];
const scratch = new Float64Array(9);

/** A surface that is known only by its points. Its seams and poles are found by looking, and points by search. */
export class FreeSurface implements Surface {
  readonly periods: [number, number] = [0, 0];
  readonly poles: Pole[] = [];
  readonly #low: Uv;
  readonly #high: Uv;
  /** Five numbers each: a point, then its u and v. */
  #seeds: number[] | null = null;
  /** How far off the surface a full search has shown the face's edges to be. Searching again would be wasted. */
  #knownGap = 0;

  /** The first and last `breaks` of each direction are its range. A point within `tolerance` is on it. */
  constructor(
    readonly type: SurfaceType,
    private readonly evaluateInRange: Evaluate,
    readonly breaks: Breaks,
    private readonly tolerance: number,
  ) {
    this.#low = [breaks[0][0], breaks[1][0]];
    this.#high = [breaks[0].at(-1)!, breaks[1].at(-1)!];
    const along = (direction: number, share: number): number =>
      this.#low[direction] * (1 - share) + this.#high[direction] * share;
    const byU = SHARES.map((u) => SHARES.map((v) => pointAt(this, along(0, u), along(1, v))));
    const byV = SHARES.map((_, v) => byU.map((line) => line[v]));
    this.#classifySides(0, byU);
    this.#classifySides(1, byV);
  }

  evaluate(u: number, v: number, out: Float64Array): void {
    this.evaluateInRange(
      wrapInto(u, this.#low[0], this.periods[0]),
      wrapInto(v, this.#low[1], this.periods[1]),
      out,
    );
  }

  locate(point: Vec3, near?: Uv): Uv {
    let best = near && this.#descend(point, near);
    if (best && best.gap <= Math.max(this.tolerance, 2 * this.#knownGap)) return best.uv;
    for (const count of SEEDS_TRIED) {
      for (const seed of this.#seedsNear(point, count)) {
        const found = this.#descend(point, seed);
        // The result that follows on from `near` stands unless another is clearly better.
        if (!best || found.gap < best.gap * 0.5) best = found;
        if (best.gap <= this.tolerance) return best.uv;
      }
    }
    this.#knownGap = Math.max(this.#knownGap, best!.gap);
    return best!.uv;
  }

  /** `lines` run across the direction, from its low side to its high side. */
  #classifySides(direction: 0 | 1, lines: readonly (readonly Vec3[])[]): void {
    const width = (line: readonly Vec3[]): number =>
      Math.max(...line.map((point) => distance(point, line[0])));
    const apart = (line: readonly Vec3[]): number =>
      Math.max(...line.map((point, at) => distance(point, lines[0][at])));
    const last = lines.at(-1)!;
    const widest = Math.max(...lines.map(width));
    const [isLowPole, isHighPole] = [lines[0], last].map((line) => width(line) < CLOSING_GAP * widest);
    if (isLowPole)
      this.poles.push({ direction, at: this.#low[direction], isLow: true, point: centre(boxWith(lines[0])) });
    if (isHighPole)
      this.poles.push({ direction, at: this.#high[direction], isLow: false, point: centre(boxWith(last)) });
    if (!isLowPole && apart(last) < CLOSING_GAP * Math.max(...lines.map(apart))) {
      this.periods[direction] = this.#high[direction] - this.#low[direction];
    }
  }

  /** Gauss-Newton, halving any step that leads further away. */
  #descend(point: Vec3, seed: Uv): { uv: Uv; gap: number } {
    let [u, v] = [this.#limit(0, seed[0]), this.#limit(1, seed[1])];
    let best: Uv = [u, v];
    let gap = Infinity;
    for (let round = 0; round < 30; round++) {
      this.evaluate(u, v, scratch);
      const x = point[0] - scratch[0];
      const y = point[1] - scratch[1];
      const z = point[2] - scratch[2];
      const here = Math.sqrt(x * x + y * y + z * z);
      if (here > gap) {
        [u, v] = [(u + best[0]) / 2, (v + best[1]) / 2];
        if (here - gap < 1e-4 * this.tolerance) break;
        continue;
      }
      const gain = gap - here;
      best = [u, v];
      gap = here;
      if (Math.min(gap, gain) < 1e-4 * this.tolerance) break;
      const step = parameterStep(scratch, x, y, z);
      const [nextU, nextV] = [this.#limit(0, u + step[0], u), this.#limit(1, v + step[1], v)];
      // Held at one side of its range, the point can still slide along that side.
      const slide = (from: number): number =>
        (scratch[from] * x + scratch[from + 1] * y + scratch[from + 2] * z) /
          (scratch[from] ** 2 + scratch[from + 1] ** 2 + scratch[from + 2] ** 2) || 0;
      if (nextU === u && step[0] !== 0) v = this.#limit(1, v + slide(6), v);
      else if (nextV === v && step[1] !== 0) u = this.#limit(0, u + slide(3), u);
      else [u, v] = [nextU, nextV];
    }
    return { uv: best, gap };
  }

  /** Keeps a parameter in range or, in a closed direction, keeps it from leaping whole turns. */
  #limit(direction: 0 | 1, value: number, from = value): number {
    const period = this.periods[direction];
    return period
      ? clamp(value, from - period / 4, from + period / 4)
      : clamp(value, this.#low[direction], this.#high[direction]);
  }

  #seedsNear(point: Vec3, count: number): Uv[] {
    const seeds = (this.#seeds ??= this.#sow());
    const nearest: { square: number; at: number }[] = [];
    for (let at = 0; at < seeds.length; at += 5) {
      const square =
        (seeds[at] - point[0]) ** 2 + (seeds[at + 1] - point[1]) ** 2 + (seeds[at + 2] - point[2]) ** 2;
      if (nearest.length === count && square >= nearest[count - 1].square) continue;
      let place = Math.min(nearest.length, count - 1);
      for (; place > 0 && nearest[place - 1].square > square; place--) nearest[place] = nearest[place - 1];
      nearest[place] = { square, at };
    }
    return nearest.map(({ at }) => [seeds[at + 3], seeds[at + 4]]);
  }

  /** In the middles of cells, since a seed on a pole could not tell which way to go. */
  #sow(): number[] {
    const [us, vs] = this.breaks.map((breaks) => {
      const cuts = spreadOver(breaks, Math.ceil(6 / (breaks.length - 1)));
      return cuts.slice(1).map((cut, at) => (cut + cuts[at]) / 2);
    });
    const stride = Math.ceil(Math.sqrt((us.length * vs.length) / MOST_SEEDS));
    const seeds: number[] = [];
    for (let row = 0; row < us.length; row += stride) {
      for (let column = 0; column < vs.length; column += stride)
        seeds.push(...pointAt(this, us[row], vs[column]), us[row], vs[column]);
    }
    return seeds;
  }
}
