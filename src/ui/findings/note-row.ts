import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { styleMap } from 'lit/directives/style-map.js';
import { Camera, MapPin, Trash2, TriangleAlert } from 'lucide';
import {
  formatDate,
  STATUS_COLORS,
  STATUS_NAMES,
  STATUSES,
  titleOf,
  type Note,
  type Status,
} from '../../inspector/findings';
import type { PanelContext } from '../panel';
import { attempt } from '../attempt';
import { icon, iconButton, valueOf } from '../widgets';
import { canAddNote, goToNote, startPinning } from './actions';
import { FindingsState } from './state';

export function problemLine(text: string): TemplateResult {
  return html`<p class="problem small">${icon(TriangleAlert)}<span>${text}</span></p>`;
}

/** Enter goes on from the title to the text. Esc, and Ctrl+Enter, close the note. */
function onKey(context: PanelContext, event: KeyboardEvent): void {
  const row = (event.currentTarget as Element).closest('li')!;
  if (event.isComposing) return;
  if (event.key === 'Escape' || (event.key === 'Enter' && (event.ctrlKey || event.metaKey))) {
    row.querySelector('button')!.focus();
    FindingsState.of(context.inspector).set({ openId: null });
  } else if (event.key === 'Enter' && event.target instanceof HTMLInputElement)
    row.querySelector('textarea')!.focus();
  else return;
  event.preventDefault();
}

function editor(context: PanelContext, note: Note): TemplateResult {
  const { review, selection, canvas } = context.inspector;
  const { notes } = review;
  const { id, part, path, problem, author, created, modified } = note;
  const disabled = !canAddNote(context);
  const changed = formatDate(modified) === formatDate(created) ? '' : `, changed ${formatDate(modified)}`;
  const remove = (): void => {
    notes.remove(id);
    // The keyboard must stay within the element, for Ctrl+Z.
    canvas.focus();
  };
  return html`<div class="editor" @keydown=${(event: KeyboardEvent) => onKey(context, event)}>
    <input
      aria-label="Title"
      placeholder="Title"
      .value=${live(note.title)}
      @input=${(event: Event) => notes.update(id, { title: valueOf(event) })}
    />
    <textarea
      aria-label="Text"
      placeholder="What is wrong, and what should be done?"
      .value=${live(note.text)}
      @input=${(event: Event) => notes.update(id, { text: valueOf(event) })}
    ></textarea>
    <div class="line">
      <select
        aria-label="Status"
        @change=${(event: Event) => notes.update(id, { status: valueOf(event) as Status })}
      >
        ${STATUSES.map((status) => html`<option value=${status} .selected=${live(status === note.status)}>${STATUS_NAMES[status]}</option>`)}
      </select>
      <span class="spacer"></span>
      ${iconButton(Camera, 'Use the present view', () => attempt(context, () => notes.retake(id)), { disabled })}
      ${iconButton(MapPin, part === null ? 'Pin it to a part' : 'Move the pin', () => startPinning(context, id), { disabled })}
      ${iconButton(Trash2, 'Delete the note', remove)}
    </div>
    ${problem ? problemLine(`${problem}: ${path.join(' › ')}`) : nothing}
    ${
      part === null
        ? nothing
        : html`<p class="small">
            <button class="link" title="Select the part" @click=${() => selection.set([part])}>
              ${path.slice(path.length > 1 ? 1 : 0).join(' › ')}
            </button>
          </p>`
    }
    <p class="muted small">${author && `${author}, `}${formatDate(created)}${changed}</p>
  </div>`;
}

/** A click brings back its view and opens it for editing. */
export function noteRow(context: PanelContext, note: Note, isOpen: boolean): TemplateResult {
  const { id, label, status, path, problem, picture } = note;
  return html`<li class=${isOpen ? 'open' : ''} style=${styleMap({ '--tone': STATUS_COLORS[status] })}>
    <button class="row" aria-expanded=${isOpen} title="Go to its view" @click=${() => goToNote(context, id)}>
      <span class="number">${label}</span>
      <span class="words">
        <b class="clip">${titleOf(note)}</b>
        <span class="clip small ${problem ? 'problem' : 'muted'}">
          ${STATUS_NAMES[status]} · ${problem ? 'Part missing' : (path.at(-1) ?? 'On the view')}
        </span>
      </span>
      ${picture ? html`<img src=${picture} alt="" loading="lazy" decoding="async" />` : nothing}
    </button>
    ${isOpen ? editor(context, note) : nothing}
  </li>`;
}
