import type { Detail, Harness, Hit, View } from '../../protocol';
import { inTurn, timeBatches, timeFrame, warmUp } from '../timing';
import { startViewer } from '../viewers/start';
import type { Viewer } from '../viewers/viewer';

let viewer: Viewer;
let file: File;

export const gltfHarness: Harness = {
  async prepare(id, modelUrl) {
    viewer = await startViewer(id);
    file = new File([await (await fetch(modelUrl)).arrayBuffer()], 'model.glb');
  },

  async open(view) {
    const start = performance.now();
    await viewer.open(file, view);
    const opened = performance.now();
    const openMs = opened - start;
    if (!viewer.levelsOfDetail) return { openMs, simplifyMs: null };
    await viewer.levelsOfDetail.ready();
    const simplifyMs = performance.now() - opened;
    await viewer.draw(view);
    return { openMs, simplifyMs };
  },

  timeFrames: (views, detail) => inTurn(views, (view) => measureFrame(view, detail, timeFrame)),
  countFrame: (view, detail) => measureFrame(view, detail, window.probes.countDraws),

  async timePicks(pixels) {
    const { pick } = viewer;
    if (!pick) return [];
    await warmUp(pixels, pick);
    return inTurn(pixels, async (pixel) => {
      const start = performance.now();
      const hit = await pick(pixel);
      return { ms: performance.now() - start, hit: plain(hit) };
    });
  },
  countPick: (pixel) => window.probes.countDraws(async () => viewer.pick?.(pixel)),

  async timeRays(pixels) {
    const { raycast } = viewer;
    if (!raycast) return { ms: [], hits: [] };
    return { ms: await timeBatches(pixels, raycast), hits: pixels.map(raycast).map(plain) };
  },

  async timeSelections(names) {
    const clear = viewer.selectorOf(null);
    let selected: string | null = null;
    const samples = await inTurn(names, async (name) => {
      if (name === selected) await clear();
      selected = name;
      return timeFrame(viewer.selectorOf(name));
    });
    // A highlight that stayed would add to the cost of the frames that follow.
    await clear();
    return samples;
  },
};

async function measureFrame<Result>(
  view: View,
  detail: Detail,
  measure: (draw: () => Promise<void>) => Promise<Result>,
): Promise<Result> {
  const simplified = detail === 'moving' ? viewer.levelsOfDetail : undefined;
  const result = await measure(() => (simplified ?? viewer).draw(view));
  // Otherwise the frame in full detail would begin unasked, and run into the next sample.
  await simplified?.rest();
  return result;
}

function plain(hit: Hit | null): Hit | null {
  return hit && { name: hit.name, point: hit.point };
}
