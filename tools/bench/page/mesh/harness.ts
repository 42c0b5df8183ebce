import type { MeshHarness } from '../../mesh/protocol';
import { VIEWPORT } from '../../protocol';
import type { MeshViewer } from './viewer';

/** Pixels are tried along a spiral from the middle of the view, which may itself be empty. */
const MOST_PICKS = 200;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

let viewer: MeshViewer;
let file: File;

export const meshHarness: MeshHarness = {
  async prepare(id, url) {
    viewer =
      id === 'partscope'
        ? await (await import('./partscope')).startPartscope()
        : (await import('./three')).startThree();
    file = new File([await (await fetch(url)).blob()], url.slice(1));
  },
  async measure() {
    let readMs = NaN;
    const start = performance.now();
    await viewer.open(file, () => (readMs = performance.now() - start));
    await pickUntilHit();
    return { readMs, openMs: performance.now() - start, triangles: viewer.triangles() };
  },
};

async function pickUntilHit(): Promise<void> {
  for (let step = 0; step < MOST_PICKS; step++) {
    const [radius, angle] = [(VIEWPORT.height / 2) * Math.sqrt(step / MOST_PICKS), step * GOLDEN_ANGLE];
    if (
      await viewer.hits([
        VIEWPORT.width / 2 + radius * Math.cos(angle),
        VIEWPORT.height / 2 + radius * Math.sin(angle),
      ])
    )
      return;
  }
  throw new Error('No pick hit the model.');
}
