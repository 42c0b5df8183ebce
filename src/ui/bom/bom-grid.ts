import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { styleMap } from 'lit/directives/style-map.js';
import { ChevronRight } from 'lucide';
import { lineageOf, NONE } from '../../inspector';
import { columnsFor, copiesAmong, type BomTable, type Column, type SortKey } from '../../inspector/bom';
import { RowWindow, rowWindowStyles } from '../lists/row-window';
import { Panel } from '../panel';
import { controlStyles, isTouchScreen } from '../theme';
import { icon } from '../widgets';
import { Answer } from '../answer';
import { figureCell, headingCell, nameCell } from './grid-cells';
import { columnsWithin, columnVariables, unfolded } from './grid-layout';
import { gridStyles } from './styles';

/** In CSS pixels. A finger needs more where two headings lie one above the other. */
const HEAD_HEIGHTS = { plain: 38, stacked: 58 };
const DEEPEST_INDENT = 8;
const DIGITS = 4;

/** The bill as a table. Only the rows in view exist. */
class BomGrid extends Panel {
  static override properties = {
    table: { attribute: false },
    onSort: { attribute: false },
  };
  static override styles = [controlStyles, rowWindowStyles, gridStyles];

  declare table: BomTable;
  declare onSort: (key: SortKey) => void;

