import { explain } from '../../model/failures';
import { WatchedWorker } from '../../model/watched-worker';
import type { Clash, ClashProgress } from '../../review/clash/clash';
import type { ClashScene } from '../../review/clash/scene';
import type { CheckInWorker } from './clash.worker';

/** Each has a copy of the scene. */
const MOST_WORKERS = 4;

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
    () =>
      new WatchedWorker<CheckInWorker>(
        new Worker(new URL('./clash.worker.ts', import.meta.url), { type: 'module' }),
      ),
  );
  const fractions = workers.map(() => 0);
  const run = async (worker: WatchedWorker<CheckInWorker>, index: number): Promise<void> => {
    const report = ({ found, done, total }: ClashProgress): void => {
      fractions[index] = total > 0 ? done / total : 0;
      onStep(found, fractions.reduce((sum, each) => sum + each) / of);
    };
    // Copying the scene is a task's worth of work, so each copy has a task of its own.
    await new Promise((resolve) => setTimeout(resolve));
    await worker.run((check, relay) => check(scene, { index, of }, relay(report)), signal);
    fractions[index] = 1;
  };
  try {
    await Promise.all(workers.map(run));
  } catch (cause) {
    signal.throwIfAborted();
    throw new Error(`The clash check failed. ${explain(cause)}`, { cause });
  } finally {
    for (const worker of workers) worker.stop();
  }
}
