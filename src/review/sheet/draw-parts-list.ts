import type { Vec2 } from '../../geometry/flat/affine2';
import { cornersOf } from '../../geometry/flat/rect';
import type { Detail } from '../../model/drawing/drawing';
import type { ListRow } from './parts-list';
import { WEIGHT, type SheetPen } from './sheet-pen';
import { BLOCK_WIDTH, ROW_HEIGHT, type ListColumn, type SheetPlan } from './sheet-plan';

interface Field {
  readonly heading: string;
  readonly width: number;
  readonly align: number;
  readonly value: (row: ListRow) => string;
}

const TEXT_HEIGHT = 2.5;
const PADDING = 2;
const [COUNT_WIDTH, NUMBER_WIDTH] = [14, 36];

/** As ISO 7573 has it: the list stands on the title block and is read upward from its heading. */
export function drawPartsList(
  pen: SheetPen,
  { listColumns, frame }: SheetPlan,
  rows: readonly ListRow[],
): void {
  const fields = fieldsFor(rows);
  let next = 0;
  for (const { corner, rows: count } of listColumns) {
    rows.slice(next, (next += count)).forEach((row, at) => {
      drawRow(pen, fields, row, [corner[0], corner[1] + (at + 1) * ROW_HEIGHT]);
    });
  }
  // The rules come last, since each row's mask would cover half of their width.
  for (const column of listColumns)
    pen.entity('TABLE', 'Parts list', () => drawRules(pen, fields, column, frame[3]));
}

function fieldsFor(rows: readonly ListRow[]): Field[] {
  // Many STEP files only repeat each name as its number.
  const numberWidth = rows.some(({ name, partNumber }) => partNumber !== '' && partNumber !== name)
    ? NUMBER_WIDTH
    : 0;
  const fields: Field[] = [
    { heading: 'Item', width: COUNT_WIDTH, align: 0.5, value: ({ item }) => String(item ?? '') },
    { heading: 'Qty', width: COUNT_WIDTH, align: 0.5, value: ({ parts }) => String(parts.length) },
    {
      heading: 'Name',
      width: BLOCK_WIDTH - 2 * COUNT_WIDTH - numberWidth,
      align: 0,
      value: ({ name }) => name,
    },
    { heading: 'Part number', width: numberWidth, align: 0, value: ({ partNumber }) => partNumber },
  ];
  return fields.filter(({ width }) => width > 0);
}

function drawRow(pen: SheetPen, fields: readonly Field[], row: ListRow, [x, y]: Vec2): void {
  const values = fields.map(({ value }) => value(row));
  const details = fields
    .map(({ heading }, at): Detail => [heading, values[at]])
    .filter(([, value]) => value !== '');
  const draw = (): void => {
    pen.area('mask', cornersOf([x, y, x + BLOCK_WIDTH, y + ROW_HEIGHT]));
    drawCells(pen, fields, values, [x, y], false);
  };
  pen.entity('ROW', 'Parts list', draw, { details, parts: row.parts });
}

function drawCells(
  pen: SheetPen,
  fields: readonly Field[],
  texts: string[],
  [x, y]: Vec2,
  bold: boolean,
): void {
  const baseline = y + (ROW_HEIGHT - TEXT_HEIGHT) / 2;
  let left = x;
  fields.forEach(({ width, align }, at) => {
    const room = width - 2 * PADDING;
    pen.text(texts[at], [left + PADDING + room * align, baseline], {
      height: TEXT_HEIGHT,
      align,
      bold,
      room,
    });
    left += width;
  });
}

function drawRules(
  pen: SheetPen,
  fields: readonly Field[],
  { corner, rows }: ListColumn,
  frameTop: number,
): void {
  const [left, bottom] = corner;
  const [right, top] = [left + BLOCK_WIDTH, bottom + (rows + 1) * ROW_HEIGHT];
  const headings = fields.map(({ heading }) => heading.toUpperCase());
  drawCells(pen, fields, headings, corner, true);
  pen.line(WEIGHT.wide, corner, [left, top]);
  if (top < frameTop) pen.line(WEIGHT.wide, [left, top], [right, top]);
  for (let row = 1; row <= rows; row++) {
    const y = bottom + row * ROW_HEIGHT;
    pen.line(row === 1 ? WEIGHT.medium : WEIGHT.thin, [left, y], [right, y]);
  }
  let x = left;
  for (const { width } of fields.slice(0, -1)) pen.line(WEIGHT.thin, [(x += width), bottom], [x, top]);
}
