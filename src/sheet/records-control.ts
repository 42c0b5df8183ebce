import { Control } from '@babylonjs/gui/2D/controls/control';
import { apply2, type Affine2, type Vec2 } from '../geometry/flat/affine2';
import { cornersOf, type Rect } from '../geometry/flat/rect';
import type { PaperTone } from '../model/drawing/colors';
import type { RecordRange } from '../model/drawing/drawing';
import { boxInLayout, type LayoutView } from '../model/drawing/layout-view';
import { PALETTES } from '../render/palette';
import { paintLayout, paintPaper, paintRanges } from './paint/paint-layout';
import type { Context, Look } from './paint/pens';
import { Picture, type Subject } from './picture';

/** All that one frame shows. Each member is replaced when it changes, never changed in place. */
export interface SheetFrame {
  readonly view: LayoutView;
  readonly bounds: Rect;
  readonly toPixels: Affine2;
  readonly pixelRatio: number;
  readonly paper: PaperTone;
  readonly selected: readonly RecordRange[];
  readonly hovered: RecordRange | null;
  /** The corners, in the layout, of the boxes around selected characters. */
  readonly characters: readonly (readonly Vec2[])[];
}

/** CSS pixels in a millimetre. */
const TRUE_WEIGHT = 96 / 25.4;
/** Lines thin out with the drawing until it is smaller on screen than this many millimetres, the length of A4. */
const FULL_WEIGHT_FROM = 297;
/** More records than this under the pointer are shown by their box, so that hovering never takes long. */
const MOST_HOVERED = 4000;
const HOVER_OPACITY = 0.4;

/** The one control of the sheet: the records, the selection over them, and what is under the pointer. */
export class RecordsControl extends Control {
  frame: SheetFrame | null = null;
  readonly #records: Picture;
  readonly #selection: Picture;

  constructor(requestFrame: () => void) {
    super('records');
    this.#records = new Picture(requestFrame);
    this.#selection = new Picture(requestFrame);
  }

  get isFinished(): boolean {
    return this.#records.isFinished && this.#selection.isFinished;
  }

  /** Stops painting, and frees the pictures. */
  clear(): void {
    this.frame = null;
    this.#records.clear();
    this.#selection.clear();
  }

  override _draw(target: unknown): void {
    if (!this.frame) return;
    const context = target as Context;
    const { view, bounds, toPixels, pixelRatio, paper, selected, hovered, characters } = this.frame;
    const span = Math.max(bounds[2] - bounds[0], bounds[3] - bounds[1]) * toPixels[0];
    const look: Look = {
      paper,
      pixelRatio,
      weightScale: Math.min(TRUE_WEIGHT * pixelRatio, span / FULL_WEIGHT_FROM),
    };
    const color = `rgb(${PALETTES[paper].selected
      .slice(0, 3)
      .map((channel) => Math.round(channel * 255))
      .join()})`;
    const { width, height } = context.canvas;
    const subject = (content: unknown, paint: Subject['paint']): Subject => ({
      layout: view.layout,
      content: [view, paper, pixelRatio, content],
      toPixels,
      width,
      height,
      paint,
    });

    paintPaper(context, view, toPixels, look);
    this.#records.drawOn(
      context,
      subject(null, (on) => paintLayout(on, view, toPixels, look)),
    );
    if (hovered)
      paintHover(context, view, hovered, toPixels, { ...look, highlight: { color, opacity: HOVER_OPACITY } });
    if (selected.length === 0) this.#selection.clear();
    else {
      const highlight = { ...look, highlight: { color, opacity: 1 } };
      this.#selection.drawOn(
        context,
        subject(selected, (on) => paintRanges(on, view, selected, toPixels, highlight)),
      );
    }
    for (const corners of characters) wash(context, corners, toPixels, color, 0.3);
  }
}

function paintHover(
  context: Context,
  view: LayoutView,
  range: RecordRange,
  toPixels: Affine2,
  look: Look,
): void {
  if (range.endRecord - range.firstRecord <= MOST_HOVERED)
    Array.from(paintRanges(context, view, [range], toPixels, look));
  else wash(context, cornersOf(boxInLayout(view, [range])), toPixels, look.highlight!.color, 0.06);
}

function wash(
  context: Context,
  corners: readonly Vec2[],
  toPixels: Affine2,
  color: string,
  opacity: number,
): void {
  const area = new Path2D();
  for (const [x, y] of corners) area.lineTo(...apply2(toPixels, x, y));
  context.fillStyle = color;
  context.globalAlpha = opacity;
  context.fill(area);
}
