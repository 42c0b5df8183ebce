import { html, nothing, type TemplateResult } from 'lit';
import { Download, SlidersHorizontal, SquaresIntersect } from 'lucide';
import { listing, SHELVES, type Clash, type Listing, type Shelf } from '../../inspector/clash';
import { Answer } from '../answer';
import { saveCsv } from '../download';
import { Panel } from '../panel';
import { sidePanelStyles } from '../side-panel';
import { controlStyles } from '../theme';
import { counted, icon, iconButton } from '../widgets';
import { choicesOf, hasChangedSinceCheck } from './choices';
import './clash-detail';
import './clash-label';
import './clash-list';
import './clash-setup';
import type { ClashSetup } from './clash-setup';
import { panelStyles, toneStyles } from './styles';

const SHELF_NAMES: Record<Shelf, string> = {
  clash: 'Clashes',
  clearance: 'Too close',
  contact: 'Contacts',
  accepted: 'Accepted',
};
/** In CSS pixels. A lower panel folds its settings away for the results. */
const LEAST_HEIGHT_FOR_BOTH = 520;

const percentOf = (progress: number): string => `${Math.floor(progress * 100)}%`;

/** Sets up a clash check, follows it, and lists what it finds. */
class ClashPanel extends Panel {
  static override styles = [controlStyles, sidePanelStyles, toneStyles, panelStyles];

  readonly #listing = new Answer<Listing>(this);
  /** Stands for one check. */
  #listed: unknown;
  #lastList: Listing | undefined;

  protected subscribe(): void {
    const { clashes, review, internals } = this.inspector;
    for (const signal of [clashes.changed, review.changed, internals.workspace.modelChanged]) this.on(signal);
  }

  protected override firstUpdated(): void {
    // The first Esc leaves the result, and keeps the selection.
    this.addEventListener('keydown', (event) => {
      if (event.key !== 'Escape' || !this.inspector.clashes.shown) return;
      event.preventDefault();
      this.inspector.clashes.show(null);
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.inspector.clashes.show(null);
  }

  protected override render(): TemplateResult {
    const { context, inspector } = this;
    const { status, results } = inspector.clashes;
    const choices = choicesOf(context);
    const [isReady, isRunning] = [
      inspector.partCount > 0 && inspector.internals.workspace.isComplete,
      status.state === 'running',
    ];
    const list = this.#list();
    const setOpen = (isOpen: boolean): void => {
      choices.isSetupOpen = isOpen;
      this.requestUpdate();
    };
    const makeRoom = (): void => {
      if (this.clientHeight >= LEAST_HEIGHT_FOR_BOTH) return;
      setOpen(false);
      this.find('.run').focus();
    };
    const canRun = isReady && !isRunning;
    const save = (): void =>
      saveCsv(inspector, 'clashes', (decimalComma) =>
        inspector.clashes.csv({ results: list!.clashes, decimalComma, unit: context.preferences.unit }),
      );
    return html`<header>
        <h2>Clashes</h2>
        <span class="spacer"></span>
        ${isRunning ? this.#progress(status.progress) : nothing}
        ${iconButton(SlidersHorizontal, 'Settings of the check', () => setOpen(!choices.isSetupOpen), { pressed: choices.isSetupOpen })}
        ${iconButton(Download, 'Save this list as CSV', save, { disabled: isRunning || !list?.clashes.length })}
        <button
          class="primary run"
          aria-disabled=${!canRun || nothing}
          @click=${() => canRun && this.find<ClashSetup>('partscope-clash-setup').run()}
        >
          ${isRunning ? percentOf(status.progress) : 'Run check'}
        </button>
      </header>
      <partscope-clash-setup
        .context=${context}
        ?hidden=${!choices.isSetupOpen}
        @chosen=${() => this.requestUpdate()}
        @started=${makeRoom}
        @refused=${() => setOpen(true)}
      ></partscope-clash-setup>
      ${this.#status(list)} ${list && results.length > 0 ? this.#filters(list) : nothing}
      ${
        list?.groups.length
          ? html`<partscope-clash-list .context=${context} .listing=${list}></partscope-clash-list>
              <partscope-clash-detail
                .context=${context}
                .listing=${list}
                @click=${() => this.find('partscope-clash-list').focus()}
              ></partscope-clash-detail>`
          : this.#empty(list, isReady)
      }`;
  }

  /** Undefined until the first is made. While it is made again, the last one stands. */
  #list(): Listing | undefined {
    const { clashes, review } = this.inspector;
    const { review: kept } = review.session;
    // No list outlives its check, whose results alone can be shown.
    if (clashes.results.length === 0) this.#listed = {};
    // While a result is shown none leaves the list, so that no row moves as the user accepts them one by one.
    const staying = (): Clash[] =>
      clashes.shown ? [clashes.shown].concat(this.#lastList?.clashes ?? []) : [];
    return (this.#lastList = this.#listing.to(
      (...[, results, shelves]: [unknown, readonly Clash[], readonly Shelf[], unknown, boolean]) =>
        listing(this.model, results, kept, shelves, staying()),
      (this.#listed ??= {}),
      clashes.results,
      choicesOf(this.context).shelves,
      kept.items,
      clashes.shown !== null,
    ));
  }

  #progress(progress: number): TemplateResult {
    return html`<progress aria-label="Clash check" value=${progress}></progress>
      <button class="outlined" @click=${() => this.inspector.clashes.cancel()}>Cancel</button>`;
  }

  #status(list: Listing | undefined): unknown {
    const { state, progress, problem } = this.inspector.clashes.status;
    if (state === 'failed') return html`<p class="note danger" role="alert">${problem}</p>`;
    const worse = list?.counts.worse ?? 0;
    const hasResults = state === 'done' || state === 'cancelled';
    return [
      hasResults &&
        hasChangedSinceCheck(choicesOf(this.context)) &&
        'The settings have changed. Run the check again.',
      state === 'cancelled' && `Cancelled at ${percentOf(progress)}, so this is not all.`,
      this.inspector.clashes.doubt,
      worse > 0 && `${counted(worse, 'accepted result has', 'accepted results have')} become worse.`,
    ].map((note) => (note ? html`<p class="note caution" role="status">${note}</p>` : nothing));
  }

