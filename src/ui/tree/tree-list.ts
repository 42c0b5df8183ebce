import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { styleMap } from 'lit/directives/style-map.js';
import { ChevronRight, Eye, EyeOff } from 'lucide';
import { LatestJob, NONE } from '../../inspector';
import { partName } from '../lists/part-name';
import { RowWindow, rowWindowStyles } from '../lists/row-window';
import { Panel } from '../panel';
import { controlSize, controlStyles } from '../theme';
import { outliningBy, structureOf, type Outline, type TreeGrouping } from './tree-outline';
import { TreeRows } from './tree-rows';
import { treeStyles } from './tree-styles';
import { icon } from '../widgets';

/** Deeper levels are not indented further, or their names would leave the panel. */
const DEEPEST_INDENT = 12;

/** The assembly tree. Only the rows in view exist, so its cost does not grow with the model. */
class TreeList extends Panel {
  static override properties = { found: { attribute: false }, grouping: { attribute: false } };
  static override styles = [controlStyles, rowWindowStyles, treeStyles];

  /** The results of a search, in order; null when there is none. */
  declare found: readonly number[] | null;
  declare grouping: TreeGrouping;
  readonly #window = new RowWindow(this, () => ({
    count: this.#rows.ids.length,
    rowHeight: controlSize() - 2,
    margin: 2,
  }));
  #outline!: Outline;
  #rows!: TreeRows;
  /** The one whose own structure the rows list; NONE if they list groups. */
  #generation = NONE;
  readonly #regrouping = new LatestJob();
  /** The row that the keyboard acts on, and the one that Shift extends from. */
  #active = 0;
  #anchor = 0;
  #isSelecting = false;
  #isFilterStale = false;

  protected subscribe(): void {
    const { workspace } = this.inspector.internals;
    this.#generation = NONE;
    this.#showModel();
    this.on(workspace.modelChanged, () => this.#showModel());
    this.on(workspace.visibility.changed);
    this.on(workspace.selection.changed, () => this.#isSelecting || this.#revealSelection());
  }

  #showModel(): void {
    const { generation } = this.inspector.internals.workspace;
    const { model, grouping } = this;
    let isGrouped = false;
    this.#regrouping.cancel();
    if (grouping !== 'structure')
      this.#regrouping.start(outliningBy(model, grouping), (outline) => {
        isGrouped = true;
        this.#show(outline, NONE);
      });
    // The structure also stands in while a large model is being grouped.
    if (!isGrouped) this.#show(structureOf(model), generation);
  }

  #show(outline: Outline, generation: number): void {
    this.#outline = outline;
    // Only in the model's own structure do rows keep their numbers as it grows.
    if (generation !== NONE && generation === this.#generation) this.#rows.extend(outline);
    else {
      [this.#rows, this.#active, this.#anchor] = [new TreeRows(outline), 0, 0];
      this.#scrollToActive();
      this.#revealSelection();
    }
    [this.#generation, this.#isFilterStale] = [generation, this.#isFilterStale || !!this.found];
    this.requestUpdate();
  }

  #revealSelection(): void {
    const latest = this.inspector.selection.ids.at(-1);
    const row = latest === undefined ? NONE : this.#outline.rowOf(latest);
    if (row === NONE) return;
    this.#rows.reveal(row);
    this.#active = this.#anchor = row;
    this.#scrollToActive();
  }

  #scrollToActive(): void {
    this.#window.reveal(() => this.#rows.ids.indexOf(this.#active));
  }

  override focus(): void {
    this.find('[role="tree"]').focus();
  }

  protected override willUpdate(changes: PropertyValues): void {
    super.willUpdate(changes);
    if (changes.has('grouping') && this.hasUpdated) this.#showModel();
    if (!changes.has('found') && !this.#isFilterStale) return;
    this.#isFilterStale = false;
    const isByPart = this.#generation !== NONE;
    const found = isByPart
      ? this.found
      : (this.found?.map((id) => this.#outline.rowOf(id)).filter((row) => row !== NONE) ?? null);
    this.#rows.filter(found);
    if (found) this.#active = found[0] ?? 0;
    else if (this.#isSelected(this.#active)) this.#rows.reveal(this.#active);
    this.#scrollToActive();
  }

  protected override render(): TemplateResult {
    const { ids } = this.#rows;
    return html`<div
      class="list"
      role="tree"
      tabindex="0"
      aria-label="Assembly"
      aria-multiselectable="true"
      aria-activedescendant=${this.#window.has(ids.indexOf(this.#active)) ? `part-${this.#active}` : nothing}
      @scroll=${() => this.requestUpdate()}
      @keydown=${(event: KeyboardEvent) => this.#onKey(event)}
    >
      ${this.#window.render((at, place) => this.#row(ids[at], place))}
    </div>`;
  }

  #row(id: number, place: unknown): TemplateResult {
    const { visibility, camera } = this.inspector;
    const [name, ids] = [this.#outline.nameOf(id), this.#outline.idsOf(id)];
    const level = this.#rows.above(id).length + 1;
    const [hidden, isBranch] = [visibility.areHidden(ids), this.#rows.hasChildren(id)];
    const indent = styleMap({ marginInlineStart: `${Math.min(level - 1, DEEPEST_INDENT) * 12}px` });
    const only = (act: () => void) => (event: Event) => {
      event.stopPropagation();
      if (event.type === 'click') act();
    };
    const toggleOpen = only(() => this.#setOpen(id, !this.#rows.isOpen(id)));
    const toggleHidden = only(() => visibility[hidden ? 'show' : 'hide'](ids));
    return html`<div
      role="treeitem"
      id="part-${id}"
      class=${classMap({ row: true, hidden, active: id === this.#active })}
      aria-label=${hidden ? `${name} (hidden)` : name}
      aria-level=${level}
      aria-selected=${this.#isSelected(id)}
      aria-expanded=${isBranch ? this.#rows.isOpen(id) : nothing}
      style=${place}
      @click=${(event: MouseEvent) => this.#select(id, event)}
      @dblclick=${() => camera.frame(ids)}
    >
      ${
        isBranch
          ? html`<span class="twisty" style=${indent} @click=${toggleOpen} @dblclick=${toggleOpen}
              >${icon(ChevronRight)}</span
            >`
          : html`<span class="twisty" style=${indent}></span>`
      }
      ${icon(this.#outline.iconOf(id))}
      <span
        class=${classMap({ name: true, clip: true, match: ids.length === 1 && this.#isFound(ids[0]) })}
        title=${name}
        >${partName(name)}</span
      >
      <span class="eye" title=${hidden ? 'Show' : 'Hide'} @click=${toggleHidden} @dblclick=${toggleHidden}>
        ${icon(hidden ? EyeOff : Eye)}
      </span>
    </div>`;
  }

  #isFound(id: number): boolean {
    const found = this.found ?? [];
    let [low, high] = [0, found.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (found[middle] < id) low = middle + 1;
      else high = middle;
    }
    return found[low] === id;
  }

  #isSelected(row: number): boolean {
    return this.#outline.idsOf(row).every((id) => this.inspector.selection.has(id));
  }

  #setOpen(id: number, open: boolean): void {
    this.#rows.setOpen(id, open);
    this.requestUpdate();
  }

  #select(id: number, { shiftKey, ctrlKey, metaKey }: MouseEvent | KeyboardEvent): void {
    const { selection } = this.inspector;
    const [from, to] = [Math.min(id, this.#anchor), Math.max(id, this.#anchor)];
    this.#isSelecting = true;
    if (shiftKey) selection.set(this.#idsBetween(from, to));
    else if (ctrlKey || metaKey) selection.toggle(this.#outline.idsOf(id));
    else selection.set(this.#outline.idsOf(id));
    this.#isSelecting = false;
    this.#active = id;
    if (!shiftKey) this.#anchor = id;
    this.requestUpdate();
  }

  #idsBetween(from: number, to: number): number[] {
    const ids: number[] = [];
    for (const row of this.#rows.ids)
      if (row >= from && row <= to) for (const id of this.#outline.idsOf(row)) ids.push(id);
    return ids;
  }

  #onKey(event: KeyboardEvent): void {
    const { ids } = this.#rows;
    if (ids.length === 0 || event.altKey) return;
    const at = Math.max(0, ids.indexOf(this.#active));
    const id = ids[at];
    const moveTo = (position: number): void => {
      this.#active = ids[Math.max(0, Math.min(ids.length - 1, position))];
      // With Ctrl the cursor moves alone, for Ctrl+Space to add to the selection.
      if (!event.ctrlKey && !event.metaKey) this.#select(this.#active, event);
    };
    const isOpen = this.#rows.isOpen(id);
    const actions: Partial<Record<string, () => void>> = {
      ArrowRight: () => (isOpen ? moveTo(at + 1) : this.#rows.hasChildren(id) && this.#setOpen(id, true)),
      ArrowLeft: () =>
        isOpen ? this.#setOpen(id, false) : id > 0 && moveTo(ids.indexOf(this.#rows.above(id)[0] ?? id)),
      ' ': () => this.#select(id, event),
      Enter: () => {
        this.#select(id, event);
        this.inspector.camera.frame();
      },
    };
    const next = this.#window.placeAfter(event.key, at);
    const action = next === null ? actions[event.key] : () => moveTo(next);
    if (!action) return;
    event.preventDefault();
    action();
    this.#scrollToActive();
    this.requestUpdate();
  }
}
customElements.define('partscope-tree-list', TreeList);
