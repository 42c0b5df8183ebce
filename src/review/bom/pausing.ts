import type { Steps } from '../../model/steps';

/** Whether a loop over light steps should yield at this one. */
export function isPause(step: number): boolean {
  return step % 512 === 511;
}

/** Lets any number of callers wait for work that is done once. Whichever of them is running drives it on. */
export function shared<T>(steps: Steps<T>): () => Steps<T> {
  let step: IteratorResult<void, T> | undefined;
  return function* () {
    while (!step?.done) yield void (step = steps.next());
    return step.value;
  };
}

const RUN_LENGTH = 2048;

/** A stable merge sort. */
export function* sorted<T>(list: readonly T[], compare: (a: T, b: T) => number): Steps<T[]> {
  if (list.length <= RUN_LENGTH) {
    yield;
    return list.toSorted(compare);
  }
  const left = yield* sorted(list.slice(0, list.length >> 1), compare);
  const right = yield* sorted(list.slice(list.length >> 1), compare);
  const merged = new Array<T>(list.length);
  for (let [at, l, r] = [0, 0, 0]; at < list.length; at++) {
    const isLeft = r === right.length || (l < left.length && compare(left[l], right[r]) <= 0);
    merged[at] = isLeft ? left[l++] : right[r++];
    if (isPause(at)) yield;
  }
  return merged;
}
