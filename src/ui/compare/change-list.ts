import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import type { ComparisonView } from '../../inspector/compare';
import { chiefKind, phrasesOf } from '../../inspector/compare/for-panels';
import { partName } from '../lists/part-name';
import { RowWindow, rowWindowStyles } from '../lists/row-window';
import { Panel } from '../panel';
import { controlStyles } from '../theme';
import { badge, badgeStyles } from './kinds';

const ROW_HEIGHT = 44;

/** The changes that pass the filter. Only the rows in view exist. */
class ChangeList extends Panel {
  static override properties = { view: { attribute: false } };
  static override styles = [
    controlStyles,
    badgeStyles,
    rowWindowStyles,
    css`
      .row {
        display: grid;
        grid-template-columns: auto minmax(0, 1fr);
        place-content: center stretch;
        align-items: center;
        gap: 0 10px;
        padding: 0 14px;
        cursor: pointer;
      }
      .badge {
        grid-row: 1 / 3;
      }
      .muted {
        font-size: 12px;
      }
      .muted::first-letter {
        text-transform: uppercase;
      }
    `,
  ];

  declare view: ComparisonView;
  /** What was last scrolled into sight, and in which list. */
  #revealed: { readonly chosen: number | null; readonly listed: readonly number[] } | null = null;
  // Details that come, or grow, may cover the chosen row.
  readonly #window = new RowWindow(
    this,
    () => ({ count: this.view.listed.length, rowHeight: ROW_HEIGHT }),
    () => (this.#revealed = null),
  );

  protected subscribe(): void {
    this.on(this.inspector.compare.changed);
    this.on(this.context.preferences.page.changed);
  }

  protected override willUpdate(changes: PropertyValues): void {
    super.willUpdate(changes);
    const { chosen, listed } = this.view;
    if (this.#revealed?.chosen === chosen && this.#revealed.listed === listed) return;
    this.#revealed = { chosen, listed };
    if (this.#place >= 0) this.#window.reveal(() => this.#place);
  }

  protected override render(): TemplateResult {
    const { listed, chosen } = this.view;
    return html`<div
      class="list"
      role="listbox"
      tabindex="0"
      aria-label="Changes"
      aria-activedescendant=${this.#window.has(this.#place) ? `change-${chosen}` : nothing}
      @scroll=${() => this.requestUpdate()}
      @keydown=${(event: KeyboardEvent) => this.#onKey(event)}
    >
      ${this.#window.render((at, place) => this.#row(listed[at], at, place))}
    </div>`;
  }

  /** Of the chosen change in the list, or -1. */
  get #place(): number {
    const { chosen, listed } = this.view;
    return chosen === null ? -1 : listed.indexOf(chosen);
  }

  #row(index: number, at: number, place: unknown): TemplateResult {
    const { view } = this;
    const change = view.change(index);
    return html`<div
      class="row ${index === view.chosen ? 'active' : ''}"
      role="option"
      id="change-${index}"
      aria-selected=${index === view.chosen}
      aria-posinset=${at + 1}
      aria-setsize=${view.listed.length}
      title=${change.path}
      style=${place}
      @click=${() => view.show(index)}
    >
      ${badge(chiefKind(change, view.kinds) ?? change.kinds[0])}
      <div class="clip">${partName(change.name)}</div>
      <div class="clip muted">${phrasesOf(change, this.context.preferences.unit).join(', ')}</div>
    </div>`;
  }

  #onKey(event: KeyboardEvent): void {
    const next =
      event.key === 'Enter' ? Math.max(0, this.#place) : this.#window.placeAfter(event.key, this.#place);
    if (next === null || this.view.listed.length === 0 || event.altKey) return;
    event.preventDefault();
    this.view.show(this.view.listed[next]);
  }
}
customElements.define('partscope-change-list', ChangeList);
