import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { chromium } from '@playwright/test';
import which from 'which';

const SETTING = 'PARTSCOPE_CHROMIUM';
const COMMAND_NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

/** The path of the Chromium that the browser tests and the benchmark drive. Installs one if there is none. */
export function findChromium(): string {
  const present = configuredChromium() ?? installedChromium();
  if (present) return present;

  installChromium();
  const installed = installedChromium();
  if (!installed) throw new Error(`Could not install Chromium. Install it and set ${SETTING} to its path.`);
  return installed;
}

function configuredChromium(): string | undefined {
  const setting = process.env[SETTING];
  if (!setting) return undefined;
  const path = findCommand(setting);
  if (!path) throw new Error(`${SETTING} is "${setting}", which is not a program. Correct it or unset it.`);
  return path;
}

function installedChromium(): string | undefined {
  const onPath = COMMAND_NAMES.map(findCommand).find((path) => path !== undefined);
  if (onPath) return onPath;
  const playwrightsOwn = chromium.executablePath();
  return existsSync(playwrightsOwn) ? playwrightsOwn : undefined;
}

function installChromium(): void {
  console.error(`No Chromium found (set ${SETTING} to name one). Installing it.`);
  // The system's package comes first, because it brings the shared libraries that a bare container lacks.
  const canUseApt = findCommand('apt-get') !== undefined && process.getuid?.() === 0;
  if (canUseApt) {
    run('apt-get', ['update']);
    if (run('apt-get', ['install', '--yes', '--no-install-recommends', 'chromium'])) return;
  }
  const playwright = createRequire(import.meta.url).resolve('@playwright/test/cli');
  run(process.execPath, [playwright, 'install', 'chromium']);
}

function findCommand(name: string): string | undefined {
  return which.sync(name, { nothrow: true }) ?? undefined;
}

/** Whether the command succeeded. Its output goes to standard error, as the caller's own may be JSON. */
function run(command: string, args: readonly string[]): boolean {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return spawnSync(command, args, { env, stdio: ['ignore', 2, 2] }).status === 0;
}
