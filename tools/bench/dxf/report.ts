import { MEGABYTE } from '../files';
import { alignColumns, outcome, paragraphs, rounded, whole } from '../format';
import { VIEWPORT } from '../protocol';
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
  const verdicts = MEASURES.flatMap(([measure, name, required]) => {
    if (!required) return [];
    const ratioOf = ({ partscope, peer }: DxfComparison): number => peer[measure] / partscope[measure];
    const [worst] = files.toSorted((a, b) => ratioOf(a) - ratioOf(b));
    return `${name}: ${rounded(ratioOf(worst))} times the peer's speed at worst, on ${worst.name} (target ${required}): ${outcome(ratioOf(worst) >= required)}`;
  });
  return paragraphs([
    [`DXF against dxf-viewer, ${VIEWPORT.width} x ${VIEWPORT.height}, in ms`],
    alignColumns([heading, ...rows]),
    verdicts,
    hitTests.length > 0 ? hitTestLines(hitTests) : [],
  ]);
}

function hitTestLines([small, large]: readonly HitTestTimes[]): string[] {
  const [lead, growth] = [large.scanMs / large.indexedMs, large.indexedMs / small.indexedMs];
  return [
    ...[small, large].map(
      ({ entities, indexedMs, scanMs }) =>
        `Hit-test at ${whole(entities)} entities: ${rounded(indexedMs * 1000)} µs; a scan, ${rounded(scanMs * 1000)} µs`,
    ),
    `${rounded(lead)} times as fast as the scan (target 100): ${outcome(lead >= 100)}`,
    `${rounded(growth)} times the cost at a tenth of the entities (target 2 at most): ${outcome(growth <= 2)}`,
  ];
}
