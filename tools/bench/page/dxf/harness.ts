import type { DxfHarness, SheetView } from '../../dxf/protocol';
import { timeCall } from '../timing';
import { inAnimationFrame } from '../viewers/canvas';
import type { SheetViewer } from './viewer';

const STEPS = 24;

let viewer: SheetViewer;
let file: File;

/** The mean time of a frame, along views that are given by a fraction of the way. */
async function timeMove(viewAt: (fraction: number) => SheetView): Promise<number> {
  await viewer.show(viewAt(0)).then(() => viewer.sharp());
  await viewer.show(viewAt(0));
  // By the frames' own times, so that two viewers which keep up with the screen get the same figure.
  const frameTime = (): number => Number(document.timeline.currentTime);
  const start = frameTime();
  for (let step = 1; step <= STEPS; step++) await viewer.show(viewAt(step / STEPS));
  await inAnimationFrame(() => {});
  return Math.round(((frameTime() - start) / (STEPS + 1)) * 10) / 10;
}

async function timeSharp(view: SheetView): Promise<number> {
  await viewer.sharp();
  return (await timeCall(() => viewer.show(view).then(() => viewer.sharp()))).ms;
}

export const dxfHarness: DxfHarness = {
  async prepare(id, url) {
    viewer =
      id === 'partscope'
        ? await (await import('./partscope')).startPartscope()
        : (await import('./dxf-viewer')).startDxfViewer();
    file = new File([await (await fetch(url)).blob()], 'drawing.dxf');
  },
  async measure(whole) {
    const { x, y, width } = whole;
    return {
      openMs: (await timeCall(() => viewer.open(file))).ms,
      panMs: await timeMove((along) => ({ x: x + (width * (along - 0.5)) / 2, y, width: width / 2 })),
      zoomMs: await timeMove((along) => ({ x, y, width: width / 30 ** along })),
      sharpWholeMs: await timeSharp({ ...whole, width: width * 0.99 }),
      sharpCloseMs: await timeSharp({ ...whole, width: width / 10 }),
    };
  },
};
