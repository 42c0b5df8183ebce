import type { Bench } from '../bench';
import { median, medians } from '../median';
import type { Pixel } from '../protocol';
import { orbitOf, pixelsNearMiddle, STILL_AZIMUTH, viewOfWhole } from '../view';
import { PICK_PIXELS, RAY_PIXELS } from './plan';
import type { PlantResult } from './results';
import { plant } from './scenes/plant';
import { inSession, serveScene, type Session } from './session';
import { PARTSCOPE } from './viewers';

/** Of the usual scene's parts: 1,000, 10,000 and 1,000,000. */
const PLANT_SIZES = [1 / 20, 1 / 2, 50];
const TRIED_PIXELS = 1000;
const WARM_UP_FRAMES = 2;
const FRAMES = 7;

/** Partscope alone, on plants too large for the peers, each with all of it in view. Smallest first. */
export async function measureScaling(bench: Bench, usualParts: number): Promise<PlantResult[]> {
  const results: PlantResult[] = [];
  for (const parts of PLANT_SIZES.map((size) => Math.ceil(usualParts * size))) {
    console.error(`Measuring a plant of ${parts} parts...`);
    const scene = plant(parts);
    const { bounds, summary } = scene;
    await serveScene(bench, scene);
    const figures = await inSession(bench, PARTSCOPE, async (session) => {
      const { call } = session;
      const { openMs } = await call('open', viewOfWhole(bounds, STILL_AZIMUTH));
      const pixels = await coveredPixels(session);
      const pickMs = median(
        (await call('timePicks', pixels.slice(0, PICK_PIXELS), PICK_PIXELS)).map(({ ms }) => ms),
      );
      const rayMs = median((await call('timeRays', pixels)).ms);
      const orbit = orbitOf(bounds, WARM_UP_FRAMES + FRAMES);
      const frames = await call('timeFrames', orbit, 'moving', orbit.length);
      const { totalMs, mainThreadMs } = medians(frames.slice(WARM_UP_FRAMES));
      return { openMs, pickMs, rayMs, frameMs: totalMs, mainThreadMs };
    });
    results.push({ parts, triangles: summary.triangles, ...figures });
  }
  return results;
}

/** Pixels that show a part. A miss has no surface point to find, and is cheaper. */
export async function coveredPixels({ call }: Session): Promise<Pixel[]> {
  const tried = pixelsNearMiddle(TRIED_PIXELS);
  const { hits } = await call('timeRays', tried);
  return tried.filter((_, at) => hits[at]).slice(0, RAY_PIXELS);
}
