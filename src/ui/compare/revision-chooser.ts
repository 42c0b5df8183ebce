import { css, html, nothing, type TemplateResult } from 'lit';
import { FileBox, FileUp } from 'lucide';
import type { RevisionSource } from '../../inspector/compare';
import { FileDrop } from '../file-drop';
import { droppedFiles } from '../file-input';
import { Panel } from '../panel';
import { controlStyles, isTouchScreen } from '../theme';
import { attempt } from '../attempt';
import { icon, valueOf } from '../widgets';
import { awaitComparison } from './actions';
import { choiceStyles } from './styles';

type Side = 'older' | 'newer';

/** The panel before there is a comparison: it asks for the other revision. */
class RevisionChooser extends Panel {
  static override styles = [
    controlStyles,
    choiceStyles,
    css`
      :host {
        display: flex;
        flex: 1;
        flex-direction: column;
        gap: 12px;
        padding: 2px 14px 14px;
        overflow: auto;
      }
      p {
        margin: 0;
        overflow-wrap: anywhere;
      }
      select,
      input {
        flex: 1;
        min-width: 0;
      }
      .target {
        display: grid;
        justify-items: center;
        gap: 8px;
        padding: 22px 12px;
        border: 1.5px dashed var(--line);
        border-radius: 9px;
        text-align: center;
      }
      .target.over {
        border-color: var(--accent);
        background: var(--accent-wash);
      }
      .target > svg.icon {
        width: 28px;
        height: 28px;
      }
      input {
        height: var(--control);
        padding: 0 8px;
        border: 1px solid var(--line);
        border-radius: 6px;
        background: var(--sunken);
      }
      .open {
        justify-content: start;
      }
    `,
  ];

  #file = 0;
  #side: Side | null = null;
  readonly #drop = new FileDrop(this, (files) =>
    attempt(this.context, async () => this.#start(await droppedFiles(files))),
  );

  protected subscribe(): void {
    this.on(this.inspector.internals.workspace.modelChanged, () => void (this.#file = 0));
  }

  protected override render(): TemplateResult {
    const { files } = this.inspector;
    const nameOf = (id: number): string => this.model.parts.name[id];
    const side = this.#otherSide;
    const sideButton = (each: Side, label: string): TemplateResult =>
      html`<button aria-pressed=${each === side} @click=${() => this.#choose(this.#file, each)}>
        ${label}
      </button>`;
    const chooseFile = (event: Event): void => this.#choose(Number(valueOf(event)), side);
    return html`
      <p class="muted">
        See which parts were added, removed, moved, reshaped or changed between
        ${files.length > 1 ? 'an open file' : nameOf(0)} and another revision of it.
      </p>
      ${
        files.length > 1
          ? html`<label class="line">
              Compare
              <select @change=${chooseFile}>
                ${files.map((id) => html`<option value=${id} .selected=${id === this.#file}>${nameOf(id)}</option>`)}
              </select>
            </label>`
          : nothing
      }
      <div class="line">
        <span id="side">The other revision is</span>
        <div class="choice" role="group" aria-labelledby="side">
          ${sideButton('older', 'Older')}${sideButton('newer', 'Newer')}
        </div>
      </div>
      ${files
        .filter((id) => id !== this.#file)
        .map(
          (id) =>
            html`<button class="outlined open" @click=${() => this.#start(id)}>
              ${icon(FileBox)}<span class="clip">Compare with ${nameOf(id)}</span>
            </button>`,
        )}
      <div class="target ${this.#drop.isOver ? 'over' : ''}">
        ${isTouchScreen() ? nothing : html`${icon(FileUp)} Drop the ${side} revision here`}
        <button class="outlined" @click=${() => this.find('[type=file]').click()}>Choose a file…</button>
        <input type="file" multiple hidden @change=${() => this.#onFiles()} />
      </div>
      <form class="line" @submit=${(event: Event) => this.#onUrl(event)}>
        <input
          name="url"
          required
          inputmode="url"
          spellcheck="false"
          placeholder="Or its URL"
          aria-label="URL of the other revision"
        />
        <button class="outlined">Compare</button>
      </form>
    `;
  }

  /** Of two open files the first is likely the older, while a file that is open alone is likely the latest. */
  get #otherSide(): Side {
    return this.#side ?? (this.inspector.files.length > 1 ? 'newer' : 'older');
  }

  #choose(file: number, side: Side): void {
    [this.#file, this.#side] = [file, side];
    this.requestUpdate();
  }

  #start(other: RevisionSource): void {
    const [older, newer] = this.#otherSide === 'older' ? [other, this.#file] : [this.#file, other];
    awaitComparison(this.context, this.inspector.compare.start({ older, newer }));
  }

  #onFiles(): void {
    const input = this.find<HTMLInputElement>('[type=file]');
    if (input.files?.length) this.#start([...input.files]);
    input.value = '';
  }

  #onUrl(event: Event): void {
    event.preventDefault();
    this.#start(this.find<HTMLInputElement>('[name=url]').value.trim());
  }
}
customElements.define('partscope-revision-chooser', RevisionChooser);
