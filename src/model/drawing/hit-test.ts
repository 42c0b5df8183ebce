import { apply2, scaleOf, type Vec2 } from '../../geometry/flat/affine2';
import { distanceToLine, distanceToPath, isInsidePath } from '../../geometry/flat/path-queries';
import { endlessLine, isArea, RECORD, type RecordTable } from './drawing';
import { isWithinPane, recordsIn, type LayoutView } from './layout-view';

export interface RecordHit {
  readonly entity: number;
  readonly record: number;
  /** In the layout's units; 0 within an area. */
  readonly distance: number;
  /** What hits are ordered by, as a fraction of the tolerance; see `nearnessOf`. */
  readonly rank: number;
}

/** An area's edge ranks this much further than it is, so that the line which is drawn along it comes first. */
const AREA_HANDICAP = 0.01;

/**
 * How near a record is to a point, or null if it is out of reach. Within an area the distance is 0, but it ranks as its
 * edge does, up to the whole reach: otherwise no line over a hatch could be clicked.
 */
export function nearnessOf(
  records: RecordTable,
  record: number,
  point: Vec2,
  reach: number,
): Pick<RecordHit, 'distance' | 'rank'> | null {
  const { paths } = records;
  const [kind, start, end] = [records.kind[record], records.start[record], records.start[record + 1]];
  const distance = distanceToRecord(records, record, point, reach);
  const rank = Math.min(1, distance / reach || 0);
  if (!isArea(kind)) return distance <= reach ? { distance, rank } : null;

  const isInside = isInsidePath(paths, start, end, point);
  if (!isInside && distance > reach) return null;
  const asArea = kind === RECORD.mask ? 2 : kind === RECORD.text && isInside ? Math.min(rank, 0.5) : rank;
  return { distance: isInside ? 0 : distance, rank: asArea + AREA_HANDICAP };
}

function distanceToRecord(records: RecordTable, record: number, point: Vec2, reach: number): number {
  const { paths } = records;
  const [kind, start] = [records.kind[record], records.start[record]];
  if (kind === RECORD.point) return Math.hypot(paths[start + 1] - point[0], paths[start + 2] - point[1]);
  if (kind < RECORD.ray)
    return distanceToPath(paths, start, records.start[record + 1], point, reach, isArea(kind));
  const [x, y, dx, dy, from] = endlessLine(records, record);
  return distanceToLine(x - point[0], y - point[1], dx, dy, from, Infinity);
}

/** The best hit on each entity, with the least distance of any, best first. Of equal hits, the one that is drawn on top comes first. */
export function bestHits(hits: RecordHit[]): RecordHit[] {
  const best = new Map<number, RecordHit>();
  for (const hit of hits.sort((a, b) => a.rank - b.rank || b.record - a.record)) {
    const first = best.get(hit.entity) ?? hit;
    best.set(hit.entity, hit.distance < first.distance ? { ...first, distance: hit.distance } : first);
  }
  return [...best.values()];
}

/** The shown entities within `tolerance` of a point of the layout, nearest first. A dashed line is hit in its gaps too. */
export function hitsAt({ drawing, panes }: LayoutView, at: Vec2, tolerance: number): RecordHit[] {
  const { records } = drawing;
  const hits: RecordHit[] = [];
  for (const pane of panes) {
    if (!isWithinPane(pane, at)) continue;
    const point = apply2(pane.fromLayout, at[0], at[1]);
    const scale = scaleOf(pane.toLayout);
    const [x, y, reach] = [point[0], point[1], tolerance / scale];
    for (const record of recordsIn(drawing, pane, [x - reach, y - reach, x + reach, y + reach])) {
      const near = nearnessOf(records, record, point, reach);
      if (near)
        hits.push({
          entity: records.entity[record],
          record,
          distance: near.distance * scale,
          rank: near.rank,
        });
    }
  }
  return bestHits(hits);
}
