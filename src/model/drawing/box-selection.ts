import { apply2, scaleOf } from '../../geometry/flat/affine2';
import { isInsidePath, LineWalker } from '../../geometry/flat/path-queries';
import { clipLine, encloses, intersect, rectAt, transformRect, type Rect } from '../../geometry/flat/rect';
import { endlessLine, isArea, RECORD, recordsOfEntity, type Drawing, type RecordTable } from './drawing';
import { recordsIn, windowInto, type LayoutView, type Pane } from './layout-view';

/** Curves are followed to this fraction of the box's size. */
const FRACTION_OF_BOX = 1e-4;

/** The shown entities that lie wholly within a rectangle of the layout or, to `cross`, that touch it; in order. */
export function entitiesInBox(
  { drawing, panes }: LayoutView,
  box: Rect,
  mode: 'enclose' | 'cross',
): number[] {
  const { records, entities } = drawing;
  const found = new Uint8Array(entities.count);
  for (const pane of panes) {
    const rect = intersect(box, pane.box);
    const refused = new Set<number>();
    for (const record of recordsIn(drawing, pane, windowInto(pane, rect))) {
      const entity = records.entity[record];
      if (found[entity] || refused.has(entity)) continue;
      if (mode === 'cross') found[entity] = Number(touches(records, record, pane, rect));
      else if (isEnclosed(drawing, entity, pane, rect)) found[entity] = 1;
      else refused.add(entity);
    }
  }
  const ids: number[] = [];
  for (let entity = 0; entity < found.length; entity++) if (found[entity]) ids.push(entity);
  return ids;
}

function holds(rect: Rect, { boxes, kind }: RecordTable, record: number, pane: Pane): boolean {
  const box = rectAt(boxes, record);
  return kind[record] < RECORD.ray && encloses(rect, pane.boundary ? transformRect(pane.toLayout, box) : box);
}

function isEnclosed(drawing: Drawing, entity: number, pane: Pane, rect: Rect): boolean {
  const { firstRecord, endRecord } = recordsOfEntity(drawing, entity);
  for (let record = firstRecord; record < endRecord; record++)
    if (pane.shown[drawing.records.style[record]] && !holds(rect, drawing.records, record, pane))
      return false;
  return true;
}

function touches(records: RecordTable, record: number, pane: Pane, rect: Rect): boolean {
  if (holds(rect, records, record, pane)) return true;
  const crosses = (fromX: number, fromY: number, toX: number, toY: number, from = 0, to = 1): boolean => {
    const [[x, y], [endX, endY]] = [apply2(pane.toLayout, fromX, fromY), apply2(pane.toLayout, toX, toY)];
    return clipLine(rect, x, y, endX - x, endY - y, from, to) !== null;
  };
  const [kind, start, end] = [records.kind[record], records.start[record], records.start[record + 1]];
  if (kind >= RECORD.ray) {
    const [x, y, dx, dy, from] = endlessLine(records, record);
    return crosses(x, y, x + dx, y + dy, from, Infinity);
  }
  let isCrossed = false;
  const tolerance =
    (Math.hypot(rect[2] - rect[0], rect[3] - rect[1]) * FRACTION_OF_BOX) / scaleOf(pane.toLayout);
  const walker = new LineWalker((...ends) => void (isCrossed ||= crosses(...ends)), isArea(kind));
  walker.walk(records.paths, start, end, tolerance, windowInto(pane, rect));
  if (isCrossed || !isArea(kind) || kind === RECORD.mask) return isCrossed;
  return isInsidePath(records.paths, start, end, apply2(pane.fromLayout, rect[0], rect[1]));
}
