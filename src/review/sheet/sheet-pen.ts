import { placeAt, type Affine2, type Vec2 } from '../../geometry/flat/affine2';
import { cornersOf, transformRect, type Rect } from '../../geometry/flat/rect';
import { INK, RECORD, TEXT_FLAGS, type Detail, type Drawing, type Link } from '../../model/drawing/drawing';
import { DrawingBuilder } from '../../model/drawing/drawing-builder';
import { textWidth } from '../../model/drawing/text-metrics';
import { asOneLine } from '../../model/plain-text';

const LAYER_NAMES = ['Visible', 'Dimensions', 'Labels', 'Frame', 'Title block', 'Parts list'] as const;
export type LayerName = (typeof LAYER_NAMES)[number];

/** ISO 128's line widths, in millimetres. */
export const WEIGHT = { thin: 0.18, fine: 0.25, medium: 0.35, wide: 0.5, frame: 0.7 } as const;

export interface Lettering {
  /** Of capitals. */
  readonly height: number;
  /** The fraction of the text that lies before its point: 0 for flush left, and 1 for flush right. */
  readonly align?: number;
  readonly angle?: number;
  readonly bold?: boolean;
  /** Text that is wider than this is made smaller, and then cut short. */
  readonly room?: number;
}

/** Fitted text keeps at least this much of its height. */
const LEAST_SHRINK = 0.72;

/** Draws in millimetres on the paper, into a drawing whose own units are those of the model. */
export class SheetPen {
  readonly builder = new DrawingBuilder();
  readonly #links: Link[] = [];
  readonly #styles = new Map<string, number>();
  readonly #toDrawing: Affine2;
  #handles = 0;
  #layer = 0;

  /** `unitsPerMillimetre` is the length in the drawing of one millimetre on the paper. */
  constructor(
    [width, height]: Vec2,
    private readonly unitsPerMillimetre: number,
  ) {
    this.#toDrawing = this.builder.path.transform = placeAt(0, 0, 0, unitsPerMillimetre);
    this.builder.beginLayout('Model', transformRect(this.#toDrawing, [0, 0, width, height]));
  }

  /** Makes one entity of all that `draw` draws. It stands for `parts`, if there are any. */
  entity(
    type: string,
    layer: LayerName,
    draw: () => void,
    { details = [], parts = [] }: { details?: readonly Detail[]; parts?: readonly number[] } = {},
  ): void {
    const { builder } = this;
    const firstRecord = builder.recordCount;
    this.#layer = LAYER_NAMES.indexOf(layer);
    builder.beginEntity(type, this.#nextHandle(), this.#layer);
    if (details.length > 0) builder.describe(details);
    draw();
    builder.path.transform = this.#toDrawing;
    if (parts.length > 0) this.#links.push({ firstRecord, endRecord: builder.recordCount, parts });
  }

  /** The style of the present entity's layer with a line width. */
  style(weight: number): number {
    const [layer, key] = [this.#layer, `${this.#layer} ${weight}`];
    if (!this.#styles.has(key)) {
      const style = { layer, within: [], color: INK, opacity: 1, weight, linetype: 'Continuous', dashes: [] };
      this.#styles.set(key, this.builder.style(style));
    }
    return this.#styles.get(key)!;
  }

  line(weight: number, ...points: Vec2[]): void {
    this.builder.path.polyline(points);
    this.builder.add(RECORD.stroke, this.style(weight));
  }

  box(weight: number, rect: Rect): void {
    this.line(weight, ...cornersOf(rect), [rect[0], rect[1]]);
  }

  circle(weight: number, [x, y]: Vec2, radius: number): void {
    this.builder.path.arc(x, y, radius);
    this.builder.add(RECORD.stroke, this.style(weight));
  }

  area(kind: 'fill' | 'mask', points: readonly Vec2[]): void {
    this.builder.path.polyline(points, true);
    this.builder.add(RECORD[kind], this.style(0));
  }

  /** One line of text, on a baseline through the point. Search finds all of it, even where it is cut short. */
  text(text: string, [x, y]: Vec2, { height, align = 0, angle = 0, bold, room = Infinity }: Lettering): void {
    const whole = asOneLine(text).replace(/\s+/g, ' ').trim();
    if (whole === '') return;
    const flags = bold ? TEXT_FLAGS.bold : 0;
    const size = Math.max(height * LEAST_SHRINK, Math.min(height, room / textWidth(whole, flags)));
    const shown = shortened(whole, flags, room / size);
    const before = textWidth(shown, flags) * size * align;
    const firstRecord = this.builder.recordCount;
    const frame = placeAt(x - before * Math.cos(angle), y - before * Math.sin(angle), angle, size);
    this.builder.addText(this.style(0), shown, frame, flags);
    this.builder.addLabel('TEXT', this.#nextHandle(), whole, firstRecord);
  }

  finish(rest: Pick<Drawing, 'name' | 'unit' | 'warnings'>): Drawing {
    const layers = LAYER_NAMES.map((name) => ({ name, color: INK, state: 'on' as const, isListed: true }));
    return {
      ...this.builder.finish({ ...rest, layers, links: this.#links }),
      plotScale: 1 / this.unitsPerMillimetre,
    };
  }

  #nextHandle(): string {
    return (++this.#handles).toString(16).toUpperCase();
  }
}

/** Cuts out the middle, since names that are alike mostly differ at their ends. `room` is in text heights. */
function shortened(text: string, flags: number, room: number): string {
  if (textWidth(text, flags) <= room * (1 + 1e-9)) return text;
  const letters = [...text];
  let [head, tail, left] = ['', '', room - textWidth('…', flags)];
  for (let taken = 0; ; taken++) {
    const letter = taken % 2 === 0 ? letters[taken / 2] : letters.at(-(taken + 1) / 2)!;
    if ((left -= textWidth(letter, flags)) < 0) return `${head}…${tail}`;
    if (taken % 2 === 0) head += letter;
    else tail = letter + tail;
  }
}
