import { writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { Bench } from '../bench';
import type { Options } from '../options';
import { measureViewer, type Samples } from './measure';
import { planFor } from './plan';
import type { GltfReport } from './report';
import { summarise } from './results';
import { packedCube } from './scenes/packed-cube';
import { prepareScene, readModel, type BenchScene } from './scenes/scene';
import { judgeTargets } from './targets';

const MODEL_FILE = 'model.glb';

/** Opens, draws and picks one model in each viewer. */
export async function runGltfSuite(bench: Bench, options: Options): Promise<GltfReport> {
  console.error('Preparing the glTF model...');
  const scene = await chooseScene(options);
  await writeFile(join(bench.folder, MODEL_FILE), scene.glb);
  const plan = planFor(scene.bounds, `/${MODEL_FILE}`);

  const samples: Samples[] = [];
  for (const viewer of options.only) {
    console.error(`Measuring ${viewer.label}...`);
    samples.push(await measureViewer(bench, viewer, plan));
  }
  const viewers = summarise(samples);
  return { scene: scene.summary, viewers, targets: judgeTargets(viewers) };
}

async function chooseScene({ file, parts }: Options): Promise<BenchScene> {
  return file
    ? prepareScene(basename(file), await readModel(file))
    : prepareScene('Packed cube', packedCube(parts));
}
