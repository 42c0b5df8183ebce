import type { Affine2 } from '../../geometry/flat/affine2';
import { TEXT_FLAGS, type Drawing } from './drawing';
import GLYPH_WIDTHS from './glyph-widths.json' with { type: 'json' };
import { stringAt } from './packed-strings';

/** A drawing's text height is that of its capitals. This is Arial's, as a fraction of its em. */
export const CAP_HEIGHT = 0.716;
/** How far a run's box reaches below and above its baseline, in text heights. */
export const DESCENT = 0.25;
export const ASCENT = 1.1;

/** In thousandths of an em, for what the table lacks. East Asian letters are square. */
const [USUAL_WIDTH, SQUARE_WIDTH] = [740, 1000];
const FIRST_SQUARE_LETTER = 0x2e80;

/** Per UTF-16 code, from lists that each start with their first code. */
function widthTable(ranges: readonly (readonly number[])[]): Uint16Array {
  const table = new Uint16Array(FIRST_SQUARE_LETTER).fill(USUAL_WIDTH);
  for (const [first, ...widths] of ranges) table.set(widths, first);
  return table;
}

const [REGULAR, BOLD] = [widthTable(GLYPH_WIDTHS.regular), widthTable(GLYPH_WIDTHS.bold)];

/** In text heights. A table stands in for the font, so that a worker and the command lay text out as the page does. */
export function textWidth(text: string, flags = 0): number {
  const table = flags & TEXT_FLAGS.bold ? BOLD : REGULAR;
  let width = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    const isSecondHalf = code >= 0xdc00 && code < 0xe000;
    if (!isSecondHalf) width += code < FIRST_SQUARE_LETTER ? table[code] : SQUARE_WIDTH;
  }
  return width / 1000 / CAP_HEIGHT;
}

export interface TextRun {
  readonly text: string;
  readonly flags: number;
  /** In text heights. */
  readonly width: number;
  /** From text heights, with the origin at the start of the baseline, to the drawing. */
  readonly frame: Affine2;
}

/** The run of a text record, whose path goes anticlockwise round its box from below the start of its baseline. */
export function runOf({ records: { paths, start, extra }, runs }: Drawing, record: number): TextRun {
  const [text, flags] = [stringAt(runs.text, extra[record]), runs.flags[extra[record]]];
  const width = textWidth(text, flags);
  const at = start[record];
  const [x, y] = [paths[at + 1], paths[at + 2]];
  const [upX, upY] = [(paths[at + 10] - x) / (ASCENT + DESCENT), (paths[at + 11] - y) / (ASCENT + DESCENT)];
  const [alongX, alongY] = [(paths[at + 4] - x) / width, (paths[at + 5] - y) / width];
  return { text, flags, width, frame: [alongX, alongY, upX, upY, x + upX * DESCENT, y + upY * DESCENT] };
}

/** The heights above the baseline of a run's underline, overline and strike, in text heights. */
export function rulesOf(flags: number): number[] {
  const { underline, overline, strike } = TEXT_FLAGS;
  return [flags & underline && -0.2, flags & overline && 1.2, flags & strike && 0.45].filter(Boolean);
}
