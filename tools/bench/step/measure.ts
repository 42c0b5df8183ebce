import type { Page } from '@playwright/test';
import { inIdlePage, type Bench } from '../bench';
import { median } from '../median';
import { withPeakMemory } from '../memory';
import type { ModelFigures, OpenTimes, StepViewerSpec } from './protocol';

/** The file in the bench's folder that is measured. */
export const MODEL_FILE = 'model.step';

/** Times and memory are medians over the runs. */
export interface Opening extends OpenTimes, ModelFigures {
  readonly runs: number;
  /** Above the idle page's; null where it cannot be measured. */
  readonly peakBytes: number | null;
}

export async function measureOpening(bench: Bench, viewer: StepViewerSpec, runs: number): Promise<Opening> {
  const samples: Opening[] = [];
  while (samples.length < runs) samples.push(await openOnce(bench, viewer));
  const peaks = samples.flatMap((sample) => sample.peakBytes ?? []);
  return {
    ...samples[0],
    runs,
    openMs: median(samples.map((sample) => sample.openMs)),
    treeMs: median(samples.map((sample) => sample.treeMs)),
    longestTaskMs: median(samples.map((sample) => sample.longestTaskMs)),
    peakBytes: peaks.length > 0 ? median(peaks) : null,
  };
}

export function measureCancel(bench: Bench): Promise<number | null> {
  return withViewer(bench, { id: 'partscope' }, (page) =>
    page.evaluate(() => window.stepHarness.timeCancel()),
  );
}

function openOnce(bench: Bench, viewer: StepViewerSpec): Promise<Opening> {
  return withViewer(bench, viewer, async (page) => {
    const [times, peakBytes] = await withPeakMemory(bench.browser, () =>
      page.evaluate(() => window.stepHarness.timeOpen()),
    );
    const figures = await page.evaluate(() => window.stepHarness.figures());
    if (figures.triangles === 0) throw new Error(`${viewer.id} made no triangles of the file.`);
    return { runs: 1, ...times, peakBytes, ...figures };
  });
}

function withViewer<Result>(
  bench: Bench,
  viewer: StepViewerSpec,
  measure: (page: Page) => Promise<Result>,
): Promise<Result> {
  const prepare = (page: Page): Promise<void> =>
    page.evaluate((given) => window.stepHarness.prepare(...given), [viewer, `/${MODEL_FILE}`] as const);
  return inIdlePage(bench, viewer.id, prepare, measure);
}
