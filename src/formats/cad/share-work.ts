import type { Remote } from 'comlink';
import { WatchedWorker } from '../../model/watched-worker';

const MOST_WORKERS = 7;
/** This thread works too, and listens for the workers only this often. So each has a second batch waiting. */
const TURN_MS = 20;
const BATCHES_A_WORKER = 2;

export interface SharedWork<Job, Result, Api> {
  /** Taken from the end. */
  readonly waiting: Job[];
  readonly workerCount: number;
  readonly startWorker: () => Worker;
  /** Removes from `waiting` the jobs for one message to a worker. */
  readonly takeBatch: () => Job[];
  readonly doHere: (job: Job) => Result | Promise<Result>;
  readonly doThere: (api: Remote<Api>, batch: Job[]) => Promise<Result[]>;
  readonly done: (job: Job, result: Result) => void;
}

/** Does jobs on this thread and on further workers. If a worker dies, this thread takes its jobs back. */
export async function shareWork<Job, Result, Api>(work: SharedWork<Job, Result, Api>): Promise<void> {
  const { waiting, workerCount, done } = work;

  async function workHere(): Promise<void> {
    for (let turnStart = performance.now(); waiting.length > 0;) {
      const job = waiting.pop()!;
      done(job, await work.doHere(job));
      if (workerCount <= 0 || performance.now() - turnStart < TURN_MS) continue;
      await new Promise((resolve) => setTimeout(resolve));
      turnStart = performance.now();
    }
  }

  async function feed(worker: WatchedWorker<Api>): Promise<void> {
    const lane = async (): Promise<void> => {
      while (waiting.length > 0) {
        const batch = work.takeBatch();
        const results = await worker.run((api) => work.doThere(api, batch)).catch(() => null);
        if (!results) return void waiting.push(...batch);
        batch.forEach((job, at) => done(job, results[at]));
      }
    };
    await Promise.all(Array.from({ length: BATCHES_A_WORKER }, lane));
  }

  const workers = Array.from(
    { length: Math.min(workerCount, MOST_WORKERS) },
    () => new WatchedWorker<Api>(work.startWorker()),
  );
  try {
    await Promise.all([...workers.map(feed), workHere()]);
    await workHere();
  } finally {
    for (const worker of workers) worker.stop();
  }
}
