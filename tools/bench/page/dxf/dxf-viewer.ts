import fontUrl from '@fontsource/arimo/files/arimo-latin-400-normal.woff?url';
import { DxfViewer } from 'dxf-viewer';
import { VIEWPORT } from '../../protocol';
import { finishWebGl, inAnimationFrame } from '../viewers/canvas';
import type { SheetViewer } from './viewer';

/** With a worker, as its docs advise, and without anti-aliasing, which a software GPU is slow at. */
export function startDxfViewer(): SheetViewer {
  const container = document.body.appendChild(document.createElement('div'));
  const viewer = new DxfViewer(container, {
    canvasWidth: VIEWPORT.width,
    canvasHeight: VIEWPORT.height,
    antialias: false,
  });
  // Started ahead of need, as Partscope's is.
  const worker = new Worker(new URL('./dxf-viewer.worker.ts', import.meta.url), { type: 'module' });
  return {
    async open(file) {
      await viewer.Load({
        url: URL.createObjectURL(file),
        fonts: [fontUrl],
        workerFactory: () => worker,
        progressCbk: null,
      });
      finishWebGl(viewer.GetCanvas());
    },
    show: ({ x, y, width }) =>
      inAnimationFrame(() => {
        const origin = viewer.GetOrigin();
        const { frame } = viewer.GetRenderer()!.info.render;
        viewer.SetView(
          viewer
            .GetCamera()
            .position.clone()
            .set(x - origin.x, y - origin.y, 0),
          width,
        );
        // Its controls draw by themselves if they see that the camera has moved.
        if (viewer.GetRenderer()!.info.render.frame === frame) viewer.Render();
        finishWebGl(viewer.GetCanvas());
      }),
    sharp: () => Promise.resolve(),
  };
}
