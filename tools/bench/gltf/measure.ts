import type { Page } from '@playwright/test';
import { inFreshPage, type Bench } from '../bench';
import type { FrameSample, PickSample, Plan, Workload } from '../protocol';
import type { ViewerEntry } from './viewers';

const OPEN_SAMPLES = 3;

export interface Samples {
  readonly viewer: ViewerEntry;
  readonly opensMs: readonly number[];
  readonly frames: readonly FrameSample[];
  readonly picks: readonly PickSample[];
  readonly workload: Workload;
}

export async function measureViewer(bench: Bench, viewer: ViewerEntry, plan: Plan): Promise<Samples> {
  const { frameClockPath, drawCounterPath } = bench.scripts;

  // Counting slows every draw call, so it has a page of its own, which is also the warm-up for opening.
  const workload = await withOpenModel(bench, viewer, plan, drawCounterPath, (page) =>
    page.evaluate(() => window.harness.countDraws()),
  );

  const opensMs: number[] = [];
  while (opensMs.length < OPEN_SAMPLES - 1) {
    opensMs.push(await withOpenModel(bench, viewer, plan, frameClockPath, async (_, openMs) => openMs));
  }

  return withOpenModel(bench, viewer, plan, frameClockPath, async (page, openMs) => {
    const frames = await page.evaluate(() => window.harness.timeFrames());
    const picks = await page.evaluate(() => window.harness.timePicks());
    return { viewer, opensMs: [...opensMs, openMs], frames, picks, workload };
  });
}

/** Opens the model in a fresh page that has the given probe, and closes the page after `use`. */
function withOpenModel<Result>(
  bench: Bench,
  viewer: ViewerEntry,
  plan: Plan,
  probePath: string,
  use: (page: Page, openMs: number) => Promise<Result>,
): Promise<Result> {
  return inFreshPage(bench, { label: viewer.label, page: viewer.page, probePath }, async (page) => {
    const openMs = await page.evaluate(({ id, plan }) => window.harness.open(id, plan), {
      id: viewer.id,
      plan,
    });
    return use(page, openMs);
  });
}
