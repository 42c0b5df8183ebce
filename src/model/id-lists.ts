import { assertPart, type Model } from './model';

/** Engines read a frozen list several times more slowly than a typed one, so each of ours has a typed twin. */
const twins = new WeakMap<readonly number[], Uint32Array>();

/** Flagging rows and reading them back costs less than sorting, once they are more than this share of all. */
const SORT_UP_TO = 1 / 64;

/** Freezes a list of ids that is to be handed out. */
export function sealed(ids: number[], twin = typedIds(ids)): readonly number[] {
  twins.set(ids, twin);
  return Object.freeze(ids);
}

/** For reading only. */
export function typedIds(ids: readonly number[]): Uint32Array {
  const twin = twins.get(ids);
  if (twin) return twin;
  // The constructor would take a list that was made with room to spare through an iterator.
  const rows = new Uint32Array(ids.length);
  for (let at = 0; at < rows.length; at++) rows[at] = ids[at];
  return rows;
}

/** Throws unless all are ids of the model's parts. */
export function checkedIds(model: Model, given: Iterable<number>): readonly number[] {
  const ids = Array.isArray(given) ? (given as number[]) : [...given];
  const list = twins.get(ids) ?? ids;
  for (let at = 0; at < list.length; at++) assertPart(model, list[at]);
  return ids;
}

export function flagRows({ parts }: Model, ids: readonly number[]): Uint8Array {
  const [flags, rows] = [new Uint8Array(parts.count), typedIds(ids)];
  for (let at = 0; at < rows.length; at++) flags[rows[at]] = 1;
  return flags;
}

/** The rows whose flag is set, in order. */
export function flaggedRows(flags: Uint8Array): number[] {
  let count = 0;
  for (let row = 0; row < flags.length; row++) if (flags[row]) count++;
  const rows = new Array<number>(count);
  for (let row = 0, at = 0; at < count; row++) if (flags[row]) rows[at++] = row;
  return rows;
}

/** Those of `ids` that lie within no other of them, in order. Each stands for the rows up to its `subtreeEnd`. */
export function topsOf(model: Model, ids: readonly number[]): Uint32Array {
  const [ordered, { subtreeEnd }] = [ascending(model, ids), model.parts];
  const tops = new Uint32Array(ordered.length);
  let count = 0;
  for (let at = 0, covered = 0; at < ordered.length; at++) {
    if (ordered[at] < covered) continue;
    covered = subtreeEnd[ordered[at]];
    tops[count++] = ordered[at];
  }
  return count === tops.length ? tops : tops.subarray(0, count);
}

/** Perhaps with repeats. */
function ascending(model: Model, ids: readonly number[]): Uint32Array {
  const rows = typedIds(ids);
  let inOrder = 1;
  while (inOrder < rows.length && rows[inOrder - 1] <= rows[inOrder]) inOrder++;
  if (inOrder >= rows.length) return rows;
  return rows.length <= model.parts.count * SORT_UP_TO
    ? rows.toSorted()
    : typedIds(flaggedRows(flagRows(model, ids)));
}
