/** Long work that can pause at each `yield`. The same code then serves a synchronous call and a panel. */
export type Steps<T> = Generator<void, T, void>;

/** A loop of a few dozen nanoseconds a row takes about a millisecond over this many. */
const ROWS_A_STEP = 16_384;
const COSTLY_A_STEP = 256;
const SLICE_MS = 10;

/** Calls `work` on each range of a count. Short work never pauses. */
export function* inRanges(
  count: number,
  work: (from: number, to: number) => void,
  size = ROWS_A_STEP,
): Steps<void> {
  for (let from = 0; from < count; from += size) {
    if (from > 0) yield;
    work(from, Math.min(count, from + size));
  }
}

/** Goes between two plain passes over so many rows. */
export function* pauseIfMany(count: number): Steps<void> {
  if (count > ROWS_A_STEP) yield;
}

/** For work that may take tens of microseconds an item. */
export function forEach(count: number, work: (at: number) => void): Steps<void> {
  return inRanges(
    count,
    (from, to) => {
      for (let at = from; at < to; at++) work(at);
    },
    COSTLY_A_STEP,
  );
}

/** A stable merge sort. Runs that are in order already cost one comparison. */
export function* sorting<T>(items: readonly T[], compare: (a: T, b: T) => number): Steps<T[]> {
  if (items.length <= COSTLY_A_STEP) return items.toSorted(compare);
  const left = yield* sorting(items.slice(0, items.length >> 1), compare);
  yield;
  const right = yield* sorting(items.slice(items.length >> 1), compare);
  if (compare(left.at(-1)!, right[0]) <= 0) return left.concat(right);
  const merged = new Array<T>(items.length);
  let next = 0;
  yield* forEach(merged.length, (at) => {
    const takesLeft =
      at - next === right.length || (next < left.length && compare(left[next], right[at - next]) <= 0);
    merged[at] = takesLeft ? left[next++] : right[at - next];
  });
  return merged;
}

export function atOnce<T>(steps: Steps<T>): T {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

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
  /** Resolves when it is done or cancelled. */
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
    for (const end = performance.now() + milliseconds; this.#steps;) {
      const step = this.#steps.next();
      if (step.done) [this.#steps, this.#result] = [null, step.value];
      else if (performance.now() > end) return;
    }
  }
}

/** Rejects with the signal's reason once that aborts. */
export async function inSlices<T>(steps: Steps<T>, signal?: AbortSignal): Promise<T> {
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
  #isBusy = false;

  get isBusy(): boolean {
    return this.#isBusy;
  }

  /** `use` gets the result, at once if the work is short. */
  start<T>(steps: Steps<T>, use: (result: T) => void): void {
    this.cancel();
    const done = (result: T): void => {
      this.#isBusy = false;
      use(result);
    };
    const job = new Job(steps, done);
    if (job.isRunning) [this.#job, this.#isBusy] = [job, true];
    else done(job.finish());
  }

  cancel(): void {
    this.#job?.cancel();
    [this.#job, this.#isBusy] = [null, false];
  }

  async settled(): Promise<void> {
    while (this.#isBusy) await this.#job!.ended;
  }
}
