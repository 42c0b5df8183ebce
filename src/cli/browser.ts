import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { homedir } from 'node:os';
import { join } from 'node:path';
import open from 'open';
import { findChromiumOnPath, CHROMIUM_SETTING } from './chromium';
import { SOFTWARE_GPU_FLAGS } from './software-gpu';

export async function openBrowser(url: string, softwareGpu: boolean): Promise<void> {
  if (!softwareGpu) return void (await open(url));
  const chromium = findChromiumOnPath();
  if (!chromium)
    throw new Error(`Chromium was not found. Install it, or set ${CHROMIUM_SETTING} to its path.`);
  // A browser that is already running ignores flags, so this one has a profile of its own.
  const flags = [
    ...SOFTWARE_GPU_FLAGS,
    `--user-data-dir=${join(homedir(), '.cache', 'partscope', 'chromium')}`,
  ];
  // Chromium refuses to start as root with its sandbox.
  if (process.getuid?.() === 0) flags.push('--no-sandbox');
  const browser = spawn(chromium, [...flags, url], { detached: true, stdio: 'ignore' });
  await once(browser, 'spawn');
  browser.unref();
}
