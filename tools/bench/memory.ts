import { existsSync } from 'node:fs';
import type { Browser, Page } from '@playwright/test';
import { processIds, residentBytes, untilQuiet } from './processes';

const SAMPLE_MS = 10;
const CAN_MEASURE = existsSync('/proc/self/status');

/**
 * Runs an action, and finds how far the resident memory of Chromium's renderers rose above what it was before.
 * Workers and wasm live in the page's renderer, so they count; the GPU process does not. Null without /proc.
 */
export async function withPeakMemory<Result>(
  browser: Browser,
  action: () => Promise<Result>,
): Promise<[result: Result, peakBytes: number | null]> {
  if (!CAN_MEASURE) return [await action(), null];

  const renderers = (await processIds(browser, 'renderer')).map((id) => ({
    id,
    idleBytes: residentBytes(id),
  }));
  let peakBytes = 0;
  const sample = (): void => {
    // A closed page's renderer may still be going away, which must not offset the growth of this one.
    const rises = renderers.map(({ id, idleBytes }) => Math.max(residentBytes(id) - idleBytes, 0));
    peakBytes = Math.max(
      peakBytes,
      rises.reduce((sum, rise) => sum + rise, 0),
    );
  };
  const timer = setInterval(sample, SAMPLE_MS);
  const result = await action().finally(() => clearInterval(timer));
  sample();
  return [result, peakBytes];
}

/**
 * The resident memory of the renderers and of the GPU process, once the page and its workers have collected
 * their garbage. A software GPU keeps its buffers and textures there; a real one does not. Null without /proc.
 */
export async function settledBytes(browser: Browser, page: Page): Promise<number | null> {
  if (!CAN_MEASURE) return null;
  await page.requestGC();
  // A worker may end meanwhile, and then has nothing to collect.
  await Promise.allSettled(page.workers().map((worker) => worker.evaluate("gc({ flavor: 'last-resort' })")));
  await untilQuiet(browser);
  const ids = await Promise.all([processIds(browser, 'renderer'), processIds(browser, 'GPU')]);
  return ids.flat().reduce((sum, id) => sum + residentBytes(id), 0);
}
