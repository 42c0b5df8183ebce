import { ARC, circleRadius, curveAt, LINE, MOVE, STEP_SIZE } from './path';
import type { Rect } from './rect';

export interface LineSink {
  moveTo(x: number, y: number): void;
  /** `length` is given where the line stands in for a longer piece of a circle, so that dashes keep their places. */
  lineTo(x: number, y: number, length?: number): void;
  /** Takes the ARC of a circle whole, for a sink that has a closed form for it. */
  circle?(data: Float64Array, at: number, radius: number): void;
}

/** Halving a curve this often leaves pieces that float64 cannot tell from points. */
const MOST_HALVINGS = 48;
/** A piece that needs no more lines than this is not worth trimming to the window. */
const FEW_LINES = 16;

/**
 * Gives a path to a sink as straight lines, which stray from it by under `tolerance` within `window`. Outside it a
 * curve becomes a few chords that miss the window too, so a close look at a great circle costs little, and what
 * encloses a point of the window still does.
 */
export function flatten(
  data: Float64Array,
  start: number,
  end: number,
  tolerance: number,
  window: Rect,
  sink: LineSink,
): void {
  if (data[start] !== MOVE) sink.moveTo(data[start - 2], data[start - 1]);
  for (let at = start; at < end; at += STEP_SIZE[data[at]]) {
    const verb = data[at];
    if (verb === LINE) sink.lineTo(data[at + 1], data[at + 2]);
    else if (verb === MOVE) sink.moveTo(data[at + 1], data[at + 2]);
    else flattenCurve(data, at, tolerance, window, sink);
  }
}

/** The most that the curve can stray from its chord. A piece of a fraction f strays by f squared of it. */
function strayOf(data: Float64Array, at: number): number {
  if (data[at] === ARC) {
    const [u, v] = [data[at + 3] ** 2 + data[at + 4] ** 2, data[at + 5] ** 2 + data[at + 6] ** 2];
    const skew = data[at + 3] * data[at + 5] + data[at + 4] * data[at + 6];
    return (Math.sqrt(Math.max(u, v) + Math.abs(skew)) * (data[at + 8] - data[at + 7]) ** 2) / 8;
  }
  const bend = (a: number, b: number, c: number): number =>
    (data[a] - 2 * data[b] + data[c]) ** 2 + (data[a + 1] - 2 * data[b + 1] + data[c + 1]) ** 2;
  return 0.75 * Math.sqrt(Math.max(bend(at - 2, at + 1, at + 3), bend(at + 1, at + 3, at + 5)));
}

function flattenCurve(data: Float64Array, at: number, tolerance: number, window: Rect, sink: LineSink): void {
  const radius = data[at] === ARC ? circleRadius(data, at) : 0;
  if (radius > 0 && sink.circle) return sink.circle(data, at, radius);
  const wholeStray = strayOf(data, at);
  const wholeLength = radius * Math.abs(data[at + 8] - data[at + 7]);
  const last = at + STEP_SIZE[data[at]] - 2;

  // The pieces go in order: each is halved until it is plain or out of sight, and the next is as large as can be.
  let [x, y] = [data[at - 2], data[at - 1]];
  for (let from = 0, size = 1; from < 1;) {
    const to = from + size;
    const toX = to === 1 ? data[last] : curveAt(data, at, 0, to);
    const toY = to === 1 ? data[last + 1] : curveAt(data, at, 1, to);
    const stray = wholeStray * size * size;
    const isOutside =
      Math.max(x, toX) + stray < window[0] ||
      Math.max(y, toY) + stray < window[1] ||
      Math.min(x, toX) - stray > window[2] ||
      Math.min(y, toY) - stray > window[3];
    const lines = isOutside || size < 2 ** -MOST_HALVINGS ? 1 : Math.ceil(Math.sqrt(stray / tolerance)) || 1;
    if (lines > FEW_LINES) {
      size /= 2;
      continue;
    }
    const length = radius > 0 ? (wholeLength * size) / lines : undefined;
    for (let line = 1; line < lines; line++) {
      const fraction = from + (size * line) / lines;
      sink.lineTo(curveAt(data, at, 0, fraction), curveAt(data, at, 1, fraction), length);
    }
    sink.lineTo((x = toX), (y = toY), length);
    from = to;
    while (size < 1 && from % (size * 2) === 0) size *= 2;
  }
}
