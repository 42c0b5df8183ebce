import type { Drawing } from '../../model/drawing/drawing';
import { explain } from '../../model/failures';
import { Signal } from '../../model/signal';
import { unlessAborted, WatchedWorker } from '../../model/watched-worker';
import type { SheetRequest } from '../../review/sheet/sheet-request';
import type { MakeInWorker } from './sheet.worker';

/** Makes one sheet at a time, in a worker of its own. */
export class SheetMaker {
  readonly changed = new Signal();
  #progress: number | null = null;
  #running: AbortController | null = null;

  /** From 0 to 1; null while no sheet is being made. */
  get progress(): number | null {
    return this.#progress;
  }

  /** Cancels the last. `gather` may wait, for a model to finish loading say; `show` is the last step. */
  async make(
    gather: () => Promise<SheetRequest>,
    show: (drawing: Drawing, signal: AbortSignal) => Promise<void>,
  ): Promise<void> {
    this.cancel();
    const running = (this.#running = new AbortController());
    const { signal } = running;
    const report = (progress: number | null): void => {
      if (this.#running !== running) return;
      this.#progress = progress;
      this.changed.emit();
    };
    const worker = new WatchedWorker<MakeInWorker>(
      new Worker(new URL('./sheet.worker.ts', import.meta.url), { type: 'module' }),
    );
    report(0);
    try {
      const request = await unlessAborted(gather(), signal);
      const drawing = await worker
        .run((make, relay) => make(request, relay(report)), signal)
        .catch((cause: unknown) => {
          signal.throwIfAborted();
          throw new Error(`The sheet could not be made. ${explain(cause)}`, { cause });
        });
      await unlessAborted(show(drawing, signal), signal);
    } finally {
      worker.stop();
      report(null);
      if (this.#running === running) this.#running = null;
    }
  }

  /** The call that is cancelled rejects with an AbortError. */
  cancel(): void {
    this.#running?.abort(new DOMException('Making the sheet was cancelled.', 'AbortError'));
  }
}
