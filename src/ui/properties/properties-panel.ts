import { css, html, nothing, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { Check, Copy, Palette, Trash } from 'lucide';
import { unitChoice, upAxisChoice } from '../file-controls';
import { Panel } from '../panel';
import type { PropertyCard, PropertyRow } from './card';
import { selectionCard } from './selection-card';
import { cardAsText } from './card-text';
import { controlStyles } from '../theme';
import { icon, iconButton } from '../widgets';

const COPIED_MS = 1200;
/** How much of a long list is shown at first. Copying takes all of it. */
const FIRST_SWATCHES = 8;
const FIRST_ROWS = 200;

/** The right panel: what is known of the selection. */
export class PropertiesPanel extends Panel {
  static override styles = [
    controlStyles,
    css`
      :host {
        display: flex;
        flex-direction: column;
        min-height: 0;
      }
      header {
        display: flex;
        align-items: center;
        gap: 10px;
        padding: 12px 8px 12px 14px;
        border-bottom: 1px solid var(--line);
      }
      .badge {
        display: grid;
        flex: none;
        place-items: center;
        width: 32px;
        height: 32px;
        border-radius: 8px;
        background: var(--accent-wash);
        color: var(--accent);
      }
      .titles {
        flex: 1;
        min-width: 0;
      }
      h2 {
        margin: 0;
        font-size: 14px;
        font-weight: 600;
      }
      .body {
        flex: 1;
        overflow: hidden auto;
        padding-bottom: 12px;
      }
      h3 {
        margin: 16px 14px 4px;
        color: var(--muted);
        font-size: 11px;
        font-weight: 600;
        letter-spacing: 0.05em;
        text-transform: uppercase;
      }
      dl {
        display: grid;
        grid-template-columns: fit-content(48%) minmax(0, 1fr);
        container-type: inline-size;
        column-gap: 10px;
        margin: 0 6px;
      }
      .row {
        position: relative;
        display: grid;
        grid-column: 1 / -1;
        grid-template-columns: subgrid;
        padding: 4px 4px 4px 8px;
        border-radius: 5px;
      }
      dl.swatches {
        grid-template-columns: minmax(0, 1fr) 88px;
      }
      .row:hover {
        background: var(--hover);
      }
      dt {
        min-width: 35cqw; /* Sections line up, unless a name needs more. */
        color: var(--muted);
        overflow-wrap: anywhere;
      }
      dd {
        margin: 0;
        overflow-wrap: anywhere;
      }
      dd span {
        white-space: pre-line;
      }
      dd .link {
        margin-inline-start: 8px;
      }
      dd button.icon {
        position: absolute;
        top: 1px;
        right: 1px;
        min-width: 24px;
        height: 24px;
        background: var(--hover);
        opacity: 0;
      }
      .row:hover button.icon,
      dd button.icon:focus-visible {
        opacity: 1;
      }
      dd button.icon:not(:last-child) {
        right: 25px;
      }
      .file,
      .file label {
        display: flex;
        align-items: center;
        gap: 6px;
        min-width: 0;
      }
      .file {
        gap: 12px;
        padding: 8px 8px 8px 14px;
        border-bottom: 1px solid var(--line);
      }
      .file select {
        min-width: 0;
      }
      .more {
        margin: 4px 14px;
      }
      .swatch {
        display: inline-block;
        margin-inline-end: 6px;
        vertical-align: -1px;
      }
      p {
        margin: 16px 14px;
      }
    `,
  ];

  #card: PropertyCard | null = null;
  readonly #limits = new WeakMap<readonly PropertyRow[], number>();
  #copied: object | null = null;

  protected subscribe(): void {
    const { workspace, sheet } = this.inspector.internals;
    const forget = (): void => void (this.#card = null);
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
      workspace.visibility.changed,
      this.context.preferences.page.changed,
    ])
      this.on(signal, forget);
  }

  protected override render(): TemplateResult {
    const { inspector } = this;
    const card = (this.#card ??= selectionCard(inspector, this.context.preferences.unit));
    if (!card) return html`<p class="muted">Properties appear here once a model or a drawing is open.</p>`;
    const isSelection = inspector.selection.ids.length + inspector.sheet.selected.length > 0;
    const subject = inspector.sheet.arrangement === 'sheet' ? 'an entity' : 'a part';
    return html`
      <header>
        <span class="badge">${icon(card.icon)}</span>
        <div class="titles" aria-live="polite">
          <h2 class="clip" title=${card.title}>${card.title}</h2>
          <div class="muted">${card.subtitle}</div>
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
        ${isSelection ? nothing : html`<p class="muted">Click ${subject} to read its properties.</p>`}
      </div>
    `;
  }

  #fileControls(id: number): TemplateResult {
    const { inspector } = this;
    return html`<div class="file">
      <label><span class="muted">Unit</span>${unitChoice(inspector, id)}</label>
      <label><span class="muted">Up</span>${upAxisChoice(inspector, id)}</label>
      <span class="spacer"></span>
      ${iconButton(Trash, 'Remove this file', () => void inspector.remove(id))}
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
