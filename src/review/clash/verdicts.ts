import { diagonal } from '../../geometry/box';
import { forEach, type Steps } from '../../model/steps';
import type { AcceptedPair, Item, ItemOf } from '../findings/format';
import type { Review } from '../findings/review';
import type { Clash } from './clash';
import { findPair, pairKey } from './pair-names';

/** What the review says of a result. */
export interface Verdict {
  /** It is `worse` if it was accepted when it was less bad. */
  readonly status: 'open' | 'accepted' | 'worse';
  /** How it was when it was accepted, by whom and when. */
  readonly accepted:
    (Pick<Clash, 'kind' | 'cause' | 'distance'> & { readonly author: string; readonly date: string }) | null;
  /** The id of the note that was made of it. */
  readonly note: string | null;
}

interface Acceptance {
  readonly item: ItemOf<'acceptance'>;
  readonly pair: AcceptedPair;
}

/** Another export has other triangles, so a distance may differ by this share and by this many metres. */
const [DRIFT_SHARE, DRIFT] = [0.02, 1e-6];
/** A pin that is pushed further into a wall overlaps no more thickly, but over more than this many times the extent. */
const GROWTH = 1.25;

const UNJUDGED: Verdict = Object.freeze({ status: 'open', accepted: null, note: null });

function isWorse(now: Clash, was: AcceptedPair): boolean {
  // A gap that has closed to a contact is listed later, but is no better.
  if (now.kind !== was.kind) return now.kind === 'clash' || was.kind === 'clearance';
  if (now.distance < was.distance - DRIFT_SHARE * Math.abs(was.distance) - DRIFT) return true;
  if (now.kind !== 'clash') return false;
  return (
    (now.cause !== was.cause && now.cause !== 'overlap') || diagonal(now.box) > GROWTH * was.extent + DRIFT
  );
}

/** The review's acceptances and findings, by the pairs of parts that they are about now. */
export class Verdicts {
  static readonly #byItems = new WeakMap<readonly Item[], Verdicts>();
  readonly #acceptances = new Map<number, Acceptance[]>();
  readonly #notes = new Map<number, string>();

  private constructor() {}

  /** The same object until the review changes. */
  static *reading(review: Review): Steps<Verdicts> {
    const { items, scope } = review;
    const known = Verdicts.#byItems.get(items);
    if (known) return known;
    const verdicts = new Verdicts();
    for (const item of items) {
      if (item.type === 'note' && item.clash) verdicts.#notes.set(findPair(scope, item.clash), item.id);
      if (item.type !== 'acceptance') continue;
      yield* forEach(item.pairs.length, (at) => {
        const [key, found] = [findPair(scope, item.pairs[at]), { item, pair: item.pairs[at] }];
        if (!verdicts.#acceptances.get(key)?.push(found)) verdicts.#acceptances.set(key, [found]);
      });
      yield;
    }
    Verdicts.#byItems.set(items, verdicts);
    return verdicts;
  }

  /** Two tabs or two people may each have accepted it. */
  acceptancesOf(clash: Clash): readonly Acceptance[] {
    return this.#acceptances.get(pairKey(clash)) ?? [];
  }

  of(clash: Clash): Verdict {
    const [all, note] = [this.acceptancesOf(clash), this.#notes.get(pairKey(clash)) ?? null];
    if (all.length === 0) return note ? { ...UNJUDGED, note } : UNJUDGED;
    const holding = all.find(({ pair }) => !isWorse(clash, pair));
    const { item, pair } = holding ?? all.at(-1)!;
    const { kind, cause, distance } = pair;
    return {
      status: holding ? 'accepted' : 'worse',
      accepted: { kind, cause, distance, author: item.author, date: item.created },
      note,
    };
  }
}
