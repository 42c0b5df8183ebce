import { median } from '../median';
import type { Hit, PickSample, Workload } from '../protocol';
import type { Samples } from './measure';
import type { ViewerEntry } from './viewers';

/** Times are medians. */
export interface ViewerResult extends Pick<ViewerEntry, 'id' | 'label' | 'picksOn'> {
  readonly openMs: number;
  readonly frameMs: number;
  readonly mainThreadMs: number;
  readonly pickMs: number;
  readonly workload: Workload;
  /** One for each pixel of the plan. */
  readonly hits: readonly (Hit | null)[];
  /** How many of the hits are the answer that more than half of the viewers gave. */
  readonly agreeingPicks: number;
}

export function summarise(everyViewer: readonly Samples[]): ViewerResult[] {
  return everyViewer.map(({ viewer, opensMs, frames, picks, workload }) => ({
    id: viewer.id,
    label: viewer.label,
    picksOn: viewer.picksOn,
    openMs: median(opensMs),
    frameMs: median(frames.map((frame) => frame.totalMs)),
    mainThreadMs: median(frames.map((frame) => frame.mainThreadMs)),
    pickMs: medianPickMs(picks),
    workload,
    hits: picks.map((pick) => pick.hit),
    agreeingPicks: picks.filter((pick, pixel) => isMajorityAnswer(pick.hit, pixel, everyViewer)).length,
  }));
}

/** A miss has no surface point to find and is cheaper, so misses count only when there is nothing else. */
function medianPickMs(picks: readonly PickSample[]): number {
  const hits = picks.filter((pick) => pick.hit);
  return median((hits.length > 0 ? hits : picks).map((pick) => pick.ms));
}

function isMajorityAnswer(hit: Hit | null, pixel: number, everyViewer: readonly Samples[]): boolean {
  const votes = everyViewer.filter(({ picks }) => picks[pixel].hit?.name === hit?.name).length;
  return votes > everyViewer.length / 2;
}
