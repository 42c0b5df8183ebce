import { apply2, type Affine2, type Vec2 } from './affine2';

export type Rect = readonly [minX: number, minY: number, maxX: number, maxY: number];
export const RECT_SIZE = 4;

export const EMPTY_RECT: Rect = [Infinity, Infinity, -Infinity, -Infinity];
export const WHOLE_PLANE: Rect = [-Infinity, -Infinity, Infinity, Infinity];

export function rectAt(packed: Float64Array, index: number): Rect {
  const at = index * RECT_SIZE;
  return [packed[at], packed[at + 1], packed[at + 2], packed[at + 3]];
}

export function isEmptyRect(rect: Rect): boolean {
  return !(rect[0] <= rect[2] && rect[1] <= rect[3]);
}

export function unite(a: Rect, b: Rect): Rect {
  return [Math.min(a[0], b[0]), Math.min(a[1], b[1]), Math.max(a[2], b[2]), Math.max(a[3], b[3])];
}

export function intersect(a: Rect, b: Rect): Rect {
  return [Math.max(a[0], b[0]), Math.max(a[1], b[1]), Math.min(a[2], b[2]), Math.min(a[3], b[3])];
}

export function grown(rect: Rect, by: number): Rect {
  return [rect[0] - by, rect[1] - by, rect[2] + by, rect[3] + by];
}

export function encloses(outer: Rect, inner: Rect): boolean {
  return outer[0] <= inner[0] && outer[1] <= inner[1] && outer[2] >= inner[2] && outer[3] >= inner[3];
}

export function rectAround(points: readonly Vec2[]): Rect {
  return points.reduce((rect: Rect, [x, y]) => unite(rect, [x, y, x, y]), EMPTY_RECT);
}

/** Anticlockwise from the least corner. */
export function cornersOf([minX, minY, maxX, maxY]: Rect): Vec2[] {
  return [
    [minX, minY],
    [maxX, minY],
    [maxX, maxY],
    [minX, maxY],
  ];
}

export function transformRect(m: Affine2, rect: Rect): Rect {
  return isEmptyRect(rect) ? rect : rectAround(cornersOf(rect).map(([x, y]) => apply2(m, x, y)));
}

/** The range of t over which (x, y) + t (dx, dy) lies in the rectangle, within `from` and `to`; null if none. */
export function clipLine(
  rect: Rect,
  x: number,
  y: number,
  dx: number,
  dy: number,
  from = 0,
  to = 1,
): readonly [from: number, to: number] | null {
  if (dx !== 0) {
    from = Math.max(from, (rect[dx > 0 ? 0 : 2] - x) / dx);
    to = Math.min(to, (rect[dx > 0 ? 2 : 0] - x) / dx);
  } else if (x < rect[0] || x > rect[2]) return null;
  if (dy !== 0) {
    from = Math.max(from, (rect[dy > 0 ? 1 : 3] - y) / dy);
    to = Math.min(to, (rect[dy > 0 ? 3 : 1] - y) / dy);
  } else if (y < rect[1] || y > rect[3]) return null;
  return from <= to ? [from, to] : null;
}
