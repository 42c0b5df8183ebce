import { proxy, wrap } from 'comlink';
import type { Drawing } from '../../model/drawing/drawing';
import { Signal } from '../../model/signal';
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
    const worker = new Worker(new URL('./sheet.worker.ts', import.meta.url), { type: 'module' });
    const stopped = new Promise<never>((_, reject) => {
      signal.addEventListener('abort', () => reject(signal.reason as Error));
      worker.addEventListener('error', () =>
        reject(new Error('The sheet could not be made. Its worker stopped.')),
      );
    });
    const work = async (): Promise<void> =>
      show(await wrap<MakeInWorker>(worker)(await gather(), proxy(report)), signal);
    report(0);
    try {
      await Promise.race([work(), stopped]);
    } finally {
      worker.terminate();
      report(null);
      if (this.#running === running) this.#running = null;
    }
  }

  /** The call that is cancelled rejects with an AbortError. */
  cancel(): void {
    this.#running?.abort(new DOMException('Making the sheet was cancelled.', 'AbortError'));
  }
}
