import { readyElement } from './partscope-element';
import type { Viewer } from './viewer';

export async function startPartscope(): Promise<Viewer> {
  const { inspector } = await readyElement();

  return {
    // Partscope frames what it opens, so its first frame shows the whole model from a view of its own.
    open: (file) => inspector.open(file),
    draw({ eye, target, up, fov }) {
      inspector.camera.set({ eye, target, up, fov });
      return inspector.rendered();
    },
    async pick([x, y]) {
      const hit = await inspector.pick(x, y);
      return hit && { name: inspector.part(hit.part).name, point: hit.point };
    },
  };
}
