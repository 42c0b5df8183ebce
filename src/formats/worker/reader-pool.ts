import { proxy, wrap, type Remote } from 'comlink';
import type { Model } from '../../model/model';
import { ImportError } from '../import-error';
import type { ReadJob, ReadProgress } from './job';
import type { ReaderApi } from './reader.worker';

interface ReaderWorker {
  readonly worker: Worker;
  readonly api: Remote<ReaderApi>;
  /** Resolves if the worker fails to start or dies. */
  readonly died: Promise<void>;
}

function startWorker(): ReaderWorker {
  const worker = new Worker(new URL('./reader.worker.ts', import.meta.url), { type: 'module' });
  const died = new Promise<void>((resolve) => worker.addEventListener('error', () => resolve()));
  return { worker, api: wrap<ReaderApi>(worker), died };
}

/** Runs reads off the main thread. One worker is kept warm, so that a file does not wait for scripts. */
export class ReaderPool {
  #idle: ReaderWorker | null = null;
  #disposed = false;

  constructor() {
    this.#keepWarm();
  }

  /** Aborting ends the worker, which is the only way to stop a reader that is busy. */
  async read(
    job: ReadJob,
    signal: AbortSignal,
    onProgress: (progress: ReadProgress) => void,
  ): Promise<Model> {
    signal.throwIfAborted();
    const reader = this.#idle ?? startWorker();
    this.#idle = null;
    const finished = new AbortController();
    const aborted = new Promise<void>((resolve) =>
      signal.addEventListener('abort', () => resolve(), { signal: finished.signal }),
    );
    const outcome = await Promise.race([
      reader.api.read(job, proxy(onProgress)).catch(() => {}),
      reader.died,
      aborted,
    ]);
    finished.abort();
    if (outcome && !this.#idle && !this.#disposed) this.#idle = reader;
    else reader.worker.terminate();

    signal.throwIfAborted();
    if (!outcome)
      throw new ImportError(
        'unreadable',
        `Cannot open ${job.name}. The reader stopped; it may have run out of memory.`,
      );
    if ('failure' in outcome) throw new ImportError(outcome.failure.code, outcome.failure.message);
    return outcome.model;
  }

  dispose(): void {
    this.#disposed = true;
    this.#idle?.worker.terminate();
  }

  #keepWarm(): void {
    this.#idle = startWorker();
    // A failure here shows itself, with the file's name, at the first read.
    this.#idle.api.warmUp().catch(() => {});
  }
}
