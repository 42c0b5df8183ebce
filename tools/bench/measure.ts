import type { BrowserContext, Page } from '@playwright/test';
import type { PageScripts } from './bundle';
import type { FrameSample, PickSample, Plan, Workload } from './protocol';
import type { ViewerEntry } from './viewers';

const OPEN_SAMPLES = 3;

export interface Bench {
  readonly context: BrowserContext;
  readonly scripts: PageScripts;
  readonly plan: Plan;
}

export interface Samples {
  readonly viewer: ViewerEntry;
  readonly opensMs: readonly number[];
  readonly frames: readonly FrameSample[];
  readonly picks: readonly PickSample[];
  readonly workload: Workload;
}

export async function measureViewer(bench: Bench, viewer: ViewerEntry): Promise<Samples> {
  const { frameClockPath, drawCounterPath } = bench.scripts;

  // Counting slows every draw call, so it has a page of its own, which is also the warm-up for opening.
  const workload = await withOpenModel(bench, viewer, drawCounterPath, (page) =>
    page.evaluate(() => window.harness.countDraws()),
  );

  const opensMs: number[] = [];
  while (opensMs.length < OPEN_SAMPLES - 1) {
    opensMs.push(await withOpenModel(bench, viewer, frameClockPath, async (_, openMs) => openMs));
  }

  return withOpenModel(bench, viewer, frameClockPath, async (page, openMs) => {
    const frames = await page.evaluate(() => window.harness.timeFrames());
    const picks = await page.evaluate(() => window.harness.timePicks());
    return { viewer, opensMs: [...opensMs, openMs], frames, picks, workload };
  });
}

/** Opens the model in a fresh page that has the given probe, and closes the page after `use`. */
async function withOpenModel<Result>(
  { context, scripts, plan }: Bench,
  viewer: ViewerEntry,
  probePath: string,
  use: (page: Page, openMs: number) => Promise<Result>,
): Promise<Result> {
  const page = await context.newPage();
  page.on('console', (message) => {
    if (message.type() === 'error') console.error(`${viewer.label}: ${message.text()}`);
  });
  // An exception in a frame callback would otherwise leave the harness waiting for that frame for ever.
  const uncaughtError = new Promise<never>((_, reject) => page.once('pageerror', reject));

  const openAndUse = async (): Promise<Result> => {
    await page.addInitScript({ path: probePath });
    await page.goto(viewer.page);
    await page.addScriptTag({ url: scripts.harnessUrl, type: 'module' });
    const openMs = await page.evaluate(({ id, plan }) => window.harness.open(id, plan), {
      id: viewer.id,
      plan,
    });
    return use(page, openMs);
  };

  try {
    return await Promise.race([openAndUse(), uncaughtError]);
  } finally {
    await page.close();
  }
}
