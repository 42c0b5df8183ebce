import { AdvancedDynamicTexture } from '@babylonjs/gui/2D/advancedDynamicTexture';
import type { Viewport } from '../geometry/view';
import { sceneWithoutGpu } from '../navigation/scene-without-gpu';
import { RecordsControl, type SheetFrame } from './records-control';

export { loadFontsFor } from './paint/fonts';

/**
 * The GUI that shows the sheet. A GUI always paints on a 2D canvas, and this one is put on the page as it is. Going
 * through a texture would cost a second device and an upload for each frame, and would not work without WebGPU.
 */
export class SheetGui {
  readonly canvas: HTMLCanvasElement;
  readonly #gui = new AdvancedDynamicTexture('sheet', {
    width: 1,
    height: 1,
    scene: sceneWithoutGpu(),
    useStandalone: true,
  });
  readonly #records: RecordsControl;

  constructor(requestFrame: () => void) {
    this.#records = new RecordsControl(requestFrame);
    this.#gui.useInvalidateRectOptimization = false;
    this.#gui.addControl(this.#records);
    this.canvas = this.#gui.getContext().canvas as HTMLCanvasElement;
  }

  /** False while a picture is still being painted. */
  get isFinished(): boolean {
    return this.#records.isFinished;
  }

  draw(frame: SheetFrame, { width, height }: Viewport): void {
    const gui = this.#gui;
    if (width !== this.canvas.width || height !== this.canvas.height) this.#resize(width, height);
    this.#records.frame = frame;
    gui.markAsDirty();
    gui._checkUpdate(null);
  }

  clear(): void {
    this.#records.clear();
    this.#resize(1, 1);
  }

  dispose(): void {
    this.clear();
    this.#gui.dispose();
  }

  #resize(width: number, height: number): void {
    this.#gui.scaleTo(width, height);
    // Each size is a new texture, and an engine with no GPU lists them for ever.
    this.#gui.getScene()!.getEngine().clearInternalTexturesCache();
  }
}
