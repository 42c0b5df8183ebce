import { isPiece, NONE, type Model } from '../../../model/model';
import { forEach, type Steps } from '../../../model/steps';
import { CHANGE_KINDS, type Change, type ChangeKind, type Comparison } from '../change';

/** Two files of one model. */
export interface Pair {
  readonly model: Model;
  /** Their rows. */
  readonly older: number;
  readonly newer: number;
  /** The rows from here on are guests: they are of a file that was read only to be compared. */
  readonly firstGuest: number;
}

/** A comparison, arranged to be drawn and listed. */
export interface Lineup extends Pair, Comparison {
  /** By row, the index of its part's change, or NONE. */
  readonly changeAt: Int32Array;
  readonly counts: Readonly<Record<ChangeKind, number>>;
}

/** Its rows in the old and in the new revision, as far as it has them. */
export function rowsOf({ before, after }: Change): number[] {
  return [before, after].filter((row) => row !== null);
}

/** The row that stands for a change among the open files; null if it is only in the guest. */
export function ownRowOf({ firstGuest }: Pair, change: Change): number | null {
  return rowsOf(change).findLast((row) => row < firstGuest) ?? null;
}

export function* liningUp(pair: Pair, comparison: Comparison): Steps<Lineup> {
  const { count, subtreeEnd } = pair.model.parts;
  const changeAt = new Int32Array(count).fill(NONE);
  const counts = Object.fromEntries(CHANGE_KINDS.map((kind) => [kind, 0])) as Record<ChangeKind, number>;
  yield* forEach(comparison.changes.length, (index) => {
    const change = comparison.changes[index];
    for (const kind of change.kinds) counts[kind]++;
    // The parts within it have changes of their own, or none.
    for (const part of rowsOf(change))
      for (let row = part; row < subtreeEnd[part];)
        if (row === part || isPiece(pair.model, row)) changeAt[row++] = index;
        else row = subtreeEnd[row];
  });
  return { ...pair, ...comparison, changeAt, counts };
}

/** The indices of the changes that are of any of some kinds. */
export function* listing({ changes }: Lineup, kinds: readonly ChangeKind[]): Steps<number[]> {
  const listed: number[] = [];
  yield* forEach(changes.length, (index) => {
    if (changes[index].kinds.some((kind) => kinds.includes(kind))) listed.push(index);
  });
  return listed;
}
