import { join } from 'node:path';
import type { Bench } from '../bench';
import { corpusFiles, describeFile, MEGABYTE, type BenchFile } from '../files';
import type { Options } from '../options';
import type { Suite } from '../suite';
import { compareOn, warmUpBrowser, type Comparison } from './compare';
import { isStepPath, SMALLEST_BYTES } from './files';
import { writePlateRacks } from './plate-racks';
import { formatStepReport, type StepReport } from './report';
import { measureScaling, type Scaling } from './scaling';
import { judgeTargets } from './targets';

const STAND_IN_BYTES = 3 * MEGABYTE;

/** Opens real files in Partscope and in the peer, and then ever larger generated ones in Partscope alone. */
async function run(bench: Bench, options: Options): Promise<StepReport> {
  const chosen = await chooseFiles(bench, options);
  await warmUpBrowser(bench);

  const files: Comparison[] = [];
  for (const file of chosen) {
    console.error(`Measuring ${file.name}...`);
    files.push(await compareOn(bench, file));
  }
  const scaling: Scaling[] = [];
  for (const megabytes of options.stepMb) {
    console.error(`Measuring ${megabytes} MB of generated STEP...`);
    scaling.push(await measureScaling(bench, megabytes));
  }
  return { files, targets: judgeTargets(files), scaling };
}

async function chooseFiles({ folder }: Bench, { file }: Options): Promise<BenchFile[]> {
  if (file) return [await describeFile(file)];
  const corpus = await corpusFiles(isStepPath, SMALLEST_BYTES);
  if (corpus.length > 0) return corpus;

  console.error('No STEP corpus was found (set PARTSCOPE_CORPUS), so a generated file stands in.');
  const path = join(folder, 'generated.step');
  await writePlateRacks(path, STAND_IN_BYTES);
  return [await describeFile(path)];
}

export const stepSuite: Suite<StepReport> = {
  run,
  format: formatStepReport,
  needsApp: () => true,
  takesFile: isStepPath,
};
