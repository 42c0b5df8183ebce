import { diagonal } from '../../geometry/box';
import { forEach, type Steps } from '../../model/steps';
import { countAccepted } from '../findings/acceptances';
import { now } from '../findings/dates';
import type { AcceptedPair, Item, ItemOf } from '../findings/format';
import type { Scope } from '../findings/naming/scope';
import { newItem, type Review } from '../findings/review';
import { newGuid } from '../hash';
import type { Clash } from './clash';
import { namePair } from './pair-names';
import { Verdicts } from './verdicts';

/** In the review of the open files. The whole of it is read and checked whenever they are opened. */
export const MOST_ACCEPTED = 20_000;
/** One item a pair would make a large group slow to store, and one item for all would make any change to it so. */
const PAIRS_AN_ITEM = 200;

type Changes = (readonly [id: string, item: Item | null])[];

/** Takes some results out of the acceptances that hold them. */
function* dropping(
  verdicts: Verdicts,
  clashes: readonly Clash[],
): Steps<{ changes: Changes; count: number }> {
  const [items, dropped] = [new Set<ItemOf<'acceptance'>>(), new Set<AcceptedPair>()];
  yield* forEach(clashes.length, (at) => {
    for (const { item, pair } of verdicts.acceptancesOf(clashes[at])) {
      items.add(item);
      dropped.add(pair);
    }
  });
  const changes = [...items].map((item) => {
    const pairs = item.pairs.filter((pair) => !dropped.has(pair));
    return [item.id, pairs.length > 0 ? { ...item, pairs, modified: now() } : null] as const;
  });
  return { changes, count: dropped.size };
}

/** It belongs to its parts' files alone, so it does not follow whatever else was open. */
function acceptanceOf(scope: Scope, clashes: readonly Clash[], author: string): ItemOf<'acceptance'> {
  const pairs = clashes.map((clash) => {
    const { kind, cause, distance, box } = clash;
    return { ...namePair(scope, clash), kind, cause, distance, extent: diagonal(box) };
  });
  const files = [...new Set(pairs.flatMap(({ a, b }) => [a.file, b.file]))].map((file) => ({ file }));
  return { type: 'acceptance', ...newItem(newGuid(), files), author, pairs };
}

/** The changes to a review that accept some results as they are now. It makes none of them itself. */
export function* accepting(review: Review, clashes: readonly Clash[], author: string): Steps<Changes> {
  const verdicts = yield* Verdicts.reading(review);
  const wanted: Clash[] = [];
  yield* forEach(clashes.length, (at) => {
    if (verdicts.of(clashes[at]).status !== 'accepted') wanted.push(clashes[at]);
  });
  const { changes, count } = yield* dropping(verdicts, wanted);
  if (wanted.length > count && countAccepted(review) - count + wanted.length > MOST_ACCEPTED)
    throw new RangeError(
      `A review holds up to ${MOST_ACCEPTED.toLocaleString('en')} accepted results. Raise the tolerance, or leave these parts out of the check.`,
    );
  for (let from = 0; from < wanted.length; from += PAIRS_AN_ITEM) {
    const item = acceptanceOf(review.scope, wanted.slice(from, from + PAIRS_AN_ITEM), author);
    changes.push([item.id, item]);
    yield;
  }
  return changes;
}

export function* reopening(review: Review, clashes: readonly Clash[]): Steps<Changes> {
  return (yield* dropping(yield* Verdicts.reading(review), clashes)).changes;
}
