import type { Affine2 } from '../../geometry/flat/affine2';
import type { LineSink } from '../../geometry/flat/flatten';
import { clipLine, type Rect } from '../../geometry/flat/rect';
import { clamp } from '../../geometry/vec3';
import { periodOf } from '../../model/drawing/hatch-lines';

type PathSink = Pick<Path2D, 'moveTo' | 'lineTo'>;

/** A line that is level or upright to within this, and longer than that, is moved onto whole pixels. */
const [LEVEL, WORTH_SNAPPING] = [0.01, 3];

/**
 * Takes lines in drawing units, and gives a canvas lines in pixels that lie within `screen`. A canvas works in float32,
 * so it would misplace a line whose ends are millions of pixels away.
 */
export class ScreenLines implements LineSink {
  /** A measure of the work done: the lines given so far, with long ones counting for more. */
  work = 0;
  #path: PathSink = new Path2D();
  /** The pen's width for snapping; 0 for the edge of an area, which must stay joined. */
  #width = 0;
  #dashes: readonly number[] | null = null;
  #along = 0;
  #x = 0;
  #y = 0;
  #isPenDown = false;

  constructor(
    private readonly m: Affine2,
    /** Pixels in a drawing unit. */
    private readonly scale: number,
    /** Reaches further than the widest line beyond what is seen. */
    private readonly screen: Rect,
  ) {}

  /** Dashes, and how far into them the line starts, are in pixels. */
  begin(path: PathSink, width: number, dashes: readonly number[] | null = null, along = 0): this {
    this.#path = path;
    this.#width = width;
    this.#dashes = dashes;
    this.#along = along;
    return this;
  }

  moveTo(x: number, y: number): void {
    const { m } = this;
    this.#x = m[0] * x + m[2] * y + m[4];
    this.#y = m[1] * x + m[3] * y + m[5];
    this.#isPenDown = false;
  }

  lineTo(x: number, y: number, length?: number): void {
    const { m } = this;
    const toX = m[0] * x + m[2] * y + m[4];
    const toY = m[1] * x + m[3] * y + m[5];
    if (this.#dashes) this.#dashed(this.#dashes, toX, toY, length);
    else if (this.#holds(this.#x, this.#y) && this.#holds(toX, toY)) this.#plain(this.#x, this.#y, toX, toY);
    else if (this.#width === 0) this.#squeezed(toX, toY);
    else this.#clipped(toX, toY);
    this.#x = toX;
    this.#y = toY;
  }

  #holds(x: number, y: number): boolean {
    const { screen } = this;
    return x >= screen[0] && y >= screen[1] && x <= screen[2] && y <= screen[3];
  }

  #plain(fromX: number, fromY: number, toX: number, toY: number): void {
    const [path, width] = [this.#path, this.#width];
    const across = Math.abs(toX - fromX);
    const down = Math.abs(toY - fromY);
    this.work += 1 + (across + down) / 16;
    if (width > 0 && Math.min(across, down) < LEVEL && across + down > WORTH_SNAPPING) {
      const half = width / 2;
      const x = Math.round(fromX - half) + half;
      const y = Math.round(fromY - half) + half;
      // A thin line has no caps, so it is made longer to fill its corners.
      const cap = (width > 2 ? 0 : half) * Math.sign(toX - fromX + toY - fromY);
      if (down < LEVEL) {
        path.moveTo(x - cap, y);
        path.lineTo(Math.round(toX - half) + half + cap, y);
      } else {
        path.moveTo(x, y - cap);
        path.lineTo(x, Math.round(toY - half) + half + cap);
      }
      this.#isPenDown = false;
      return;
    }
    if (!this.#isPenDown) path.moveTo(fromX, fromY);
    path.lineTo(toX, toY);
    this.#isPenDown = true;
  }

  #clipped(toX: number, toY: number): void {
    const [x, y, dx, dy] = [this.#x, this.#y, toX - this.#x, toY - this.#y];
    const span = clipLine(this.screen, x, y, dx, dy);
    if (span) this.#piece(x, y, dx, dy, span[0], span[1]);
  }

  #piece(x: number, y: number, dx: number, dy: number, from: number, to: number): void {
    this.#isPenDown = false;
    this.#plain(x + dx * from, y + dy * from, x + dx * to, y + dy * to);
    this.#isPenDown = false;
  }

  /** Presses what lies outside onto the rim of the screen, which leaves what the path encloses within it the same. */
  #squeezed(toX: number, toY: number): void {
    const [x, y, dx, dy] = [this.#x, this.#y, toX - this.#x, toY - this.#y];
    const [left, top, right, bottom] = this.screen;
    const crossings = [(left - x) / dx, (right - x) / dx, (top - y) / dy, (bottom - y) / dy];
    if (!this.#isPenDown) this.#path.moveTo(clamp(x, left, right), clamp(y, top, bottom));
    for (const t of [...crossings.filter((each) => each > 0 && each < 1).sort((a, b) => a - b), 1])
      this.#path.lineTo(clamp(x + dx * t, left, right), clamp(y + dy * t, top, bottom));
    this.#isPenDown = true;
    this.work++;
  }

  #dashed(dashes: readonly number[], toX: number, toY: number, trueLength?: number): void {
    const [x, y, dx, dy] = [this.#x, this.#y, toX - this.#x, toY - this.#y];
    const length = trueLength === undefined ? Math.sqrt(dx * dx + dy * dy) : trueLength * this.scale;
    const span = length > 0 && clipLine(this.screen, x, y, dx, dy);
    const along = this.#along;
    this.#along += length;
    if (!span) return;
    const [from, to, period] = [span[0] * length, span[1] * length, periodOf(dashes)];
    const seen = Math.min(to - from, 2 * (this.screen[2] + this.screen[3]));
    // Counted from where the line comes into view, however far off it began.
    let start = -((((along + from) % period) + period) % period);
    for (let dash = 0; start <= seen; start += dashes[dash], dash = (dash + 1) % dashes.length) {
      const end = start + Math.max(dashes[dash], this.#width);
      if (dash % 2 === 0 && end > 0)
        this.#piece(
          x,
          y,
          dx,
          dy,
          (from + Math.max(0, start)) / length,
          (from + Math.min(seen, end)) / length,
        );
    }
  }
}
