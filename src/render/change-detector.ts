import { idOf } from './identity';

/** Says whether any of some values is another than last time. State is replaced, never changed in place. */
export function changeDetector(): (...values: unknown[]) => boolean {
  let last: unknown[] = [];
  return (...values) => {
    // One that is not asked again must not hold a closed model.
    const marks = values.map((value) => (typeof value === 'object' && value ? `#${idOf(value)}` : value));
    const changed = marks.some((mark, at) => mark !== last[at]);
    last = marks;
    return changed;
  };
}
