import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { MapPin, MapPinPlus, MessageSquarePlus, MessageSquareText } from 'lucide';
import { STATUS_NAMES, STATUSES, type Status } from '../../inspector/findings';
import { Panel } from '../panel';
import { sidePanelStyles } from '../side-panel';
import { controlStyles, isTouchScreen } from '../theme';
import { icon, iconButton, valueOf } from '../widgets';
import { addNote, canAddNote, startPinning } from './actions';
import { noteRow, problemLine } from './note-row';
import './review-footer';
import { FindingsState } from './state';
import { fieldStyles, noteListStyles, panelStyles } from './styles';

/** The notes, and under them the review as a whole. */
class FindingsPanel extends Panel {
  static override styles = [controlStyles, sidePanelStyles, fieldStyles, noteListStyles, panelStyles];

  #revealed: string | null = null;

  get #state(): FindingsState {
    return FindingsState.of(this.inspector);
  }

  protected subscribe(): void {
    const { review, selection, internals } = this.inspector;
    for (const { changed } of [review, selection, internals.tools, this.#state]) this.on(changed);
  }

  protected override render(): TemplateResult {
    const { context } = this;
    const { review, selection, internals } = this.inspector;
    const [state, { list }, canAdd] = [this.#state, review.notes, canAddNote(context)];
    const listed = list.filter((note) => state.lists(note));
    return html`<header><h2>Findings</h2></header>
      <div class="tools">
        <button
          class="outlined"
          title="Then click a part"
          aria-pressed=${review.tool.isOn}
          ?disabled=${!canAdd || internals.stage.unavailable !== null}
          @click=${() => (review.tool.isOn ? review.tool.stop() : startPinning(context))}
        >
          ${icon(MapPinPlus)}Pin a note
        </button>
        <button class="outlined" ?disabled=${!canAdd} @click=${() => addNote(context)}>
          ${icon(MessageSquarePlus)}Note on ${selection.ids.length > 0 ? 'selection' : 'view'}
        </button>
      </div>
      ${list.length > 0 ? this.#filter() : nothing}
      <div class="scroll">
        ${list.length === 0 ? this.#emptyState() : nothing}
        ${list.length > 0 && listed.length === 0 ? html`<div class="empty muted">No note has this status.</div>` : nothing}
        <ol aria-label="Notes">
          ${repeat(
            listed,
            ({ id }) => id,
            (note) =>
              guard([note, note.id === state.openId, canAdd], () =>
                noteRow(context, note, note.id === state.openId),
              ),
          )}
        </ol>
        ${this.#problems()}
      </div>
      <partscope-review-footer .context=${context}></partscope-review-footer>`;
  }

  protected override updated(): void {
    const state = this.#state;
    const row = this.renderRoot.querySelector('li.open');
    if (this.#revealed !== state.openId) row?.scrollIntoView({ block: 'nearest' });
    if (state.wantsTitle) row?.querySelector('input')!.focus();
    [this.#revealed, state.wantsTitle] = [state.openId, false];
  }

  #filter(): TemplateResult {
    const [state, { list }] = [this.#state, this.inspector.review.notes];
    const option = (status: Status | null): TemplateResult =>
      html`<option value=${status ?? ''} .selected=${live(status === state.filter)}>
        ${status ? STATUS_NAMES[status] : 'All notes'}
        (${list.filter((note) => !status || note.status === status).length})
      </option>`;
    const choose = (event: Event): void =>
      state.set({ filter: (valueOf(event) as Status) || null, openId: null });
    return html`<div class="tools">
      <select aria-label="Show notes by status" @change=${choose}>
        ${[null, ...STATUSES].map(option)}
      </select>
      ${iconButton(MapPin, 'Show the pins', () => state.set({ showsPins: !state.showsPins }), { pressed: state.showsPins })}
    </div>`;
  }

  #emptyState(): TemplateResult {
    return html`<div class="empty muted">
      ${icon(MessageSquareText)}
      <p>A note is pinned to a part, and keeps the view that it was made in.</p>
      <p>
        ${isTouchScreen() ? 'Hold a finger on' : 'Right-click'} a part to add one, or use the buttons above.
      </p>
    </div>`;
  }

  #problems(): TemplateResult | typeof nothing {
    const { problems } = this.inspector.review;
    if (problems.length === 0) return nothing;
    return html`<section class="problems">
      <h3>Views and measurements with missing parts</h3>
      ${problems.map(({ name, problem }) => problemLine(`${name}: ${problem}`))}
    </section>`;
  }
}
customElements.define('partscope-findings', FindingsPanel);
