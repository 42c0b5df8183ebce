import { readyElement } from '../viewers/partscope-element';
import type { MeshViewer } from './viewer';

export async function startPartscope(): Promise<MeshViewer> {
  const element = await readyElement();
  const { inspector } = element;
  return {
    open(file, onRead) {
      element.addEventListener('modelchange', onRead, { once: true });
      return inspector.open(file);
    },
    hits: async ([x, y]) => (await inspector.pick(x, y)) !== null,
    triangles: () => inspector.totals().triangles,
  };
}
