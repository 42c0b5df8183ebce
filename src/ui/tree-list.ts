import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { styleMap } from 'lit/directives/style-map.js';
import { ChevronRight, Eye, EyeOff } from 'lucide';
import { NONE } from '../inspector';
import { Panel } from './panel';
import { controlStyles } from './theme';
import { outlineOf, type Outline, type TreeGrouping } from './tree-outline';
import { TreeRows } from './tree-rows';
import { icon } from './widgets';

const OVERSCAN_ROWS = 6;
/** Deeper levels are not indented further, or their names would leave the panel. */
const DEEPEST_INDENT = 12;

/** The assembly tree. Only the rows in view exist, so its cost does not grow with the model. */
export class TreeList extends Panel {
  static override properties = { found: { attribute: false }, grouping: { attribute: false } };
  static override styles = [
    controlStyles,
    css`
      :host {
        display: flex;
        flex: 1;
        min-height: 0;
      }
      [role='tree'] {
        flex: 1;
        overflow: hidden auto;
        outline: none;
        contain: strict;
        user-select: none;
      }
      .rows {
        position: relative;
        margin: 4px 6px;
      }
      .row {
        position: absolute;
        inset-inline: 0;
        display: flex;
        align-items: center;
        gap: 6px;
        border-radius: 5px;
      }
      .row > svg {
        color: var(--muted);
      }
      .row:hover {
        background: var(--hover);
      }
      .row[aria-selected='true'],
      .row[aria-selected='true'] > svg {
        background: var(--accent-wash);
        color: var(--accent);
      }
      [role='tree']:focus-visible .active {
        box-shadow: inset 0 0 0 1.5px var(--accent);
      }
      .hidden > svg,
      .hidden .name {
        opacity: 0.5;
      }
      .name {
        flex: 1;
      }
      .match {
        font-weight: 600;
      }
      .twisty,
      .eye {
        display: grid;
        flex: none;
        place-items: center;
        height: 100%;
        color: var(--muted);
        cursor: pointer;
      }
      .twisty {
        width: 20px;
        margin-inline-end: -4px;
      }
      .twisty svg {
        width: 14px;
      }
      [aria-expanded='true'] .twisty svg {
        rotate: 90deg;
      }
      .eye {
        width: var(--control);
      }
      .eye:hover {
        color: var(--text);
      }
      @media (hover: hover) {
        .row:not(:hover, .hidden) .eye {
          display: none;
        }
      }
    `,
  ];

