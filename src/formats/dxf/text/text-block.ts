import type { Vec2 } from '../../../geometry/flat/affine2';
import type { Rect } from '../../../geometry/flat/rect';
import type { Format, Paragraph } from './inline-codes';
import { breakLines, widthOf, type Line, type Placed } from './line-breaking';

export interface Columns {
  readonly gutter: number;
  /** Of each in turn; 0 for one that ends only where the text says so. The last column takes what is left. */
  readonly heights: readonly number[];
}

export interface TextBox {
  readonly height: number;
  /** Of a column; 0 for no wrapping. */
  readonly width: number;
  /** The point of the box that lies at the origin: 1 to 9, from top left to bottom right. */
  readonly attachment: number;
  readonly spacing?: number;
  /** Whether lines keep their spacing even where a larger letter needs more. */
  readonly isSpacingExact?: boolean;
  readonly columns?: Columns;
}

export interface BlockRun {
  text: string;
  readonly x: number;
  readonly y: number;
  readonly format: Format;
}

/** Paragraphs laid out about their attachment point. */
export interface TextBlock {
  readonly runs: readonly BlockRun[];
  /** The lines of fractions. */
  readonly bars: readonly { readonly from: Vec2; readonly to: Vec2; readonly format: Format }[];
  /** Round its letters, from the top of the first line's capitals to the last baseline. */
  readonly box: Rect;
}

/** From baseline to baseline, in text heights. */
const LINE_PITCH = 5 / 3;
/** Between the two halves of a stack, in their own heights. */
const STACK_GAP = 0.45;
/** By a paragraph's alignment: the share of a line's spare room that lies before it. */
const SHARE_BEFORE: Readonly<Record<string, number>> = { l: 0, j: 0, d: 0, c: 0.5, r: 1 };

interface Row {
  readonly line: Line;
  readonly paragraph: Paragraph;
  readonly column: number;
  /** Its baseline, below the top of the box. */
  readonly depth: number;
  /** Of its tallest plain text. */
  readonly height: number;
}

export function layOutText(paragraphs: readonly Paragraph[], box: TextBox): TextBlock {
  const rows = stackRows(paragraphs, box);
  const attachment = box.attachment >= 1 && box.attachment <= 9 ? box.attachment - 1 : 0;
  const [across, down] = [(attachment % 3) / 2, Math.floor(attachment / 3) / 2];
  const width = box.width > 0 ? box.width : rows.reduce((most, { line }) => Math.max(most, line.end), 0);
  const depth = rows.reduce((most, row) => Math.max(most, row.depth), 0);
  const pitch = width + (box.columns?.gutter ?? 0);
  const left = -across * (width + pitch * rows[rows.length - 1].column);
  const top = down * depth;

  const block = { runs: [] as BlockRun[], bars: [] as TextBlock['bars'][number][] };
  let [minX, maxX] = [Infinity, -Infinity];
  for (const { line, paragraph, column, ...row } of rows) {
    const { alignment, right } = paragraph.margins;
    const spare = width - right - line.end;
    const start = left + column * pitch + spare * (SHARE_BEFORE[alignment] ?? across);
    const gaps = line.pieces.slice(0, -1).filter(({ text }) => text.endsWith(' ')).length;
    const isSpread = line.isFull && (alignment === 'j' || alignment === 'd') && gaps > 0;
    let stretch = 0;
    let end = NaN;
    for (const piece of line.pieces) {
      const { text, format } = piece;
      const [x, last] = [start + piece.x + stretch, block.runs.at(-1)];
      if (piece.stack) placeStack(block, piece, x, top - row.depth + row.height / 2);
      else if (last?.format === format && piece.x === end && !isSpread) last.text += text;
      else
        block.runs.push({ text, x, y: top - row.depth + (row.height - format.height) * format.rise, format });
      end = piece.stack ? NaN : piece.x + piece.width;
      if (isSpread && text.endsWith(' ')) stretch += spare / gaps;
    }
    minX = Math.min(minX, start + (line.pieces[0]?.x ?? 0));
    maxX = Math.max(maxX, start + line.end + (isSpread ? spare : 0));
  }
  return { ...block, box: [minX, top - depth, maxX, top] };
}

/** Sets lines one below another, and goes on to the next column when one is full. */
function stackRows(paragraphs: readonly Paragraph[], box: TextBox): Row[] {
  const { spacing = 1, columns: { heights } = { heights: [] } } = box;
  const rows: Row[] = [];
  let [column, depth, overhangAbove] = [0, 0, 0];
  for (const paragraph of paragraphs) {
    for (const [at, line] of breakLines(paragraph, box.width, box.height).entries()) {
      const tallest = (isStack: boolean): number =>
        line.pieces.reduce(
          (most, { stack, format }) => (!!stack === isStack ? Math.max(most, format.height) : most),
          0,
        );
      const height = tallest(false) || tallest(true) || paragraph.height;
      const overhang = Math.max(0, tallest(true) * (1 + STACK_GAP / 2) - height / 2);
      const natural = height * LINE_PITCH * spacing + Math.max(0, overhang + overhangAbove - height / 3);
      depth += box.isSpacingExact ? box.height * LINE_PITCH * spacing : natural;
      const isOver = (at === 0 && paragraph.startsColumn) || (heights[column] > 0 && depth > heights[column]);
      const startsColumn = rows.length > 0 && isOver && column < heights.length - 1;
      if (startsColumn) column++;
      if (startsColumn || rows.length === 0) depth = height;
      rows.push({ line, paragraph, column, depth, height });
      overhangAbove = overhang;
    }
  }
  return rows;
}

function placeStack(
  { runs, bars }: { runs: BlockRun[]; bars: TextBlock['bars'][number][] },
  { text, stack, format, width }: Placed,
  x: number,
  middle: number,
): void {
  const { divider, lower } = stack!;
  const { height } = format;
  const [upperWidth, lowerWidth] = [widthOf(text, format), widthOf(lower, format)];
  const gap = divider === '#' ? 0 : (height * STACK_GAP) / 2;
  const share = divider === '/' ? 0.5 : 0;
  runs.push({ text, x: x + (width - upperWidth) * share, y: middle + gap, format });
  const lowerX = x + (width - lowerWidth) * (divider === '#' ? 1 : share);
  runs.push({ text: lower, x: lowerX, y: middle - gap - height, format });
  if (divider === '/') bars.push({ from: [x, middle], to: [x + width, middle], format });
  if (divider !== '#') return;
  const lean = height / 4;
  bars.push({ from: [x + upperWidth - lean, middle - height], to: [lowerX + lean, middle + height], format });
}
