import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { Check, Copy, Palette, Trash2 } from 'lucide';
import { LatestJob } from '../../inspector';
import { unitChoice, upAxisChoice } from '../file-controls';
import { arrowThrough } from '../lists/arrow-keys';
import { Panel } from '../panel';
import type { PropertyCard, PropertyRow } from './card';
import { selectionCard } from './selection-card';
import { propertiesStyles } from './styles';
import { cardAsText } from './card-text';
import { controlStyles, isTouchScreen } from '../theme';
import { icon, iconButton } from '../widgets';

const COPIED_MS = 1200;
/** How much of a long list is shown at first. Copying takes all of it. */
const FIRST_SWATCHES = 8;
const FIRST_ROWS = 200;

/** The right panel: what is known of the selection. */
class PropertiesPanel extends Panel {
  static override styles = [controlStyles, propertiesStyles];

  #card: PropertyCard | null = null;
  #isStale = true;
  readonly #describing = new LatestJob();
  readonly #limits = new WeakMap<readonly PropertyRow[], number>();
  #copied: object | null = null;

  constructor() {
    super();
    arrowThrough(this, 'dd .icon', '.row');
  }

  protected subscribe(): void {
    const { workspace, sheet } = this.inspector.internals;
    const forget = (): void => {
      this.#isStale = true;
      this.#describing.cancel();
    };
    forget();
    // Rows are compared from one part to the next, so the panel stays scrolled until nothing is selected.
    this.on(
      workspace.selection.changed,
      () => workspace.selection.ids.length === 0 && this.renderRoot.querySelector('.body')?.scrollTo(0, 0),
    );
    for (const signal of [
      workspace.selection.changed,
      workspace.entities.changed,
      workspace.drawings.changed,
      sheet.arrangementChanged,
      workspace.modelChanged,
      this.context.preferences.page.changed,
    ])
      this.on(signal, forget);
    this.on(workspace.visibility.changed);
    this.on(workspace.modelChanged, () => void (this.#card = null));
  }

  protected override willUpdate(changes: PropertyValues): void {
    super.willUpdate(changes);
    if (!this.#isStale) return;
    this.#isStale = false;
    this.#describing.start(selectionCard(this.inspector, this.context.preferences.unit), (card) => {
      this.#card = card;
      this.requestUpdate();
    });
  }

  protected override render(): TemplateResult {
    const { inspector } = this;
    const card = this.#card;
    const { isBusy } = this.#describing;
    this.toggleAttribute('busy', isBusy && !!card);
    if (isBusy && !card) return html`<p class="muted" role="status">Adding up…</p>`;
    if (!card) return html`<p class="muted">Properties appear here once a model or a drawing is open.</p>`;
    const isSelection = inspector.selection.ids.length + inspector.sheet.selected.length > 0;
    const isHidden = card.part !== undefined && inspector.visibility.isHidden(card.part);
    const subject = inspector.sheet.arrangement === 'sheet' ? 'an entity' : 'a part';
    return html`
      <header>
        <span class="badge">${icon(card.icon)}</span>
        <div class="titles" aria-live="polite">
          <h2 class="clip" title=${card.title}>${card.title}</h2>
          <div class="muted">${card.subtitle + (isHidden ? ' · hidden' : '')}</div>
        </div>
        ${this.#copyButton(card, 'Copy all properties', () => cardAsText(card))}
      </header>
      <div class="body">
        ${card.file === undefined ? nothing : this.#fileControls(card.file)}
        ${card.sections.map(
          ({ heading, rows }) =>
            html`<h3>${heading}</h3>
              <dl class=${rows[0].swatch && rows[0].label !== 'Colour' ? 'swatches' : ''}>
                ${rows.slice(0, this.#limitFor(rows)).map((row) => this.#row(row))}
              </dl>
              ${this.#moreButton(rows)}`,
        )}
        ${inspector.sheet.selected.length > 0 ? nothing : html`<partscope-mass-rows .context=${this.context} .ids=${inspector.selection.ids}></partscope-mass-rows>`}
        ${isSelection ? nothing : html`<p class="muted">${isTouchScreen() ? 'Tap' : 'Click'} ${subject} to read its properties.</p>`}
      </div>
    `;
  }

  #fileControls(id: number): TemplateResult {
    const { inspector } = this;
    return html`<div class="file">
      <label><span class="muted">Unit</span>${unitChoice(inspector, id)}</label>
      <label><span class="muted">Up</span>${upAxisChoice(inspector, id)}</label>
      <span class="spacer"></span>
      ${iconButton(Trash2, 'Remove this file', () => void inspector.remove(id))}
    </div>`;
  }

  #limitFor(rows: readonly PropertyRow[]): number {
    return this.#limits.get(rows) ?? (rows[0].swatch ? FIRST_SWATCHES : FIRST_ROWS);
  }

  #moreButton(rows: readonly PropertyRow[]): TemplateResult | typeof nothing {
    const left = rows.length - this.#limitFor(rows);
    const showMore = (): void => {
      this.#limits.set(rows, this.#limitFor(rows) + FIRST_ROWS);
      this.requestUpdate();
    };
    return left > 0
      ? html`<button class="link more" @click=${showMore}>${left.toLocaleString('en')} more</button>`
      : nothing;
  }

  #row(row: PropertyRow): TemplateResult {
    const { label, value, isReason, swatch, selects, property } = row;
    return html`<div class="row">
      <dt>${label}</dt>
      <dd>
        ${swatch ? html`<span class="swatch" style=${styleMap({ background: swatch })}></span>` : nothing}<span
          class=${isReason ? 'muted' : ''}
          >${value}</span
        >
        ${selects ? html`<button class="link" @click=${() => this.inspector.selection.set(selects)}>Select all</button>` : nothing}
        ${property ? iconButton(Palette, `Colour by ${label}`, () => (this.inspector.colouring.by = { property })) : nothing}
        ${this.#copyButton(row, `Copy ${label}`, () => value)}
      </dd>
    </div>`;
  }

  #copyButton(subject: object, label: string, text: () => string): TemplateResult {
    const show = (copied: object | null): void => {
      this.#copied = copied;
      this.requestUpdate();
    };
    const copy = async (): Promise<void> => {
      await navigator.clipboard.writeText(text());
      show(subject);
      setTimeout(() => this.#copied === subject && show(null), COPIED_MS);
    };
    // Where the browser refuses, no tick appears, and the text can still be selected by hand.
    return iconButton(this.#copied === subject ? Check : Copy, label, () => void copy().catch(() => {}));
  }
}
customElements.define('partscope-properties', PropertiesPanel);
