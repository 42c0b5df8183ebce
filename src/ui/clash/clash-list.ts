import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { Outline, type ListedGroup, type Listing, type OutlineRow } from '../../inspector/clash';
import { Panel } from '../panel';
import { controlStyles } from '../theme';
import { ScrollScale } from '../tree-scroll';
import { toggleAccepted } from './actions';
import { choicesOf } from './choices';
import { listStyles } from './list-styles';
import { rowContent } from './rows';
import { toneStyles } from './styles';

const ROW_HEIGHT = 42;
const OVERSCAN_ROWS = 4;

type Row = OutlineRow<ListedGroup>;

/** The results by group, worst first. Only the rows in view exist. */
export class ClashList extends Panel {
  static override properties = { listing: { attribute: false } };
  static override styles = [controlStyles, toneStyles, listStyles];

  declare listing: Listing;
  #outline = new Outline<ListedGroup>([], () => false);
  /** The row that the keyboard acts on: by its place, and by what it is, which outlasts a new list. */
  #at = -1;
  #active: Row | null = null;
  #scrollsToActive = false;

  protected subscribe(): void {
    this.on(this.inspector.clashes.changed);
    this.on(this.context.preferences.page.changed);
  }

  /** The list itself has the keys, since its rows and their buttons come and go. */
  override focus(): void {
    this.find('.list').focus();
  }

  protected override willUpdate(changes: PropertyValues<this>): void {
    super.willUpdate(changes);
    if (changes.has('listing')) this.#arrange();
  }

  protected override firstUpdated(): void {
    new ResizeObserver(() => {
      this.#scrollsToActive = this.inspector.clashes.shown !== null;
      this.requestUpdate();
    }).observe(this.find('.list'));
  }

  protected override updated(): void {
    if (!this.#scrollsToActive) return;
    this.#scrollsToActive = false;
    const [{ scale, scrolled, view }, top] = [this.#view(), Math.max(0, this.#at) * ROW_HEIGHT];
    this.find('.list').scrollTop = scale.scrollTopFor(
      Math.max(Math.min(scrolled, top), top + ROW_HEIGHT - view),
    );
  }

  protected override render(): TemplateResult {
    const { scale, scrolled, lead, view } = this.#view();
    const first = Math.max(0, Math.floor(scrolled / ROW_HEIGHT) - OVERSCAN_ROWS);
    const end = Math.min(this.#outline.length, Math.ceil((scrolled + view) / ROW_HEIGHT) + OVERSCAN_ROWS);
    return html`<div
      class="list"
      role="tree"
      tabindex="0"
      aria-label="Clash results"
      aria-activedescendant=${this.#active && this.#at >= first && this.#at < end ? `row-${this.#at}` : nothing}
      @focusin=${() => this.focus()}
      @scroll=${() => this.requestUpdate()}
      @keydown=${(event: KeyboardEvent) => this.#onKey(event)}
    >
      <div class="rows" style=${styleMap({ height: `${scale.height}px` })}>
        ${Array.from({ length: end - first }, (_, at) => this.#row(first + at, lead))}
      </div>
    </div>`;
  }

  /** `scrolled` is in pixels of the full list. */
  #view(): { scale: ScrollScale; scrolled: number; lead: number; view: number } {
    const list = this.hasUpdated ? this.find('.list') : null;
    const view = list?.clientHeight ?? 0;
    const scale = new ScrollScale(this.#outline.length * ROW_HEIGHT, view);
    const top = Math.min(list?.scrollTop ?? 0, Math.max(0, scale.height - view));
    return { scale, scrolled: top + scale.lead(top), lead: scale.lead(top), view };
  }

  #row(at: number, lead: number): TemplateResult {
    const row = this.#outline.at(at);
    const { group, clash } = row;
    return html`<div
      role="treeitem"
      id="row-${at}"
      class="row ${group.kind} ${this.#active && at === this.#at ? 'active' : ''}"
      aria-level=${clash && group.clashes.length > 1 ? 2 : 1}
      aria-expanded=${clash ? nothing : this.#open.has(group.key)}
      aria-selected=${clash !== null && clash === this.inspector.clashes.shown}
      style=${styleMap({ top: `${at * ROW_HEIGHT - lead}px`, height: `${ROW_HEIGHT}px` })}
      @click=${() => this.#activate(at)}
    >
      ${rowContent(this.context, row, this.listing)}
    </div>`;
  }

  get #open(): Set<string> {
    return choicesOf(this.context).open;
  }

  #arrange(): void {
    const open = this.#open;
    this.#outline = new Outline(this.listing.groups, ({ key }) => open.has(key));
    if (!this.#active) return void (this.#at = Math.min(this.#at, this.#outline.length - 1));
    const { group, clash } = this.#active;
    const found = this.#outline.rowOf(group.key, clash);
    // After a row that has left the list, the next step skips nothing that came after it.
    this.#at = found >= 0 ? found : this.#outline.rowFrom(group.clashes[0]) - 1;
    this.#active = found >= 0 ? this.#outline.at(found) : null;
  }

  #fold({ group }: Row, isOpen: boolean): void {
    this.#open[isOpen ? 'add' : 'delete'](group.key);
    this.#active = { group, clash: null };
    this.#arrange();
    this.requestUpdate();
  }

  #activate(at: number): void {
    const row = this.#outline.at(at);
    const folds = !row.clash && this.#open.has(row.group.key);
    if (!row.clash) this.#fold(row, !folds);
    if (!folds) this.#moveTo(at);
  }

  /** A heading shows the worst of its group. */
  #moveTo(place: number): void {
    this.#at = Math.max(0, Math.min(this.#outline.length - 1, place));
    const { group, clash } = this.#outline.at(this.#at);
    [this.#active, this.#scrollsToActive] = [{ group, clash }, true];
    this.inspector.clashes.show(clash ?? group.clashes[0]);
  }

  #onKey(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const [{ key }, at] = [event, this.#at];
    const page = Math.max(1, Math.floor(this.#view().view / ROW_HEIGHT) - 1);
    const moves = {
      ArrowDown: at + 1,
      ArrowUp: at - 1,
      PageDown: at + page,
      PageUp: at - page,
      Home: 0,
      End: Infinity,
    };
    const row = this.#active;
    if (Object.hasOwn(moves, key)) this.#moveTo(moves[key as keyof typeof moves]);
    else if (!row) return;
    else if (key === 'Enter') this.#activate(at);
    else if (key === ' ') toggleAccepted(this.context, row, this.listing);
    else if (key !== 'ArrowLeft' && key !== 'ArrowRight') return;
    else if (row.group.clashes.length > 1 && (key === 'ArrowLeft' || !row.clash)) {
      this.#scrollsToActive = true;
      this.#fold(row, key === 'ArrowRight');
    }
    event.preventDefault();
  }
}
customElements.define('partscope-clash-list', ClashList);
