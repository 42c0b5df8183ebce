import type { Model } from '../../model/model';
import { forEach, type Steps } from '../../model/steps';
import type { Review } from '../findings/review';
import { CLASH_KINDS, type Clash } from './clash';
import { groupingClashes, type ClashGroup } from './groups';
import { Verdicts } from './verdicts';

/** A result is on one shelf: that of its kind, until it is accepted. */
export const SHELVES = [...CLASH_KINDS, 'accepted'] as const;
export type Shelf = (typeof SHELVES)[number];

export interface ListedGroup extends ClashGroup {
  /** How many of its results have each of these statuses. */
  readonly accepted: number;
  readonly worse: number;
}

export interface Listing {
  /** Of all the results, listed or not. */
  readonly counts: Readonly<Record<Shelf | 'worse', number>>;
  /** Worst first. */
  readonly clashes: readonly Clash[];
  readonly groups: readonly ListedGroup[];
  readonly verdicts: Verdicts;
}

/** Groups the results that are on some shelves. Those `kept` are listed wherever they are. */
export function* listing(
  model: Model,
  results: readonly Clash[],
  review: Review,
  shelves: readonly Shelf[],
  kept: readonly Clash[] = [],
): Steps<Listing> {
  const verdicts = yield* Verdicts.reading(review);
  const stays = new Set<Clash>();
  yield* forEach(kept.length, (at) => stays.add(kept[at]));
  const counts = { clash: 0, clearance: 0, contact: 0, accepted: 0, worse: 0 };
  const [clashes, judged] = [[] as Clash[], new Map<Clash, 'accepted' | 'worse'>()];
  yield* forEach(results.length, (at) => {
    const clash = results[at];
    const { status } = verdicts.of(clash);
    const shelf = status === 'accepted' ? status : clash.kind;
    counts[shelf]++;
    if (status === 'worse') counts.worse++;
    if (status !== 'open') judged.set(clash, status);
    // A gap that has closed must not vanish among the contacts.
    if (
      shelves.includes(shelf) ||
      stays.has(clash) ||
      (status === 'worse' && shelves.includes('clearance') && shelf === 'contact')
    )
      clashes.push(clash);
  });
  const found = yield* groupingClashes(model, clashes);
  const groups: ListedGroup[] = [];
  yield* forEach(found.length, (at) => {
    const group = { ...found[at], accepted: 0, worse: 0 };
    for (const clash of judged.size > 0 ? group.clashes : [])
      if (judged.has(clash)) group[judged.get(clash)!]++;
    groups.push(group);
  });
  return { counts, clashes, groups, verdicts };
}
