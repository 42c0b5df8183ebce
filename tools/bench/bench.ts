import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, BrowserContext, Page } from '@playwright/test';
import { launchBrowser, openContext, type Gpu } from './browser';
import type { PageScripts } from './bundle';
import { APP_PAGE, BLANK_PAGE } from './server';

/** What every suite runs on. */
export interface Bench {
  readonly browser: Browser;
  readonly context: BrowserContext;
  readonly gpu: Gpu;
  readonly origin: string;
  readonly scripts: PageScripts;
  /** A temporary folder, which is served at the root of the site. */
  readonly folder: string;
}

/** Lets a page finish starting, and the last one finish closing, before anything is measured. */
export const SETTLE_MS = 500;

interface PageSetup {
  readonly label: string;
  readonly page: string;
  /** A script to run before any of the page's own. */
  readonly probePath?: string;
}

/** The GPU process outlives a page and keeps some of its memory, so to measure memory takes a new browser. */
export async function inFreshBrowser<Result>(
  bench: Bench,
  use: (bench: Bench) => Promise<Result>,
): Promise<Result> {
  const browser = await launchBrowser(bench.gpu);
  try {
    return await use({ ...bench, browser, context: await openContext(browser, bench.origin) });
  } finally {
    await browser.close();
  }
}

/** Gives `use` a new page that has the harness, and closes the page afterwards. */
export async function inFreshPage<Result>(
  { context, scripts }: Bench,
  setup: PageSetup,
  use: (page: Page) => Promise<Result>,
): Promise<Result> {
  const page = await context.newPage();
  page.on('console', (message) => {
    if (message.type() === 'error') console.error(`${setup.label}: ${message.text()}`);
  });
  // An exception in a frame callback would otherwise leave the harness waiting for that frame for ever.
  const uncaughtError = new Promise<never>((_, reject) => page.once('pageerror', reject));

  const loadAndUse = async (): Promise<Result> => {
    if (setup.probePath) await page.addInitScript({ path: setup.probePath });
    await page.goto(setup.page);
    await page.addScriptTag({ url: scripts.harnessUrl, type: 'module' });
    return use(page);
  };

  try {
    return await Promise.race([loadAndUse(), uncaughtError]);
  } finally {
    await page.close();
  }
}

/** A fresh page for one viewer, which `prepare` starts and gives its file. `measure` begins once the page is idle. */
export function inIdlePage<Result>(
  bench: Bench,
  viewer: string,
  prepare: (page: Page) => Promise<void>,
  measure: (page: Page) => Promise<Result>,
): Promise<Result> {
  const setup = { label: viewer, page: viewer === 'partscope' ? APP_PAGE : BLANK_PAGE };
  return inFreshPage(bench, setup, async (page) => {
    await prepare(page);
    await sleep(SETTLE_MS);
    return measure(page);
  });
}
