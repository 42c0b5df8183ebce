import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import * as v from 'valibot';
import * as format from '../../review/findings/format';
import type { FileRecord, Item, LastScene } from '../../review/findings/format';
import type { FileChange } from '../../review/findings/review';
import { reconcile, type Change, type Reconciled } from '../../review/findings/versions';

interface ItemRow {
  readonly id: string;
  /** The keys of its files. */
  readonly homes: string[];
  readonly item: Item;
}

interface Tables extends DBSchema {
  files: { key: string; value: FileRecord };
  items: { key: string; value: ItemRow; indexes: { homes: string } };
  /** By the key of any one of its files. */
  scenes: { key: string; value: LastScene };
}

export interface Commit {
  readonly files: readonly FileChange[];
  readonly changes: readonly Change[];
  readonly scene: LastScene | null;
}

const DATABASE = 'partscope-reviews';

/** What does not fit the format is passed over, and left where it is. */
function valid<Schema extends v.GenericSchema>(
  schema: Schema,
  values: readonly unknown[],
): v.InferOutput<Schema>[] {
  return values.filter((value) => v.is(schema, value));
}

/** Reviews in IndexedDB, one row an item. */
export class Store {
  private constructor(private readonly database: IDBPDatabase<Tables>) {}

  /** `onClosed` is called if the browser or a newer page takes the database away. */
  static async open(onClosed: () => void): Promise<Store> {
    const database: IDBPDatabase<Tables> = await openDB<Tables>(DATABASE, 1, {
      upgrade(empty) {
        empty.createObjectStore('files', { keyPath: 'key' });
        empty
          .createObjectStore('items', { keyPath: 'id' })
          .createIndex('homes', 'homes', { multiEntry: true });
        empty.createObjectStore('scenes');
      },
      blocking() {
        database.close();
        onClosed();
      },
      terminated: onClosed,
    });
    return new Store(database);
  }

  close(): void {
    this.database.close();
  }

  async files(): Promise<FileRecord[]> {
    return valid(format.fileRecord, await this.database.getAll('files'));
  }

  async itemsOf(keys: readonly string[]): Promise<{ items: Item[]; unreadable: number }> {
    const lists = await Promise.all(keys.map((key) => this.database.getAllFromIndex('items', 'homes', key)));
    const stored = [...new Map(lists.flat().map(({ id, item }) => [id, item])).values()];
    const items = valid(format.item, stored);
    return { items, unreadable: stored.length - items.length };
  }

  /** Null for one that is not there. */
  async itemsWith(ids: readonly string[]): Promise<[id: string, item: Item | null][]> {
    const { store } = this.database.transaction('items');
    const rows = await Promise.all(ids.map((id) => store.get(id)));
    return ids.map((id, at) => [id, valid(format.item, [rows[at]?.item])[0] ?? null]);
  }

  async scenesOf(keys: readonly string[]): Promise<LastScene[]> {
    return valid(format.lastScene, await Promise.all(keys.map((key) => this.database.get('scenes', key))));
  }

  /** Each change is laid over what is stored within the same transaction, so no other tab comes between. */
  async commit({ files, changes, scene }: Commit): Promise<Reconciled[]> {
    const transaction = this.database.transaction(['files', 'items', 'scenes'], 'readwrite');
    const items = transaction.objectStore('items');
    const put = (item: Item): Promise<unknown> =>
      items.put({ id: item.id, homes: item.files.map(({ file }) => file), item });
    const apply = async (change: Change): Promise<Reconciled> => {
      const outcome = reconcile(change, valid(format.item, [(await items.get(change.id))?.item])[0]);
      await Promise.all([
        outcome.item ? put(outcome.item) : items.delete(change.id),
        outcome.copy && put(outcome.copy),
      ]);
      return outcome;
    };
    const applyToFile = async ({ record, overwrites }: FileChange): Promise<void> => {
      const records = transaction.objectStore('files');
      if (overwrites || !(await records.getKey(record.key))) await records.put(record);
    };
    const [outcomes] = await Promise.all([
      Promise.all(changes.map(apply)),
      transaction.done,
      ...files.map(applyToFile),
      ...(scene?.files ?? []).map(async ({ file }) => transaction.objectStore('scenes').put(scene!, file)),
    ]);
    return outcomes;
  }
}
