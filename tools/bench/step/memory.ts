import { existsSync, readFileSync } from 'node:fs';
import type { Browser } from '@playwright/test';

const SAMPLE_MS = 10;

/**
 * Runs an action, and finds how far the resident memory of Chromium's renderers rose above what it was before.
 * Workers and wasm live in the page's renderer, so they count; the GPU process does not. Null without /proc.
 */
export async function withPeakMemory<Result>(
  browser: Browser,
  action: () => Promise<Result>,
): Promise<[result: Result, peakBytes: number | null]> {
  if (!existsSync('/proc/self/status')) return [await action(), null];

  const renderers = (await rendererIds(browser)).map((id) => ({ id, idleBytes: residentBytes(id) }));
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

async function rendererIds(browser: Browser): Promise<number[]> {
  const devTools = await browser.newBrowserCDPSession();
  const { processInfo } = await devTools.send('SystemInfo.getProcessInfo');
  await devTools.detach();
  return processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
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
