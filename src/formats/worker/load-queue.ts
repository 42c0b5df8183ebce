import { mergeModels } from '../../model/merge';
import type { Model } from '../../model/model';
import { Signal } from '../../model/signal';
import { planJobs, type ReadProgress, type Source } from './job';
import { ReaderPool } from './reader-pool';

export interface LoadStatus extends ReadProgress {
  readonly fileName: string;
}

/** Reads files one load after another, so that they arrive in the order in which they were asked for. */
export class LoadQueue {
  readonly statusChanged = new Signal();
  /** Not for a load that was cancelled. */
  readonly failed = new Signal<unknown>();
  readonly #pool = new ReaderPool();
  #status: LoadStatus | null = null;
  #controller = new AbortController();
  #last: Promise<unknown> = Promise.resolve();

  /** Null when nothing is loading. */
  get status(): LoadStatus | null {
    return this.#status;
  }

  /** Hands all the sources to `use` as one model. If any fails, or the load is cancelled, it gets none. */
  async load(sources: readonly Source[], use: (model: Model) => void): Promise<void> {
    const { signal } = this.#controller;
    const loading = this.#last.then(async () => {
      const models: Model[] = [];
      for (const job of planJobs(sources, document.baseURI)) {
        let isReading = true;
        // Progress comes by another channel than the result, and may come after it.
        const report = (progress: ReadProgress): void =>
          void (isReading && this.#report({ ...progress, fileName: job.name }));
        report({ stage: 'reading', fraction: null });
        try {
          models.push(await this.#pool.read(job, signal, report));
        } finally {
          isReading = false;
          this.#report(null);
        }
      }
      use(models.reduce(mergeModels));
    });
    this.#last = loading.catch((error: unknown) => signal.aborted || this.failed.emit(error));
    return loading;
  }

  /** Pending loads reject with an AbortError. */
  cancel(): void {
    this.#controller.abort(new DOMException('The load was cancelled.', 'AbortError'));
    this.#controller = new AbortController();
  }

  dispose(): void {
    this.cancel();
    this.#pool.dispose();
  }

  #report(status: LoadStatus | null): void {
    this.#status = status;
    this.statusChanged.emit();
  }
}
