/** Long work that can pause at each `yield`. The same code then serves a synchronous call and a panel. */
export type Steps<T> = Generator<void, T, void>;

/** A loop of a few dozen nanoseconds a row takes about a millisecond over this many. */
const ROWS_A_STEP = 16_384;
const COSTLY_A_STEP = 256;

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

/** Whether a loop over light steps should yield at this one. */
export function isPause(step: number): boolean {
  return step % 512 === 511;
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

/** Lets any number of callers wait for work that is done once. Whichever of them is running drives it on. */
export function shared<T>(steps: Steps<T>): () => Steps<T> {
  let step: IteratorResult<void, T> | undefined;
  return function* () {
    while (!step?.done) yield void (step = steps.next());
    return step.value;
  };
}

export function atOnce<T>(steps: Steps<T>): T {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
