import { availableParallelism } from 'node:os';
import { chromium, type Browser, type BrowserContext } from '@playwright/test';
import { SOFTWARE_GPU_FLAGS } from '../../src/cli/software-gpu';
import { findChromium } from '../chromium';
import { VIEWPORT } from './protocol';
import { BLANK_PAGE } from './server';

export type Gpu = 'hardware' | 'software';

export interface Machine {
  readonly chromium: string;
  readonly gpu: string;
  readonly cores: number;
  readonly platform: string;
}

/** Headless Chromium ignores the GPU unless asked, and on Linux it keeps WebGPU behind a flag. */
const HARDWARE_GPU_FLAGS = ['--enable-gpu', '--enable-unsafe-webgpu'];

export function launchBrowser(gpu: Gpu): Promise<Browser> {
  const flags = gpu === 'hardware' ? HARDWARE_GPU_FLAGS : SOFTWARE_GPU_FLAGS;
  return chromium.launch({ executablePath: findChromium(), args: [...flags, '--js-flags=--expose-gc'] });
}

export function openContext(browser: Browser, origin: string): Promise<BrowserContext> {
  return browser.newContext({ baseURL: origin, viewport: VIEWPORT, deviceScaleFactor: 1 });
}

/** Names the adapter that pages really get, which may be a software one whatever the flags asked for. */
export async function describeMachine(browser: Browser, context: BrowserContext): Promise<Machine> {
  const page = await context.newPage();
  await page.goto(BLANK_PAGE);
  const gpu = await page.evaluate(async () => {
    const info = (await navigator.gpu?.requestAdapter())?.info;
    return info ? `${info.vendor} ${info.architecture}` : 'without WebGPU';
  });
  await page.close();
  const platform = `${process.platform} ${process.arch}`;
  return { chromium: browser.version(), gpu, cores: availableParallelism(), platform };
}
