import { mergeModels } from '../../model/merge';
import type { Model } from '../../model/model';
import { Signal } from '../../model/signal';
import { planJobs, withoutComponents, type ReadJob, type ReadProgress, type Source } from './job';
import { ReaderPool } from './reader-pool';

export interface LoadStatus extends ReadProgress {
  readonly fileName: string;
}

/** Takes a model as it arrives. */
export interface ModelSink {
  /** Each call has the rows of the last, and perhaps more. */
  show(model: Model, isComplete: boolean): void;
  /** The load has failed or was cancelled, perhaps after some of it was shown. */
  undo(): void;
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

  /** Gives all the sources as one model to a sink, which is made when this load's turn comes. */
  async load(sources: readonly Source[], makeSink: () => ModelSink): Promise<void> {
    const { signal } = this.#controller;
    const loading = this.#last.then(async () => {
      const sink = makeSink();
      try {
        await this.#readAll(planJobs(sources, document.baseURI), sink, signal);
      } catch (error) {
        sink.undo();
        throw error;
      } finally {
        this.#report(null);
      }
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

  async #readAll(given: readonly ReadJob[], sink: ModelSink, signal: AbortSignal): Promise<void> {
    const begin = ({ name }: ReadJob): void =>
      this.#report({ stage: 'reading', fraction: null, fileName: name });
    const jobs = await withoutComponents(given, (job) => {
      begin(job);
      return this.#pool.references(job, signal);
    });
    let done: Model | null = null;
    const withDone = (model: Model): Model => (done ? mergeModels(done, model) : model);
    for (const job of jobs) {
      begin(job);
      const onProgress = (progress: ReadProgress): void => this.#report({ ...progress, fileName: job.name });
      done = withDone(
        await this.#pool.read(job, signal, onProgress, (preview) => sink.show(withDone(preview), false)),
      );
    }
    sink.show(done!, true);
  }

  #report(status: LoadStatus | null): void {
    this.#status = status;
    this.statusChanged.emit();
  }
}
