import { Signal } from '../../model/signal';
import type { Inspector } from '../inspector';
import type { ComparisonView } from './comparison-view';
import type { Revisions, RevisionSource } from './revisions';

export type { ComparisonView, Revisions, RevisionSource };

export type CompareStatus = 'reading' | 'matching';

/** `inspector.compare`. All but this shell is downloaded when a comparison first starts. */
export class CompareApi {
  /** For `status`, `current`, and any change within that. */
  readonly changed = new Signal();
  readonly #inspector: Inspector;
  #current: ComparisonView | null = null;
  #work: { readonly controller: AbortController; readonly status: CompareStatus } | null = null;

  constructor(inspector: Inspector) {
    this.#inspector = inspector;
    const { workspace, signal } = inspector.internals;
    workspace.modelChanged.listen(() => {
      // A file is read once the loads before it have ended, so those do not cancel it.
      if (this.status === 'matching') this.cancel();
      this.#show(null);
    });
    signal.addEventListener('abort', () => this.end());
  }

  /** The comparison that is shown. */
  get current(): ComparisonView | null {
    return this.#current;
  }

  /** Null unless a comparison is being worked out. */
  get status(): CompareStatus | null {
    return this.#work?.status ?? null;
  }

  /** Resolves when the comparison is drawn. If it fails or is cancelled, all stays as it was. */
  start(revisions: Revisions): Promise<ComparisonView> {
    return this.#run(revisions);
  }

  /** Takes the older revision for the newer, and the newer for the older. */
  async swap(): Promise<ComparisonView> {
    if (!this.#current) throw new RangeError('No comparison is shown.');
    return this.#run({}, this.#current);
  }

  /** A pending `start` or `swap` rejects with an AbortError. */
  cancel(): void {
    const work = this.#work;
    if (!work) return;
    this.#work = null;
    work.controller.abort(new DOMException('The comparison was cancelled.', 'AbortError'));
    this.changed.emit();
  }

  end(): void {
    this.cancel();
    this.#show(null);
  }

  async #run(revisions: Revisions, swapped?: ComparisonView): Promise<ComparisonView> {
    this.cancel();
    const [inspector, controller] = [this.#inspector, new AbortController()];
    const { signal } = controller;
    const report = (status: CompareStatus): void => {
      signal.throwIfAborted();
      this.#work = { controller, status };
      this.changed.emit();
    };
    let view: ComparisonView;
    try {
      report(swapped ? 'matching' : 'reading');
      const { gather, match, reversed } = await import('./starting');
      const sides = swapped ? reversed(inspector, swapped) : await gather(inspector, revisions, signal);
      report('matching');
      view = await match(inspector, sides, this.changed, signal);
      signal.throwIfAborted();
    } finally {
      if (this.#work?.controller === controller) this.#work = null;
      this.changed.emit();
    }
    this.#show(view);
    await inspector.rendered();
    return view;
  }

  #show(view: ComparisonView | null): void {
    const before = this.#current;
    if (view === before) return;
    this.#current = view;
    before?.staging.leave();
    view?.staging.enter();
    this.changed.emit();
  }
}
