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

/** For each viewer. They take turns, so that a busy spell of the machine falls on all of them. */
export async function mediansInTurn<Viewer, Measure extends string>(
  viewers: readonly Viewer[],
  runs: number,
  measure: (viewer: Viewer) => Promise<Readonly<Record<Measure, number>>>,
): Promise<Record<Measure, number>[]> {
  const samples = viewers.map((): Readonly<Record<Measure, number>>[] => []);
  for (let run = 0; run < runs; run++)
    for (const [at, viewer] of viewers.entries()) samples[at].push(await measure(viewer));
  return samples.map((own) => medians(own));
}
