import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { chromium } from '@playwright/test';
import which from 'which';
import { CHROMIUM_SETTING, findChromiumOnPath } from '../src/cli/chromium';

/** The path of the Chromium that the browser tests and the benchmark drive. Installs one if there is none. */
export function findChromium(): string {
  const present = installedChromium();
  if (present) return present;

  installChromium();
  const installed = installedChromium();
  if (!installed)
    throw new Error(`Could not install Chromium. Install it and set ${CHROMIUM_SETTING} to its path.`);
  return installed;
}

function installedChromium(): string | undefined {
  const onPath = findChromiumOnPath();
  if (onPath) return onPath;
  const playwrightsOwn = chromium.executablePath();
  return existsSync(playwrightsOwn) ? playwrightsOwn : undefined;
}

function installChromium(): void {
  console.error(`No Chromium found (set ${CHROMIUM_SETTING} to name one). Installing it.`);
  // The system's package comes first, because it brings the shared libraries that a bare container lacks.
  const canUseApt = which.sync('apt-get', { nothrow: true }) !== null && process.getuid?.() === 0;
  if (canUseApt) {
    run('apt-get', ['update']);
    if (run('apt-get', ['install', '--yes', '--no-install-recommends', 'chromium'])) return;
  }
  const playwright = createRequire(import.meta.url).resolve('@playwright/test/cli');
  run(process.execPath, [playwright, 'install', 'chromium']);
}

/** Whether the command succeeded. Its output goes to standard error, as the caller's own may be JSON. */
function run(command: string, args: readonly string[]): boolean {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return spawnSync(command, args, { env, stdio: ['ignore', 2, 2] }).status === 0;
}
