import { clipLine, cornersOf, type Rect } from '../../geometry/flat/rect';
import type { HatchLines } from './drawing';

/** The distance between neighbouring lines; negative if they step to the right. */
export function spacingOf({ direction, offset }: HatchLines): number {
  return direction[0] * offset[1] - direction[1] * offset[0];
}

export function periodOf(dashes: readonly number[]): number {
  return dashes.reduce((sum, length) => sum + length, 0);
}

/** The fraction of a dashed line that is drawn, if a dot is `dot` long. */
export function drawnFraction(dashes: readonly number[], dot: number): number {
  const drawn = dashes.reduce((sum, length, at) => sum + (at % 2 === 0 ? Math.max(length, dot) : 0), 0);
  return dashes.length === 0 ? 1 : Math.min(1, drawn / periodOf(dashes));
}

/** Visits the piece of each line that crosses a window. `along` is how far it starts from that line's own origin. */
export function hatchLinesIn(
  lines: HatchLines,
  window: Rect,
  visit: (fromX: number, fromY: number, toX: number, toY: number, along: number) => void,
): void {
  const { origin, offset } = lines;
  const [dx, dy] = lines.direction;
  const rows = cornersOf(window).map(
    ([x, y]) => (dx * (y - origin[1]) - dy * (x - origin[0])) / spacingOf(lines),
  );
  const [first, last] = [Math.ceil(Math.min(...rows)), Math.max(...rows)];
  // Counted from 0, since adding 1 to a very large row number would change nothing.
  for (let step = 0; step <= last - first; step++) {
    const [x, y] = [origin[0] + offset[0] * (first + step), origin[1] + offset[1] * (first + step)];
    const span = clipLine(window, x, y, dx, dy, -Infinity, Infinity);
    if (span) visit(x + dx * span[0], y + dy * span[0], x + dx * span[1], y + dy * span[1], span[0]);
  }
}
