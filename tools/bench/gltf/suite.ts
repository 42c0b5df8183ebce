import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { getBounds, NodeIO } from '@gltf-transform/core';
import type { Bench } from '../bench';
import type { Options } from '../options';
import { measureViewer, type Samples } from './measure';
import { planFor } from './plan';
import type { GltfReport } from './report';
import { summarise } from './results';
import { chosenScenes } from './scenes/prepare';
import { judgeTargets } from './targets';

const MODEL_FILE = 'model.glb';

/** Opens, draws and picks one model in each viewer. */
export async function runGltfSuite(bench: Bench, options: Options): Promise<GltfReport> {
  const { value: scene } = await chosenScenes(options).next();
  await writeFile(join(bench.folder, MODEL_FILE), scene.glb);
  const root = (await new NodeIO().readBinary(scene.glb)).getRoot();
  const plan = planFor(getBounds(root.listScenes()[0]), `/${MODEL_FILE}`);

  const samples: Samples[] = [];
  for (const viewer of options.only) {
    console.error(`Measuring ${viewer.label}...`);
    samples.push(await measureViewer(bench, viewer, plan));
  }
  const viewers = summarise(samples);
  return { scene: scene.summary, viewers, targets: judgeTargets(viewers) };
}
