import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { styleMap } from 'lit/directives/style-map.js';
import { ChevronRight, Eye, EyeOff, TriangleAlert } from 'lucide';
import { kindOf, lineageOf, NONE } from '../inspector';
import { Panel } from './panel';
import { controlStyles } from './theme';
import { TreeRows } from './tree-rows';
import { icon, KIND_ICONS } from './widgets';

const OVERSCAN_ROWS = 6;
/** Deeper levels are not indented further, or their names would leave the panel. */
const DEEPEST_INDENT = 12;

/** The assembly tree. Only the rows in view exist, so its cost does not grow with the model. */
export class TreeList extends Panel {
  static override properties = { found: { attribute: false } };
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
  readonly #rowHeight = matchMedia('(pointer: coarse)').matches ? 36 : 26;
  #rows!: TreeRows;
  #generation = NONE;
  /** The row that the keyboard acts on, and the one that Shift extends from. */
  #active = 0;
  #anchor = 0;
  #scrollToActive = false;
  #isSelecting = false;

  protected subscribe(): void {
    const { workspace } = this.inspector.internals;
    const showModel = (): void => {
      if (this.#generation === workspace.generation) this.#rows.extend(this.model);
      else
        [this.#rows, this.#active, this.#anchor, this.#scrollToActive] = [
          new TreeRows(this.model),
          0,
          0,
          true,
        ];
      this.#generation = workspace.generation;
    };
    this.#generation = NONE;
    showModel();
    this.on(workspace.modelChanged, showModel);
    this.on(workspace.visibility.changed);
    this.on(workspace.selection.changed, () => {
      const latest = workspace.selection.ids.at(-1);
      if (latest === undefined || this.#isSelecting) return;
      this.#rows.reveal(latest);
      [this.#active, this.#anchor, this.#scrollToActive] = [latest, latest, true];
    });
  }

  override focus(): void {
    this.find('[role="tree"]').focus();
  }

  protected override willUpdate(changes: PropertyValues): void {
    super.willUpdate(changes);
    if (!changes.has('found')) return;
    this.#rows.filter(this.found && [...this.found]);
    if (this.found) this.#active = this.found.values().next().value ?? 0;
    else if (this.inspector.selection.has(this.#active)) this.#rows.reveal(this.#active);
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
    const { selection, visibility, camera } = this.inspector;
    const name = this.model.parts.name[id];
    const level = lineageOf(this.model, id).length;
    const [hidden, isBranch] = [visibility.isHidden(id), this.#rows.hasChildren(id)];
    const only = (act: () => void) => (event: Event) => {
      event.stopPropagation();
      if (event.type === 'click') act();
    };
    const toggleOpen = only(() => this.#setOpen(id, !this.#rows.isOpen(id)));
    const toggleHidden = only(() => visibility[hidden ? 'show' : 'hide']([id]));
    return html`<div
      role="treeitem"
      id="part-${id}"
      class=${classMap({ row: true, hidden, active: id === this.#active })}
      aria-label=${hidden ? `${name} (hidden)` : name}
      aria-level=${level}
      aria-selected=${selection.has(id)}
      aria-expanded=${isBranch ? this.#rows.isOpen(id) : nothing}
      style=${styleMap({
        top: `${position * this.#rowHeight}px`,
        height: `${this.#rowHeight}px`,
        paddingInlineStart: `${Math.min(level - 1, DEEPEST_INDENT) * 12}px`,
      })}
      @click=${(event: MouseEvent) => this.#select(id, event)}
      @dblclick=${() => camera.frame([id])}
    >
      ${
        isBranch
          ? html`<span class="twisty" @click=${toggleOpen} @dblclick=${toggleOpen}
              >${icon(ChevronRight)}</span
            >`
          : html`<span class="twisty"></span>`
      }
      ${icon(this.model.parts.incomplete.includes(id) ? TriangleAlert : KIND_ICONS[kindOf(this.model, id)])}
      <span class=${classMap({ name: true, clip: true, match: this.found?.has(id) ?? false })} title=${name}
        >${name}</span
      >
      <span class="eye" title=${hidden ? 'Show' : 'Hide'} @click=${toggleHidden} @dblclick=${toggleHidden}>
        ${icon(hidden ? EyeOff : Eye)}
      </span>
    </div>`;
  }

  #setOpen(id: number, open: boolean): void {
    this.#rows.setOpen(id, open);
    this.requestUpdate();
  }

  #select(id: number, { shiftKey, ctrlKey, metaKey }: MouseEvent | KeyboardEvent): void {
    const { selection } = this.inspector;
    const [from, to] = [Math.min(id, this.#anchor), Math.max(id, this.#anchor)];
    this.#isSelecting = true;
    if (shiftKey) selection.set(this.#rows.ids.filter((each) => each >= from && each <= to));
    else if (ctrlKey || metaKey) selection.toggle(id);
    else selection.set([id]);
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
        isOpen
          ? this.#setOpen(id, false)
          : id > 0 && moveTo(ids.indexOf(lineageOf(this.model, id).at(-2) ?? id)),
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
