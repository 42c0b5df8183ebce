export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

/** Of each measure, over several runs. */
export function medians<Measure extends string>(
  runs: readonly Readonly<Record<Measure, number>>[],
): Record<Measure, number> {
  const names = Object.keys(runs[0]) as Measure[];
  return Object.fromEntries(names.map((name) => [name, median(runs.map((run) => run[name]))])) as Record<
    Measure,
    number
  >;
}
