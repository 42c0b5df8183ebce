import { textWidth } from '../../../model/drawing/text-metrics';
import type { Format, Margins, Paragraph, Piece } from './inline-codes';

/** A piece at its distance from the left of the column. */
export interface Placed extends Piece {
  readonly x: number;
  readonly width: number;
}

export interface Line {
  readonly pieces: Placed[];
  /** Where its last letter ends. */
  end: number;
  /** Whether it ends because the next word did not fit. */
  isFull: boolean;
}

/** In text heights. */
const TAB_SPACING = 4;
const SLANT_WIDTH = 0.5;
/** Our font is not the file's, and a box drawn tight round its text should not wrap for that. */
const SLACK = 1.04;
/** A word with the spaces after it, or one East Asian letter, since those break anywhere. */
const WORD = /[\u2e80-\ud7af\uff00-\uffef][ 、。，）」]*|[^ \u2e80-\ud7af\uff00-\uffef]+ *| +/g;
const ENDS_WORD = /[ \t\u2e80-\ud7af\uff00-\uffef]$/;

export function widthOf(text: string, { flags, height, widthFactor }: Format): number {
  return textWidth(text, flags) * height * widthFactor;
}

function pieceWidth({ text, stack, format }: Piece): number {
  if (!stack) return widthOf(text, format);
  const [upper, lower] = [widthOf(text, format), widthOf(stack.lower, format)];
  return stack.divider === '#' ? upper + lower + SLANT_WIDTH * format.height : Math.max(upper, lower);
}

/** Without the spaces at its end. */
function inkWidth(pieces: readonly Piece[]): number {
  const last = pieces.at(-1);
  const spaces = last && !last.stack ? last.text.slice(last.text.trimEnd().length) : '';
  return (
    pieces.reduce((sum, piece) => sum + pieceWidth(piece), 0) - (last ? widthOf(spaces, last.format) : 0)
  );
}

/** A word may be several pieces, where its format changes within it. A tab is a word of its own. */
function wordsOf(pieces: readonly Piece[]): Piece[][] {
  const words: Piece[][] = [];
  let isOpen = false;
  for (const piece of pieces) {
    for (const text of piece.stack ? [piece.text] : (piece.text.match(WORD) ?? [])) {
      if (!isOpen || text === '\t') words.push([]);
      words[words.length - 1].push({ ...piece, text });
      isOpen = piece.stack !== undefined || !ENDS_WORD.test(text);
    }
  }
  return words;
}

/** Where the text after a tab starts. `following` is its width, up to the next tab. */
function afterTab(x: number, { tabs, left }: Margins, spacing: number, following: () => number): number {
  const stop = tabs.find(({ at }) => at > x + spacing * 1e-6);
  if (x < left && !(stop && stop.at < left)) return left;
  if (!stop) return (Math.floor(x / spacing + 1e-6) + 1) * spacing;
  return stop.alignment ? Math.max(x, stop.at - following() * (stop.alignment === 'c' ? 0.5 : 1)) : stop.at;
}

/** A `width` of 0 never wraps. A word that is too long for a line overruns it. */
export function breakLines({ pieces, margins }: Paragraph, width: number, height: number): Line[] {
  const limit = width > 0 ? width * SLACK - margins.right : Infinity;
  let x = margins.left + margins.indent;
  let line: Line = { pieces: [], end: x, isFull: false };
  const lines = [line];
  const fitsWhole = !pieces.some(({ text }) => text === '\t') && x + inkWidth(pieces) <= limit;
  const words = fitsWhole ? [pieces] : wordsOf(pieces);
  for (const [at, word] of words.entries()) {
    if (word[0]?.text === '\t') {
      x = afterTab(x, margins, TAB_SPACING * height, () => {
        let end = at + 1;
        while (end < words.length && words[end][0].text !== '\t') end++;
        return inkWidth(words.slice(at + 1, end).flat());
      });
      continue;
    }
    const ink = inkWidth(word);
    if (ink > 0 && x + ink > limit && line.pieces.length > 0) {
      line.isFull = true;
      x = margins.left;
      lines.push((line = { pieces: [], end: x, isFull: false }));
    }
    if (ink > 0) line.end = x + ink;
    for (const piece of word) {
      const placed = { ...piece, x, width: pieceWidth(piece) };
      line.pieces.push(placed);
      x += placed.width;
    }
  }
  return lines;
}
