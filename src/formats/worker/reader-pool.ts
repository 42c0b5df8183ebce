import { proxy, wrap, type Remote } from 'comlink';
import type { Definition } from '../../model/definition';
import type { Model } from '../../model/model';
import { isDrawing, type Content, type StoredModel } from '../format';
import { ImportError } from '../import-error';
import type { ReadJob, ReadProgress, ReadUpdate } from './job';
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

async function withPropertySource({ propertyStore, ...model }: StoredModel): Promise<Model> {
  if (!propertyStore) return model;
  const { propertySourceOf } = await import('../ifc/properties/property-source');
  return { ...model, propertySource: propertySourceOf(propertyStore) };
}

/** Runs reads off the main thread. One worker is kept warm, so that a file does not wait for scripts. */
export class ReaderPool {
  #idle: ReaderWorker | null = null;
  #disposed = false;

  constructor() {
    this.#idle = startWorker();
    // A failure here shows itself, with the file's name, at the first read.
    this.#idle.api.warmUp().catch(() => {});
  }

  async read(
    job: ReadJob,
    signal: AbortSignal,
    onProgress: (progress: ReadProgress) => void,
    onPreview: (model: Model) => void,
  ): Promise<Content> {
    let definitions: readonly Definition[] = [];
    let content: Content | undefined;
    const onUpdate = (update: ReadUpdate): void => {
      // Messages that were already on their way still come after an abort.
      if (signal.aborted) return;
      if ('stage' in update) return onProgress(update);
      if ('definitions' in update) return void (definitions = definitions.concat(update.definitions));
      if ('drawing' in update) return void (content = update.drawing);
      content = { ...update.model, definitions };
      if (!update.isComplete) onPreview(content);
    };
    // One core reads, and one is left for the page and for the engine's compiler and collector. On two cores
    // a second meshing worker makes a large file slower.
    const spareCores = Math.max(0, navigator.hardwareConcurrency - 2);
    const { failure } = await this.#run(job, signal, (api) => api.read(job, spareCores, proxy(onUpdate)));
    if (failure) throw new ImportError(failure.code, failure.message);
    if (isDrawing(content!)) return content;
    const model = await withPropertySource(content!);
    signal.throwIfAborted();
    return model;
  }

  /** The paths, among the files given with it, that a job's file refers to. */
  references(job: ReadJob, signal: AbortSignal): Promise<string[]> {
    return this.#run(job, signal, (api) => api.references(job));
  }

  dispose(): void {
    this.#disposed = true;
    this.#idle?.worker.terminate();
  }

  /** Aborting ends the worker, which is the only way to stop a reader that is busy. */
  async #run<T extends object>(
    job: ReadJob,
    signal: AbortSignal,
    call: (api: Remote<ReaderApi>) => Promise<T>,
  ): Promise<T> {
    signal.throwIfAborted();
    const reader = this.#idle ?? startWorker();
    this.#idle = null;
    const finished = new AbortController();
    const aborted = new Promise<void>((resolve) =>
      signal.addEventListener('abort', () => resolve(), { signal: finished.signal }),
    );
    const outcome = await Promise.race([call(reader.api).catch(() => {}), reader.died, aborted]);
    finished.abort();
    if (outcome && !this.#idle && !this.#disposed) this.#idle = reader;
    else reader.worker.terminate();

    signal.throwIfAborted();
    if (outcome) return outcome;
    throw new ImportError(
      'unreadable',
      `Cannot open ${job.name}. The reader stopped; it may have run out of memory.`,
    );
  }
}
