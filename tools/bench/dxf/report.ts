import { MEGABYTE } from '../files';
import { alignColumns, paragraphs, rounded, whole } from '../format';
import { VIEWPORT } from '../protocol';
import { formatVerdicts, judge, ratiosOf, type Verdict } from '../verdict';
import type { HitTestTimes } from './hit-tests';
import type { DxfTimes } from './protocol';

export interface DxfComparison {
  readonly name: string;
  readonly bytes: number;
  readonly entities: number;
  readonly partscope: DxfTimes;
  readonly peer: DxfTimes;
}

export interface DxfReport {
  readonly files: readonly DxfComparison[];
  /** The smaller plan first. */
  readonly hitTests: readonly HitTestTimes[];
}

const MEASURES: readonly (readonly [keyof DxfTimes, heading: string, requiredRatio?: number])[] = [
  ['openMs', 'Open', 2],
  ['panMs', 'Pan', 1],
  ['zoomMs', 'Zoom', 1],
  ['sharpWholeMs', 'Sharp, whole'],
  ['sharpCloseMs', 'Sharp, close'],
];

export function formatDxfReport({ files, hitTests }: DxfReport): string {
  const heading = ['', 'MB', 'Entities', ...MEASURES.flatMap(([, name]) => [name, 'peer'])];
  const rows = files.map(({ name, bytes, entities, partscope, peer }) => [
    name,
    rounded(bytes / MEGABYTE),
    whole(entities),
    ...MEASURES.flatMap(([measure]) => [rounded(partscope[measure]), rounded(peer[measure])]),
  ]);
  const againstPeer = MEASURES.flatMap(([measure, name, required]) => {
    const ratios = ratiosOf(files, ({ partscope, peer }) => peer[measure] / partscope[measure]);
    return required ? judge(name, 'at least', required, ratios) : [];
  });
  return paragraphs([
    [`DXF against dxf-viewer, ${VIEWPORT.width} x ${VIEWPORT.height}, in ms`],
    alignColumns([heading, ...rows]),
    hitTests.map(formatHitTest),
    formatVerdicts([...againstPeer, ...(hitTests.length > 0 ? judgeHitTests(hitTests) : [])]),
  ]);
}

function formatHitTest({ entities, indexedMs, scanMs }: HitTestTimes): string {
  return `Hit-test at ${whole(entities)} entities: ${rounded(indexedMs * 1000)} µs; a scan, ${rounded(scanMs * 1000)} µs`;
}

function judgeHitTests([small, large]: readonly HitTestTimes[]): Verdict[] {
  const name = `${whole(large.entities)} entities`;
  return [
    judge('Hit-test against a scan', 'at least', 100, [{ name, ratio: large.scanMs / large.indexedMs }]),
    judge('Hit-test, at ten times the entities', 'at most', 2, [
      { name, ratio: large.indexedMs / small.indexedMs },
    ]),
  ];
}
