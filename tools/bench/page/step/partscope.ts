import { diagonalOf } from '../../view';
import { readyElement } from '../viewers/partscope-element';
import type { StepViewer } from './viewer';

export async function startPartscope(): Promise<StepViewer> {
  const element = await readyElement();
  const { inspector } = element;
  return {
    open(file, onTree) {
      element.addEventListener('modelchange', onTree, { once: true });
      return inspector.open(file);
    },
    figures() {
      const { occurrences, triangles, bounds, volume } = inspector.totals();
      return { parts: occurrences, triangles, diagonal: bounds ? diagonalOf(bounds) : 0, volume };
    },
    cancel: () => inspector.cancel(),
  };
}
