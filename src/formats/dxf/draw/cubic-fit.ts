import type { Vec2 } from '../../../geometry/flat/affine2';
import type { PathWriter } from '../../../geometry/flat/path-writer';

/** How far a fitted curve may stray, as a share of its size. */
export const FIT_TOLERANCE = 1e-6;
const MOST_HALVINGS = 8;
/** Where a cubic through four evenly spaced points strays furthest. */
const CHECKS = [0.127, 0.5, 0.873];

/**
 * Continues the path, which stands at `pointAt(from)`, with cubics. Each passes through four points of the curve, so
 * a curve of degree three or less comes out exactly; give it a tolerance of Infinity to skip the checks.
 */
export function fitCubics(
  path: PathWriter,
  pointAt: (parameter: number) => Vec2,
  from: number,
  to: number,
  tolerance: number,
  halvings = 0,
): void {
  const span = to - from;
  const [start, early, late, end] = [from, from + span / 3, to - span / 3, to].map(pointAt);
  // From the start, so that a curve far from the origin keeps its digits.
  const [x, y] = [0, 1].map((axis) => {
    const [a, b, c] = [early[axis] - start[axis], late[axis] - start[axis], end[axis] - start[axis]];
    return [3 * a - 1.5 * b + c / 3, 3 * b - 1.5 * a - (5 * c) / 6, c];
  });
  const strays = (t: number): boolean => {
    const along = ([a, b, c]: number[]): number => t * (3 * (1 - t) * ((1 - t) * a + t * b) + t * t * c);
    const truth = pointAt(from + span * t);
    return Math.hypot(truth[0] - start[0] - along(x), truth[1] - start[1] - along(y)) > tolerance;
  };
  if (tolerance < Infinity && halvings < MOST_HALVINGS && CHECKS.some(strays)) {
    fitCubics(path, pointAt, from, from + span / 2, tolerance, halvings + 1);
    fitCubics(path, pointAt, from + span / 2, to, tolerance, halvings + 1);
  } else path.cubicTo(start[0] + x[0], start[1] + y[0], start[0] + x[1], start[1] + y[1], end[0], end[1]);
}
