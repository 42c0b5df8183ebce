import { alignColumns, paragraphs, rounded, whole } from '../format';
import { formatVerdicts, judge, ratiosOf } from '../verdict';

export const [LEAST_ROUNDS, MOST_ROUNDS] = [3, 15];
export const BOLT_COUNTS = [2000, 20_000, 200_000];
/** The time for each bolt may grow by this much from the middle count to the largest. */
const MOST_GROWTH = 2;

export interface CompareResult {
  readonly name: string;
  readonly changes: number;
  readonly unchanged: number;
  /** For both files. */
  readonly openMs: number;
  readonly compareMs: number;
}

export interface CompareReport {
  readonly cases: readonly CompareResult[];
}

export function formatCompareReport({ cases }: CompareReport): string {
  const ratios = ratiosOf(cases, ({ compareMs, openMs }) => compareMs / openMs);
  const [, middle, largest] = BOLT_COUNTS.map((count) =>
    cases.filter(({ name }) => name.startsWith(`${whole(count)} bolts`)),
  );
  const growth = largest.map(({ name, compareMs }, at) => ({
    name,
    ratio: compareMs / BOLT_COUNTS[2] / (middle[at].compareMs / BOLT_COUNTS[1]),
  }));
  const verdicts = [
    judge('Comparing, over opening both files', 'at most', 1, ratios),
    judge('Time for each bolt, at ten times as many', 'at most', MOST_GROWTH, growth),
  ];
  const table = alignColumns([
    ['', 'Changes', 'Unchanged', 'Opening, ms', 'Comparing, ms', 'Ratio'],
    ...cases.map(({ name, changes, unchanged, openMs, compareMs }, at) => [
      name,
      ...[changes, unchanged].map(whole),
      ...[openMs, compareMs, ratios[at].ratio].map(rounded),
    ]),
  ]);
  const heading = `Compare: two revisions, in Node on one core; the median of ${LEAST_ROUNDS} to ${MOST_ROUNDS} rounds`;
  return paragraphs([[heading], table, formatVerdicts(verdicts)]);
}