  readonly #selected = new Answer<Uint32Array>(this);
  readonly #folded = new Set<number>();
  #columns: readonly Column[] = [];
  /** These share a second line under the name, which leaves room for the figures. */
  #details: readonly Column[] = [];
  #rowHeight = 0;
  #shown: readonly number[] = [];
  /** The line that the keyboard acts on, and the one that Shift extends from. */
  #active = NONE;
  #anchor = NONE;
  readonly #window = new RowWindow(
    this,
    () => ({
      count: this.#shown.length,
      rowHeight: this.#rowHeight,
      headHeight: this.#headHeight,
      margin: 1,
    }),
    () => this.hasUpdated && this.#chooseColumns(),
  );
  #isSelecting = false;

  protected subscribe(): void {
    this.on(this.inspector.selection.changed, () => this.#isSelecting || this.#revealSelection());
    this.on(this.context.preferences.page.changed, () => this.#chooseColumns());
  }

  protected override willUpdate(changes: PropertyValues<this>): void {
    super.willUpdate(changes);
    if (!changes.has('table')) return;
    const before = changes.get('table');
    const isAnother = before?.lines !== this.table.lines;
    const isReordered = JSON.stringify(before?.options) !== JSON.stringify(this.table.options);
    if (this.hasUpdated && (isAnother || isReordered)) this.find('.list').scrollTop = 0;
    if (isAnother) this.#folded.clear();
    this.#chooseColumns();
    this.#shown = unfolded(this.table, this.#folded);
    if (!isAnother) return;
    this.#active = this.#anchor = NONE;
    this.#revealSelection();
  }

  protected override render(): TemplateResult {
    const { table } = this;
    const { options } = table;
    const ids = this.inspector.selection.ids;
    const selected = this.#selected.to(copiesAmong, table.lines, table.model, ids);
    return html`<div
      class="list"
      role=${options.indented ? 'treegrid' : 'grid'}
      tabindex="0"
      aria-label="Bill of materials"
      aria-multiselectable="true"
      aria-rowcount=${this.#shown.length + 1}
      aria-activedescendant=${this.#window.has(this.#shown.indexOf(this.#active)) ? `line-${this.#active}` : nothing}
      style=${styleMap(columnVariables(this.#columns, table))}
      @scroll=${() => this.requestUpdate()}
      @keydown=${(event: KeyboardEvent) => event.target === event.currentTarget && this.#onKey(event)}
    >
      <div class="head" role="row" aria-rowindex="1" style=${styleMap({ height: `${this.#headHeight}px` })}>
        ${this.#columns.map((column) => headingCell(column, this.#details, options, this.onSort))}
      </div>
      ${this.#window.render((at, place) => this.#row(this.#shown[at], at, place, selected?.[this.#shown[at]] ?? 0), 'rowgroup')}
    </div>`;
  }

  get #headHeight(): number {
    return HEAD_HEIGHTS[isTouchScreen() && this.#details.length > 0 ? 'stacked' : 'plain'];
  }

  #scrollToActive(): void {
    this.#window.reveal(() => this.#shown.indexOf(this.#active));
  }

  #row(index: number, position: number, place: unknown, selected: number): TemplateResult {
    const row = this.table.rows[index];
    const { indented } = this.table.options;
    const isAssembly = row.key === null;
    const isPartly = selected > 0 && selected < row.totalQuantity;
    const fold = (event: Event): void => {
      if (!isAssembly) return;
      event.stopPropagation();
      if (event.type === 'click') this.#fold(index, !this.#folded.has(index));
    };
    const twisty = html`<span
      class="twisty"
      style=${styleMap({ marginInlineStart: `${Math.min(row.level, DEEPEST_INDENT) * 12 - 4}px` })}
      @click=${fold}
      @dblclick=${fold}
      >${isAssembly ? icon(ChevronRight) : nothing}</span
    >`;
    return html`<div
      role="row"
      id="line-${index}"
      class=${classMap({ row: true, partly: isPartly, active: index === this.#active })}
      aria-rowindex=${position + 2}
      aria-level=${indented ? row.level + 1 : nothing}
      aria-selected=${selected === row.totalQuantity}
      aria-expanded=${isAssembly ? !this.#folded.has(index) : nothing}
      style=${place}
      @click=${(event: MouseEvent) => this.#select(index, event)}
      @dblclick=${() => this.inspector.camera.frame()}
    >
      ${this.#columns.map((column) => (column.key === 'name' ? nameCell(column, this.#details, row, indented ? twisty : nothing) : figureCell(column, row, selected)))}
    </div>`;
  }

  #chooseColumns(): void {
    const all = columnsFor(this.table, this.context.preferences.unit, DIGITS);
    const width = (this.hasUpdated ? this.find('.list') : this).clientWidth;
    this.#columns = columnsWithin(
      width,
      all.filter(({ isDetail }) => !isDetail),
      this.table,
    );
    this.#details = all.filter(({ isDetail }) => isDetail);
    this.#rowHeight = this.#details.length > 0 || isTouchScreen() ? 36 : 26;
  }

  #fold(index: number, isFolded: boolean): void {
    this.#folded[isFolded ? 'add' : 'delete'](index);
    this.#shown = unfolded(this.table, this.#folded);
    this.requestUpdate();
  }

  #revealSelection(): void {
    const { model, lines } = this.table;
    const latest = this.inspector.selection.ids.at(-1);
    if (latest === undefined || model !== this.model) return;
    const path = lineageOf(model, latest)
      .map((row) => lines.lineOf[row])
      .filter((index) => index !== NONE);
    if (path.length === 0) return;
    this.#active = this.#anchor = path.pop()!;
    this.#scrollToActive();
    for (const index of path) if (this.#folded.has(index)) this.#fold(index, false);
  }

  #select(index: number, { shiftKey, ctrlKey, metaKey }: MouseEvent | KeyboardEvent): void {
    const { selection } = this.inspector;
    const isRange = shiftKey && this.#shown.includes(this.#anchor);
    if (!isRange) this.#anchor = index;
    const [from, to] = [index, this.#anchor].map((each) => this.#shown.indexOf(each)).sort((a, b) => a - b);
    const ids: number[] = [];
    for (const each of this.#shown.slice(from, to + 1))
      for (const id of this.table.lines.all[each].parts) ids.push(id);
    this.#isSelecting = true;
    selection[!isRange && (ctrlKey || metaKey) ? 'toggle' : 'set'](ids);
    [this.#isSelecting, this.#active] = [false, index];
    this.requestUpdate();
  }

  #onKey(event: KeyboardEvent): void {
    const shown = this.#shown;
    const at = shown.indexOf(this.#active);
    const line = this.table.lines.all[shown[Math.max(0, at)]];
    const next = this.#window.placeAfter(event.key, at);
    const isOpen = !line.item && !this.#folded.has(line.index);
    if (event.altKey) return;
    if (next !== null) {
      this.#active = shown[next];
      if (!event.ctrlKey && !event.metaKey) this.#select(this.#active, event);
    } else if (event.key === ' ' || event.key === 'Enter') this.#select(line.index, event);
    else if (event.key !== 'ArrowLeft' && event.key !== 'ArrowRight') return;
    else if (!line.item && isOpen === (event.key === 'ArrowLeft')) this.#fold(line.index, isOpen);
    else this.find('.list').scrollBy(event.key === 'ArrowLeft' ? -80 : 80, 0);
    if (event.key === 'Enter') this.inspector.camera.frame();
    event.preventDefault();
    this.#scrollToActive();
    this.requestUpdate();
  }
}
customElements.define('partscope-bom-grid', BomGrid);
