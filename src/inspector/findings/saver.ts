import { explain, isMissingScript, messageOf } from '../../model/failures';
import { Signal } from '../../model/signal';
import type { LastScene } from '../../review/findings/format';
import type { Review } from '../../review/findings/review';
import type { Store } from './store';

export interface SaveStatus {
  readonly state: 'off' | 'saving' | 'saved' | 'failed';
  /** Why it failed. */
  readonly problem: string | null;
}

export interface SaverHost {
  /** How the model is shown, if that has changed since it was last asked for. */
  readonly takeScene: () => LastScene | null;
  /** The stored review of the open files is in. These are the ways in which they were shown. */
  readonly onLoaded: (scenes: readonly LastScene[]) => void;
  readonly onWarning: (text: string) => void;
}

function whyUnsaved(error: unknown): string {
  if (isMissingScript(error)) return explain(error);
  const name = error instanceof DOMException ? error.name : '';
  if (name === 'QuotaExceededError') return 'The browser’s storage is full.';
  if (name === 'VersionError')
    return 'A newer Partscope has taken over the browser’s storage. Reload the page.';
  return `The browser’s storage is blocked or not working (${messageOf(error)}).`;
}

/** Keeps a review and the browser's storage the same, and tells other tabs. It does one thing at a time. */
export class Saver {
  readonly statusChanged = new Signal();
  #status: SaveStatus = { state: 'off', problem: null };
  #store: Promise<Store> | null = null;
  #channel: BroadcastChannel | null = null;
  #running: Promise<void> | null = null;
  #needsLoad = false;
  /** The ids that other tabs have written. */
  #heard: Set<string> | null = null;
  #scene: LastScene | null = null;

  constructor(
    private readonly review: Review,
    private readonly host: SaverHost,
  ) {
    review.changed.listen(() => this.wake());
  }

  get status(): SaveStatus {
    return this.#status;
  }

  get isOn(): boolean {
    return this.#channel !== null;
  }

  set isOn(isOn: boolean) {
    if (isOn === this.isOn) return;
    this.#channel?.close();
    this.#channel = isOn ? new BroadcastChannel('partscope-reviews') : null;
    this.#channel?.addEventListener('message', ({ data }: MessageEvent<string[]>) => {
      this.#heard = new Set([...(this.#heard ?? []), ...data]);
      this.wake();
    });
    this.#report(isOn ? 'saving' : 'off');
    this.load();
  }

  /** Fetches the stored review of the open files. */
  load(): void {
    this.#needsLoad = true;
    this.wake();
  }

  /** Does whatever is waiting. After a failure, that is another try. */
  wake(): void {
    if (!this.isOn) return;
    this.#scene = this.host.takeScene() ?? this.#scene;
    if (this.#hasChanges && this.#status.state !== 'failed') this.#report('saving');
    this.#running ??= this.#run();
  }

  async settled(): Promise<void> {
    while (this.#running) await this.#running;
  }

  /** Those of some ids that are stored. */
  async storedAmong(ids: readonly string[]): Promise<Set<string>> {
    const isWorking = this.isOn && this.#status.state !== 'failed';
    const rows = isWorking ? await (await this.#open()).itemsWith(ids) : [];
    return new Set(rows.flatMap(([id, item]) => (item ? id : [])));
  }

  /** What is waiting is still written. */
  async dispose(): Promise<void> {
    await this.settled();
    this.isOn = false;
    (await this.#store?.catch(() => null))?.close();
  }

  get #hasChanges(): boolean {
    return this.review.ledger.unsaved.length + this.review.unsavedFiles.size > 0 || this.#scene !== null;
  }

  #open(): Promise<Store> {
    return (this.#store ??= import('./store').then(({ Store }) => Store.open(() => this.#onClosed())));
  }

  /** As when the site's data is cleared. All that this page holds is then written anew. */
  #onClosed(): void {
    const { review } = this;
    this.#store = null;
    for (const item of review.items) review.ledger.adopt(item);
    for (const record of [...review.known.values()])
      if (review.scope.fileWith(record.key)) review.remember(record);
    this.wake();
  }

  async #run(): Promise<void> {
    try {
      const store = await this.#open().catch((error: unknown) => {
        this.#store = null;
        throw error;
      });
      while (this.isOn && (this.#needsLoad || this.#heard || this.#hasChanges)) {
        if (this.#needsLoad) await this.#load(store);
        else if (this.#heard) await this.#hear(store);
        else await this.#commit(store);
      }
      this.#running = null;
      if (this.isOn) this.#report('saved');
    } catch (error) {
      this.#running = null;
      if (this.isOn) this.#report('failed', whyUnsaved(error));
    }
  }

  async #learnFiles(store: Store): Promise<void> {
    const { known, unsavedFiles } = this.review;
    const stored = (await store.files()).filter(({ key }) => !unsavedFiles.get(key)?.overwrites);
    const isNews = stored.some((record) => JSON.stringify(known.get(record.key)) !== JSON.stringify(record));
    for (const record of stored) {
      known.set(record.key, record);
      unsavedFiles.delete(record.key);
    }
    if (isNews) this.review.identifyAgain();
  }

  async #load(store: Store): Promise<void> {
    const { review, host } = this;
    await this.#learnFiles(store);
    const { scope } = review;
    const [{ items, unreadable }, scenes] = await Promise.all([
      store.itemsOf(scope.keys),
      store.scenesOf(scope.keys),
    ]);
    if (scope !== review.scope) return;
    this.#needsLoad = false;
    review.receive(items.map((item) => [item.id, item]));
    if (unreadable > 0)
      host.onWarning(`${unreadable} of the stored review’s items cannot be read, and are left as they are.`);
    host.onLoaded(scenes);
  }

  async #hear(store: Store): Promise<void> {
    const { review } = this;
    const ids = [...this.#heard!];
    this.#heard = null;
    await this.#learnFiles(store);
    const rows = await store.itemsWith(ids);
    review.receive(
      rows.filter(([id, item]) => review.ledger.get(id) ?? (item && review.scope.includes(item))),
    );
  }

  async #commit(store: Store): Promise<void> {
    const { review } = this;
    const [files, changes, scene] = [[...review.unsavedFiles.values()], review.ledger.unsaved, this.#scene];
    const outcomes = await store.commit({ files, changes, scene });
    for (const file of files)
      if (review.unsavedFiles.get(file.record.key) === file) review.unsavedFiles.delete(file.record.key);
    for (const change of changes) review.ledger.markSaved(change);
    if (this.#scene === scene) this.#scene = null;

    const copies = outcomes.flatMap(({ copy }) => copy ?? []);
    const overruled = outcomes.flatMap(({ item }, at) => (item && item !== changes[at].item ? item : []));
    if (changes.length > 0) this.#channel?.postMessage([...changes, ...copies].map(({ id }) => id));
    if (copies.length + overruled.length === 0) return;
    review.receive([...copies, ...overruled].map((item) => [item.id, item]));
    this.host.onWarning(
      copies.length > 0
        ? 'Another tab changed the same item of this review at the same time. Both versions are kept.'
        : 'Another tab has since changed an item of this review, so its version is kept.',
    );
  }

  #report(state: SaveStatus['state'], problem: string | null = null): void {
    if (state === this.#status.state && problem === this.#status.problem) return;
    this.#status = Object.freeze({ state, problem });
    this.statusChanged.emit();
  }
}
