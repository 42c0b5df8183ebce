import { Signal, type Inspector } from '../../inspector';
import type { Restoration } from '../../inspector/findings';
import type { Notice } from '../load-notices';
import { describeCounts, describeRestoration } from './words';

/** Good news goes by itself after this long, or after the longer time if it has a button. */
const [BRIEF_MS, OFFER_MS] = [8000, 20_000];

const all = new WeakMap<Inspector, Messages>();

/** What the review has to tell the user, for the notices to show. */
class Messages {
  readonly changed = new Signal();
  #latest: Notice | null = null;
  #isExported = false;
  /** The message that says what came back, and the counts that it gave. */
  #welcomed: { readonly notice: Notice; readonly counts: string } | null = null;

  constructor(private readonly inspector: Inspector) {
    const { review, visibility, section, explode, internals } = inspector;
    review.session.restorer.restored.listen((restoration) => this.#welcome(restoration));
    review.session.warned.listen((text) => this.say({ level: 'warning', text }));
    review.statusChanged.listen(() => this.changed.emit());
    review.changed.listen(() => {
      this.#isExported = false;
      if (review.status.state === 'failed') this.changed.emit();
      if (this.#welcomed && this.#welcomed.counts !== describeCounts(review.counts)) this.#endWelcome();
    });
    for (const { changed } of [visibility, section, explode, internals.tools])
      changed.listen(() => this.#endWelcome());
    internals.workspace.modelChanged.listen(() => this.say(null));
    const askToStay = (event: Event): unknown => this.isAtRisk && !this.#isExported && event.preventDefault();
    addEventListener('beforeunload', askToStay, { signal: internals.signal });
  }

  get latest(): Notice | null {
    return this.#latest;
  }

  /** Whether there is work that the storage has refused. */
  get isAtRisk(): boolean {
    const { status, session } = this.inspector.review;
    return (
      status.state === 'failed' && session.review.ledger.unsaved.length + session.review.unsavedFiles.size > 0
    );
  }

  say(notice: Notice | null): void {
    this.#latest = notice;
    this.changed.emit();
    if (notice?.level === 'info')
      setTimeout(() => this.#latest === notice && this.say(null), notice.action ? OFFER_MS : BRIEF_MS);
  }

  exported(): void {
    this.#isExported = true;
  }

  #welcome(restoration: Restoration): void {
    const { review } = this.inspector;
    const separate = { label: 'It is another model', run: () => review.separate() };
    const showWhole = {
      label: 'Show it whole',
      run: () => review.session.sceneUndo.within({}, () => review.session.scenes.clear()),
    };
    const action = restoration.revised.length > 0 ? separate : restoration.isAltered ? showWhole : undefined;
    const notice: Notice = { level: 'info', text: describeRestoration(review, restoration), action };
    this.#welcomed = { notice, counts: describeCounts(review.counts) };
    this.say(notice);
  }

  #endWelcome(): void {
    if (this.#latest === this.#welcomed?.notice) this.say(null);
    this.#welcomed = null;
  }
}

export function messagesOf(inspector: Inspector): Messages {
  if (!all.has(inspector)) all.set(inspector, new Messages(inspector));
  return all.get(inspector)!;
}
