import { VIEWPORT } from '../../protocol';
import { inAnimationFrame } from '../viewers/canvas';
import { readyElement } from '../viewers/partscope-element';
import type { SheetViewer } from './viewer';

export async function startPartscope(): Promise<SheetViewer> {
  const { inspector } = await readyElement();
  // A canvas draws only once its pixels are needed.
  const finish = (): void =>
    void inspector.sheet.element.querySelector('canvas')!.getContext('2d')!.getImageData(0, 0, 1, 1);
  return {
    open: (file) => inspector.open(file).then(finish),
    show({ x, y, width }) {
      inspector.sheet.camera = { x, y, scale: VIEWPORT.width / width };
      // The sheet has asked for its frame already, so this comes after it.
      return inAnimationFrame(finish);
    },
    sharp: () => inspector.rendered().then(finish),
  };
}
