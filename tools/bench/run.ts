import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { describeMachine, launchBrowser } from './browser';
import { bundlePageScripts } from './bundle';
import { measureViewer, type Samples } from './measure';
import { parseOptions, type Options } from './options';
import { planFor } from './plan';
import { VIEWPORT } from './protocol';
import { formatReport, type Report } from './report';
import { summarise } from './results';
import { packedCube } from './scenes/packed-cube';
import { prepareScene, readModel, type BenchScene } from './scenes/scene';
import { APP_PAGE, isAppBuilt, serve } from './server';
import { judgeTargets } from './targets';

const MODEL_FILE = 'model.glb';

async function chooseScene({ file, parts }: Options): Promise<BenchScene> {
  return file
    ? prepareScene(basename(file), await readModel(file))
    : prepareScene('Packed cube', packedCube(parts));
}

/** Progress goes to standard error, which leaves standard output to the report. */
async function runBenchmark(options: Options, folder: string): Promise<Report> {
  if (options.only.some((viewer) => viewer.page === APP_PAGE) && !isAppBuilt()) {
    throw new Error('Partscope is not built. Run "npm run build" first.');
  }
  console.error('Preparing the model and the peers...');
  const scene = await chooseScene(options);
  await writeFile(join(folder, MODEL_FILE), scene.glb);
  const plan = planFor(scene.bounds, `/${MODEL_FILE}`);
  const scripts = await bundlePageScripts(folder);

  const browser = await launchBrowser(options.hardwareGpu ? 'hardware' : 'software');
  const server = await serve(folder);
  try {
    const context = await browser.newContext({
      baseURL: server.origin,
      viewport: VIEWPORT,
      deviceScaleFactor: 1,
    });
    const machine = await describeMachine(browser, context);
    const samples: Samples[] = [];
    for (const viewer of options.only) {
      console.error(`Measuring ${viewer.label}...`);
      samples.push(await measureViewer({ context, scripts, plan }, viewer));
    }
    const viewers = summarise(samples);
    return { machine, scene: scene.summary, viewers, targets: judgeTargets(viewers) };
  } finally {
    await browser.close();
    server.close();
  }
}

const options = parseOptions();
const folder = await mkdtemp(join(tmpdir(), 'partscope-bench-'));
try {
  const report = await runBenchmark(options, folder);
  console.log(options.json ? JSON.stringify(report, null, 2) : formatReport(report));
} catch (error) {
  console.error(`The benchmark stopped: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 2;
} finally {
  await rm(folder, { recursive: true });
}
