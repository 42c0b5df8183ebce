import { MEGABYTE } from '../files';
import { judge, type Verdict } from '../verdict';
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

export function judgeTargets(comparisons: readonly Comparison[]): Verdict[] {
  return TARGETS.map(({ name, measure, overBytes, requiredRatio }) => {
    const ratios = comparisons.flatMap((file) => {
      const ratio = RATIOS[measure](file);
      return file.bytes > overBytes && ratio !== null ? { name: file.name, ratio } : [];
    });
    return judge(`${name}, files over ${overBytes / MEGABYTE} MB`, 'at least', requiredRatio, ratios);
  });
}
