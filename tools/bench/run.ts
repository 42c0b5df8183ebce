import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { messageOf } from '../../src/formats/import-error';
import type { Bench } from './bench';
import { describeMachine, launchBrowser, openContext, type Machine } from './browser';
import { bundlePageScripts } from './bundle';
import { parseCommandLine, type CommandLine } from './command-line';
import { saveScenes } from './gltf/scenes/prepare';
import { isAppBuilt, serve } from './server';
import { SUITES } from './suites';

const [HAS_FAULTS, COULD_NOT_RUN] = [1, 2];

interface Results {
  readonly machine: Machine;
  /** By the name of the suite. */
  readonly reports: Readonly<Record<string, unknown>>;
}

async function runSuites(options: CommandLine, folder: string): Promise<Results> {
  if (options.suites.some((name) => SUITES[name].needsApp(options)) && !isAppBuilt())
    throw new Error('Partscope is not built. Run "npm run build" first.');
  console.error('Preparing the peers...');
  const scripts = await bundlePageScripts(folder);
  const gpu = options.hardwareGpu ? 'hardware' : 'software';
  const browser = await launchBrowser(gpu);
  const server = await serve(folder);
  try {
    const { origin } = server;
    const context = await openContext(browser, origin);
    const bench: Bench = { browser, context, gpu, origin, scripts, folder };
    const machine = await describeMachine(browser, context);
    const reports: Record<string, unknown> = {};
    for (const name of options.suites) reports[name] = await SUITES[name].run(bench, options);
    return { machine, reports };
  } finally {
    await browser.close();
    server.close();
  }
}

function asText({ machine, reports }: Results): string {
  return [
    `Chromium ${machine.chromium}, GPU ${machine.gpu}, ${machine.cores} cores, ${machine.platform}`,
    ...Object.entries(reports).map(([name, report]) => SUITES[name].format(report)),
  ].join('\n\n');
}

const options = parseCommandLine();
const folder = await mkdtemp(join(tmpdir(), 'partscope-bench-'));
try {
  if (options.save) await saveScenes(options, options.save);
  else {
    const results = await runSuites(options, folder);
    const { machine, reports } = results;
    console.log(options.json ? JSON.stringify({ machine, ...reports }, null, 2) : asText(results));
    if (options.suites.some((name) => SUITES[name].hasFaults?.(reports[name]))) process.exitCode = HAS_FAULTS;
  }
} catch (error) {
  console.error(`The benchmark stopped: ${messageOf(error)}`);
  process.exitCode = COULD_NOT_RUN;
} finally {
  await rm(folder, { recursive: true });
}
