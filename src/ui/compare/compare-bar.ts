import { css, html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { styleMap } from 'lit/directives/style-map.js';
import { X } from 'lucide';
import { cssColor, formatNumber, formatQuantity } from '../../inspector';
import type { ComparisonView } from '../../inspector/compare';
import { CHANGE_KINDS, MAP_COLORS } from '../../inspector/compare/for-panels';
import { Panel } from '../panel';
import { controlStyles } from '../theme';
import { capitalised, iconButton } from '../widgets';
import { badge, badgeStyles } from './kinds';

/** A drag rests in the middle from this near, since that is where all changes show at once. */
const DETENT = 0.03;
const STEPS = 100;
const KEY_STEP = 0.1;

/** Over the 3D view while revisions are compared: the slider, and what the colours mean. */
class CompareBar extends Panel {
  static override styles = [
    controlStyles,
    badgeStyles,
    css`
      .card {
        width: min(100%, 500px);
        padding: 3px;
        font-size: 12px;
        pointer-events: auto;
      }
      .card > * {
        display: flex;
        align-items: center;
        justify-content: center;
        gap: 4px;
        margin: 0;
      }
      .card > :not(:first-child) {
        flex-wrap: wrap;
        gap: 3px 12px;
        padding: 1px 9px 5px;
        text-align: center;
      }
      input {
        flex: 1;
        min-width: 60px;
        height: var(--control);
        cursor: pointer;
      }
      .key {
        display: flex;
        align-items: center;
        gap: 5px;
      }
      .scale {
        flex: 1 1 160px;
        font-variant-numeric: tabular-nums;
      }
      .ramp {
        height: 9px;
        border-radius: 3px;
      }
      .ticks {
        display: flex;
        justify-content: space-between;
      }
      .caution {
        color: var(--caution);
      }
    `,
  ];

  protected subscribe(): void {
    this.on(this.inspector.compare.changed);
    this.on(this.context.preferences.page.changed);
  }

  protected override render(): TemplateResult | typeof nothing {
    const { compare, canvas } = this.inspector;
    const view = compare.current;
    if (!view) return nothing;
    const end = (): void => {
      canvas.focus({ focusVisible: false });
      compare.end();
    };
    return html`<section class="card" aria-label="Comparison">
      <div>
        ${view.isPaused ? this.#pause(view) : this.#slider(view)} ${iconButton(X, 'End the comparison', end)}
      </div>
      ${view.isPaused ? nothing : view.deviation ? this.#scale(view.deviation.largest) : this.#legend(view)}
      ${
        view.older.id !== null && view.newer.id !== null
          ? html`<p class="caution">Both files are open, so the BOM, totals and clash check count both.</p>`
          : nothing
      }
    </section>`;
  }

  #pause(view: ComparisonView): TemplateResult {
    return html`<span class="spacer muted" style="padding-inline: 9px">
        The comparison is not drawn while the model is x-rayed, coloured or exploded.
      </span>
      <button class="outlined" @click=${() => view.resume()}>Show it</button>`;
  }

  #slider(view: ComparisonView): TemplateResult {
    const { position, older, newer } = view;
    const end = (label: string, name: string, at: number): TemplateResult =>
      html`<button title=${name} aria-pressed=${position === at} @click=${() => (view.position = at)}>
        ${label}
      </button>`;
    const slide = ({ target }: Event): void => {
      const to = (target as HTMLInputElement).valueAsNumber / STEPS;
      view.position = Math.abs(to - 0.5) <= DETENT ? 0.5 : to;
    };
    // The slider's own steps are too fine to leave the detent.
    const step = (event: KeyboardEvent): void => {
      const way = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 }[event.key];
      if (!way) return;
      event.preventDefault();
      view.position = Math.max(0, Math.min(1, (Math.round(position / KEY_STEP) + way) * KEY_STEP));
    };
    const said = { 0: older.name, 0.5: 'All changes', 1: newer.name }[position];
    return html`${end('Older', older.name, 0)}
      <input
        type="range"
        aria-label="From the older revision to the newer"
        aria-valuetext=${said ?? nothing}
        list="middle"
        max=${STEPS}
        .value=${live(String(Math.round(position * STEPS)))}
        @input=${slide}
        @keydown=${step}
      />
      <datalist id="middle"><option value=${STEPS / 2}></option></datalist>
      ${end('Newer', newer.name, 1)}`;
  }

  #legend({ count, counts, kinds, look, staging }: ComparisonView): TemplateResult | typeof nothing {
    if (count === 0) return html`<p class="muted">No differences</p>`;
    if (staging.jobs.mapping.isBusy) return html`<p class="muted" role="status">Mapping the surface…</p>`;
    if (look === 'natural') return nothing;
    return html`<div role="group" aria-label="Colours of the changes">
      ${CHANGE_KINDS.filter((kind) => counts[kind] > 0 && kinds.includes(kind)).map(
        (kind) => html`<span class="key">${badge(kind)}${capitalised(kind)}</span>`,
      )}
    </div>`;
  }

  #scale(largest: number): TemplateResult {
    const { unit } = this.context.preferences;
    const background = `linear-gradient(to right, ${MAP_COLORS.map(cssColor).join()})`;
    return html`<div role="group" aria-label="Scale of the deviation">
      <span class="muted">Surface moved by</span>
      <div class="scale">
        <div class="ramp" style=${styleMap({ background })}></div>
        <div class="ticks">
          <span>0</span><span>${formatNumber(largest / 2, unit)}</span
          ><span>${formatQuantity(largest, unit)}</span>
        </div>
      </div>
    </div>`;
  }
}
customElements.define('partscope-compare-bar', CompareBar);
