import { VIEWPORT } from '../../protocol';

export function createCanvas(): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), VIEWPORT);
  canvas.style.cssText = `display: block; width: ${VIEWPORT.width}px; height: ${VIEWPORT.height}px`;
  return document.body.appendChild(canvas);
}

/** Resolves once the callback has returned, so what follows is not timed as part of it. */
export function inAnimationFrame(callback: () => void): Promise<void> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => {
      callback();
      resolve();
    });
  });
}

/** Blocks until the GPU has finished. Chromium's `gl.finish()` does not, but reading a pixel must. */
export function finishWebGl(canvas: HTMLCanvasElement): void {
  const gl = canvas.getContext('webgl2');
  if (!gl) throw new Error('The viewer is not drawing with WebGL 2.');
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
}
