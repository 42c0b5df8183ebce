import type { Drawing } from '../../model/drawing/drawing';
import { explain, isOutOfMemory } from '../../model/failures';
import type { Model } from '../../model/model';
import { Signal } from '../../model/signal';
import { unlessAborted } from '../../model/watched-worker';
import { formatByName } from '../catalog';
import { isDrawing } from '../format';
import { failureIn, ImportError } from '../import-error';
import { planJobs, withoutComponents, type ReadJob, type ReadProgress, type Source } from './job';
import { ReaderPool } from './reader-pool';

export interface LoadStatus extends ReadProgress {
  readonly fileName: string;
}

/** Takes models as they arrive, and drawings once all has been read. */
export interface LoadSink {
  /** One model a file. Each call has the rows of the last, and perhaps more. */
  preview(models: readonly Model[]): void;
  show(models: readonly Model[], signal: AbortSignal): Promise<void>;
  /** Gets what it needs to show them; with none, what any drawing needs. */
  prepareFor(drawings: readonly Drawing[]): Promise<void>;
  showDrawings(drawings: readonly Drawing[]): void;
  /** The load has failed or was cancelled, perhaps after some of it was shown. */
  undo(): void;
}

/** For what goes wrong outside a reader: on the page, or with the worker itself. */
function named(error: unknown, fileName: string): ImportError {
  if (error instanceof ImportError) return error;
  return failureIn(
    fileName,
    isOutOfMemory(error) ? error : new ImportError('unreadable', explain(error), { cause: error }),
  );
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

  /** Gives all the sources to a sink, which is made when this load's turn comes. */
  async load(sources: readonly Source[], makeSink: () => LoadSink): Promise<void> {
    const { signal } = this.#controller;
    const loading = this.#last.then(async () => {
      const sink = makeSink();
      try {
        await this.#readAll(planJobs(sources, document.baseURI), sink, signal);
      } catch (error) {
        sink.undo();
        signal.throwIfAborted();
        throw this.#status ? named(error, this.#status.fileName) : error;
      } finally {
        this.#pool.release();
        this.#report(null);
      }
    });
    this.#last = loading.catch((error: unknown) => signal.aborted || this.failed.emit(error));
    return loading;
  }

  /** Fetches and rehearses the common readers, for files that are about to be chosen. */
  prepare(): void {
    this.#pool.prepare(['gltf', 'step', 'ifc', 'dxf', 'stl', 'obj', '3mf', 'ply']);
  }

  /** Runs an action when the loads that have been asked for so far have ended, however they end, and before any later one. */
  inTurn<T>(action: () => T | Promise<T>): Promise<T> {
    const done = this.#last.then(action);
    this.#last = done.catch(() => {});
    return done;
  }

  settled(): Promise<void> {
    return this.inTurn(() => {});
  }

  /** As `settled`, but it also waits for the loads that are asked for meanwhile. */
  async drained(): Promise<void> {
    for (let last; last !== this.#last;) await (last = this.#last);
  }

  /** Pending loads reject with an AbortError. */
  cancel(): void {
    if (this.#controller.signal.aborted) return;
    this.#controller.abort(new DOMException('The load was cancelled.', 'AbortError'));
    this.#controller = new AbortController();
  }

  /** Later loads reject as the pending ones do. */
  dispose(): void {
    this.#controller.abort(
      new DOMException('The inspector has ended, as it does when its element leaves the page.', 'AbortError'),
    );
    this.#pool.dispose();
  }

  async #readAll(given: readonly ReadJob[], sink: LoadSink, signal: AbortSignal): Promise<void> {
    const begin = ({ name }: ReadJob): void =>
      this.#report({ stage: 'reading', fraction: null, fileName: name });
    const jobs = await withoutComponents(given, (job) => {
      begin(job);
      return this.#pool.references(job, signal);
    });
    // While they are read. A failure shows itself afterwards.
    if (jobs.some(({ name }) => formatByName(name) === 'dxf')) sink.prepareFor([]).catch(() => {});
    const drawings: Drawing[] = [];
    const models: Model[] = [];
    for (const job of jobs) {
      begin(job);
      const onProgress = (progress: ReadProgress): void => this.#report({ ...progress, fileName: job.name });
      const content = await this.#pool.read(job, signal, onProgress, (preview) =>
        sink.preview([...models, preview]),
      );
      if (isDrawing(content)) drawings.push(content);
      else models.push(content);
    }
    if (drawings.length > 0) await unlessAborted(sink.prepareFor(drawings), signal);
    signal.throwIfAborted();
    if (models.length > 0) await sink.show(models, signal);
    if (drawings.length > 0) sink.showDrawings(drawings);
  }

  #report(status: LoadStatus | null): void {
    this.#status = status;
    this.statusChanged.emit();
  }
}
