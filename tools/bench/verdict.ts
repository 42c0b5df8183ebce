import { alignColumns, outcome, rounded } from './format';

export interface Ratio {
  readonly name: string;
  readonly ratio: number;
}

export interface Verdict {
  readonly name: string;
  readonly bound: 'at least' | 'at most';
  readonly limit: number;
  /** Worst first. */
  readonly cases: readonly (Ratio & { readonly met: boolean })[];
  /** Null if nothing that it applies to was measured. */
  readonly met: boolean | null;
}

export function ratiosOf<Result extends { readonly name: string }>(
  results: readonly Result[],
  ratioOf: (result: Result) => number,
): Ratio[] {
  return results.map((result) => ({ name: result.name, ratio: ratioOf(result) }));
}

/** A target is met only if every case meets it. */
export function judge(
  name: string,
  bound: Verdict['bound'],
  limit: number,
  ratios: readonly Ratio[],
): Verdict {
  const sign = bound === 'at least' ? 1 : -1;
  const cases = ratios
    .toSorted((a, b) => sign * (a.ratio - b.ratio))
    .map((each) => ({ ...each, met: sign * (each.ratio - limit) >= 0 }));
  return { name, bound, limit, cases, met: cases.length > 0 ? cases.every(({ met }) => met) : null };
}

/** A table, and under it a line for each missed target, with every case that missed it. */
export function formatVerdicts(verdicts: readonly Verdict[]): string[] {
  const table = alignColumns([
    ['Target', 'Ratio', 'Worst', 'Best', 'Verdict'],
    ...verdicts.map(({ name, bound, limit, cases, met }) => [
      name,
      `${bound} ${limit}`,
      ...[cases.at(0), cases.at(-1)].map((each) => (each ? rounded(each.ratio) : '-')),
      met === null ? 'not measured' : outcome(met),
    ]),
  ]);
  const misses = verdicts.filter(({ met }) => met === false).map(formatMiss);
  return misses.length > 0 ? [...table, '', ...misses] : table;
}

function formatMiss({ name, cases }: Verdict): string {
  const missed = cases.filter(({ met }) => !met).map((each) => `${each.name} ${rounded(each.ratio)}`);
  return `${name}: ${missed.join('; ')}`;
}
