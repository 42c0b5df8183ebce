import type { ViewerId } from '../protocol';
import type { ViewerResult } from './results';

interface Target {
  readonly name: string;
  readonly measure: 'openMs' | 'frameMs' | 'mainThreadMs' | 'pickMs';
  /** Partscope is compared with the fastest of these. */
  readonly peers: readonly ViewerId[];
  readonly requiredSpeedUp: number;
}

const TARGETS: readonly Target[] = [
  {
    name: 'GPU pick with surface point',
    measure: 'pickMs',
    peers: ['xeokit', 'babylon'],
    requiredSpeedUp: 30,
  },
  { name: 'Main thread per frame', measure: 'mainThreadMs', peers: ['three'], requiredSpeedUp: 5 },
];

export interface Verdict {
  readonly name: string;
  readonly fastestPeer: string;
  /** The peer's time over Partscope's. */
  readonly speedUp: number;
  readonly requiredSpeedUp: number;
  readonly met: boolean;
}

/** Judges each target for which Partscope and all of the target's peers ran. */
export function judgeTargets(results: readonly ViewerResult[]): Verdict[] {
  const ours = results.find((result) => result.id === 'partscope');
  return TARGETS.flatMap(({ name, measure, peers, requiredSpeedUp }) => {
    const theirs = results.filter((result) => peers.includes(result.id));
    if (!ours || theirs.length < peers.length) return [];
    const [fastest] = theirs.toSorted((a, b) => a[measure] - b[measure]);
    const speedUp = fastest[measure] / ours[measure];
    return { name, fastestPeer: fastest.label, speedUp, requiredSpeedUp, met: speedUp >= requiredSpeedUp };
  });
}
