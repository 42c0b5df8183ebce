import { apply2, inverse2, multiply2, scaleOf, type Affine2 } from '../../geometry/flat/affine2';
import { flatten } from '../../geometry/flat/flatten';
import {
  clipLine,
  grown,
  intersect,
  RECT_SIZE,
  rectAt,
  transformRect,
  type Rect,
} from '../../geometry/flat/rect';
import { cssColor } from '../../model/color';
import { isPartOfLine, PAPER } from '../../model/drawing/colors';
import { endlessLine, RECORD, type Drawing } from '../../model/drawing/drawing';
import { drawnFraction, hatchLinesIn, periodOf, spacingOf } from '../../model/drawing/hatch-lines';
import { windowInto, type Pane } from '../../model/drawing/layout-view';
import { ASCENT, DESCENT, runOf } from '../../model/drawing/text-metrics';
import { Pens, type Context, type Look, type Pen } from './pens';
import { ScreenLines } from './screen-lines';
import { TextSetter } from './text';

/** All in device pixels. */
const CURVE_TOLERANCE = 0.15;
const SCREEN_MARGIN = 32;
/** A smaller record is drawn as a dot, and lower text as a bar. */
const [SMALLEST_SHAPE, SMALLEST_TEXT] = [1, 2];
/** Closer dashes are drawn as a solid line, and closer hatching as a tint. */
const [CLOSEST_DASHES, CLOSEST_HATCH] = [5, 2.5];
/** Lines that were gathered before a smaller area than this may be drawn after it. */
const AREA_THAT_COVERS = 12;
/** How much of the highlight's colour lies behind a text, or over a mask. */
const WASH = 0.14;
/** What a text or an area costs, against a short line. */
const HEAVY_WORK = 20;

/** Paints the records of one pane, in the order in which they are given. */
export class PanePainter {
  /** What is in view, in the pane's own coordinates. */
  readonly window: Rect;
  readonly #toPixels: Affine2;
  readonly #scale: number;
  readonly #pens: Pens;
  readonly #lines: ScreenLines;
  readonly #text: TextSetter;
  /** By style, in pixels; null where it is drawn solid. */
  readonly #dashes: (readonly number[] | null | undefined)[] = [];
  /** One byte a pixel: whether a dot is there already. */
  #dots: Uint8Array | null = null;

  /** Clips the context to the pane, until `end`. */
  constructor(
    private readonly context: Context,
    private readonly drawing: Drawing,
    private readonly pane: Pane,
    layoutToPixels: Affine2,
    private readonly look: Look,
  ) {
    const screen = grown([0, 0, context.canvas.width, context.canvas.height], SCREEN_MARGIN);
    const inLayout = transformRect(inverse2(layoutToPixels), screen);
    this.window = windowInto(pane, inLayout);
    this.#toPixels = multiply2(layoutToPixels, pane.toLayout);
    this.#scale = scaleOf(this.#toPixels);
    this.#pens = new Pens(context, drawing.styles, look);
    this.#lines = new ScreenLines(this.#toPixels, this.#scale, screen);
    this.#text = new TextSetter(context);
    context.save();
    if (!pane.boundary) return;
    const [rim, scale] = [new Path2D(), scaleOf(layoutToPixels)];
    const lines = new ScreenLines(layoutToPixels, scale, screen).begin(rim, 0);
    flatten(pane.boundary, 0, pane.boundary.length, CURVE_TOLERANCE / scale, inLayout, lines);
    context.clip(rim, 'evenodd');
  }

  /** Grows with the time that painting has taken. */
  get work(): number {
    return this.#lines.work;
  }

