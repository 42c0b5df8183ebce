import { multiply2, type Affine2 } from '../../geometry/flat/affine2';
import { TEXT_FLAGS } from '../../model/drawing/drawing';
import { CAP_HEIGHT, rulesOf, type TextRun } from '../../model/drawing/text-metrics';
import { FONT_FAMILY } from './fonts';
import type { Context } from './pens';

/** Text is set at this size and scaled, so that its widths are not rounded to pixels. */
const EM = 200;
const HEIGHT = EM * CAP_HEIGHT;
/** Arial's, as a shear. */
const ITALIC_SLANT = 0.21;
const RULE_THICKNESS = HEIGHT / 14;

/** Sets runs in the context's fill style. It remembers the font, which is slow to change. */
export class TextSetter {
  #isBold: boolean | null = null;

  constructor(private readonly context: Context) {}

  set({ text, flags, width, frame }: TextRun, toPixels: Affine2): void {
    const { context } = this;
    const isBold = (flags & TEXT_FLAGS.bold) !== 0;
    if (isBold !== this.#isBold) {
      this.#isBold = isBold;
      context.font = `${isBold ? 'bold ' : ''}${EM}px ${FONT_FAMILY}`;
      context.fontKerning = 'none';
      context.textRendering = 'geometricPrecision';
      context.direction = 'ltr';
    }
    const slant = flags & TEXT_FLAGS.italic ? ITALIC_SLANT : 0;
    context.setTransform(
      ...multiply2(multiply2(toPixels, frame), [1 / HEIGHT, 0, -slant / HEIGHT, -1 / HEIGHT, 0, 0]),
    );
    // The limit keeps letters from another font within the box that is hit-tested.
    context.fillText(text, 0, 0, width * HEIGHT * 1.002);
    for (const above of rulesOf(flags)) context.fillRect(0, -above * HEIGHT, width * HEIGHT, RULE_THICKNESS);
    context.resetTransform();
  }
}
