import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser } from '@playwright/test';

const QUIET_SPELL_MS = 200;
/** Of one core. A viewer that runs an animation frame loop never uses none. */
const QUIET_SHARE = 0.25;
const MOST_SPELLS = 50;

export async function processIds(browser: Browser, wanted: 'renderer' | 'GPU'): Promise<number[]> {
  return (await processesOf(browser)).filter(({ type }) => type === wanted).map(({ id }) => id);
}

/** Waits for the browser to finish what it does in the background, such as compiling shaders. */
export async function untilQuiet(browser: Browser): Promise<void> {
  const usedMs = async (): Promise<number> =>
    (await processesOf(browser)).reduce((sum, { cpuTime }) => sum + cpuTime * 1000, 0);
  for (let spell = 0; spell < MOST_SPELLS; spell++) {
    const before = await usedMs();
    await sleep(QUIET_SPELL_MS);
    if ((await usedMs()) - before < QUIET_SHARE * QUIET_SPELL_MS) return;
  }
}

/** 0 for a process that has ended. */
export function residentBytes(id: number): number {
  try {
    const kibibytes = /^VmRSS:\s*(\d+)/m.exec(readFileSync(`/proc/${id}/status`, 'utf8'))?.[1];
    return Number(kibibytes ?? 0) * 1024;
  } catch {
    return 0;
  }
}

async function processesOf(browser: Browser): Promise<{ type: string; id: number; cpuTime: number }[]> {
  const devTools = await browser.newBrowserCDPSession();
  const { processInfo } = await devTools.send('SystemInfo.getProcessInfo');
  await devTools.detach();
  return processInfo;
}
