import { alignColumns, outcome, paragraphs, whole } from '../format';
import type { SceneSummary } from '../gltf/scenes/scene';
import type { Timing } from './stopwatch';

export interface PlantReport {
  readonly summary: SceneSummary;
  /** A software GPU takes many seconds over one frame of the whole plant, so there its triangles are not rasterised. */
  readonly isRasterised: boolean;
  readonly timings: readonly Timing[];
}

const LONGEST_TASK_MS = 100;
const NOT_RASTERISED =
  'On this software GPU each frame is uploaded, culled and encoded, but its parts are not rasterised.';

const COLUMNS = [
  ['pageMs', 'In the panels'],
  ['drawnMs', 'With its frame'],
  ['longestTaskMs', 'Longest task'],
  ['longestTaskCpuMs', 'Longest task, CPU'],
] as const;

export function formatPlantReport({ summary, isRasterised, timings }: PlantReport): string {
  const heading = `Plant: ${whole(summary.parts)} parts and ${whole(summary.triangles)} triangles, through the whole page, in ms`;
  const table = alignColumns([
    ['', ...COLUMNS.map(([, title]) => title)],
    ...timings.map((timing) => [timing.action, ...COLUMNS.map(([measure]) => whole(timing[measure]))]),
  ]);
  const worst = timings.reduce((a: Timing, b) => (b.longestTaskMs > a.longestTaskMs ? b : a));
  const longest = `${whole(worst.longestTaskMs)} ms, in “${worst.action}” (target ${LONGEST_TASK_MS})`;
  const verdict = `Longest task of the main thread: ${longest}: ${outcome(worst.longestTaskMs <= LONGEST_TASK_MS)}`;
  return paragraphs([[heading, ...(isRasterised ? [] : [NOT_RASTERISED])], table, [verdict]]);
}
