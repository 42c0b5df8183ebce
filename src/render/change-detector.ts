/** Says whether any of some values is another than last time. State is replaced, never changed in place. */
export function changeDetector(): (...values: unknown[]) => boolean {
  let last: unknown[] = [];
  return (...values) => {
    const changed = values.some((value, at) => value !== last[at]);
    last = values;
    return changed;
  };
}