  #filters({ counts }: Listing): TemplateResult {
    const choices = choicesOf(this.context);
    const toggle = (shelf: Shelf): void => {
      choices.shelves = SHELVES.filter((each) => choices.shelves.includes(each) !== (each === shelf));
      this.inspector.clashes.show(null);
      this.requestUpdate();
    };
    return html`<div class="filters" role="group" aria-label="What is listed">
      ${SHELVES.map(
        (shelf) =>
          html`<button aria-pressed=${choices.shelves.includes(shelf)} @click=${() => toggle(shelf)}>
            <b>${counts[shelf].toLocaleString('en')}</b> <span>${SHELF_NAMES[shelf]}</span>
          </button>`,
      )}
    </div>`;
  }

  #empty(list: Listing | undefined, isReady: boolean): TemplateResult {
    return html`<div class="empty muted" role="status">
      ${icon(SquaresIntersect)}
      <p>${this.#whyEmpty(list, isReady)}</p>
    </div>`;
  }

  #whyEmpty(list: Listing | undefined, isReady: boolean): string {
    const { partCount, clashes } = this.inspector;
    const { state } = clashes.status;
    if (partCount === 0) return 'Open a model to find the parts that collide, touch or come too close.';
    if (!isReady) return 'A check can be run once all is loaded.';
    if (state === 'stale') return 'The model has changed. Run the check again.';
    if (state === 'idle') return 'Run a check to find the parts that collide, touch or come too close.';
    if (state === 'running' || !list || this.#listing.isStale) return 'Checking…';
    if (state !== 'done') return 'Nothing is listed. Run the check again to have it all.';
    const { clash, clearance, accepted } = list.counts;
    if (clash + clearance > 0) return 'Choose a count above to list those results.';
    if (clashes.doubt) return 'Nothing is listed.';
    return accepted > 0 ? 'No clashes but those that are accepted.' : 'No clashes.';
  }
}
customElements.define('partscope-clashes', ClashPanel);
