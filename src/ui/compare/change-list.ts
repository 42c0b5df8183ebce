import { css, html, nothing, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import type { ComparisonView } from '../../inspector/compare';
import { chiefKind, phrasesOf } from '../../inspector/compare/for-panels';
import { Panel } from '../panel';
import { controlStyles } from '../theme';
import { ScrollScale } from '../tree-scroll';
import { badge, badgeStyles } from './kinds';

const ROW_HEIGHT = 44;
const OVERSCAN_ROWS = 3;

/** The changes that pass the filter. Only the rows in view exist. */
export class ChangeList extends Panel {
  static override properties = { view: { attribute: false } };
  static override styles = [
    controlStyles,
    badgeStyles,
    css`
      [role='listbox'] {
        height: 100%;
        overflow: hidden auto;
      }
      .rows {
        position: relative;
        overflow: hidden;
      }
      [role='option'] {
        position: absolute;
        inset-inline: 0;
        display: grid;
        grid-template-columns: auto minmax(0, 1fr);
        place-content: center stretch;
        align-items: center;
        gap: 0 10px;
        height: ${ROW_HEIGHT}px;
        padding: 0 14px;
        cursor: pointer;
        user-select: none;
      }
      [role='option']:hover {
        background: var(--hover);
      }
      [role='option'][aria-selected='true'] {
        background: var(--accent-wash);
      }
      :focus-visible:has([aria-selected='true']) {
        outline: none;
      }
      :focus-visible [aria-selected='true'] {
        outline: 2px solid var(--accent);
        outline-offset: -2px;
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

  protected subscribe(): void {
    this.on(this.inspector.compare.changed);
    this.on(this.context.preferences.page.changed);
  }

  protected override firstUpdated(): void {
    new ResizeObserver(() => {
      // The details have come, or grown, and may cover the chosen row.
      this.#revealed = null;
      this.requestUpdate();
    }).observe(this);
  }

  protected override updated(): void {
    const { chosen, listed } = this.view;
    if (this.#revealed?.chosen === chosen && this.#revealed.listed === listed) return;
    this.#revealed = { chosen, listed };
    if (this.#place < 0) return;
    const [{ scale, top }, rowTop] = [this.#scroll(), this.#place * ROW_HEIGHT];
    const wanted = Math.max(Math.min(top, rowTop), rowTop + ROW_HEIGHT - this.clientHeight);
    if (wanted !== top) this.find('[role=listbox]').scrollTop = scale.scrollTopFor(wanted);
  }

  protected override render(): TemplateResult {
    const { listed, chosen } = this.view;
    const { scale, top, lead } = this.#scroll();
    const first = Math.max(0, Math.floor(top / ROW_HEIGHT) - OVERSCAN_ROWS);
    const inView = listed.slice(first, first + Math.ceil(this.clientHeight / ROW_HEIGHT) + 2 * OVERSCAN_ROWS);
    return html`<div
      role="listbox"
      tabindex="0"
      aria-label="Changes"
      aria-activedescendant=${chosen !== null && inView.includes(chosen) ? `change-${chosen}` : nothing}
      @scroll=${() => this.requestUpdate()}
      @keydown=${(event: KeyboardEvent) => this.#onKey(event)}
    >
      <div class="rows" style=${styleMap({ height: `${scale.height}px` })}>
        ${inView.map((index, at) => this.#row(index, first + at, lead))}
      </div>
    </div>`;
  }

  /** Of the chosen change in the list, or -1. */
  get #place(): number {
    const { chosen, listed } = this.view;
    return chosen === null ? -1 : listed.indexOf(chosen);
  }

  #scroll(): { scale: ScrollScale; top: number; lead: number } {
    const scale = new ScrollScale(this.view.listed.length * ROW_HEIGHT, this.clientHeight);
    const scrollTop = this.hasUpdated ? this.find('[role=listbox]').scrollTop : 0;
    return { scale, top: scrollTop + scale.lead(scrollTop), lead: scale.lead(scrollTop) };
  }

  #row(index: number, place: number, lead: number): TemplateResult {
    const { view } = this;
    const change = view.change(index);
    return html`<div
      role="option"
      id="change-${index}"
      aria-selected=${index === view.chosen}
      aria-posinset=${place + 1}
      aria-setsize=${view.listed.length}
      title=${change.path}
      style=${styleMap({ top: `${place * ROW_HEIGHT - lead}px` })}
      @click=${() => view.show(index)}
    >
      ${badge(chiefKind(change, view.kinds) ?? change.kinds[0])}
      <div class="clip">${change.name}</div>
      <div class="clip muted">${phrasesOf(change, this.context.preferences.unit).join(', ')}</div>
    </div>`;
  }

  #onKey(event: KeyboardEvent): void {
    const [{ listed }, place] = [this.view, this.#place];
    const page = Math.max(1, Math.floor(this.clientHeight / ROW_HEIGHT) - 1);
    const places: Partial<Record<string, number>> = {
      ArrowDown: place + 1,
      ArrowUp: place - 1,
      PageDown: place + page,
      PageUp: place - page,
      Home: 0,
      End: listed.length - 1,
      Enter: place,
    };
    const wanted = places[event.key];
    if (wanted === undefined || listed.length === 0 || event.altKey) return;
    event.preventDefault();
    this.view.show(listed[Math.max(0, Math.min(listed.length - 1, wanted))]);
  }
}
customElements.define('partscope-change-list', ChangeList);
