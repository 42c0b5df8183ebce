import { css, html, nothing, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { X } from 'lucide';
import { GROUP_KEYS, LatestJob, namingProperties, type GroupKey, type LegendEntry } from '../../inspector';
import { arrowThrough } from '../lists/arrow-keys';
import { Panel } from '../panel';
import { controlStyles } from '../theme';
import { capitalised, iconButton, valueOf } from '../widgets';

const PAGE = 100;

/** What the colours mean, while parts are coloured by something. A row selects its parts. */
export class Legend extends Panel {
  static override styles = [
    controlStyles,
    css`
      :host {
        display: flex;
        align-items: start;
        pointer-events: none;
      }
      .card {
        display: flex;
        flex-direction: column;
        width: 236px;
        max-width: 100%;
        max-height: min(100%, clamp(130px, 36cqh, 270px));
        pointer-events: auto;
      }
      header {
        display: flex;
        align-items: center;
        gap: 8px;
        padding: 6px 4px 6px 12px;
        white-space: nowrap;
      }
      select {
        flex: 1;
        min-width: 0;
      }
      .rows {
        padding: 0 4px 4px;
        overflow: hidden auto;
      }
      .rows button {
        display: flex;
        gap: 8px;
        width: 100%;
        height: calc(var(--control) - 4px);
        text-align: start;
      }
      p {
        margin: 2px 8px 6px;
      }
      .clip {
        flex: 1;
      }
    `,
  ];

  #limit = PAGE;
  /** Finding them reads every property, so that waits until the list is opened. */
  #names: readonly string[] | null = null;
  readonly #naming = new LatestJob();

  constructor() {
    super();
    arrowThrough(this, '.rows button');
  }

  protected subscribe(): void {
    const { colouring, selection, internals } = this.inspector;
    this.on(colouring.changed, () => void (this.#limit = PAGE));
    this.on(selection.changed);
    this.on(internals.workspace.modelChanged, () => {
      this.#names = null;
      this.#naming.cancel();
    });
  }

  protected override render(): TemplateResult | typeof nothing {
    const { colouring, partCount } = this.inspector;
    const { by, isWorking } = colouring;
    if (!by || partCount === 0) return nothing;
    const legend = isWorking ? [] : colouring.legend;
    const option = (key: GroupKey, label: string): TemplateResult =>
      html`<option value=${JSON.stringify(key)} .selected=${JSON.stringify(key) === JSON.stringify(by)}>
        ${label}
      </option>`;
    const names = new Set([...(this.#names ?? []), ...(typeof by === 'object' ? [by.property] : [])]);
    const choose = (event: Event): void => void (colouring.by = JSON.parse(valueOf(event)) as GroupKey);
    const left = legend.length - this.#limit;
    return html`<section class="card" aria-label="Legend">
      <header>
        <label class="muted" for="by">Colour by</label>
        <select
          id="by"
          @focus=${() => this.#findNames()}
          @pointerdown=${() => this.#findNames()}
          title=${typeof by === 'object' ? by.property : nothing}
          @change=${choose}
        >
          ${GROUP_KEYS.map((key) => option(key, capitalised(key)))}
          <optgroup label="Property" ?hidden=${names.size === 0}>
            ${[...names].map((property) => option({ property }, property))}
          </optgroup>
        </select>
        ${iconButton(X, 'Use the parts’ own colours', () => (colouring.by = null))}
      </header>
      <div class="rows">
        ${isWorking ? html`<p class="muted" role="status">Colouring…</p>` : nothing}
        ${legend.slice(0, this.#limit).map((entry) => this.#row(entry))}
        ${left > 0 ? html`<button class="muted" @click=${() => this.#showMore()}>${left.toLocaleString('en')} more</button>` : nothing}
      </div>
    </section>`;
  }

  #row({ value, color, ids }: LegendEntry): TemplateResult {
    const { selection } = this.inspector;
    const isSelected = ids.every((id) => selection.has(id));
    return html`<button
      aria-pressed=${isSelected}
      title=${value ?? nothing}
      @click=${({ ctrlKey, metaKey }: MouseEvent) => (ctrlKey || metaKey ? selection.toggle(ids) : selection.set(ids))}
    >
      <span class="swatch" style=${styleMap({ background: color })}></span>
      <span class="clip ${value === null ? 'muted' : ''}">${value ?? 'No value'}</span>
      <span class="muted">${ids.length.toLocaleString('en')}</span>
    </button>`;
  }

  #showMore(): void {
    this.#limit += PAGE;
    this.requestUpdate();
  }

  #findNames(): void {
    if (this.#names || this.#naming.isBusy) return;
    this.#naming.start(namingProperties(this.model), (names) => {
      this.#names = names;
      this.requestUpdate();
    });
  }
}
customElements.define('partscope-legend', Legend);
