import { css, html, nothing, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { ChevronUp, List, X } from 'lucide';
import { GROUP_KEYS, LatestJob, namingProperties, type GroupKey, type LegendEntry } from '../../inspector';
import { arrowThrough } from '../lists/arrow-keys';
import { partName } from '../lists/part-name';
import { Panel } from '../panel';
import { controlStyles } from '../theme';
import { capitalised, icon, iconButton, valueOf } from '../widgets';

const PAGE = 100;

/** What the colours mean, while parts are coloured by something. A row selects its parts. */
class Legend extends Panel {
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
        width: 256px;
        max-width: 100%;
        max-height: min(100%, clamp(130px, 36cqh, 270px));
        pointer-events: auto;
      }
      header {
        display: flex;
        align-items: center;
        gap: 4px;
        padding: 4px;
        white-space: nowrap;
      }
      .card.folded {
        width: auto;
        max-height: none;
      }
      .folded header {
        padding: 2px;
      }
      .folded .rows,
      .folded header > :not([aria-expanded]) {
        display: none;
      }
      @container (width < 420px) or (height < 340px) {
        .card {
          width: 190px;
        }
        header > span {
          display: none;
        }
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
  #isFolded = false;
  /** Finding them reads every property, so that waits until the list is opened. */
  #names: readonly string[] | null = null;
  readonly #naming = new LatestJob();

  constructor() {
    super();
    arrowThrough(this, '.rows button');
  }

  protected subscribe(): void {
    const { colouring, selection, internals } = this.inspector;
    this.on(colouring.changed, () => {
      this.#limit = PAGE;
      if (!colouring.by) this.#isFolded = false;
    });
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
    return html`<section class="card ${this.#isFolded ? 'folded' : ''}" aria-label="Legend">
      <header>
        <button
          class="icon"
          aria-label="Legend"
          title=${this.#isFolded ? 'Show the legend' : 'Fold the legend away'}
          aria-expanded=${!this.#isFolded}
          @click=${() => this.#toggleFolded()}
        >
          ${icon(this.#isFolded ? List : ChevronUp)}
        </button>
        <span class="muted">Colour by</span>
        <select
          aria-label="Colour by"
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
      <span class="clip ${value === null ? 'muted' : ''}">${partName(value ?? 'No value')}</span>
      <span class="muted">${ids.length.toLocaleString('en')}</span>
    </button>`;
  }

  #toggleFolded(): void {
    this.#isFolded = !this.#isFolded;
    this.requestUpdate();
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
