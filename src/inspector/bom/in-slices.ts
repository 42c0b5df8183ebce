import type { Job } from '../../geometry/job';

const SLICE_MS = 12;

/** Unlike a timer, a message is not held back in a hidden tab. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  }).finally(() => port1.close());
}

/** Runs a job between the page's frames and input. */
export async function inSlices<T>(job: Job<T>, signal?: AbortSignal): Promise<T> {
  for (;;) {
    signal?.throwIfAborted();
    for (const end = performance.now() + SLICE_MS; performance.now() < end;) {
      const step = job.next();
      if (step.done) return step.value;
    }
    await nextTask();
  }
}
