import type { Bench } from '../bench';
import type { Options } from '../options';
import type { Suite } from '../suite';
import { measureViewer } from './measure';
import { planFor } from './plan';
import { formatGltfReport, type GltfReport } from './report';
import { faultsIn, type SceneResult, type ViewerResult } from './results';
import { measureScaling } from './scaling';
import { chosenScenes } from './scenes/prepare';
import { serveScene } from './session';
import { judgeTargets } from './targets';
import { PARTSCOPE } from './viewers';

/** Opens, draws, picks and selects each scene in each viewer. */
async function run(bench: Bench, options: Options): Promise<GltfReport> {
  const scenes: SceneResult[] = [];
  for await (const scene of chosenScenes(options)) {
    await serveScene(bench, scene);
    const plan = planFor(scene);
    const viewers: ViewerResult[] = [];
    for (const viewer of options.only) {
      console.error(`Measuring ${viewer.label}...`);
      viewers.push(await measureViewer(bench, viewer, plan));
    }
    scenes.push({ ...scene.summary, kind: scene.kind, viewers });
  }
  const plants =
    options.scaling && options.only.includes(PARTSCOPE) ? await measureScaling(bench, options.parts) : [];
  return { scenes, plants, targets: judgeTargets(scenes, plants), faults: faultsIn(scenes) };
}

export const gltfSuite: Suite<GltfReport> = {
  run,
  format: formatGltfReport,
  needsApp: ({ only }) => only.includes(PARTSCOPE),
  hasFaults: ({ faults }) => faults.length > 0,
};
