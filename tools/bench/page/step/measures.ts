import type { OpenTimes } from '../../step/protocol';
import { sleep } from '../timing';
import type { StepViewer } from './viewer';

export async function timeOpen(viewer: StepViewer, file: File): Promise<OpenTimes> {
  const tasks: PerformanceEntry[] = [];
  const observer = new PerformanceObserver((list) => tasks.push(...list.getEntries()));
  observer.observe({ type: 'longtask' });
  // The runner's call is not one of the page's own tasks, and would not be reported.
  await sleep(0);

  let treeMs: number | undefined;
  const start = performance.now();
  await viewer.open(file, () => (treeMs ??= performance.now() - start));
  const openMs = performance.now() - start;
  if (treeMs === undefined) throw new Error('The viewer never announced its tree.');

  // A task is reported only once it has ended.
  await sleep(0);
  tasks.push(...observer.takeRecords());
  observer.disconnect();
  return { openMs, treeMs, longestTaskMs: Math.max(0, ...tasks.map((task) => task.duration)) };
}

export async function timeCancel(viewer: StepViewer, file: File): Promise<number | null> {
  let onTree = (): void => {};
  const treeShown = new Promise<void>((resolve) => (onTree = resolve));
  const opening = viewer.open(file, onTree);
  // Meshing has just begun. Half of the whole time would not do: a software GPU is only drawing by then.
  await Promise.race([opening, treeShown]);
  await sleep(0);
  const start = performance.now();
  viewer.cancel?.();
  try {
    await opening;
    return null;
  } catch (error) {
    if (error instanceof DOMException && error.name === 'AbortError') return performance.now() - start;
    // One failed cancel should not cost the run its other results.
    console.error(`A cancelled load failed with ${String(error)}`);
    return null;
  }
}
