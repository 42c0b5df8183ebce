import { css, html, nothing, type TemplateResult } from 'lit';
import { Download } from 'lucide';
import { NONE, ownerOf } from '../../inspector';
import {
  bomTable,
  formatPlain,
  type BomRow,
  type BomTable,
  type Item,
  type SortKey,
} from '../../inspector/bom';
import { arrowThrough } from '../lists/arrow-keys';
import { Panel } from '../panel';
import { sidePanelStyles } from '../side-panel';
import { controlStyles } from '../theme';
import { counted, icon } from '../widgets';
import { Answer } from '../answer';
import './bom-grid';
import { densityField } from './density-field';
import './density-list';
import './mass-summary';
import { downloadCsv } from './save-csv';

const TABS = ['Flat', 'Indented', 'Densities', 'Mass'] as const;
/** In CSS pixels. A lower panel has the mass on a tab of its own, which leaves the list room. */
const LEAST_HEIGHT_FOR_FOOT = 400;
const SOURCES = { item: 'name', material: 'material', file: 'file', rest: 'default' };

interface Choices {
  tab: (typeof TABS)[number];
  indented: boolean;
  sortBy: SortKey;
  descending: boolean;
}

/** By inspector, since the panel is made anew each time that it is shown. */
const remembered = new WeakMap<object, Readonly<Choices>>();

/** The bill of materials, the densities, and the mass of what is selected. */
class BomPanel extends Panel {
  static override styles = [
    controlStyles,
    sidePanelStyles,
    css`
      header {
        gap: 8px;
        min-height: 0;
        padding-bottom: 0;
      }
      h2 {
        flex: none;
      }
      .tabs {
        height: var(--tab-bar);
        padding: 0 5px;
        border-bottom: 1px solid var(--line);
      }
      p {
        flex: 1;
        margin: 16px 14px;
      }
      partscope-mass-summary.alone {
        flex: 1;
        border: 0;
      }
      .item > span {
        line-height: var(--control);
      }
      .item:not([hidden]) {
        display: flex;
        align-items: baseline;
        gap: 10px;
        padding: 6px 14px;
        border-top: 1px solid var(--line);
      }
    `,
  ];

  readonly #table = new Answer<BomTable>(this);
  #isLow = false;

  constructor() {
    super();
    arrowThrough(this, '[role=tab]');
  }

  protected subscribe(): void {
    this.on(this.inspector.internals.workspace.modelChanged);
    this.on(this.inspector.bom.densities.changed);
    this.on(this.inspector.selection.changed);
  }

  protected override firstUpdated(): void {
    new ResizeObserver(() => {
      this.#isLow = this.clientHeight < LEAST_HEIGHT_FOR_FOOT;
      if (!this.#isLow && this.#choices.tab === 'Mass')
        this.#choose({ tab: this.#choices.indented ? 'Indented' : 'Flat' });
      this.requestUpdate();
    }).observe(this);
  }

  get #choices(): Readonly<Choices> {
    return (
      remembered.get(this.inspector) ?? { tab: 'Flat', indented: false, sortBy: 'number', descending: false }
    );
  }

  #choose(changes: Partial<Choices>): void {
    remembered.set(this.inspector, { ...this.#choices, ...changes });
    this.requestUpdate();
  }

  protected override render(): TemplateResult {
    const { context, inspector } = this;
    const { tab, indented, sortBy, descending } = this.#choices;
    const table = inspector.internals.workspace.isComplete
      ? this.#table.to(
          (model, densities, indented, sortBy, descending) =>
            bomTable(model, densities, { indented, sortBy, descending }),
          this.model,
          inspector.bom.densities.snapshot(),
          indented,
          sortBy,
          descending,
        )
      : undefined;
    const hasRows = table !== undefined && table.rows.length > 0;
    return html`<header>
        <h2>Bill of materials</h2>
        <span class="muted clip spacer">${hasRows ? counted(table.itemCount, 'item') : ''}</span>
        <button
          class="outlined"
          title="Save this list as CSV"
          ?disabled=${!hasRows}
          @click=${() => downloadCsv(inspector, this.#choices, context.preferences.unit)}
        >
          ${icon(Download)}CSV
        </button>
      </header>
      ${
        hasRows
          ? html`${this.#tabs()}
            ${tab === 'Densities' ? html`<partscope-density-list .context=${context}></partscope-density-list>` : tab === 'Mass' ? nothing : this.#list(table)}
            ${this.#isLow && tab !== 'Mass' ? nothing : html`<partscope-mass-summary class=${tab === 'Mass' ? 'alone' : ''} .context=${context}></partscope-mass-summary>`}`
          : html`<p class="muted">${this.#whyEmpty(table)}</p>`
      }`;
  }

  #whyEmpty(table: BomTable | undefined): string {
    if (this.model.parts.count === 0)
      return 'Open a model to list its parts, with their quantities and masses.';
    if (!this.inspector.internals.workspace.isComplete) return 'The list follows once all is loaded.';
    return table ? 'The model has no parts with a shape.' : 'Listing the parts…';
  }

  #tabs(): TemplateResult {
    const show = (tab: Choices['tab']): void =>
      this.#choose(tab === 'Densities' || tab === 'Mass' ? { tab } : { tab, indented: tab === 'Indented' });
    return html`<div class="tabs" role="tablist" aria-label="What to list">
      ${TABS.filter((tab) => this.#isLow || tab !== 'Mass').map((tab) => html`<button role="tab" aria-selected=${tab === this.#choices.tab} @click=${() => show(tab)}>${tab}</button>`)}
    </div>`;
  }

  #list(table: BomTable): TemplateResult {
    const { sortBy, descending } = this.#choices;
    const sort = (key: SortKey): void =>
      this.#choose({ sortBy: key, descending: key === sortBy && !descending });
    const chosen = selectedItem(table, this.inspector.selection.ids);
    return html`<partscope-bom-grid
        .context=${this.context}
        .table=${table}
        .onSort=${sort}
      ></partscope-bom-grid>
      <div class="item" ?hidden=${this.#isLow && !chosen}>
        ${chosen ? this.#itemDensity(...chosen) : html`<span class="muted clip">Select an item to set its density.</span>`}
      </div>`;
  }

  #itemDensity({ density, densityFrom }: BomRow, { key, keyInFile, file }: Item): TemplateResult {
    const { densities } = this.inspector.bom;
    const own = densities
      .snapshot()
      .items.find((each) => each.name === keyInFile && each.file === file)?.density;
    const inherited = density === null ? 'unknown' : `${SOURCES[densityFrom!]}: ${formatPlain(density)}`;
    return html`<span class="clip spacer" title=${key}><span class="muted">Density of</span> ${key}</span>
      ${densityField(key, own, inherited, (chosen) => densities.setItem(keyInFile, chosen, file))}`;
  }
}
customElements.define('partscope-bom', BomPanel);

/** The one item that all of these are copies of, and its row, if there is such a one. */
function selectedItem({ model, lines, rows }: BomTable, ids: readonly number[]): [BomRow, Item] | null {
  const lineOf = (id: number): number => lines.lineOf[ownerOf(model, id)];
  const first = ids.length > 0 ? lineOf(ids[0]) : NONE;
  const item = lines.all[first]?.item;
  return item && ids.every((id) => lines.all[lineOf(id)]?.item === item) ? [rows[first], item] : null;
}
