import type { Vec2 } from './affine2';
import { flatten, type LineSink } from './flatten';
import { ARC, pathBox, STEP_SIZE, sweepsThrough } from './path';
import { WHOLE_PLANE, type Rect } from './rect';

/** Ellipses and splines have no closed form for distance; they are followed to this fraction of the reach. */
const FRACTION_OF_REACH = 1e-4;
/** For lengths and areas, as a fraction of the path's size. */
const FRACTION_OF_SIZE = 1e-9;

type LineVisitor = (fromX: number, fromY: number, toX: number, toY: number) => void;

/** Visits each line with both of its ends. With `closes`, a loop that is left open gets a line back to its start. */
export class LineWalker implements LineSink {
  circle?: LineSink['circle'];
  #x = 0;
  #y = 0;
  #firstX = 0;
  #firstY = 0;

  constructor(
    private readonly visit: LineVisitor,
    private readonly closes = false,
  ) {}

  walk(data: Float64Array, start: number, end: number, tolerance: number, window: Rect): void {
    flatten(data, start, end, tolerance, window, this);
    this.moveTo(0, 0);
  }

  moveTo(x: number, y: number): void {
    if (this.closes && (this.#x !== this.#firstX || this.#y !== this.#firstY))
      this.lineTo(this.#firstX, this.#firstY);
    this.#firstX = x;
    this.#firstY = y;
    this.skipTo(x, y);
  }

  lineTo(x: number, y: number): void {
    this.visit(this.#x, this.#y, x, y);
    this.skipTo(x, y);
  }

  skipTo(x: number, y: number): void {
    this.#x = x;
    this.#y = y;
  }
}

/** The distance from the origin to the points (x, y) + t (dx, dy), for t within `from` and `to`. */
export function distanceToLine(x: number, y: number, dx: number, dy: number, from = 0, to = 1): number {
  const t = Math.min(to, Math.max(from, -(x * dx + y * dy) / (dx * dx + dy * dy) || 0));
  return Math.sqrt((x + t * dx) ** 2 + (y + t * dy) ** 2);
}

function distanceToArc(data: Float64Array, at: number, radius: number, [x, y]: Vec2): number {
  const [dx, dy] = [x - data[at + 1], y - data[at + 2]];
  const angle = Math.atan2(dx * data[at + 5] + dy * data[at + 6], dx * data[at + 3] + dy * data[at + 4]);
  if (sweepsThrough(data, at, angle)) return Math.abs(Math.hypot(dx, dy) - radius);
  const toPoint = (index: number): number => Math.hypot(x - data[index], y - data[index + 1]);
  return Math.min(toPoint(at - 2), toPoint(at + STEP_SIZE[ARC] - 2));
}

/** The distance from a point to a path, which is right if it is within `reach`, and otherwise only known to be more. */
export function distanceToPath(
  data: Float64Array,
  start: number,
  end: number,
  point: Vec2,
  reach: number,
  closes = false,
): number {
  const [x, y] = point;
  let least = Infinity;
  const walker = new LineWalker((fromX, fromY, toX, toY) => {
    least = Math.min(least, distanceToLine(fromX - x, fromY - y, toX - fromX, toY - fromY));
  }, closes);
  walker.circle = (_, at, radius) => {
    least = Math.min(least, distanceToArc(data, at, radius, point));
    walker.skipTo(data[at + 9], data[at + 10]);
  };
  walker.walk(data, start, end, reach * FRACTION_OF_REACH, [x - reach, y - reach, x + reach, y + reach]);
  return least;
}

/** By the even-odd rule. Curves are followed only as closely as it takes to pass them. */
export function isInsidePath(data: Float64Array, start: number, end: number, [x, y]: Vec2): boolean {
  let isInside = false;
  new LineWalker((fromX, fromY, toX, toY) => {
    if (fromY > y !== toY > y && x - fromX < ((y - fromY) / (toY - fromY)) * (toX - fromX))
      isInside = !isInside;
  }, true).walk(data, start, end, 0, [x, y, x, y]);
  return isInside;
}

export interface PathMeasures {
  readonly length: number;
  /** What it encloses once it is closed, positive if it runs anticlockwise. */
  readonly area: number;
}

export function measurePath(data: Float64Array, start: number, end: number): PathMeasures {
  const [minX, minY, maxX, maxY] = pathBox(data, start, end);
  const [originX, originY] = [data[start + 1], data[start + 2]];
  let [length, area] = [0, 0];
  const addChord: LineVisitor = (fromX, fromY, toX, toY) =>
    void (area += ((fromX - originX) * (toY - originY) - (toX - originX) * (fromY - originY)) / 2);
  const walker = new LineWalker((fromX, fromY, toX, toY) => {
    length += Math.hypot(toX - fromX, toY - fromY);
    addChord(fromX, fromY, toX, toY);
  });
  walker.circle = (_, at, radius) => {
    const sweep = data[at + 8] - data[at + 7];
    length += radius * Math.abs(sweep);
    area += ((data[at + 3] * data[at + 6] - data[at + 4] * data[at + 5]) * (sweep - Math.sin(sweep))) / 2;
    addChord(data[at - 2], data[at - 1], data[at + 9], data[at + 10]);
    walker.skipTo(data[at + 9], data[at + 10]);
  };
  // A curve that is finer than its coordinates has a box of no size, and no tolerance would have no end.
  const finest = Math.hypot(originX, originY) * Number.EPSILON + Number.MIN_VALUE;
  const tolerance = Math.max(finest, Math.hypot(maxX - minX, maxY - minY) * FRACTION_OF_SIZE);
  walker.walk(data, start, end, tolerance, WHOLE_PLANE);
  return { length, area };
}
