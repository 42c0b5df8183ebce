import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { Outline, type ListedGroup, type Listing, type OutlineRow } from '../../inspector/clash';
import { RowWindow, rowWindowStyles } from '../lists/row-window';
import { Panel } from '../panel';
import { controlStyles } from '../theme';
import { toggleAccepted } from './actions';
import { choicesOf } from './choices';
import { listStyles } from './list-styles';
import { rowContent } from './rows';
import { toneStyles } from './styles';

const ROW_HEIGHT = 42;

type Row = OutlineRow<ListedGroup>;

/** The results by group, worst first. Only the rows in view exist. */
class ClashList extends Panel {
  static override properties = { listing: { attribute: false } };
  static override styles = [controlStyles, toneStyles, rowWindowStyles, listStyles];

  declare listing: Listing;
  #outline = new Outline<ListedGroup>([], () => false);
  /** The row that the keyboard acts on: by its place, and by what it is, which outlasts a new list. */
  #at = -1;
  #active: Row | null = null;
  readonly #window = new RowWindow(
    this,
    () => ({ count: this.#outline.length, rowHeight: ROW_HEIGHT }),
    () => this.inspector.clashes.shown && this.#scrollToActive(),
  );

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

  protected override render(): TemplateResult {
    return html`<div
      class="list"
      role="tree"
      tabindex="0"
      aria-label="Clash results"
      aria-activedescendant=${this.#active && this.#window.has(this.#at) ? `row-${this.#at}` : nothing}
      @focusin=${() => this.focus()}
      @scroll=${() => this.requestUpdate()}
      @keydown=${(event: KeyboardEvent) => this.#onKey(event)}
    >
      ${this.#window.render((at, place) => this.#row(at, place))}
    </div>`;
  }

  #scrollToActive(): void {
    this.#window.reveal(() => this.#at);
  }

  #row(at: number, place: unknown): TemplateResult {
    const row = this.#outline.at(at);
    const { group, clash } = row;
    return html`<div
      role="treeitem"
      id="row-${at}"
      class="row ${group.kind} ${this.#active && at === this.#at ? 'active' : ''}"
      aria-level=${clash && group.clashes.length > 1 ? 2 : 1}
      aria-expanded=${clash ? nothing : this.#open.has(group.key)}
      aria-selected=${clash !== null && clash === this.inspector.clashes.shown}
      style=${place}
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
  #moveTo(at: number): void {
    this.#at = at;
    const { group, clash } = this.#outline.at(this.#at);
    this.#active = { group, clash };
    this.#scrollToActive();
    this.inspector.clashes.show(clash ?? group.clashes[0]);
  }

  #onKey(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const [{ key }, at] = [event, this.#at];
    const [row, next] = [this.#active, this.#window.placeAfter(key, at)];
    if (next !== null) this.#moveTo(next);
    else if (!row) return;
    else if (key === 'Enter') this.#activate(at);
    else if (key === ' ') toggleAccepted(this.context, row, this.listing);
    else if (key !== 'ArrowLeft' && key !== 'ArrowRight') return;
    else if (row.group.clashes.length > 1 && (key === 'ArrowLeft' || !row.clash)) {
      this.#scrollToActive();
      this.#fold(row, key === 'ArrowRight');
    }
    event.preventDefault();
  }
}
customElements.define('partscope-clash-list', ClashList);
