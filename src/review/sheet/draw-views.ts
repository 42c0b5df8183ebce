import { multiply2, placeAt, type Vec2 } from '../../geometry/flat/affine2';
import type { Rect } from '../../geometry/flat/rect';
import type { Vec3 } from '../../geometry/vec3';
import { RECORD, type Detail } from '../../model/drawing/drawing';
import { textWidth } from '../../model/drawing/text-metrics';
import { formatNumber, LENGTH_UNITS, type LengthUnit } from '../../model/units';
import type { ListRow } from './parts-list';
import { WEIGHT, type SheetPen } from './sheet-pen';
import type { SheetPlan } from './sheet-plan';
import type { ViewName } from './views/projection';
import type { PartLines } from './views/trace-view';

const VIEW_TITLES: Record<ViewName, string> = { front: 'Front', top: 'Top', right: 'Right' };
/** With more parts than this, lines of the usual width would run together. */
const CROWDED = 30;

/** In heights of lettering. */
const LABEL_DROP = 3;
const DIMENSION = { offset: 3, clearance: 0.4, overrun: 0.6, arrow: 1, barb: 0.17, lift: 0.45 };

/** One entity for each part's lines, and the view's name below it. `rowOf` has every part on the sheet. */
export function drawView(
  pen: SheetPen,
  plan: SheetPlan,
  view: ViewName,
  lines: readonly PartLines[],
  rowOf: ReadonlyMap<number, ListRow>,
): void {
  const { builder } = pen;
  const { path } = builder;
  const [left, bottom, right, top] = plan.views[view];
  const toPaper = placeAt((left + right) / 2, (bottom + top) / 2, 0, 1 / LENGTH_UNITS.mm / plan.reduction);
  for (const { part, polylines, arcs } of lines) {
    const draw = (): void => {
      const style = pen.style(rowOf.size > CROWDED ? WEIGHT.fine : WEIGHT.medium);
      path.transform = multiply2(path.transform, toPaper);
      for (const points of polylines) {
        path.moveTo(points[0], points[1]);
        for (let at = 2; at < points.length; at += 2) path.lineTo(points[at], points[at + 1]);
        builder.add(RECORD.stroke, style);
      }
      for (const { x, y, radius, from, to } of arcs) {
        path.arc(x, y, radius, from, to);
        builder.add(RECORD.stroke, style);
      }
    };
    const { name, item } = rowOf.get(part)!;
    const details: Detail[] = [
      ['Part', name],
      ['Item', String(item)],
      ['View', VIEW_TITLES[view]],
    ];
    pen.entity('OUTLINE', 'Visible', draw, { details, parts: [part] });
  }
  const height = plan.lettering;
  const label: Vec2 = [(left + right) / 2, bottom - LABEL_DROP * height];
  pen.entity('TEXT', 'Labels', () =>
    pen.text(VIEW_TITLES[view].toUpperCase(), label, { height, align: 0.5, bold: true }),
  );
}

/** `size` is the width, height and depth in metres. A flat model has no dimension across it. */
export function drawDimensions(
  pen: SheetPen,
  { views, lettering }: SheetPlan,
  size: Vec3,
  unit: LengthUnit,
): void {
  // A thin side keeps its own digits, down to the float32 noise of the longest.
  const least = Math.max(...size) / 100;
  const places = [
    ['Width', views.top, false],
    ['Height', views.front, true],
    ['Depth', views.right, false],
  ] as const;
  places.forEach(([name, rect, isUpright], axis) => {
    const text = formatNumber(size[axis], unit, 1, Math.max(size[axis], least));
    if (text === '0') return;
    const details: Detail[] = [[name, size[axis] / LENGTH_UNITS[unit], 'length']];
    pen.entity('DIMENSION', 'Dimensions', () => drawDimension(pen, rect, isUpright, text, lettering), {
      details,
    });
  });
}

/** Along the top of a view, or upright along its left side. */
function drawDimension(pen: SheetPen, rect: Rect, isUpright: boolean, text: string, height: number): void {
  const { offset, clearance, overrun, arrow, barb, lift } = DIMENSION;
  const [left, bottom, right, top] = rect;
  const length = (isUpright ? top - bottom : right - left) / height;
  const at = (along: number, out: number): Vec2 =>
    isUpright ? [left - out * height, bottom + along * height] : [left + along * height, top + out * height];
  // What has no room between the extension lines goes outside them.
  const arrowsFit = length >= 3 * arrow;
  const textFits = length >= textWidth(text) + 1;
  const tail = arrowsFit ? 0 : 2 * arrow;
  const textStart = textFits ? (length - textWidth(text)) / 2 : length + 1.5 * arrow;
  const lineEnd = Math.max(length + tail, textStart + textWidth(text));
  pen.line(WEIGHT.thin, at(-tail, offset), at(lineEnd, offset));
  for (const [tip, inward] of [
    [0, 1],
    [length, -1],
  ]) {
    const base = tip + (arrowsFit ? inward : -inward) * arrow;
    pen.line(WEIGHT.thin, at(tip, clearance), at(tip, offset + overrun));
    pen.area('fill', [at(tip, offset), at(base, offset + barb), at(base, offset - barb)]);
  }
  pen.text(text, at(textStart, offset + lift), { height, angle: isUpright ? Math.PI / 2 : 0 });
}
