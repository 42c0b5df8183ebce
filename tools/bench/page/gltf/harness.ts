import type { Detail, FrameSample, Harness, Hit, PickSample, Pixel } from '../../protocol';
import { inTurn, timeBatches, timeCall, timeFrame, warmUp } from '../timing';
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
    const { ms: openMs } = await timeCall(() => viewer.open(file, view));
    if (!viewer.levelsOfDetail) return { openMs, simplifyMs: null };
    const { ms: simplifyMs } = await timeCall(viewer.levelsOfDetail.ready);
    await viewer.draw(view);
    return { openMs, simplifyMs };
  },

  draw: (view) => viewer.draw(view),
  timeFrames: (views, detail, least) =>
    drawing(detail, (draw) => inTurn(views, (view) => timeFrame(() => draw(view)), least)),
  countFrame: (view, detail) => drawing(detail, (draw) => window.probes.countDraws(() => draw(view))),

  async timePicks(pixels, least) {
    const { pick } = viewer;
    if (!pick) return [];
    await warmUp(pixels, pick);
    const timePick = async (pixel: Pixel): Promise<PickSample> => {
      const { ms, result } = await timeCall(() => pick(pixel));
      return { ms, hit: plain(result) };
    };
    return inTurn(pixels, timePick, least);
  },
  countPick: (pixel) => window.probes.countDraws(async () => viewer.pick?.(pixel)),

  async timeRays(pixels) {
    const { raycast } = viewer;
    if (!raycast) return { ms: [], hits: [] };
    return { ms: await timeBatches(pixels, raycast), hits: pixels.map(raycast).map(plain) };
  },

  async timeSelections(names, least) {
    const clear = viewer.selectorOf(null);
    let selected: string | null = null;
    const timeSelection = async (name: string): Promise<FrameSample> => {
      if (name === selected) await clear();
      selected = name;
      return timeFrame(viewer.selectorOf(name));
    };
    const samples = await inTurn(names, timeSelection, least);
    // A highlight that stayed would add to the cost of the frames that follow.
    await clear();
    return samples;
  },
};

async function drawing<Result>(
  detail: Detail,
  use: (draw: Viewer['draw']) => Promise<Result>,
): Promise<Result> {
  const simplified = detail === 'moving' ? viewer.levelsOfDetail : undefined;
  const result = await use((simplified ?? viewer).draw);
  // Otherwise the frame in full detail would begin unasked, and run into the next measure.
  await simplified?.rest();
  return result;
}

function plain(hit: Hit | null): Hit | null {
  return hit && { name: hit.name, point: hit.point };
}
