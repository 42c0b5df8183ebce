import type { Browser, Page } from '@playwright/test';

export interface Timing {
  readonly action: string;
  /** From the input until the panels show the result. */
  readonly pageMs: number;
  /** Until the 3D view does too. */
  readonly drawnMs: number;
  readonly longestTaskMs: number;
  /** The most processor time that one task took. Other processes, such as a software GPU, do not lengthen it. */
  readonly longestTaskCpuMs: number;
}

interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  /** Microseconds, of the clock and of the thread. */
  readonly dur?: number;
  readonly tdur?: number;
  readonly args?: { readonly name?: string };
}

/** Traces every task of the page's main thread, from the start of `act` until its result is drawn. */
export async function timeAction(
  browser: Browser,
  page: Page,
  action: string,
  act: () => Promise<unknown>,
): Promise<Timing> {
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline'] });
  const start = performance.now();
  await act();
  const pageMs = performance.now() - start;
  await page.evaluate(`document.querySelector('part-scope').inspector.rendered()`);
  const drawnMs = performance.now() - start;
  const { traceEvents } = JSON.parse(String(await browser.stopTracing())) as { traceEvents: TraceEvent[] };

  const threadOf = ({ pid, tid }: TraceEvent): string => `${pid} ${tid}`;
  const mainThreads = new Set(
    traceEvents.filter(({ args }) => args?.name === 'CrRendererMain').map(threadOf),
  );
  const tasks = traceEvents.filter((event) => event.name === 'RunTask' && mainThreads.has(threadOf(event)));
  if (tasks.length === 0) throw new Error(`The trace of “${action}” holds no task of the page.`);
  const longest = (clock: 'dur' | 'tdur'): number =>
    tasks.reduce((most, task) => Math.max(most, task[clock] ?? 0), 0) / 1000;
  return { action, pageMs, drawnMs, longestTaskMs: longest('dur'), longestTaskCpuMs: longest('tdur') };
}
