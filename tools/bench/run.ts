import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Bench } from './bench';
import { describeMachine, launchBrowser, openContext } from './browser';
import { bundlePageScripts } from './bundle';
import { isAsPlanted } from './clash/report';
import { runClashSuite } from './clash/suite';
import { runCompareSuite } from './compare/suite';
import { runDxfSuite } from './dxf/suite';
import { saveScenes } from './gltf/scenes/prepare';
import { runGltfSuite } from './gltf/suite';
import { runIfcSuite } from './ifc/suite';
import { runMeshSuite } from './mesh/suite';
import { parseOptions, type Options } from './options';
import { runPlantSuite } from './plant/suite';
import { formatReport, type Report } from './report';
import { runReviewSuite } from './review/suite';
import { APP_PAGE, isAppBuilt, serve } from './server';
import { runStepSuite } from './step/suite';
import { runViewsSuite } from './views/suite';

/** Progress goes to standard error, which leaves standard output to the report. */
async function runBenchmark(options: Options, folder: string): Promise<Report> {
  const { suites, only } = options;
  const needsApp =
    suites.some(
      (suite) => suite !== 'gltf' && suite !== 'views' && suite !== 'compare' && suite !== 'clash',
    ) || only.some((viewer) => viewer.page === APP_PAGE);
  if (needsApp && !isAppBuilt()) throw new Error('Partscope is not built. Run "npm run build" first.');
  console.error('Preparing the peers...');
  const scripts = await bundlePageScripts(folder);

  const gpu = options.hardwareGpu ? 'hardware' : 'software';
  const browser = await launchBrowser(gpu);
  const server = await serve(folder);
  try {
    const { origin } = server;
    const context = await openContext(browser, origin);
    const bench: Bench = { browser, context, gpu, origin, scripts, folder };
    return {
      machine: await describeMachine(browser, context),
      gltf: suites.includes('gltf') ? await runGltfSuite(bench, options) : undefined,
      plant: suites.includes('plant') ? await runPlantSuite(bench, options) : undefined,
      review: suites.includes('review') ? await runReviewSuite(bench, options) : undefined,
      step: suites.includes('step') ? await runStepSuite(bench, options) : undefined,
      dxf: suites.includes('dxf') ? await runDxfSuite(bench, options) : undefined,
      ifc: suites.includes('ifc') ? await runIfcSuite(bench, options) : undefined,
      mesh: suites.includes('mesh') ? await runMeshSuite(bench, options) : undefined,
      compare: suites.includes('compare') ? await runCompareSuite(folder) : undefined,
      views: suites.includes('views') ? await runViewsSuite() : undefined,
      clash: suites.includes('clash') ? await runClashSuite(options) : undefined,
    };
  } finally {
    await browser.close();
    server.close();
  }
}

const options = parseOptions();
const folder = await mkdtemp(join(tmpdir(), 'partscope-bench-'));
try {
  if (options.save) await saveScenes(options, options.save);
  else {
    const report = await runBenchmark(options, folder);
    console.log(options.json ? JSON.stringify(report, null, 2) : formatReport(report));
    if (report.gltf?.faults.length || (report.clash && !isAsPlanted(report.clash))) process.exitCode = 1;
  }
} catch (error) {
  console.error(`The benchmark stopped: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 2;
} finally {
  await rm(folder, { recursive: true });
}
