import { inSlices, LatestJob } from '../../model/jobs';
import { sorting } from '../../model/steps';
import { unlessAborted } from '../../model/watched-worker';
import { worstFirst, type Clash, type ClashRequest } from '../../review/clash/clash';
import { gatheringScene, type ClashScene } from '../../review/clash/scene';
import type { Inspector } from '../inspector';
import { checkInWorkers } from './workers';

export interface RunListener {
  readonly onProgress: (fraction: number) => void;
  /** All that has been found so far, worst first. */
  readonly onResults: (results: readonly Clash[]) => void;
}

/** Each list costs a pass over all of it, here and in the panel, so a long one is handed on less often. */
const [LEAST_PAUSE_MS, PAUSE_MS_A_RESULT] = [200, 0.01];

/** Of the model as it is once any load has ended, and the stored review has given it its units. */
export async function gatherScene(
  { review, internals: { workspace } }: Inspector,
  request: ClashRequest,
  signal: AbortSignal,
): Promise<ClashScene> {
  const { generation } = workspace;
  await unlessAborted(review.settled(), signal);
  const { model } = workspace;
  if (model.parts.count === 0) throw new RangeError('A clash check needs an open model.');
  const namesOtherParts = generation !== workspace.generation && (request.a ?? request.b);
  const scene = namesOtherParts ? null : await inSlices(gatheringScene(model, request), signal);
  if (!scene || model !== workspace.model)
    throw new DOMException('The model has changed since the clash check began.', 'AbortError');
  return scene;
}

/** If it is stopped, its last list is the one that it has already handed on. */
export async function runCheck(
  scene: ClashScene,
  signal: AbortSignal,
  { onProgress, onResults }: RunListener,
): Promise<void> {
  const merging = new LatestJob();
  const fresh: Clash[] = [];
  let [sorted, due] = [[] as Clash[], 0];
  const merge = (): void =>
    merging.start(sorting(sorted.concat(fresh.splice(0)), worstFirst), (list) => {
      [sorted, due] = [list, performance.now() + LEAST_PAUSE_MS + PAUSE_MS_A_RESULT * list.length];
      if (!signal.aborted) onResults(Object.freeze(list.slice()));
    });
  try {
    await checkInWorkers(scene, signal, (found, progress) => {
      for (const clash of found) fresh.push(clash);
      onProgress(progress);
      if (fresh.length > 0 && !merging.isBusy && performance.now() >= due) merge();
    });
    await merging.settled();
    if (fresh.length > 0) merge();
    await merging.settled();
    signal.throwIfAborted();
  } finally {
    merging.cancel();
  }
}
