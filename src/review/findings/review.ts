import type { Drawing } from '../../model/drawing/drawing';
import type { PlacedFile } from '../../model/files/open-files';
import type { Model } from '../../model/model';
import { EMPTY_MODEL } from '../../model/model-builder';
import { Signal } from '../../model/signal';
import { FORMAT_NAME } from './constants';
import { now } from './dates';
import type { FileRecord, Home, Item, ItemOf } from './format';
import { History, type Reversal } from './history';
import { Ledger } from './ledger';
import { Scope } from './naming/scope';

/** What every item has. The ledger fills in its edits. */
export function newItem(
  id: string,
  files: Home[],
): Pick<Item, 'id' | 'created' | 'modified' | 'edits' | 'files'> {
  const created = now();
  return { id, created, modified: created, edits: {}, files };
}

export interface FileChange {
  readonly record: FileRecord;
  readonly overwrites: boolean;
}

const byAge = (a: Item, b: Item): number =>
  Number(a.created > b.created) - Number(a.created < b.created) ||
  ('number' in a && 'number' in b ? a.number - b.number : 0) ||
  (a.id < b.id ? -1 : 1);

/** The oldest that can hold them, so that a review without clashes still opens in the first release. */
function versionFor(items: readonly Item[]): number {
  return items.some((item) => item.type === 'acceptance' || (item.type === 'note' && item.clash)) ? 2 : 1;
}

/** The items that belong to the open files, and every change to them. */
export class Review {
  /** The items, or the files that they are seen in. */
  readonly changed = new Signal();
  readonly ledger = new Ledger();
  readonly history = new History();
  /** The files that have a review, by key. */
  readonly known = new Map<string, FileRecord>();
  readonly unsavedFiles = new Map<string, FileChange>();
  #scope = new Scope(EMPTY_MODEL, [], [], this.known);
  #items: readonly Item[] = [];

  get scope(): Scope {
    return this.#scope;
  }

  /** Oldest first. */
  get items(): readonly Item[] {
    return this.#items;
  }

  itemsOf<Type extends Item['type']>(...types: Type[]): ItemOf<Type>[] {
    return this.#items.filter((item): item is ItemOf<Type> => types.includes(item.type as Type));
  }

  /** Call `publish` after it. */
  setFiles(model: Model, placed: readonly PlacedFile[], drawings: readonly Drawing[]): void {
    this.#scope = new Scope(model, placed, drawings, this.known);
  }

  /** For when more has become known of the same files. */
  identifyAgain(): void {
    const { model, models, drawings } = this.#scope;
    this.setFiles(
      model,
      models,
      drawings.map(({ source }) => source),
    );
  }

  /** Has a file's record stored, unless another tab has stored one that says more. */
  remember(record: FileRecord): void {
    this.known.set(record.key, record);
    this.unsavedFiles.set(record.key, { record, overwrites: false });
  }

  /** For what the user has said of a file. */
  revise(record: FileRecord): void {
    this.known.set(record.key, record);
    this.unsavedFiles.set(record.key, { record, overwrites: true });
  }

  isStored(key: string): boolean {
    return this.known.has(key) && !this.unsavedFiles.has(key);
  }

  /** Makes changes, as one step of undo or as more of a gesture's. Null deletes. Call `publish` after it. */
  record(
    label: string,
    changes: Iterable<readonly [id: string, item: Item | null]>,
    gesture: object = {},
  ): void {
    for (const [id, item] of changes) {
      this.history.record(label, id, this.#reversalOf(id), gesture);
      this.ledger.write(id, item);
    }
  }

  /** Takes in versions that were made elsewhere, as one step of undo. */
  adopt(label: string, items: readonly Item[]): void {
    const gesture = {};
    for (const item of items) {
      this.history.record(label, item.id, this.#reversalOf(item.id), gesture);
      this.ledger.adopt(item);
    }
    this.publish();
  }

  /** Takes what the storage holds. Undo must not take back what another tab has done since. */
  receive(stored: Iterable<readonly [id: string, item: Item | null]>): void {
    const news = new Set<string>();
    for (const [id, item] of stored) if (this.ledger.receive(id, item)) news.add(id);
    this.history.forget((id) => news.has(id));
    this.publish();
  }

  /** Makes changes to the ledger or the files known. */
  publish(): void {
    this.#items = this.ledger.items.filter((item) => this.#scope.includes(item)).sort(byAge);
    if (this.#items.length > 0)
      for (const { record } of this.#scope.files) if (!this.known.has(record.key)) this.remember(record);
    this.changed.emit();
  }

  /** The review file, with each file and each item on a line of its own. */
  toText(): string {
    const keys = new Set([
      ...this.#scope.files.map(({ record }) => record.key),
      ...this.#items.flatMap(({ files }) => files.map(({ file }) => file)),
    ]);
    const files = [...keys].flatMap((key) => this.known.get(key) ?? this.#scope.fileWith(key)?.record ?? []);
    const lines = (list: readonly object[]): string =>
      list.map((each) => `\n    ${JSON.stringify(each)}`).join(',');
    return `{
  "format": "${FORMAT_NAME}",
  "version": ${versionFor(this.#items)},
  "exported": "${now()}",
  "files": [${lines(files)}
  ],
  "items": [${lines(this.#items)}
  ]
}
`;
  }

  /** It leaves publishing to whoever undoes, since one step may hold thousands. */
  #reversalOf(id: string): Reversal {
    const before = this.ledger.get(id) ?? null;
    return () => {
      const back = this.#reversalOf(id);
      const present = this.ledger.get(id);
      // A note's picture comes a moment after it, and belongs to no step.
      const keepsPicture = before?.type === 'note' && present?.type === 'note' && !before.picture;
      this.ledger.write(id, keepsPicture ? { ...before, picture: present.picture } : before);
      return back;
    };
  }
}