  /** Does nothing for a record that is hidden or out of view. */
  paint(record: number): void {
    const { boxes, kind: kinds, style: styles } = this.drawing.records;
    const { window } = this;
    const kind = kinds[record];
    const style = styles[record];
    if (!this.pane.shown[style]) return;
    if (kind >= RECORD.ray) return this.#endless(record, style);
    const at = record * RECT_SIZE;
    if (
      boxes[at] > window[2] ||
      boxes[at + 1] > window[3] ||
      boxes[at + 2] < window[0] ||
      boxes[at + 3] < window[1]
    )
      return;

    const pen = this.#pens.of(style);
    const size = Math.max(boxes[at + 2] - boxes[at], boxes[at + 3] - boxes[at + 1]) * this.#scale;
    if (size < SMALLEST_SHAPE) {
      if (kind !== RECORD.mask)
        this.#dot(
          kind === RECORD.point ? pen : this.#pens.faint(pen),
          (boxes[at] + boxes[at + 2]) / 2,
          (boxes[at + 1] + boxes[at + 3]) / 2,
        );
    } else if (kind === RECORD.stroke || kind === RECORD.outline) {
      this.#trace(record, this.#lines.begin(this.#pens.pathOf(pen), pen.width, this.#dashesOf(style, size)));
    } else if (kind === RECORD.text) this.#setText(record, pen);
    else {
      if (size > AREA_THAT_COVERS || kind !== RECORD.fill) this.flush();
      if (kind === RECORD.hatch) this.#hatch(record, pen);
      else if (kind === RECORD.fill) this.#solid(record, pen);
      else if (this.look.highlight) this.#fill(this.#areaOf(record), pen.color, WASH);
      else this.#fill(this.#areaOf(record), cssColor(PAPER[this.look.paper]), 1);
    }
  }

  /** Draws the lines that have been gathered. */
  flush(): void {
    this.#pens.flush();
  }

  end(): void {
    this.flush();
    this.context.restore();
  }

  #trace(record: number, lines: ScreenLines): void {
    const { paths, start } = this.drawing.records;
    flatten(paths, start[record], start[record + 1], CURVE_TOLERANCE / this.#scale, this.window, lines);
  }

  #line(
    pen: Pen,
    fromX: number,
    fromY: number,
    toX: number,
    toY: number,
    dashes: readonly number[] | null,
    along = 0,
  ): void {
    const lines = this.#lines.begin(this.#pens.pathOf(pen), pen.width, dashes, along);
    lines.moveTo(fromX, fromY);
    lines.lineTo(toX, toY);
  }

  #inPixels(dashes: readonly number[], scale: number): readonly number[] | null {
    return periodOf(dashes) * scale >= CLOSEST_DASHES ? dashes.map((length) => length * scale) : null;
  }

  /** As in CAD programs, a line that is too short for one whole pattern is solid. */
  #dashesOf(style: number, size: number): readonly number[] | null {
    if (this.#dashes[style] === undefined)
      this.#dashes[style] = this.#inPixels(
        this.drawing.styles[style].dashes,
        this.#scale * this.pane.dashScale,
      );
    const dashes = this.#dashes[style];
    return dashes && size * Math.SQRT2 > periodOf(dashes) ? dashes : null;
  }

  #dot(pen: Pen, x: number, y: number): void {
    const m = this.#toPixels;
    const { width, height } = this.context.canvas;
    const column = Math.floor(m[0] * x + m[2] * y + m[4]);
    const row = Math.floor(m[1] * x + m[3] * y + m[5]);
    const dots = (this.#dots ??= new Uint8Array(width * height));
    if (column < 0 || column >= width || dots[row * width + column] !== 0) return;
    dots[row * width + column] = 1;
    const path = this.#pens.pathOf(pen);
    path.moveTo(column, row + 0.5);
    path.lineTo(column + 1, row + 0.5);
    this.#lines.work++;
  }

  #endless(record: number, style: number): void {
    const [x, y, dx, dy, from] = endlessLine(this.drawing.records, record);
    const span = clipLine(this.window, x, y, dx, dy, from, Infinity);
    if (!span) return;
    const [first, last] = span;
    const along = first * Math.hypot(dx, dy) * this.#scale;
    const dashes = this.#dashesOf(style, Infinity);
    this.#line(
      this.#pens.of(style),
      x + dx * first,
      y + dy * first,
      x + dx * last,
      y + dy * last,
      dashes,
      along,
    );
  }

  #areaOf(record: number): Path2D {
    const area = new Path2D();
    this.#trace(record, this.#lines.begin(area, 0));
    return area;
  }

  #fill(area: Path2D, color: string, opacity: number): void {
    this.context.fillStyle = color;
    this.context.globalAlpha = opacity;
    this.context.fill(area, 'evenodd');
    this.#lines.work += HEAVY_WORK;
  }

  #solid(record: number, pen: Pen): void {
    const [area, isLine] = [this.#areaOf(record), isPartOfLine(this.drawing, record)];
    this.#fill(area, isLine ? pen.color : pen.areaColor, pen.opacity);
    // The paper would show through where the segments of a wide line meet.
    if (isLine && pen.opacity === 1) this.#pens.pathOf(this.#pens.seam(pen)).addPath(area);
  }

  #hatch(record: number, pen: Pen): void {
    const { context, drawing } = this;
    const [area, scale] = [this.#areaOf(record), this.#scale];
    const window = intersect(this.window, rectAt(drawing.records.boxes, record));
    let clear = 1;
    context.save();
    context.clip(area, 'evenodd');
    for (const lines of drawing.patterns[drawing.records.extra[record]]) {
      const spacing = Math.abs(spacingOf(lines)) * scale;
      const drawn = drawnFraction(lines.dashes, 1 / scale);
      const dashes = this.#inPixels(lines.dashes, scale);
      if (spacing < CLOSEST_HATCH || (!dashes && drawn < 0.5)) clear *= 1 - Math.min(1, drawn / spacing);
      else
        hatchLinesIn(lines, window, (...ends) =>
          this.#line(pen, ends[0], ends[1], ends[2], ends[3], dashes, ends[4] * scale),
        );
    }
    this.flush();
    context.restore();
    // Never quite solid, so that it is not taken for a filled area.
    if (clear < 1) this.#fill(area, pen.color, pen.opacity * Math.min(0.45, 1 - clear));
  }

  #setText(record: number, pen: Pen): void {
    const { paths, start } = this.drawing.records;
    const at = start[record];
    const [upX, upY] = [paths[at + 10] - paths[at + 1], paths[at + 11] - paths[at + 2]];
    if (Math.sqrt(upX * upX + upY * upY) * this.#scale < SMALLEST_TEXT * (ASCENT + DESCENT)) {
      const across: Affine2 = [1, 0, 0, 1, upX / 2, upY / 2];
      return this.#line(
        this.#pens.faint(pen),
        ...apply2(across, paths[at + 1], paths[at + 2]),
        ...apply2(across, paths[at + 4], paths[at + 5]),
        null,
      );
    }
    // Paper first, or a selected text would be lost on a selected area.
    if (this.look.highlight?.opacity === 1)
      this.#fill(this.#areaOf(record), cssColor(PAPER[this.look.paper]), 0.85);
    if (this.look.highlight) this.#fill(this.#areaOf(record), pen.color, WASH);
    this.context.fillStyle = pen.color;
    this.context.globalAlpha = pen.opacity;
    this.#text.set(runOf(this.drawing, record), this.#toPixels);
    this.#lines.work += HEAVY_WORK;
  }
}
