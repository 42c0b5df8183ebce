import { alignColumns, outcome, paragraphs, rounded, whole } from '../format';
import { VIEWPORT, type DrawCount } from '../protocol';
import type { ViewerResult } from './results';
import type { SceneSummary } from './scenes/scene';
import type { Verdict } from './targets';

export interface GltfReport {
  readonly scene: SceneSummary;
  readonly viewers: readonly ViewerResult[];
  readonly targets: readonly Verdict[];
}

type Row = readonly [heading: string, cell: (result: ViewerResult) => string];

const ROWS: readonly Row[] = [
  ['', (result) => result.label],
  ['Open, ms', (result) => rounded(result.openMs)],
  ['Frame, ms', (result) => rounded(result.frameMs)],
  ['  main thread, ms', (result) => rounded(result.mainThreadMs)],
  ['  draw calls', (result) => whole(result.workload.frame.calls)],
  ['  triangles', (result) => triangles(result.workload.frame)],
  ['Pick with surface point, ms', (result) => rounded(result.pickMs)],
  ['  runs on', (result) => result.picksOn],
  ['  draw calls', (result) => whole(result.workload.pick.calls)],
  ['  triangles', (result) => triangles(result.workload.pick)],
  ['  same part as the majority', (result) => `${result.agreeingPicks} of ${result.hits.length}`],
];

export function formatGltfReport({ scene, viewers, targets }: GltfReport): string {
  const heading = [
    `${scene.name}: ${whole(scene.parts)} parts, ${whole(scene.definitions)} definitions, ` +
      `${whole(scene.triangles)} triangles, at ${VIEWPORT.width} x ${VIEWPORT.height}`,
  ];
  const table = alignColumns(ROWS.map(([title, cell]) => [title, ...viewers.map(cell)]));
  return paragraphs([heading, table, targets.map(formatVerdict)]);
}

function formatVerdict({ name, fastestPeer, speedUp, requiredSpeedUp, met }: Verdict): string {
  return `${name}: ${rounded(speedUp)} times as fast as ${fastestPeer} (target ${requiredSpeedUp}): ${outcome(met)}`;
}

function triangles(count: DrawCount): string {
  return whole(count.triangles) + (count.indirectCalls > 0 ? ' + indirect' : '');
}
