import { VIEWPORT } from '../../protocol';
import { readyElement } from '../viewers/partscope-element';
import type { IfcViewer } from './viewer';

export async function startPartscope(): Promise<IfcViewer> {
  const element = await readyElement();
  const { inspector } = element;
  return {
    async open(file, onDrawn) {
      // The IFC reader makes no preview until it has a mesh.
      element.addEventListener('modelchange', () => void inspector.rendered().then(onDrawn), { once: true });
      await inspector.open(file);
      onDrawn();
      await inspector.pick(VIEWPORT.width / 2, VIEWPORT.height / 2);
    },
    triangles: () => inspector.totals().triangles,
  };
}
