import type { Model } from '../../model/model';
import { WatchedWorker, type Call } from '../../model/watched-worker';
import type { FormatId } from '../catalog';
import { isDrawing, type Content, type StoredModel } from '../format';
import { failureIn, ImportError } from '../import-error';
import { outOfTime } from '../time-limit';
import type { ReadJob, ReadProgress, ReadUpdate } from './job';
import { modelReceiver } from './model-receiver';
import type { ReaderApi } from './reader.worker';

function startWorker(): WatchedWorker<ReaderApi> {
  return new WatchedWorker(new Worker(new URL('./reader.worker.ts', import.meta.url), { type: 'module' }));
}

async function withPropertySource({ propertyStore, ...model }: StoredModel): Promise<Model> {
  if (!propertyStore) return model;
  const { propertySourceOf } = await import('../ifc/properties/property-source');
  return { ...model, propertySource: propertySourceOf(propertyStore) };
}

/** A worker that has read this many bytes holds several times as many, and an idle one never collects them. */
const SPENT_AFTER = 16_000_000;

/** Runs reads off the main thread, one at a time. A worker is kept warm, so that a file does not wait for scripts. */
export class ReaderPool {
  #worker = startWorker();
  #isBusy = false;
  #isDisposed = false;
  #bytesRead = 0;

  constructor() {
    // The largest reader is fetched at once, unless the page has begun with a file of its own.
    setTimeout(() => this.prepare(['gltf']));
  }

  /** Does nothing during a read. A failure shows itself at the next. */
  prepare(formats: readonly FormatId[]): void {
    if (!this.#isBusy)
      this.#revive()
        .run((api) => api.prepare(formats))
        .catch(() => {});
  }

  async read(
    job: ReadJob,
    signal: AbortSignal,
    onProgress: (progress: ReadProgress) => void,
    onPreview: (model: Model) => void,
  ): Promise<Content> {
    const receive = modelReceiver();
    let content: Content | undefined;
    const stuck = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const onUpdate = (update: ReadUpdate): void => {
      if ('seconds' in update) {
        const { seconds } = update;
        clearTimeout(timer);
        if (seconds)
          timer = setTimeout(() => stuck.abort(failureIn(job.name, outOfTime(seconds))), seconds * 1000);
        return;
      }
      if ('stage' in update) return onProgress(update);
      if ('drawing' in update) return void (content = update.drawing);
      const model = receive(update);
      if (model && 'isComplete' in update && !update.isComplete) onPreview(model);
      content = model ?? content;
    };
    // One core reads, and one is left for the page and for the engine's compiler and collector. On two cores
    // a second meshing worker makes a large file slower.
    const spareCores = Math.max(0, navigator.hardwareConcurrency - 2);
    await this.#run(
      async (api, relay) => {
        const { failure, bytes = 0 } = await api.read(job, spareCores, relay(onUpdate));
        // This ends the worker, and with it any wasm that has aborted and any script that it remembers as missing.
        if (failure) throw new ImportError(failure.code, failure.message, { cause: failure });
        this.#bytesRead += bytes;
      },
      AbortSignal.any([signal, stuck.signal]),
    ).finally(() => clearTimeout(timer));
    if (isDrawing(content!)) return content;
    const model = await withPropertySource(content!);
    signal.throwIfAborted();
    return model;
  }

  /** The paths, among the files given with it, that a job's file refers to. */
  references(job: ReadJob, signal: AbortSignal): Promise<string[]> {
    return this.#run((api) => api.references(job), signal);
  }

  /** Call when a load has ended. A fresh worker takes over from one that has failed, or holds a large file's memory. */
  release(): void {
    if (this.#bytesRead >= SPENT_AFTER) this.#worker.stop();
    this.#revive();
  }

  dispose(): void {
    this.#isDisposed = true;
    this.#worker.stop();
  }

  #revive(): WatchedWorker<ReaderApi> {
    if (!this.#worker.isAlive && !this.#isDisposed) [this.#worker, this.#bytesRead] = [startWorker(), 0];
    return this.#worker;
  }

  async #run<T>(call: Call<ReaderApi, T>, signal: AbortSignal): Promise<T> {
    signal.throwIfAborted();
    this.#isBusy = true;
    return this.#revive()
      .run(call, signal)
      .finally(() => (this.#isBusy = false));
  }
}
