import { TURN } from '../../geometry/angles';
import type { Vec2 } from '../../geometry/flat/affine2';
import type { Vec3 } from '../../geometry/vec3';
import type { Detail } from '../../model/drawing/drawing';
import { textWidth } from '../../model/drawing/text-metrics';
import { formatNumber, LENGTH_UNITS, type LengthUnit } from '../../model/units';
import { WEIGHT, type SheetPen } from './sheet-pen';
import type { SheetPlan } from './sheet-plan';
import type { ViewName } from './views/projection';
import type { PartLines } from './views/trace-view';

/** Which of the model's sides each view gives: along the view's top, or upright along its left. */
const MEASURED = {
  top: { name: 'Width', side: 0, isUpright: false },
  front: { name: 'Height', side: 1, isUpright: true },
  right: { name: 'Depth', side: 2, isUpright: false },
} as const;

/** In heights of lettering, as are all lengths here but the model's. */
const [OFFSET, CLEARANCE, OVERRUN, TEXT_LIFT] = [2.8, 0.4, 0.6, 0.45];
const [ARROW_LENGTH, ARROW_BARB] = [1, 0.17];
/** A point this near to the side of a view is on it. */
const ON_SIDE = 0.005;

/** One overall dimension. `size` is the width, height and depth in metres. A flat model has none across it. */
export function drawDimension(
  pen: SheetPen,
  { views, paper: { lettering }, reduction }: SheetPlan,
  view: ViewName,
  lines: readonly PartLines[],
  size: Vec3,
  unit: LengthUnit,
): void {
  const { name, side, isUpright } = MEASURED[view];
  // Five digits, as on a workshop drawing. A thin side keeps its own, down to a tenth of the longest's.
  const text = formatNumber(size[side], unit, 1, 10 * Math.max(size[side], Math.max(...size) / 10));
  if (text === '0') return;

  const [left, bottom, right, top] = views[view];
  const [length, breadth] = (isUpright ? [top - bottom, right - left] : [right - left, top - bottom]).map(
    (each) => each / lettering,
  );
  const at = (along: number, out: number): Vec2 =>
    isUpright
      ? [left - out * lettering, bottom + along * lettering]
      : [left + along * lettering, top + out * lettering];
  const metres = lettering * reduction * LENGTH_UNITS.mm;
  const touches = [-Infinity, -Infinity];
  forEachOutermost(lines, (x, y) => {
    const along = (isUpright ? y : x) / metres;
    const out = (isUpright ? -x : y) / metres - breadth / 2;
    if (length / 2 + along <= ON_SIDE) touches[0] = Math.max(touches[0], out);
    if (length / 2 - along <= ON_SIDE) touches[1] = Math.max(touches[1], out);
  });

  // What has no room between the extension lines goes outside them.
  const arrow = length >= 3 * ARROW_LENGTH ? ARROW_LENGTH : -ARROW_LENGTH;
  const tail = arrow > 0 ? 0 : 2 * ARROW_LENGTH;
  const width = textWidth(text);
  const textStart = length >= width + 1 ? (length - width) / 2 : length + 1.5 * ARROW_LENGTH;
  const draw = (): void => {
    pen.line(WEIGHT.thin, at(-tail, OFFSET), at(Math.max(length + tail, textStart + width), OFFSET));
    [0, length].forEach((tip, end) => {
      const base = tip + (end === 0 ? arrow : -arrow);
      const start = Number.isFinite(touches[end]) ? touches[end] : 0;
      pen.line(WEIGHT.thin, at(tip, start + CLEARANCE), at(tip, OFFSET + OVERRUN));
      pen.area('fill', [at(tip, OFFSET), at(base, OFFSET + ARROW_BARB), at(base, OFFSET - ARROW_BARB)]);
    });
    pen.text(text, at(textStart, OFFSET + TEXT_LIFT), { height: lettering, angle: isUpright ? TURN / 4 : 0 });
  };
  const details: Detail[] = [[name, Number(text), 'length']];
  pen.entity('DIMENSION', 'Dimensions', draw, { details });
}

/** Visits the points at which lines can touch the sides of their view: their corners, and arcs' quadrants. */
function forEachOutermost(lines: readonly PartLines[], visit: (x: number, y: number) => void): void {
  for (const { polylines, arcs } of lines) {
    for (const points of polylines)
      for (let at = 0; at < points.length; at += 2) visit(points[at], points[at + 1]);
    for (const { x, y, radius, from, to } of arcs) {
      const angles = [from, to];
      for (let quarter = Math.ceil((4 * from) / TURN); (quarter * TURN) / 4 < to; quarter++)
        angles.push((quarter * TURN) / 4);
      for (const angle of angles) visit(x + radius * Math.cos(angle), y + radius * Math.sin(angle));
    }
  }
}
