import { proxy, wrap, type Remote } from 'comlink';
import type { Model } from '../../model/model';
import type { FormatId } from '../catalog';
import { isDrawing, type Content, type StoredModel } from '../format';
import { ImportError } from '../import-error';
import type { ReadJob, ReadProgress, ReadUpdate } from './job';
import { modelReceiver } from './model-receiver';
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

/** A worker that has read this many bytes holds several times as many, and an idle one never collects them. */
const SPENT_AFTER = 16_000_000;

/** Runs reads off the main thread. One worker is kept warm, so that a file does not wait for scripts. */
export class ReaderPool {
  #idle: ReaderWorker | null = null;
  #disposed = false;
  #bytesRead = 0;

  constructor() {
    this.#idle = startWorker();
    // The largest reader is fetched at once, unless the page has begun with a file of its own.
    setTimeout(() => this.prepare(['gltf']));
  }

  /** Does nothing during a read. */
  prepare(formats: readonly FormatId[]): void {
    void this.#idle?.api.prepare(formats);
  }

  async read(
    job: ReadJob,
    signal: AbortSignal,
    onProgress: (progress: ReadProgress) => void,
    onPreview: (model: Model) => void,
  ): Promise<Content> {
    const receive = modelReceiver();
    let content: Content | undefined;
    const onUpdate = (update: ReadUpdate): void => {
      // Messages that were already on their way still come after an abort.
      if (signal.aborted) return;
      if ('stage' in update) return onProgress(update);
      if ('drawing' in update) return void (content = update.drawing);
      const model = receive(update);
      if (model && 'isComplete' in update && !update.isComplete) onPreview(model);
      content = model ?? content;
    };
    // One core reads, and one is left for the page and for the engine's compiler and collector. On two cores
    // a second meshing worker makes a large file slower.
    const spareCores = Math.max(0, navigator.hardwareConcurrency - 2);
    const { failure, bytes = 0 } = await this.#run(job, signal, (api) =>
      api.read(job, spareCores, proxy(onUpdate)),
    );
    this.#bytesRead += bytes;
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

  /** Call when a load has ended. Gives back the memory of a large one, by starting a fresh worker. */
  release(): void {
    if (this.#bytesRead < SPENT_AFTER || this.#disposed) return;
    this.#idle?.worker.terminate();
    [this.#idle, this.#bytesRead] = [startWorker(), 0];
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
