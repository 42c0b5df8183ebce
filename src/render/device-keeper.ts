import { Signal } from '../model/signal';
import type { Workspace } from '../model/workspace';
import { createEngine, whyNoWebGpu } from './engine';
import { Renderer } from './renderer';

/** A fault that recurs more than `most` times within a minute will go on doing so, and gets no further device. */
const FAULTS = {
  loss: {
    most: 3,
    advice: 'The GPU keeps failing. Try again; on a machine with no GPU, run “partscope --software-gpu”.',
  },
  // A fresh device has room for a model that did not fit beside the last one.
  memory: {
    most: 1,
    advice: 'There is not enough memory to draw what is open. Close a file, or other tabs and programs.',
  },
};
type Fault = keyof typeof FAULTS;

/** Keeps a renderer on a working device. All that is on one can be built again from the workspace. */
export class DeviceKeeper {
  /** A renderer has started, or `unavailable` has changed. */
  readonly changed = new Signal();
  /** Why nothing can be drawn, and what to do about it; null if all is well. */
  unavailable: string | null = null;
  /** Whether there has been a device, so that another try is worth making. */
  hasWorked = false;
  renderer: Renderer | null = null;
  /** Resolves when the latest device is there, or cannot be had. */
  started: Promise<void>;
  #faults: { readonly fault: Fault; readonly time: number }[] = [];

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly workspace: Workspace,
    private readonly signal: AbortSignal,
  ) {
    signal.addEventListener('abort', () => this.#release());
    workspace.modelChanged.listen(() => workspace.isComplete && this.tryAgain());
    this.started = this.#start();
  }

  /** Asks for a device again, if it has given up on them. */
  tryAgain(): void {
    if (!this.unavailable || !this.hasWorked) return;
    this.#faults = [];
    this.started = this.#start();
    this.#report(null);
  }

  /** Does nothing if that renderer has been replaced already. */
  replace(renderer: Renderer, fault: Fault): void {
    if (renderer !== this.renderer) return;
    this.#release();
    const now = performance.now();
    this.#faults = [...this.#faults.filter(({ time }) => now - time < 60_000), { fault, time: now }];
    const { most, advice } = FAULTS[fault];
    if (this.#faults.filter((each) => each.fault === fault).length > most) this.#report(advice);
    else this.started = this.#start();
  }

  async #start(): Promise<void> {
    try {
      const reason = await whyNoWebGpu();
      if (reason) return this.#report(this.hasWorked ? FAULTS.loss.advice : reason);
      const engine = await createEngine(this.canvas);
      if (this.signal.aborted) return engine.dispose();
      const renderer = (this.renderer = new Renderer(engine, this.workspace));
      void engine._device.lost.then(() => this.replace(renderer, 'loss'));
      // A buffer that could not be had makes every frame that uses it invalid, and throws nothing.
      engine._device.addEventListener('uncapturederror', ({ error }) => {
        if (error instanceof GPUOutOfMemoryError) this.replace(renderer, 'memory');
      });
      this.hasWorked = true;
      this.#report(null);
    } catch (error) {
      this.#report(
        `WebGPU could not be started (${String(error)}). Restart the browser, or update the graphics driver.`,
      );
    }
  }

  #release(): void {
    this.renderer?.dispose();
    this.renderer = null;
  }

  #report(unavailable: string | null): void {
    this.unavailable = unavailable;
    this.changed.emit();
  }
}
