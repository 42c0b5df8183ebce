import { newGuid } from '../hash';
import type { Item } from './format';
import { standingOf, type Change, type Edits } from './versions';

/** The items that one page holds, and which of its changes to them are not stored yet. */
export class Ledger {
  readonly #items = new Map<string, Item>();
  readonly #unsaved = new Map<string, Change>();
  /** So that an item that comes back by undo is newer than the one that was deleted. */
  readonly #lastEdits = new Map<string, Edits>();
  readonly #writer = newGuid().slice(0, 8);
  #count = 0;

  get items(): Item[] {
    return [...this.#items.values()];
  }

  get unsaved(): Change[] {
    return [...this.#unsaved.values()];
  }

  get(id: string): Item | undefined {
    return this.#items.get(id);
  }

  /** A change that was made here. Null deletes. */
  write(id: string, item: Item | null): void {
    const before = this.#items.get(id)?.edits ?? this.#lastEdits.get(id) ?? {};
    if (item) return this.adopt({ ...item, edits: { ...before, [this.#writer]: ++this.#count } });
    this.#items.delete(id);
    this.#lastEdits.set(id, before);
    this.#unsaved.set(id, { id, item, edits: before });
  }

  /** A version that was made elsewhere, and is still to be stored. */
  adopt(item: Item): void {
    this.#items.set(item.id, item);
    this.#unsaved.set(item.id, { id: item.id, item, edits: item.edits });
  }

  /** What the storage holds. A change that is waiting stays, to be reconciled when it is stored. Returns whether it was news. */
  receive(id: string, stored: Item | null): boolean {
    const held = this.#items.get(id);
    if (this.#unsaved.has(id) || stored === (held ?? null)) return false;
    if (held && stored && standingOf(held, stored) === 'same') return false;
    if (stored) this.#items.set(id, stored);
    else this.#items.delete(id);
    return true;
  }

  /** One that was changed again meanwhile stays unsaved. */
  markSaved(change: Change): void {
    if (this.#unsaved.get(change.id) === change) this.#unsaved.delete(change.id);
  }

  /** Lets go of items without deleting them. */
  release(picks: (item: Item, isUnsaved: boolean) => boolean): string[] {
    const ids = this.items.filter((item) => picks(item, this.#unsaved.has(item.id))).map(({ id }) => id);
    for (const id of ids) for (const map of [this.#items, this.#unsaved]) map.delete(id);
    return ids;
  }
}
