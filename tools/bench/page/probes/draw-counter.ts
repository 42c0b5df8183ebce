/** Runs before the page's own scripts, and counts what they ask WebGL and WebGPU to draw. */

import type { DrawCount } from '../../protocol';
import { countWebGlDraws } from './count-webgl';
import { countWebGpuDraws } from './count-webgpu';
import { addDraws, noDraws } from './draw-count';

declare global {
  interface Window {
    /** Assign a new one to reset it. */
    drawCount: DrawCount;
  }
}

window.drawCount = noDraws();

const record = (draws: DrawCount): void => addDraws(window.drawCount, draws);
countWebGlDraws(record);
countWebGpuDraws(record);
