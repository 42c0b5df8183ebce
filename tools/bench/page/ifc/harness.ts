import type { IfcHarness, IfcViewerId } from '../../ifc/protocol';
import type { IfcViewer } from './viewer';

/** Imported on demand, so that a page runs the code of one viewer only. */
const STARTERS: Readonly<Record<IfcViewerId, () => Promise<IfcViewer>>> = {
  partscope: async () => (await import('./partscope')).startPartscope(),
  'web-ifc': async () => (await import('./web-ifc')).startWebIfc(),
  'ifc-lite': async () => (await import('./ifc-lite')).startIfcLite(),
};

let viewer: IfcViewer;
let file: File;

export const ifcHarness: IfcHarness = {
  async prepare(id, url, warmUpText) {
    viewer = await STARTERS[id]();
    if (viewer.clear) await viewer.open(new File([warmUpText], 'warm-up.ifc'), () => {});
    viewer.clear?.();
    file = new File([await (await fetch(url)).blob()], 'model.ifc');
  },
  async measure() {
    let firstMs: number | undefined;
    const start = performance.now();
    await viewer.open(file, () => (firstMs ??= performance.now() - start));
    const completeMs = performance.now() - start;
    return { firstMs: firstMs ?? completeMs, completeMs, triangles: viewer.triangles() };
  },
};
