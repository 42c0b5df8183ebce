import { multiply2, placeAt, type Vec2 } from '../../geometry/flat/affine2';
import { RECORD, type Detail } from '../../model/drawing/drawing';
import { LENGTH_UNITS } from '../../model/units';
import type { ListRow } from './parts-list';
import { WEIGHT, type SheetPen } from './sheet-pen';
import type { SheetPlan } from './sheet-plan';
import type { ViewName } from './views/projection';
import type { PartLines } from './views/trace-view';

const VIEW_TITLES: Record<ViewName, string> = { front: 'Front', top: 'Top', right: 'Right' };
/** With more parts than this, lines of the usual width would run together on the smallest paper. */
const CROWDED = 30;

/** In heights of lettering. */
const LABEL_DROP = 2.5;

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
  const weight = rowOf.size > CROWDED && plan.paper.name === 'A3' ? WEIGHT.fine : WEIGHT.medium;
  for (const { part, polylines, arcs } of lines) {
    const draw = (): void => {
      const style = pen.style(weight);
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
  const height = plan.paper.lettering;
  const label: Vec2 = [(left + right) / 2, bottom - LABEL_DROP * height];
  pen.entity('TEXT', 'Labels', () =>
    pen.text(VIEW_TITLES[view].toUpperCase(), label, { height, align: 0.5, bold: true }),
  );
}
