import { VIEWPORT, type DrawCount } from './protocol';
import type { ViewerResult } from './results';
import type { SceneSummary } from './scenes/scene';
import type { Verdict } from './targets';

export interface Machine {
  readonly chromium: string;
  readonly gpu: string;
  readonly cores: number;
  readonly platform: string;
}

/** `--json` prints this as it is. */
export interface Report {
  readonly machine: Machine;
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

export function formatReport({ machine, scene, viewers, targets }: Report): string {
  const heading = [
    `${scene.name}: ${whole(scene.parts)} parts, ${whole(scene.definitions)} definitions, ` +
      `${whole(scene.triangles)} triangles, at ${VIEWPORT.width} x ${VIEWPORT.height}`,
    `Chromium ${machine.chromium}, GPU ${machine.gpu}, ${machine.cores} cores, ${machine.platform}`,
  ];
  const table = alignColumns(ROWS.map(([title, cell]) => [title, ...viewers.map(cell)]));
  const sections = [heading, table, targets.map(formatVerdict)].filter((lines) => lines.length > 0);
  return sections.map((lines) => lines.join('\n')).join('\n\n');
}

function formatVerdict({ name, fastestPeer, speedUp, requiredSpeedUp, met }: Verdict): string {
  const outcome = met ? 'met' : 'MISSED';
  return `${name}: ${rounded(speedUp)} times as fast as ${fastestPeer} (target ${requiredSpeedUp}): ${outcome}`;
}

/** The first column goes to the left and the others to the right. */
function alignColumns(rows: readonly (readonly string[])[]): string[] {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  return rows.map((row) =>
    row
      .map((cell, column) => (column === 0 ? cell.padEnd(widths[0]) : cell.padStart(widths[column])))
      .join('   '),
  );
}

function triangles(count: DrawCount): string {
  return whole(count.triangles) + (count.indirectCalls > 0 ? ' + indirect' : '');
}

function whole(value: number): string {
  return Math.round(value).toLocaleString('en');
}

function rounded(value: number): string {
  return value.toLocaleString('en', { maximumSignificantDigits: 3 });
}
