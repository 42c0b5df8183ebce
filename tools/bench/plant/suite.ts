import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { inFreshPage, SETTLE_MS, type Bench } from '../bench';
import { plant } from '../gltf/scenes/plant';
import type { Options } from '../options';
import type { Suite } from '../suite';
import { plantActions } from './actions';
import { formatPlantReport, type PlantReport } from './report';
import { timeAction, type Timing } from './stopwatch';

/** The plant has this many parts for each of the usual glTF scene's. */
const SIZE_RATIO = 50;
const SMALL_PARTS = 250;
/** The least that has room for both panels, since a software GPU pays for each pixel. */
const WINDOW = { width: 1000, height: 480 };
const PATIENCE_MS = 300_000;

/** Works through a generated plant as a user would, in the whole page. */
async function run(bench: Bench, options: Options): Promise<PlantReport> {
  const parts = options.parts * SIZE_RATIO;
  console.error('Generating the plant...');
  const save = async (name: string, glb: Uint8Array): Promise<string> => {
    await writeFile(join(bench.folder, name), glb);
    return join(bench.folder, name);
  };
  const { glb, summary } = plant(parts);
  const files = {
    parts,
    nested: await save('plant.glb', glb),
    flat: await save('flat-plant.glb', plant(parts, true).glb),
    small: await save('skid.glb', plant(SMALL_PARTS).glb),
    smallParts: SMALL_PARTS,
  };
  const isRasterised = bench.gpu === 'hardware';
  const probePath = isRasterised ? undefined : join(import.meta.dirname, 'skip-rasterising.js');
  return inFreshPage(
    bench,
    { label: 'Partscope', page: '/index.html?src=/skid.glb', probePath },
    async (page) => {
      page.setDefaultTimeout(PATIENCE_MS);
      await page.setViewportSize(WINDOW);
      await page.getByText(`${SMALL_PARTS} parts`).waitFor();
      await page.waitForTimeout(SETTLE_MS);
      const timings: Timing[] = [];
      for (const [name, act] of plantActions(page, files)) {
        console.error(`${name}...`);
        timings.push(await timeAction(bench.browser, page, name, act));
      }
      return { summary, isRasterised, timings };
    },
  );
}

export const plantSuite: Suite<PlantReport> = {
  run,
  format: formatPlantReport,
  needsApp: () => true,
};
