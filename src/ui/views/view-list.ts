import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { repeat } from 'lit/directives/repeat.js';
import { GripVertical, ImageOff, Pencil, RefreshCw, Trash2 } from 'lucide';
import type { SavedView } from '../../inspector/views';
import { Panel } from '../panel';
import { controlStyles } from '../theme';
import { icon, iconButton } from '../widgets';
import { attempt } from '../attempt';
import { dragRow } from './row-drag';
import { summaryOf } from './summary';
import { viewListStyles } from './view-list-styles';

/** The saved views, to go to, rename, update, reorder and delete. */
export class ViewList extends Panel {
  static override styles = [controlStyles, viewListStyles];

  /** The id of the view that was last gone to or saved, until the camera moves on. */
  #current: string | null = null;
  #renaming: string | null = null;
  /** For a screen reader. */
  #announcement = '';

  /** Marks a view that was just saved, and scrolls to it. */
  async reveal(id: string): Promise<void> {
    this.#current = id;
    this.requestUpdate();
    await this.updateComplete;
    this.renderRoot.querySelector('.current')?.scrollIntoView({ block: 'nearest' });
  }

  protected subscribe(): void {
    const { views } = this.inspector;
    this.on(views.changed);
    this.on(views.tour.changed);
    this.on(views.history.changed, () => void (this.#current = null));
  }

  protected override render(): TemplateResult {
    const { list, tour } = this.inspector.views;
    const current = tour.position === null ? this.#current : list[Math.round(tour.position)].id;
    return html`<ol aria-label="Saved views">
        ${repeat(
          list,
          ({ id }) => id,
          (view, index) => this.#row(view, index, view.id === current),
        )}
      </ol>
      <div role="status">${this.#announcement}</div>`;
  }

  #row(view: SavedView, index: number, isCurrent: boolean): TemplateResult {
    const { id, name, thumbnail, viewpoint } = view;
    const summary = summaryOf(viewpoint);
    const picture = thumbnail
      ? html`<img class="picture" src=${thumbnail} alt="" draggable="false" />`
      : html`<span class="picture">${icon(ImageOff)}</span>`;
    const field = (): TemplateResult =>
      html`<div class="go">
        ${picture}<input
          aria-label="Name of the view"
          .value=${name}
          @keydown=${(event: KeyboardEvent) => this.#onFieldKey(event, index)}
          @blur=${() => this.#endRenaming(true)}
        />
      </div>`;
    const face = (): TemplateResult =>
      html`<button
          class="go"
          title=${[name, summary].filter(Boolean).join('\n')}
          aria-label=${name}
          aria-description=${summary || nothing}
          aria-current=${isCurrent}
          @click=${() => this.#go(id, index)}
          @dblclick=${() => void this.#rename(id)}
          @keydown=${(event: KeyboardEvent) => this.#onKey(event, view, index)}
        >
          ${picture}
          <span class="words"
            ><span class="name clip">${name}</span><span class="muted clip">${summary}</span></span
          >
        </button>
        <span class="actions">
          ${iconButton(Pencil, 'Rename', () => void this.#rename(id), { key: 'F2' })}
          ${iconButton(RefreshCw, 'Update to the present view', () => this.#update(view))}
          ${iconButton(Trash2, 'Delete', () => this.#remove(view, index), { key: 'Del' })}
        </span>`;
    return html`<li
      class=${classMap({ current: isCurrent })}
      @pointerdown=${(event: PointerEvent) => this.#onPress(event, view)}
    >
      <span class="grip" title="Drag to reorder (Alt + ↑ ↓)">${icon(GripVertical)}</span>
      ${id === this.#renaming ? field() : face()}
    </li>`;
  }

  #go(id: string, index: number): void {
    const { views } = this.inspector;
    attempt(this.context, () => {
      if (views.tour.isOpen) return views.tour.open(index);
      views.goTo(id);
      this.#current = id;
    });
  }

  #update({ id, name }: SavedView): void {
    attempt(this.context, async () => {
      await this.inspector.views.update(id);
      this.#announcement = `${name} is updated.`;
      await this.reveal(id);
    });
  }

  #remove({ id, name }: SavedView, index: number): void {
    const { views } = this.inspector;
    views.remove(id);
    this.#announcement = `${name} is deleted.`;
    void this.#focus(Math.min(index, views.list.length - 1));
  }

  #move({ id, name }: SavedView, index: number): void {
    const { views } = this.inspector;
    if (!views.list[index]) return;
    attempt(this.context, () => views.move(id, index));
    this.#announcement = `${name} is now ${index + 1} of ${views.list.length}.`;
    void this.#focus(index);
  }

  async #rename(id: string): Promise<void> {
    this.#renaming = id;
    this.requestUpdate();
    await this.updateComplete;
    const field = this.find<HTMLInputElement>('input');
    field.focus();
    field.select();
  }

  /** A blank name leaves the old one. */
  #endRenaming(keeps: boolean): void {
    const id = this.#renaming;
    if (id === null) return;
    const name = this.find<HTMLInputElement>('input').value.trim();
    this.#renaming = null;
    if (keeps && name) attempt(this.context, () => this.inspector.views.rename(id, name));
    this.requestUpdate();
  }

  async #focus(index: number): Promise<void> {
    await this.updateComplete;
    this.renderRoot.querySelectorAll<HTMLElement>('.go')[index]?.focus();
  }

  #onPress(event: PointerEvent, view: SavedView): void {
    // A finger scrolls the list, except by the grip.
    const handles = event.pointerType === 'touch' ? '.grip' : '.grip, button.go';
    if (event.button === 0 && (event.target as Element).closest(handles))
      dragRow(event.currentTarget as HTMLElement, event, (index) => this.#move(view, index));
  }

  #onKey(event: KeyboardEvent, view: SavedView, index: number): void {
    const next = {
      ArrowUp: index - 1,
      ArrowDown: index + 1,
      Home: 0,
      End: this.inspector.views.list.length - 1,
    }[event.key];
    if (next !== undefined && event.altKey) this.#move(view, next);
    else if (next !== undefined) void this.#focus(next);
    else if (event.key === 'F2') void this.#rename(view.id);
    else if (event.key === 'Delete' && !event.repeat) this.#remove(view, index);
    else return;
    event.preventDefault();
  }

  #onFieldKey(event: KeyboardEvent, index: number): void {
    if ((event.key !== 'Enter' && event.key !== 'Escape') || event.isComposing) return;
    event.preventDefault();
    this.#endRenaming(event.key === 'Enter');
    void this.#focus(index);
  }
}
customElements.define('partscope-view-list', ViewList);
