/** The B-spline basis in one direction. `evaluate` leaves its results in `values` and `slopes`. */
export class SplineBasis {
  readonly start: number;
  readonly end: number;
  /** The distinct knots from `start` to `end`. */
  readonly breaks: readonly number[];
  readonly values: Float64Array;
  readonly slopes: Float64Array;
  readonly #count: number;

  constructor(
    readonly degree: number,
    private readonly knots: readonly number[],
  ) {
    this.#count = knots.length - degree - 1;
    this.start = knots[degree];
    this.end = knots[this.#count];
    this.breaks = [...new Set(knots.slice(degree, this.#count + 1))];
    this.values = new Float64Array(degree + 1);
    this.slopes = new Float64Array(degree + 1);
  }

  /** The breaks, and more between them at a high degree, since one such piece can wind a whole turn. */
  get bends(): readonly number[] {
    return spreadOver(this.breaks, Math.ceil(this.degree / 3));
  }

  /** Returns the first of the degree + 1 control points that count at `t`. */
  evaluate(t: number): number {
    const { degree, knots, values, slopes } = this;
    const span = this.#spanOf(t);
    values[0] = 1;
    // Cox-de Boor, raising the degree in place. The last step's quotients give the derivatives too.
    for (let level = 1; level <= degree; level++) {
      let carried = 0;
      let previous = 0;
      for (let at = 0; at < level; at++) {
        const high = knots[span + at + 1];
        const low = knots[span + at + 1 - level];
        const quotient = values[at] / (high - low);
        values[at] = carried + (high - t) * quotient;
        slopes[at] = level * (previous - quotient);
        carried = (t - low) * quotient;
        previous = quotient;
      }
      values[level] = carried;
      slopes[level] = level * previous;
    }
    return span - degree;
  }

  /** Outside the range, the first or last span that has any length. */
  #spanOf(t: number): number {
    const { knots, start, end } = this;
    let low = this.degree;
    let high = this.#count;
    while (high - low > 1) {
      const middle = (low + high) >>> 1;
      if ((knots[middle] <= t || knots[middle] <= start) && knots[middle] < end) low = middle;
      else high = middle;
    }
    return low;
  }
}

/** Brings a parameter of a closed curve or surface back into its range. */
export function wrapInto(t: number, start: number, period: number): number {
  return period > 0 && (t < start || t > start + period) ? t - Math.floor((t - start) / period) * period : t;
}

/** Cuts each interval between the breaks into equal pieces, and lists all their ends. */
export function spreadOver(breaks: readonly number[], pieces: number): number[] {
  const spread = [breaks[0]];
  for (let at = 1; at < breaks.length; at++) {
    for (let piece = 1; piece < pieces; piece++)
      spread.push(breaks[at - 1] + ((breaks[at] - breaks[at - 1]) * piece) / pieces);
    spread.push(breaks[at]);
  }
  return spread;
}
