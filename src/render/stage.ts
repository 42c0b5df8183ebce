import type { View, Viewport } from '../geometry/view';
import { Options } from '../model/state/options';
import { Signal } from '../model/signal';
import type { Workspace } from '../model/workspace';
import { DISPLAY_CHOICES, type Display } from './display';
import { createEngine, whyNoWebGpu } from './engine';
import { FrameLoop } from './frame-loop';
import type { FrameState } from './frame-state';
import { Marks } from './marks';
import type { PickSample } from './pick-pass';
import { Renderer } from './renderer';
import { isSameViewport, measureViewport, watchViewport } from './viewport';

/** A device that is lost this often within a minute will not last, so the stage stops asking for another. */
const MOST_LOSSES_A_MINUTE = 3;

/** After this long without movement, the view is drawn in full detail. */
const REST_MS = 150;
/** A model that comes sooner than this is drawn quicker without a rehearsal, since it needs only some of the pipelines. */
const REHEARSE_AFTER_MS = 1000;

/** Keeps a canvas showing a workspace: it gets a device, replaces a lost one, and draws when something changes. */
export class Stage {
  readonly display = new Options<Display>(DISPLAY_CHOICES);
  readonly marks = new Marks();
  readonly statusChanged = new Signal();
  /** Why nothing can be drawn, and what to do about it; null if all is well. */
  unavailable: string | null = null;
  readonly #loop = new FrameLoop(() => this.#draw());
  #renderer: Renderer | null = null;
  #started: Promise<void>;
  #isUploading = false;
  #wantsRest = false;
  #moves = 0;
  #losses: number[] = [];
  #drawnFor: Viewport | null = null;

  /** `nextFrame` is called at the start of each frame, and may ask for another. */
  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly workspace: Workspace,
    private readonly nextFrame: () => FrameState,
    private readonly signal: AbortSignal,
  ) {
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
    ]) {
      source.listen(redraw);
    }
    watchViewport(canvas, redraw, signal);
    signal.addEventListener('abort', () => this.#release());
    this.#started = this.#start();
  }

  requestFrame(): void {
    this.#loop.request();
  }

  /** Resolves when the GPU has finished a frame of the present state, or there is no GPU to wait for. */
  async finished(atRest = false): Promise<void> {
    await this.#started;
    this.#followViewport();
    if (atRest) this.#rehearse();
    do {
      if (atRest && (this.#loop.isWanted || this.#renderer?.isSimplified)) this.#rest();
      await this.#loop.finished();
    } while (this.#isUploading);
  }

  /** Resolves when a large model is ready to move quickly. Otherwise that work begins when it first moves. */
  async idle(): Promise<void> {
    await this.finished();
    await this.#renderer?.prepareToMove();
  }

  /** Call when a large model is on its way. */
  async prepareForLarge(): Promise<void> {
    await this.#started;
    await this.#renderer?.compile(this.display.get());
  }

  /** The present view without the pivot's cube; null if there is no device. */
  async capture(): Promise<ImageBitmap | null> {
    await this.finished();
    const state = { ...this.nextFrame(), pivotOpacity: 0 };
    if (!this.#renderer?.upload(this.display.get(), state.view)) return null;
    // A canvas can be read only in the task that drew it.
    this.#renderer.draw(state, { marks: this.marks.all, atRest: true }).catch(() => {});
    return createImageBitmap(this.canvas);
  }

  /** The id and depth pass about one pixel; null if there is no device, or the model is not yet on it. */
  async sample(view: View, column: number, row: number): Promise<PickSample[] | null> {
    const renderer = this.#renderer;
    this.#followViewport();
    try {
      return renderer?.upload(this.display.get(), view) ? await renderer.sample(view, column, row) : null;
    } catch (error) {
      // A readback is aborted when its device is lost.
      if (error instanceof DOMException) return null;
      throw error;
    }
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

  async #start(): Promise<void> {
    try {
      const reason = await whyNoWebGpu();
      if (reason) return this.#giveUp(reason);
      const engine = await createEngine(this.canvas);
      if (this.signal.aborted) return engine.dispose();
      this.#renderer = new Renderer(engine, this.workspace);
      setTimeout(() => this.#rehearse(), REHEARSE_AFTER_MS);
      void engine._device.lost.then(() => this.#recover());
      this.requestFrame();
    } catch (error) {
      this.#giveUp(
        `WebGPU could not be started (${String(error)}). Restart the browser, or update the graphics driver.`,
      );
    }
  }

  #recover(): void {
    if (this.signal.aborted) return;
    this.#release();
    this.#losses = [...this.#losses.filter((time) => performance.now() - time < 60_000), performance.now()];
    if (this.#losses.length <= MOST_LOSSES_A_MINUTE) this.#started = this.#start();
    else
      this.#giveUp(
        'The GPU keeps failing. Reload the page; on a machine with no GPU, run “partscope --software-gpu”.',
      );
  }

  #release(): void {
    this.#renderer?.dispose();
    this.#renderer = null;
  }

  #giveUp(reason: string): void {
    this.unavailable = reason;
    this.statusChanged.emit();
  }
}
