import { proxy, wrap } from 'comlink';
import { messageOf } from '../../formats/import-error';
import type { Clash, ClashProgress } from '../../review/clash/clash';
import type { ClashScene } from '../../review/clash/scene';
import type { CheckInWorker } from './clash.worker';

/** Each has a copy of the scene. */
const MOST_WORKERS = 4;

const failure = (cause: string): Error => new Error(`The clash check failed. ${cause}`);

export function whenAborted(signal: AbortSignal): Promise<never> {
  signal.throwIfAborted();
  return new Promise((_, reject) => signal.addEventListener('abort', () => reject(signal.reason as Error)));
}

/** Each worker takes a share of the pairs. However it ends, they are all stopped. */
export async function checkInWorkers(
  scene: ClashScene,
  signal: AbortSignal,
  onStep: (found: readonly Clash[], progress: number) => void,
): Promise<void> {
  signal.throwIfAborted();
  const of = Math.min(MOST_WORKERS, navigator.hardwareConcurrency || 1);
  const workers = Array.from(
    { length: of },
    () => new Worker(new URL('./clash.worker.ts', import.meta.url), { type: 'module' }),
  );
  // A proxy that is collected stops its worker, so they are held until the end.
  const remotes = workers.map((worker) => wrap<CheckInWorker>(worker));
  const [fractions, ended] = [workers.map(() => 0), new AbortController()];
  const stopped = new Promise<never>((_, reject) => {
    for (const worker of workers)
      worker.addEventListener('error', (event) => {
        event.preventDefault();
        reject(
          failure(event.message ? `A worker stopped: ${event.message}` : 'A worker could not be started.'),
        );
      });
  });
  const run = async (index: number): Promise<void> => {
    const report = ({ found, done, total }: ClashProgress): void => {
      if (ended.signal.aborted || signal.aborted) return;
      fractions[index] = total > 0 ? done / total : 0;
      onStep(found, fractions.reduce((sum, each) => sum + each) / of);
    };
    // Copying the scene is a task's worth of work, so each copy has a task of its own.
    await new Promise((resolve) => setTimeout(resolve));
    try {
      await remotes[index](scene, { index, of }, proxy(report));
    } catch (error) {
      throw failure(messageOf(error));
    }
    fractions[index] = 1;
  };
  try {
    await Promise.race([Promise.all(workers.map((_, index) => run(index))), stopped, whenAborted(signal)]);
  } finally {
    ended.abort();
    for (const worker of workers) worker.terminate();
  }
}
