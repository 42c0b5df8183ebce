import { existsSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Page } from '@playwright/test';
import { SETTLE_MS } from './bench';

const SAMPLE_MS = 10;
const CAN_MEASURE = existsSync('/proc/self/status');

type ProcessType = 'renderer' | 'GPU';

export interface Memory {
  readonly pageBytes: number;
  readonly gpuBytes: number;
}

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
export async function settledMemory(browser: Browser, page: Page): Promise<Memory | null> {
  if (!CAN_MEASURE) return null;
  await page.requestGC();
  // A worker may end meanwhile, and then has nothing to collect.
  await Promise.allSettled(page.workers().map((worker) => worker.evaluate("gc({ flavor: 'last-resort' })")));
  await sleep(SETTLE_MS);
  const bytesOf = async (type: ProcessType): Promise<number> =>
    (await processIds(browser, type)).reduce((sum, id) => sum + residentBytes(id), 0);
  return { pageBytes: await bytesOf('renderer'), gpuBytes: await bytesOf('GPU') };
}

async function processIds(browser: Browser, wanted: ProcessType): Promise<number[]> {
  const devTools = await browser.newBrowserCDPSession();
  const { processInfo } = await devTools.send('SystemInfo.getProcessInfo');
  await devTools.detach();
  return processInfo.filter(({ type }) => type === wanted).map(({ id }) => id);
}

/** 0 for a process that has ended. */
function residentBytes(id: number): number {
  try {
    const kibibytes = /^VmRSS:\s*(\d+)/m.exec(readFileSync(`/proc/${id}/status`, 'utf8'))?.[1];
    return Number(kibibytes ?? 0) * 1024;
  } catch {
    return 0;
  }
}
