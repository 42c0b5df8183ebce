import type { View, Viewport } from '../geometry/view';
import { isOutOfMemory } from '../model/failures';
import { Options } from '../model/state/options';
import type { Signal } from '../model/signal';
import type { Workspace } from '../model/workspace';
import { DeviceKeeper } from './device-keeper';
import { DISPLAY_CHOICES, type Display } from './display';
import { FrameLoop } from './frame-loop';
import type { FrameState } from './frame-state';
import { Marks } from './marks';
import type { PickSample } from './pick-pass';
import type { Renderer } from './renderer';
import { isSameViewport, measureViewport, watchViewport } from './viewport';

/** After this long without movement, the view is drawn in full detail. */
const REST_MS = 150;
/** A model that comes sooner than this is drawn quicker without a rehearsal, since it needs only some of the pipelines. */
const REHEARSE_AFTER_MS = 1000;

/** Keeps a canvas showing a workspace, and draws only when something changes. */
export class Stage {
  readonly display = new Options<Display>(DISPLAY_CHOICES);
  readonly marks = new Marks();
  readonly device: DeviceKeeper;
  readonly statusChanged: Signal;
  readonly #loop = new FrameLoop(() => this.#draw().catch((error: unknown) => this.#recoverFrom(error)));
  #isUploading = false;
  #wantsRest = false;
  #moves = 0;
  #drawnFor: Viewport | null = null;

  /** `nextFrame` is called at the start of each frame, and may ask for another. */
  constructor(
    private readonly canvas: HTMLCanvasElement,
    workspace: Workspace,
    private readonly nextFrame: () => FrameState,
    signal: AbortSignal,
  ) {
    this.device = new DeviceKeeper(canvas, workspace, signal);
    this.statusChanged = this.device.changed;
    const redraw = (): void => this.requestFrame();
    for (const source of [
      workspace.modelChanged,
      workspace.selection.changed,
      workspace.visibility.changed,
      workspace.colouring.changed,
      workspace.section.changed,
      workspace.explode.changed,
      workspace.xray.changed,
      workspace.blend.changed,
      this.marks.changed,
      this.display.changed,
      this.device.changed,
    ]) {
      source.listen(redraw);
    }
    watchViewport(canvas, redraw, signal);
    this.device.changed.listen(() => setTimeout(() => this.#rehearse(), REHEARSE_AFTER_MS));
  }

  get unavailable(): string | null {
    return this.device.unavailable;
  }

  requestFrame(): void {
    this.#loop.request();
  }

  /** Resolves when the GPU has finished a frame of the present state, or there is no GPU to wait for. */
  async finished(atRest = false): Promise<void> {
    let started: Promise<void>;
    do {
      await (started = this.device.started);
      this.#followViewport();
      if (atRest) this.#rehearse();
      do {
        if (atRest && (this.#loop.isWanted || this.#renderer?.isSimplified)) this.#rest();
        await this.#loop.finished();
      } while (this.#isUploading);
    } while (started !== this.device.started);
  }

  /** Resolves when a large model is ready to move quickly. Otherwise that work begins when it first moves. */
  async idle(): Promise<void> {
    await this.finished();
    await this.#renderer?.prepareToMove();
  }

  /** Call when a large model is on its way. */
  async prepareForLarge(): Promise<void> {
    await this.device.started;
    await this.#renderer?.compile(this.display.get());
  }

  /** The present view without the pivot's cube; null if there is no device. */
  async capture(): Promise<ImageBitmap | null> {
    await this.finished();
    const state = { ...this.nextFrame(), pivotOpacity: 0 };
    const renderer = this.#renderer;
    if (!renderer?.upload(this.display.get(), state.view)) return null;
    // A canvas can be read only in the task that drew it.
    renderer.draw(state, { marks: this.marks.all, atRest: true }).catch(() => {});
    const picture = await createImageBitmap(this.canvas);
    if (await renderer.hasDevice()) return picture;
    // That of a lost device is blank, and might be stored with a note.
    this.device.replace(renderer, 'loss');
    return this.capture();
  }

  /** The id and depth pass about one pixel; null if there is no device, or the model is not yet on it. */
  async sample(view: View, column: number, row: number): Promise<PickSample[] | null> {
    const renderer = this.#renderer;
    this.#followViewport();
    try {
      return renderer?.upload(this.display.get(), view) ? await renderer.sample(view, column, row) : null;
    } catch (error) {
      // A readback is aborted when its device is lost.
      if (!(error instanceof DOMException)) this.#recoverFrom(error);
      return null;
    }
  }

  get #renderer(): Renderer | null {
    return this.device.renderer;
  }

  /** An upload or a frame that broke off has left the renderer with only some of the model. */
  #recoverFrom(error: unknown): void {
    if (!isOutOfMemory(error)) throw error;
    if (this.#renderer) this.device.replace(this.#renderer, 'memory');
  }

  /** The browser tells of a resize only at its next frame, and of an emulated pixel ratio perhaps never. */
  #followViewport(): void {
    if (this.#drawnFor && !isSameViewport(this.#drawnFor, measureViewport(this.canvas))) this.requestFrame();
  }

  async #draw(): Promise<unknown> {
    const state = this.nextFrame();
    this.#drawnFor = state.view;
    this.#isUploading = false; // Or an upload that throws would be awaited for ever.
    this.#isUploading = this.#renderer?.upload(this.display.get(), state.view) === false;
    if (this.#isUploading) return this.requestFrame();
    const [renderer, atRest] = [this.#renderer, this.#wantsRest];
    this.#wantsRest = false;
    // It rejects only with a lost device.
    const drawn = renderer?.draw(state, { marks: this.marks.all, atRest }).catch(() => {});
    // A frame in which nothing moves, as when the pivot's cube fades, does not put the rest off.
    if (!renderer?.hasMoved) return drawn;
    const move = ++this.#moves;
    await drawn;
    setTimeout(() => move === this.#moves && renderer.isSimplified && this.#rest(), REST_MS);
  }

  #rehearse(): void {
    if (this.canvas.clientWidth > 0 && this.#renderer?.rehearse()) this.requestFrame();
  }

  #rest(): void {
    this.#wantsRest = true;
    this.requestFrame();
  }
}
