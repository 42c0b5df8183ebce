/** Runs before the page's own scripts, and watches what they ask of the browser and the GPU. */

import type { DrawCount } from '../../protocol';
import { uploadsSince, watchUploads } from './count-uploads';
import { countWebGlDraws, watchWebGlExtensions } from './count-webgl';
import { countWebGpuDraws, watchWebGpuObjects, type Triangles } from './count-webgpu';
import { startFrameClock, watchAnimationFrames } from './frame-clock';

const probes = { startFrameClock, countDraws, uploadsSince };

declare global {
  interface Window {
    probes: typeof probes;
  }
}

window.probes = probes;
watchAnimationFrames();
watchWebGlExtensions();
watchWebGpuObjects();
watchUploads();

/** Counting slows every draw call, so it lasts only for the action, which must wait for the GPU to finish. */
async function countDraws(action: () => Promise<unknown>): Promise<DrawCount> {
  const draws: Triangles[] = [];
  const record = (triangles: Triangles): void => void draws.push(triangles);
  const counting = new AbortController();
  countWebGlDraws(record, counting.signal);
  countWebGpuDraws(record, counting.signal);
  await action().finally(() => counting.abort());
  const counts = await Promise.all(draws.map((draw) => (typeof draw === 'number' ? draw : draw())));
  return { calls: counts.length, triangles: counts.reduce((sum, count) => sum + count, 0) };
}
