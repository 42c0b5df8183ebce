import { TEXT_FLAGS } from '../../../model/drawing/drawing';
import { isSymbolFont, toleranceSigns, type Font } from './fonts';
import { decodeCarets, decodePercents } from './special-codes';

export interface Format extends Omit<Font, 'name'> {
  /** A colour's index, or a true colour; null for the entity's own. */
  readonly color: { readonly index: number } | { readonly rgb: number } | null;
  /** Where it sits in a taller line: 0 at the bottom, 0.5 in the middle, 1 at the top. */
  readonly rise: number;
}

/** A tab is a text of its own. A stack has a `lower` text too, and is divided by '/', '#' (aslant) or '^' (no line). */
export interface Piece {
  readonly text: string;
  readonly format: Format;
  readonly stack?: { readonly divider: string; readonly lower: string };
}

/** In drawing units. `indent` moves the first line from `left`. */
export interface Margins {
  readonly indent: number;
  readonly left: number;
  readonly right: number;
  /** 'l', 'c', 'r', 'j' or 'd'; any other follows the attachment point. */
  readonly alignment: string;
  readonly tabs: readonly { readonly at: number; readonly alignment: string }[];
}

export interface Paragraph {
  readonly pieces: Piece[];
  readonly startsColumn: boolean;
  margins: Margins;
  /** Of the text at its end, which is all that an empty one has. */
  height: number;
}

const NO_MARGINS: Margins = { indent: 0, left: 0, right: 0, alignment: '', tabs: [] };
const HAS_CODES = /[\\{}^%\t\n]/;
/** A stack; a code with a number, whose semicolon may be missing; one with a text; one with nothing; a mark; words. */
const TOKEN =
  /\\S((?:\\.|[^;\\])*);?|\\([ACcHQTW])([\d.+-]*(?:e[+-]?\d+)?[xX]?);?|\\([Ffp])([^;]*);?|\\(.?)|([{}\t\n])|[^\\{}\t\n]+/gs;
const STACK = /^((?:\\.|[^\\/#^])*)([/#^])(.*)$/s;
const RULES: Readonly<Record<string, number>> = {
  L: TEXT_FLAGS.underline,
  O: TEXT_FLAGS.overline,
  K: TEXT_FLAGS.strike,
};

/**
 * Reads MTEXT's inline codes. @mlightcad/mtext-parser 1.5 would, but it never returns from `\pxtz;`, which clears the
 * tab stops, and it loses a tab that follows a word.
 */
export function parseParagraphs(source: string, font: Font, height: number): Paragraph[] {
  let format: Format = { ...font, height, color: null, rise: 0 };
  let paragraph: Paragraph = { pieces: [], startsColumn: false, margins: NO_MARGINS, height };
  const paragraphs = [paragraph];
  const write = (text: string): void => {
    const signs = decodePercents(text);
    paragraph.pieces.push({ text: format.isSymbolic ? toleranceSigns(signs) : signs, format });
  };
  if (!HAS_CODES.test(source)) {
    write(source);
    return paragraphs;
  }

  const outer: Format[] = [];
  for (const match of decodeCarets(source).replaceAll('\r', '').matchAll(TOKEN)) {
    const [whole, stack, numbered, number, worded, words, bare, mark] = match;
    if (stack !== undefined) paragraph.pieces.push(stackOf(stack, format));
    else if (numbered) format = { ...format, ...changeByNumber(numbered, number, format) };
    else if (worded === 'p') paragraph.margins = marginsOf(words, paragraph.margins, height);
    else if (worded) format = { ...format, ...changeOfFont(words, format) };
    else if (mark === '{') outer.push(format);
    else if (mark === '}') format = outer.pop() ?? format;
    else if (mark === '\n' || /^[PXN]$/.test(bare ?? ''))
      paragraphs.push((paragraph = { ...paragraph, pieces: [], startsColumn: bare === 'N' }));
    else if (bare === undefined) write(whole);
    else if (RULES[bare]) format = { ...format, flags: format.flags | RULES[bare] };
    else if (RULES[bare.toUpperCase()])
      format = { ...format, flags: format.flags & ~RULES[bare.toUpperCase()] };
    else write(bare === '~' ? '\u00a0' : /[\\{}]/.test(bare) ? bare : whole);
    paragraph.height = format.height;
  }
  return paragraphs;
}

/** As people read it, with a line break between paragraphs. */
export function plainText(paragraphs: readonly Paragraph[]): string {
  const spell = ({ text, stack }: Piece): string =>
    !stack ? text : text && stack.lower ? `${text}/${stack.lower}` : text + stack.lower;
  // Without a space, 1 and a half would read as 11/2.
  const join = (line: string, piece: Piece): string =>
    line + (piece.stack?.lower && /\d$/.test(line) && /^\d/.test(piece.text) ? ' ' : '') + spell(piece);
  return paragraphs.map(({ pieces }) => pieces.reduce(join, '')).join('\n');
}

function stackOf(source: string, format: Format): Piece {
  const plain = (text: string): string => decodePercents(text.replace(/\\(.)/g, '$1'));
  const [, upper, divider, lower] = STACK.exec(source) ?? [];
  if (!divider) return { text: plain(source), format };
  return { text: plain(upper), format, stack: { divider, lower: plain(lower) } };
}

function changeByNumber(code: string, written: string, format: Format): Partial<Format> {
  const value = parseFloat(written);
  if (!Number.isFinite(value)) return {};
  const size = (present: number): number => Math.abs(/x/i.test(written) ? present * value : value) || present;
  if (code === 'H') return { height: size(format.height) };
  if (code === 'W') return { widthFactor: size(format.widthFactor) };
  if (code === 'Q') return { oblique: value };
  if (code === 'A') return { rise: value === 1 || value === 2 ? value / 2 : 0 };
  if (code === 'C') return { color: { index: value } };
  // Here alone, red is the lowest byte.
  if (code === 'c')
    return { color: { rgb: ((value & 0xff) << 16) | (value & 0xff00) | ((value >> 16) & 0xff) } };
  return {};
}

function changeOfFont(words: string, { flags }: Format): Partial<Format> {
  const { bold, italic } = TEXT_FLAGS;
  const face = (words.includes('|b1') ? bold : 0) | (words.includes('|i1') ? italic : 0);
  return { flags: (flags & ~(bold | italic)) | face, isSymbolic: isSymbolFont(words) };
}

/** Such as `xi-3,l4,qc,t4,c8`. After an x, lengths are in text heights; a star resets. */
function marginsOf(words: string, present: Margins, height: number): Margins {
  const unit = words.includes('x') ? height : 1;
  const [settings, tabs] = words.split('t');
  const length = (letter: string, otherwise: number): number => {
    const written = new RegExp(`(?:^|[,x])${letter}([\\d.*-]+)`).exec(settings)?.[1];
    return written === undefined ? otherwise : parseFloat(written) * unit || 0;
  };
  const stops = [...(tabs ?? '').matchAll(/(?:^|,)([cr]?)(\d*\.?\d+)/g)];
  return {
    indent: length('i', present.indent),
    left: length('l', present.left),
    right: length('r', present.right),
    alignment: /q(.)/.exec(words)?.[1] ?? present.alignment,
    tabs:
      tabs === undefined
        ? present.tabs
        : stops.map(([, alignment, at]) => ({ at: Number(at) * unit, alignment })),
  };
}
