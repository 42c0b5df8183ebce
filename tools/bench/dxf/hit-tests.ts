import { readDxf } from '../../../src/formats/dxf/dxf-reader';
import type { Vec2 } from '../../../src/geometry/flat/affine2';
import type { Drawing } from '../../../src/model/drawing/drawing';
import { geometryExtents } from '../../../src/model/drawing/extents';
import { bestHits, hitsAt, nearnessOf, type RecordHit } from '../../../src/model/drawing/hit-test';
import { layoutView } from '../../../src/model/drawing/layout-view';
import { median } from '../median';
import { between, seededRandom } from '../random';
import { sitePlan } from './site-plan';

export interface HitTestTimes {
  readonly entities: number;
  readonly indexedMs: number;
  readonly scanMs: number;
}

/** Six pixels, at a zoom at which the plan's text can be read. */
const TOLERANCE = 3;
const [QUERIES, SCANS, ROUNDS] = [20_000, 40, 5];

/** The quickest scan that we know: it looks at every record's box, and measures only those in reach. */
function scan({ records }: Drawing, point: Vec2): RecordHit[] {
  const { boxes, count } = records;
  const [left, bottom, right, top] = [
    point[0] - TOLERANCE,
    point[1] - TOLERANCE,
    point[0] + TOLERANCE,
    point[1] + TOLERANCE,
  ];
  const hits: RecordHit[] = [];
  for (let record = 0, at = 0; record < count; record++, at += 4) {
    if (boxes[at] > right || boxes[at + 1] > top || boxes[at + 2] < left || boxes[at + 3] < bottom) continue;
    const near = nearnessOf(records, record, point, TOLERANCE);
    if (near) hits.push({ ...near, record, entity: records.entity[record] });
  }
  return bestHits(hits);
}

/** The time of one hit-test at a random point. Throws if the two ways disagree. */
export function timeHitTests(entities: number): HitTestTimes {
  const drawing = readDxf(Buffer.from(sitePlan(entities)), { fileName: 'plan.dxf', progress: () => {} });
  const [view, extents, random] = [layoutView(drawing, 0), geometryExtents(drawing), seededRandom(1)];
  const points = Array.from({ length: QUERIES }, (): Vec2 => [
    between(random, extents[0], extents[2]),
    between(random, extents[1], extents[3]),
  ]);
  const time = (count: number, find: (point: Vec2) => RecordHit[]): number =>
    median(
      Array.from({ length: ROUNDS }, () => {
        const start = performance.now();
        for (let at = 0; at < count; at++) find(points[at]);
        return (performance.now() - start) / count;
      }),
    );
  const indexed = (point: Vec2): RecordHit[] => hitsAt(view, point, TOLERANCE);
  const found = (hits: RecordHit[]): string => hits.map(({ record }) => record).join();
  if (points.slice(0, SCANS).some((point) => found(indexed(point)) !== found(scan(drawing, point))))
    throw new Error('The index and the scan found different entities.');
  return {
    entities,
    indexedMs: time(QUERIES, indexed),
    scanMs: time(SCANS, (point) => scan(drawing, point)),
  };
}
