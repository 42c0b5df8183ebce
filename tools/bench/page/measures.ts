import type { DrawCount, FrameSample, PickSample, Pixel, Plan, View, Workload } from '../protocol';
import { noDraws } from './probes/draw-count';
import type { Viewer } from './viewers/viewer';

/** Runs that are thrown away, because they compile shaders and cold code. */
const WARM_UP_RUNS = 3;
const COUNTED_PICKS = 5;
/** Lets the browser finish presenting a frame, which on a software GPU competes with the next sample. */
const SETTLE_MS = 100;

export async function timeOpen(viewer: Viewer, plan: Plan): Promise<number> {
  const bytes = await (await fetch(plan.modelUrl)).arrayBuffer();
  const file = new File([bytes], 'model.glb');
  const start = performance.now();
  await viewer.open(file, plan.stillView);
  return performance.now() - start;
}

export function timeFrames(viewer: Viewer, plan: Plan): Promise<FrameSample[]> {
  return sampleAfterWarmUp(plan.orbit, (view) => timeFrame(viewer, view));
}

export async function timePicks(viewer: Viewer, plan: Plan): Promise<PickSample[]> {
  await viewer.draw(plan.stillView);
  await settle();
  return sampleAfterWarmUp(plan.pixels, (pixel) => timePick(viewer, pixel));
}

/** The draws of one frame, and of the pick that has the median triangle count among the first few. */
export async function countDraws(viewer: Viewer, plan: Plan): Promise<Workload> {
  await viewer.draw(plan.orbit[0]);
  const frame = await drawsDuring(() => viewer.draw(plan.stillView));
  const picks: DrawCount[] = [];
  for (const pixel of plan.pixels.slice(0, COUNTED_PICKS)) {
    picks.push(await drawsDuring(() => viewer.pick(pixel)));
  }
  picks.sort((a, b) => a.triangles - b.triangles);
  return { frame, pick: picks[Math.floor(picks.length / 2)] };
}

async function timeFrame(viewer: Viewer, view: View): Promise<FrameSample> {
  await settle();
  window.frameClock = { firstStart: null, busyMs: 0 };
  const start = performance.now();
  const drawn = viewer.draw(view);
  const setCameraMs = performance.now() - start;
  await drawn;
  const end = performance.now();

  const { firstStart, busyMs } = window.frameClock;
  if (firstStart === null) throw new Error('The viewer drew no animation frame after its camera moved.');
  // The idle wait for the display's next refresh is left out: it would swamp a fast GPU's frame.
  return { totalMs: setCameraMs + (end - firstStart), mainThreadMs: setCameraMs + busyMs };
}

async function timePick(viewer: Viewer, pixel: Pixel): Promise<PickSample> {
  const start = performance.now();
  const hit = await viewer.pick(pixel);
  return { ms: performance.now() - start, hit };
}

/** Warms up on the last inputs, so that no sample directly repeats the run before it. */
async function sampleAfterWarmUp<Input, Sample>(
  inputs: readonly Input[],
  measure: (input: Input) => Promise<Sample>,
): Promise<Sample[]> {
  for (const input of inputs.slice(-WARM_UP_RUNS)) await measure(input);
  const samples: Sample[] = [];
  for (const input of inputs) samples.push(await measure(input));
  return samples;
}

async function drawsDuring(action: () => Promise<unknown>): Promise<DrawCount> {
  window.drawCount = noDraws();
  await action();
  return { ...window.drawCount };
}

function settle(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
}
