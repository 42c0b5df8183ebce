import type { Vec2 } from '../../geometry/flat/affine2';
import type { Rect } from '../../geometry/flat/rect';
import { formatScale } from '../../model/units';
import { WEIGHT, type SheetPen } from './sheet-pen';
import type { SheetPlan } from './sheet-plan';
import type { SheetOptions } from './sheet-request';

const PADDING = 2;
const CAPTION_HEIGHT = 1.8;

export function drawTitleBlock(
  pen: SheetPen,
  plan: SheetPlan,
  options: SheetOptions,
  partCount: number,
): void {
  const [left, bottom, right, top] = plan.titleBlock;
  const [divide, symbolLeft] = [bottom + 14, right - 36];
  const fields: [caption: string, value: string, width: number][] = [
    ['Scale', formatScale(plan.reduction), 28],
    ['Unit', options.unit, 24],
    ['Size', plan.paper.name, 24],
    ['Parts', partCount.toLocaleString('en'), 28],
    ['Date', options.date, 36],
  ];
  const details = [
    ['Title', options.title] as const,
    ...fields.map(([name, value]) => [name, value] as const),
  ];
  const draw = (): void => {
    // The frame is its other two sides.
    pen.line(WEIGHT.wide, [left, bottom], [left, top], [right, top]);
    pen.line(WEIGHT.fine, [left, divide], [right, divide]);
    pen.line(WEIGHT.fine, [symbolLeft, divide], [symbolLeft, top]);
    drawField(pen, [left, divide, symbolLeft, top], 'Title', options.title, 7, true);
    drawField(pen, [symbolLeft, divide, right, top], 'Third angle', '', 0);
    drawProjectionSymbol(pen, [(symbolLeft + right) / 2, divide + 9]);
    let x = left;
    for (const [caption, value, width] of fields) {
      if (x > left) pen.line(WEIGHT.fine, [x, bottom], [x, divide]);
      drawField(pen, [x, bottom, (x += width), divide], caption, value, 3.5);
    }
  };
  pen.entity('TITLE_BLOCK', 'Title block', draw, { details });
}

function drawField(
  pen: SheetPen,
  cell: Rect,
  caption: string,
  value: string,
  height: number,
  bold = false,
): void {
  const [x, captionBase] = [cell[0] + PADDING, cell[3] - PADDING - CAPTION_HEIGHT];
  pen.text(caption.toUpperCase(), [x, captionBase], { height: CAPTION_HEIGHT });
  pen.text(value, [x, (cell[1] + captionBase - height) / 2], { height, bold, room: cell[2] - PADDING - x });
}

/** ISO 5456's cone. In third angle, the view of its narrow end lies beside that end. */
function drawProjectionSymbol(pen: SheetPen, [x, y]: Vec2): void {
  const [radius, gap, overrun] = [5, 1.5, 1.5];
  const [centre, narrow, wide] = [x - gap - radius, x + gap, x + gap + 2 * radius];
  pen.circle(WEIGHT.medium, [centre, y], radius);
  pen.circle(WEIGHT.medium, [centre, y], radius / 2);
  const start: Vec2 = [narrow, y - radius / 2];
  pen.line(WEIGHT.medium, start, [wide, y - radius], [wide, y + radius], [narrow, y + radius / 2], start);
  pen.line(WEIGHT.thin, [centre - radius - overrun, y], [wide + overrun, y]);
  pen.line(WEIGHT.thin, [centre, y - radius - overrun], [centre, y + radius + overrun]);
}
