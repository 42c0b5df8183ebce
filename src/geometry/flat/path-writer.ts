import { TURN } from '../angles';
import { IDENTITY_2D, type Affine2, type Vec2 } from './affine2';
import { ARC, CUBIC, LINE, MOVE, STEP_SIZE } from './path';

/** Writes paths, one after another, into a growing array. What it is given goes through `transform`. */
export class PathWriter {
  transform: Affine2 = IDENTITY_2D;
  /** Replaced as it grows. Only the first `length` numbers count. */
  data = new Float64Array(256);
  length = 0;
  /** The pen, and where its loop began, before the transform. */
  #x = 0;
  #y = 0;
  #firstX = 0;
  #firstY = 0;

  moveTo(x: number, y: number): void {
    this.#step(MOVE);
    this.#reach((this.#firstX = x), (this.#firstY = y));
  }

  lineTo(x: number, y: number): void {
    this.#step(LINE);
    this.#reach(x, y);
  }

  /** A line to the point, unless the pen is there already. */
  joinTo(x: number, y: number): void {
    if (x !== this.#x || y !== this.#y) this.lineTo(x, y);
  }

  cubicTo(x1: number, y1: number, x2: number, y2: number, x: number, y: number): void {
    this.#step(CUBIC);
    this.#point(x1, y1);
    this.#point(x2, y2);
    this.#reach(x, y);
  }

  /** An arc whose `bulge` is the tangent of a quarter of its anticlockwise sweep. A line if that is 0. */
  bulgeTo(x: number, y: number, bulge: number): void {
    const [dx, dy] = [x - this.#x, y - this.#y];
    // A flatter arc would have its centre so far away that its own points lose their digits.
    if (Math.abs(bulge) < 1e-7 || (dx === 0 && dy === 0)) return this.lineTo(x, y);
    const aside = (1 / bulge - bulge) / 4;
    const [ux, uy] = [dy * aside - dx / 2, -dx * aside - dy / 2];
    this.#arc(this.#x - ux, this.#y - uy, ux, uy, -uy, ux, 0, 4 * Math.atan(bulge));
    this.#reach(x, y);
  }

  /** The points c + u cos t + v sin t, either way round. It starts a new loop, unless it is `joined` to the pen. */
  ellipse([cx, cy]: Vec2, [ux, uy]: Vec2, [vx, vy]: Vec2, from = 0, to = from + TURN, joined = false): void {
    const x = cx + ux * Math.cos(from) + vx * Math.sin(from);
    const y = cy + uy * Math.cos(from) + vy * Math.sin(from);
    if (!joined) this.moveTo(x, y);
    else this.joinTo(x, y);
    this.#arc(cx, cy, ux, uy, vx, vy, from, to);
    if (Math.abs(to - from) >= TURN) this.#reach(x, y);
    else this.#reach(cx + ux * Math.cos(to) + vx * Math.sin(to), cy + uy * Math.cos(to) + vy * Math.sin(to));
  }

  /** Of a circle; in radians from the x axis. */
  arc(x: number, y: number, radius: number, from = 0, to = from + TURN): void {
    this.ellipse([x, y], [radius, 0], [0, radius], from, to);
  }

  close(): void {
    this.joinTo(this.#firstX, this.#firstY);
  }

  polyline(points: readonly Vec2[], closed = false): void {
    points.forEach(([x, y], index) => (index === 0 ? this.moveTo(x, y) : this.lineTo(x, y)));
    if (closed) this.close();
  }

  /** Copies a path that another writer made. */
  append(source: Float64Array, start: number, end: number): void {
    for (let at = start; at < end;) {
      const verb = source[at];
      const next = at + STEP_SIZE[verb];
      if (verb === MOVE) this.moveTo(source[at + 1], source[at + 2]);
      else if (verb === LINE) this.lineTo(source[at + 1], source[at + 2]);
      else if (verb === CUBIC)
        // prettier-ignore
        this.cubicTo(source[at + 1], source[at + 2], source[at + 3], source[at + 4], source[at + 5], source[at + 6]);
      else {
        // prettier-ignore
        this.#arc(source[at + 1], source[at + 2], source[at + 3], source[at + 4], source[at + 5], source[at + 6], source[at + 7], source[at + 8]);
        this.#reach(source[next - 2], source[next - 1]);
      }
      at = next;
    }
  }

  /** Makes room for so many numbers at once, which saves copying them as it grows. */
  reserve(capacity: number): void {
    if (capacity <= this.data.length) return;
    const larger = new Float64Array(capacity);
    larger.set(this.data.subarray(0, this.length));
    this.data = larger;
  }

  /** A copy of all that has been written. */
  finish(): Float64Array {
    return this.data.slice(0, this.length);
  }

  // prettier-ignore
  #arc(cx: number, cy: number, ux: number, uy: number, vx: number, vy: number, from: number, to: number): void {
    this.#step(ARC);
    this.#point(cx, cy);
    this.#point(ux, uy, 0);
    this.#point(vx, vy, 0);
    this.data[this.length++] = from;
    this.data[this.length++] = to;
  }

  #step(verb: number): void {
    if (this.length + STEP_SIZE[ARC] > this.data.length) this.reserve(this.data.length * 2);
    this.data[this.length++] = verb;
  }

  #reach(x: number, y: number): void {
    this.#point((this.#x = x), (this.#y = y));
  }

  /** A `weight` of 0 makes it a direction. */
  #point(x: number, y: number, weight = 1): void {
    const { data, transform: m } = this;
    data[this.length++] = m[0] * x + m[2] * y + m[4] * weight;
    data[this.length++] = m[1] * x + m[3] * y + m[5] * weight;
  }
}
