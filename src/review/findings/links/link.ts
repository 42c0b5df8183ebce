import type { Signal } from '../../../model/signal';
import { now } from '../dates';
import type { Item } from '../format';
import type { Scope } from '../naming/scope';
import type { Review } from '../review';

export interface Pair<Live, Stored extends Item> {
  readonly live: Live;
  readonly item: Stored;
}

/** How one tool's list is written as a review's items, and read back. */
export interface Translation<Live, Stored extends Item> {
  /** For undo's label, such as 'view'. */
  readonly noun: string;
  /** In the tool's order. Of those with the same key, the last counts. `known` gives what an unchanged item was read as. */
  read(review: Review, known: (item: Stored) => Live | undefined): Pair<Live, Stored>[];
  keyOf(live: Live): unknown;
  write(scope: Scope, live: Live, before: Pair<Live, Stored> | undefined): Stored;
  /** For a list whose order is stored: the same items, altered so that they are read in this order. */
  arrange?(items: Stored[]): Stored[];
}

export interface ToolList<Live> {
  readonly changed: Signal;
  snapshot(): readonly Live[];
  restore(list: readonly Live[]): void;
}

const areEqual = (a: unknown, b: unknown): boolean => a === b || JSON.stringify(a) === JSON.stringify(b);

/**
 * Keeps a tool's list and the review's items the same. Only what the user changes is written again, so an item keeps
 * the names of parts that have gone.
 */
export class Link<Live, Stored extends Item> {
  #pairs: readonly Pair<Live, Stored>[] = [];
  /** Weak, since it is not replaced while no model is open, and would hold the last. */
  #scope: WeakRef<Scope> | null = null;
  #isRestoring = false;

  /** `isInStep` is false while the tool's part ids may not be those of the review's scope. */
  constructor(
    private readonly review: Review,
    private readonly tool: ToolList<Live>,
    private readonly translation: Translation<Live, Stored>,
    isInStep: () => boolean,
  ) {
    tool.changed.listen(() => isInStep() && !this.#isRestoring && this.takeChanges());
    review.changed.listen(() => isInStep() && this.#restore());
  }

  /** For when the tool has emptied its list, which is no deletion. */
  reset(): void {
    const keys = new Set(this.tool.snapshot().map((live) => this.translation.keyOf(live)));
    this.#pairs = this.#pairs.filter(({ live }) => keys.has(this.translation.keyOf(live)));
  }

  /** Writes what the tool has changed into the review. */
  takeChanges(): void {
    const { translation, review } = this;
    const byKey = new Map(this.#pairs.map((pair) => [translation.keyOf(pair.live), pair]));
    const list = this.tool.snapshot();
    const written = list.map((live) => {
      const before = byKey.get(translation.keyOf(live));
      if (before && areEqual(before.live, live)) return before.item;
      return { ...translation.write(review.scope, live, before), modified: now() };
    });
    const items = translation.arrange?.(written) ?? written;
    const [keys, held] = [
      new Set(list.map((live) => translation.keyOf(live))),
      new Set(this.#pairs.map(({ item }) => item)),
    ];
    const changed = items.filter((item) => !held.has(item));
    const gone = this.#pairs.filter(({ live }) => !keys.has(translation.keyOf(live))).map(({ item }) => item);
    if (changed.length + gone.length === 0) return;

    const verb = gone.length > 0 ? 'deleting' : list.length > byKey.size ? 'adding' : 'changing';
    const what =
      Math.max(changed.length, gone.length) > 1
        ? `${translation.noun}s`.replace(/ys$/, 'ies')
        : `a ${translation.noun}`;
    review.record(`${verb} ${what}`, [
      ...changed.map((item) => [item.id, item] as const),
      ...gone.map(({ id }) => [id, null] as const),
    ]);
    this.#pairs = list.map((live, at) => ({ live, item: review.ledger.get(items[at].id) as Stored }));
    review.publish();
  }

  #restore(): void {
    const { review, translation, tool } = this;
    const known = new Map(
      review.scope === this.#scope?.deref() ? this.#pairs.map(({ item, live }) => [item, live]) : [],
    );
    const pairs = translation.read(review, (item) => known.get(item));
    const list = [...new Map(pairs.map(({ live }) => [translation.keyOf(live), live])).values()];
    const present = new Map(tool.snapshot().map((live) => [translation.keyOf(live), live]));
    // What is as the tool has it stays the same object, so a tour or a half-made measurement carries on.
    const kept = list.map((live) => {
      const same = present.get(translation.keyOf(live));
      return same !== undefined && areEqual(same, live) ? same : live;
    });
    const before = [...present.values()];
    this.#isRestoring = true;
    try {
      if (kept.length !== before.length || kept.some((live, at) => live !== before[at])) tool.restore(kept);
    } finally {
      this.#isRestoring = false;
    }
    // The tool may keep copies.
    const copies = new Map(tool.snapshot().map((live) => [translation.keyOf(live), live]));
    const winners = new Map(pairs.map((pair) => [translation.keyOf(pair.live), pair]));
    this.#scope = new WeakRef(review.scope);
    this.#pairs = pairs.flatMap((pair) => {
      const key = translation.keyOf(pair.live);
      if (!copies.has(key)) return [];
      return winners.get(key) === pair ? { ...pair, live: copies.get(key)! } : pair;
    });
  }
}