  /** The results of a search; null when there is none. */
  declare found: ReadonlySet<number> | null;
  declare grouping: TreeGrouping;
  readonly #rowHeight = matchMedia('(pointer: coarse)').matches ? 36 : 26;
  #outline!: Outline;
  #rows!: TreeRows;
  #generation = NONE;
  /** The row that the keyboard acts on, and the one that Shift extends from. */
  #active = 0;
  #anchor = 0;
  #scrollToActive = false;
  #isSelecting = false;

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
    this.#outline = outlineOf(this.model, this.grouping);
    // Only in the model's own structure do rows keep their numbers as it grows.
    if (this.#generation === generation && this.grouping === 'structure') this.#rows.extend(this.#outline);
    else
      [this.#rows, this.#active, this.#anchor, this.#scrollToActive] = [
        new TreeRows(this.#outline),
        0,
        0,
        true,
      ];
    this.#generation = generation;
  }

  #revealSelection(): void {
    const latest = this.inspector.selection.ids.at(-1);
    const row = latest === undefined ? NONE : this.#outline.rowOf(latest);
    if (row === NONE) return;
    this.#rows.reveal(row);
    [this.#active, this.#anchor, this.#scrollToActive] = [row, row, true];
  }

  override focus(): void {
    this.find('[role="tree"]').focus();
  }

  protected override willUpdate(changes: PropertyValues): void {
    super.willUpdate(changes);
    const isRegrouped = changes.has('grouping') && this.hasUpdated;
    if (isRegrouped) {
      this.#generation = NONE;
      this.#showModel();
      this.#revealSelection();
    }
    if (!changes.has('found') && !isRegrouped) return;
    const found =
      this.found && [...this.found].map((id) => this.#outline.rowOf(id)).filter((row) => row !== NONE);
    this.#rows.filter(found);
    if (found) this.#active = found[0] ?? 0;
    else if (this.#isSelected(this.#active)) this.#rows.reveal(this.#active);
    this.#scrollToActive = true;
  }

  protected override firstUpdated(): void {
    new ResizeObserver(() => this.requestUpdate()).observe(this);
  }

  protected override updated(): void {
    // A closed panel cannot scroll; it does so when it is opened.
    if (!this.#scrollToActive || this.clientHeight === 0) return;
    this.#scrollToActive = false;
    const scroller = this.find('[role="tree"]');
    const top = Math.max(0, this.#rows.ids.indexOf(this.#active)) * this.#rowHeight;
    const margin = this.#rowHeight * 2;
    scroller.scrollTop = Math.max(
      Math.min(scroller.scrollTop, top - margin),
      top + this.#rowHeight + margin - scroller.clientHeight,
    );
  }

  protected override render(): TemplateResult {
    const { ids } = this.#rows;
    const scrolled = Math.floor(
      (this.hasUpdated ? this.find('[role="tree"]').scrollTop : 0) / this.#rowHeight,
    );
    const fitting = Math.ceil(this.clientHeight / this.#rowHeight);
    const first = Math.max(0, Math.min(scrolled, ids.length - fitting) - OVERSCAN_ROWS);
    const inView = ids.slice(first, first + fitting + 2 * OVERSCAN_ROWS);
    return html`<div
      role="tree"
      tabindex="0"
      aria-label="Assembly"
      aria-multiselectable="true"
      aria-activedescendant=${inView.includes(this.#active) ? `part-${this.#active}` : nothing}
      @scroll=${() => this.requestUpdate()}
      @keydown=${(event: KeyboardEvent) => this.#onKey(event)}
    >
      <div class="rows" style=${styleMap({ height: `${ids.length * this.#rowHeight}px` })}>
        ${inView.map((id, at) => this.#row(id, first + at))}
      </div>
    </div>`;
  }

  #row(id: number, position: number): TemplateResult {
    const { visibility, camera } = this.inspector;
    const [name, ids] = [this.#outline.nameOf(id), this.#outline.idsOf(id)];
    const level = this.#rows.above(id).length + 1;
    const [hidden, isBranch] = [ids.every((each) => visibility.isHidden(each)), this.#rows.hasChildren(id)];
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
      style=${styleMap({
        top: `${position * this.#rowHeight}px`,
        height: `${this.#rowHeight}px`,
        paddingInlineStart: `${Math.min(level - 1, DEEPEST_INDENT) * 12}px`,
      })}
      @click=${(event: MouseEvent) => this.#select(id, event)}
      @dblclick=${() => camera.frame(ids)}
    >
      ${
        isBranch
          ? html`<span class="twisty" @click=${toggleOpen} @dblclick=${toggleOpen}
              >${icon(ChevronRight)}</span
            >`
          : html`<span class="twisty"></span>`
      }
      ${icon(this.#outline.iconOf(id))}
      <span
        class=${classMap({ name: true, clip: true, match: ids.length === 1 && !!this.found?.has(ids[0]) })}
        title=${name}
        >${name}</span
      >
      <span class="eye" title=${hidden ? 'Show' : 'Hide'} @click=${toggleHidden} @dblclick=${toggleHidden}>
        ${icon(hidden ? EyeOff : Eye)}
      </span>
    </div>`;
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
    if (shiftKey)
      selection.set(
        this.#rows.ids
          .filter((each) => each >= from && each <= to)
          .flatMap((row) => this.#outline.idsOf(row)),
      );
    else if (ctrlKey || metaKey) selection.toggle(this.#outline.idsOf(id));
    else selection.set(this.#outline.idsOf(id));
    this.#isSelecting = false;
    this.#active = id;
    if (!shiftKey) this.#anchor = id;
    this.requestUpdate();
  }

  #onKey(event: KeyboardEvent): void {
    const { ids } = this.#rows;
    if (ids.length === 0 || event.altKey) return;
    const at = Math.max(0, ids.indexOf(this.#active));
    const id = ids[at];
    const page = Math.floor(this.clientHeight / this.#rowHeight) - 1;
    const moveTo = (position: number): void => {
      this.#active = ids[Math.max(0, Math.min(ids.length - 1, position))];
      // With Ctrl the cursor moves alone, for Ctrl+Space to add to the selection.
      if (!event.ctrlKey && !event.metaKey) this.#select(this.#active, event);
    };
    const isOpen = this.#rows.isOpen(id);
    const actions: Partial<Record<string, () => void>> = {
      ArrowDown: () => moveTo(at + 1),
      ArrowUp: () => moveTo(at - 1),
      PageDown: () => moveTo(at + page),
      PageUp: () => moveTo(at - page),
      Home: () => moveTo(0),
      End: () => moveTo(ids.length),
      ArrowRight: () => (isOpen ? moveTo(at + 1) : this.#rows.hasChildren(id) && this.#setOpen(id, true)),
      ArrowLeft: () =>
        isOpen ? this.#setOpen(id, false) : id > 0 && moveTo(ids.indexOf(this.#rows.above(id)[0] ?? id)),
      ' ': () => this.#select(id, event),
      Enter: () => {
        this.#select(id, event);
        this.inspector.camera.frame();
      },
    };
    const action = actions[event.key];
    if (!action) return;
    event.preventDefault();
    action();
    this.#scrollToActive = true;
    this.requestUpdate();
  }
}
customElements.define('partscope-tree-list', TreeList);
