import type { Steps } from './steps';

const SLICE_MS = 10;

/** A timer would be slowed to one a second in a background tab. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/** Runs steps in slices, between which the page stays alive. The first slice runs at once. */
export class Job<T> {
  /** Resolves when it is done or cancelled, and rejects if it fails. */
  readonly ended: Promise<void>;
  #steps: Steps<T> | null;
  #result: T | undefined;
  #isCancelled = false;

  /** `onLate` is called if the first slice was not enough, once the result is there. */
  constructor(steps: Steps<T>, onLate?: (result: T) => void) {
    this.#steps = steps;
    this.#runFor(SLICE_MS);
    this.ended = this.#steps ? this.#runRest(onLate) : Promise.resolve();
  }

  get isRunning(): boolean {
    return this.#steps !== null;
  }

  /** Undefined until it is done. */
  get result(): T | undefined {
    return this.#result;
  }

  /** Does whatever is left without a pause. */
  finish(): T {
    this.#runFor(Infinity);
    return this.#result!;
  }

  cancel(): void {
    [this.#steps, this.#isCancelled] = [null, true];
  }

  async #runRest(onLate?: (result: T) => void): Promise<void> {
    while (this.#steps) {
      await nextTask();
      this.#runFor(SLICE_MS);
    }
    if (!this.#isCancelled) onLate?.(this.#result!);
  }

  #runFor(milliseconds: number): void {
    try {
      for (const end = performance.now() + milliseconds; this.#steps;) {
        const step = this.#steps.next();
        if (step.done) [this.#steps, this.#result] = [null, step.value];
        else if (performance.now() > end) return;
      }
    } catch (error) {
      // Work that has failed, as for want of memory, must not seem to be running still.
      this.cancel();
      throw error;
    }
  }
}

/** Rejects with the signal's reason once that aborts. */
export async function inSlices<T>(steps: Steps<T>, signal?: AbortSignal): Promise<T> {
  signal?.throwIfAborted();
  const job = new Job(steps);
  const cancel = (): void => job.cancel();
  signal?.addEventListener('abort', cancel);
  await job.ended;
  signal?.removeEventListener('abort', cancel);
  signal?.throwIfAborted();
  return job.result as T;
}

/** Holds at most one job: a newer question cancels an older one. */
export class LatestJob {
  #job: Job<unknown> | null = null;

  get isBusy(): boolean {
    return this.#job?.isRunning ?? false;
  }

  /** `use` gets the result, at once if the work is short. */
  start<T>(steps: Steps<T>, use: (result: T) => void): void {
    this.cancel();
    const job = new Job(steps, use);
    if (job.isRunning) this.#job = job;
    else use(job.finish());
  }

  cancel(): void {
    this.#job?.cancel();
    this.#job = null;
  }

  async settled(): Promise<void> {
    while (this.isBusy) await this.#job!.ended;
  }
}
