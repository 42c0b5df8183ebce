import type { Comparison } from './compare';
import { LARGE_BYTES, SMALLEST_BYTES } from './files';

/** The peer's figure over Partscope's, so more is better. Null if it was not measured. */
type Ratio = (comparison: Comparison) => number | null;

export const RATIOS = {
  open: ({ partscope, occt }) => occt.openMs / partscope.openMs,
  tree: ({ partscope, occt }) => occt.openMs / partscope.treeMs,
  memory: ({ partscope, occt }) =>
    occt.peakBytes && partscope.peakBytes ? occt.peakBytes / partscope.peakBytes : null,
} satisfies Record<string, Ratio>;

interface Target {
  readonly name: string;
  readonly measure: keyof typeof RATIOS;
  /** It holds for every file larger than this. */
  readonly overBytes: number;
  readonly requiredRatio: number;
}

const TARGETS: readonly Target[] = [
  { name: 'Time to open', measure: 'open', overBytes: SMALLEST_BYTES, requiredRatio: 3 },
  { name: 'Time to open', measure: 'open', overBytes: LARGE_BYTES, requiredRatio: 10 },
  { name: 'Time to the tree', measure: 'tree', overBytes: LARGE_BYTES, requiredRatio: 20 },
  { name: 'Peak memory', measure: 'memory', overBytes: LARGE_BYTES, requiredRatio: 4 },
];

export interface Verdict extends Target {
  readonly worstFile: string;
  readonly worstRatio: number;
  readonly met: boolean;
}

/** Judges each target by its worst file, and leaves out those for which no file was measured. */
export function judgeTargets(comparisons: readonly Comparison[]): Verdict[] {
  return TARGETS.flatMap((target) => {
    const ratios = comparisons.flatMap((file) => {
      const ratio = RATIOS[target.measure](file);
      return file.bytes > target.overBytes && ratio !== null ? { name: file.name, ratio } : [];
    });
    const worst = ratios.sort((a, b) => a.ratio - b.ratio).at(0);
    if (!worst) return [];
    return {
      ...target,
      worstFile: worst.name,
      worstRatio: worst.ratio,
      met: worst.ratio >= target.requiredRatio,
    };
  });
}
