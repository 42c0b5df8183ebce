import type { StepHarness, StepViewerSpec } from '../../step/protocol';
import { timeCancel, timeOpen } from './measures';
import type { StepViewer } from './viewer';

let viewer: StepViewer;
let file: File;

export const stepHarness: StepHarness = {
  async prepare(spec, modelUrl) {
    viewer = await startViewer(spec);
    // Like a dropped file, a blob is held outside the renderer, so each viewer pays for its own copy.
    file = new File([await (await fetch(modelUrl)).blob()], 'model.step');
  },
  timeOpen: () => timeOpen(viewer, file),
  figures: () => viewer.figures(),
  timeCancel: () => timeCancel(viewer, file),
};

/** Imported on demand, so that a page runs the code of one viewer only. */
async function startViewer(spec: StepViewerSpec): Promise<StepViewer> {
  return spec.id === 'partscope'
    ? (await import('./partscope')).startPartscope()
    : (await import('./occt')).startOcct(spec);
}
