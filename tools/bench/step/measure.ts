import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { inFreshPage, SETTLE_MS, type Bench, type PageSetup } from '../bench';
import { median } from '../median';
import { withPeakMemory } from '../memory';
import { APP_PAGE, BLANK_PAGE } from '../server';
import type { ModelFigures, OpenTimes, StepViewerSpec } from './protocol';

/** The file in the bench's folder that is measured. */
export const MODEL_FILE = 'model.step';

const PAGES: Readonly<Record<StepViewerSpec['id'], PageSetup>> = {
  partscope: { label: 'Partscope', page: APP_PAGE },
  occt: { label: 'occt-import-js', page: BLANK_PAGE },
};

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
  return inIdlePage(bench, { id: 'partscope' }, (page) =>
    page.evaluate(() => window.stepHarness.timeCancel()),
  );
}

function openOnce(bench: Bench, viewer: StepViewerSpec): Promise<Opening> {
  return inIdlePage(bench, viewer, async (page) => {
    const [times, peakBytes] = await withPeakMemory(bench.browser, () =>
      page.evaluate(() => window.stepHarness.timeOpen()),
    );
    const figures = await page.evaluate(() => window.stepHarness.figures());
    if (figures.triangles === 0) throw new Error(`${PAGES[viewer.id].label} made no triangles of the file.`);
    return { runs: 1, ...times, peakBytes, ...figures };
  });
}

/** Gives `use` a fresh page whose viewer has started, and which holds the file but has not opened it. */
function inIdlePage<Result>(
  bench: Bench,
  viewer: StepViewerSpec,
  use: (page: Page) => Promise<Result>,
): Promise<Result> {
  return inFreshPage(bench, PAGES[viewer.id], async (page) => {
    await page.evaluate(({ viewer, url }) => window.stepHarness.prepare(viewer, url), {
      viewer,
      url: `/${MODEL_FILE}`,
    });
    await sleep(SETTLE_MS);
    return use(page);
  });
}
