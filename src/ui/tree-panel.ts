import { css, html, nothing, type TemplateResult } from 'lit';
import { Eye, EyeOff, Focus, Search } from 'lucide';
import { COMMANDS } from './commands';
import { Panel } from './panel';
import { controlStyles } from './theme';
import './tree-list';
import { counted, icon, iconButton } from './widgets';

/** Above this many parts a search takes long enough to be felt at each key. */
const SEARCH_AT_ONCE_UP_TO = 20_000;
const TYPING_PAUSE_MS = 200;

/** The left panel: search, the visibility buttons and the tree. */
export class TreePanel extends Panel {
  static override styles = [
    controlStyles,
    css`
      :host {
        display: flex;
        flex-direction: column;
        min-height: 0;
      }
      header {
        display: flex;
        align-items: center;
        gap: 2px;
        padding: 8px 8px 6px 14px;
      }
      h2 {
        margin: 0;
        font-size: 13px;
        font-weight: 600;
      }
      label {
        display: flex;
        align-items: center;
        gap: 7px;
        height: calc(var(--control) + 2px);
        margin: 0 10px 4px;
        padding: 0 8px;
        border-radius: 6px;
        background: var(--sunken);
        color: var(--muted);
        box-shadow: inset 0 0 0 1px var(--line);
      }
      label:focus-within {
        box-shadow: inset 0 0 0 1.5px var(--accent);
      }
      input {
        flex: 1;
        min-width: 0;
        border: 0;
        background: none;
        color: var(--text);
      }
      input:focus-visible {
        outline: none;
      }
      input::placeholder {
        color: var(--muted);
      }
      .results {
        display: flex;
        justify-content: space-between;
        padding: 4px 14px 2px;
        font-size: 12px;
      }
    `,
  ];

  #matches: ReadonlySet<number> | null = null;
  #pause: ReturnType<typeof setTimeout> | undefined;

  protected subscribe(): void {
    const { workspace } = this.inspector.internals;
    this.on(workspace.selection.changed);
    this.on(workspace.visibility.changed);
    let { generation } = workspace;
    this.on(workspace.modelChanged, () => {
      if (generation === workspace.generation) this.#search();
      else this.#clearSearch();
      ({ generation } = workspace);
    });
  }

  focusSearch(): void {
    this.find<HTMLInputElement>('input').select();
  }

  protected override render(): TemplateResult {
    const { selection, visibility } = this.inspector;
    const disabled = selection.ids.length === 0;
    const run = (name: 'hide' | 'isolate' | 'showAll') => () => COMMANDS[name].run(this.context);
    return html`
      <header>
        <h2>Assembly</h2>
        <span class="spacer"></span>
        ${iconButton(EyeOff, 'Hide', run('hide'), { key: 'H', disabled })}
        ${iconButton(Focus, 'Isolate', run('isolate'), { key: 'I', disabled })}
        ${iconButton(Eye, 'Show all', run('showAll'), { key: 'A', disabled: !visibility.anyHidden })}
      </header>
      <label>
        ${icon(Search)}
        <input
          type="search"
          placeholder="Search names and properties"
          aria-label="Search names and properties"
          title="Words must all match. Use property=value to look in one property."
          spellcheck="false"
          @input=${() => this.#onInput()}
          @keydown=${(event: KeyboardEvent) => this.#onKey(event)}
        />
      </label>
      ${this.#matches ? this.#results(this.#matches) : nothing}
      <partscope-tree-list .context=${this.context} .found=${this.#matches}></partscope-tree-list>
    `;
  }

  #results(matches: ReadonlySet<number>): TemplateResult {
    return html`<div class="results">
      <span class="muted" role="status"
        >${matches.size > 0 ? counted(matches.size, 'match', 'matches') : 'No matches'}</span
      >
      <button
        class="link"
        ?hidden=${matches.size === 0}
        @click=${() => this.inspector.selection.set(matches)}
      >
        Select matches
      </button>
    </div>`;
  }

  #onInput(): void {
    clearTimeout(this.#pause);
    if (this.inspector.partCount <= SEARCH_AT_ONCE_UP_TO) this.#search();
    else this.#pause = setTimeout(() => this.#search(), TYPING_PAUSE_MS);
  }

  #search(): void {
    clearTimeout(this.#pause);
    const query = this.find<HTMLInputElement>('input').value.trim();
    this.#matches = query ? new Set(this.inspector.search(query)) : null;
    this.requestUpdate();
  }

  #clearSearch(): void {
    this.find<HTMLInputElement>('input').value = '';
    this.#search();
  }

  #onKey(event: KeyboardEvent): void {
    if (event.key === 'Enter') {
      this.#search();
      if (this.#matches?.size) this.inspector.selection.set(this.#matches);
    } else if (event.key === 'Escape') this.#clearSearch();
    else if (event.key !== 'ArrowDown') return;
    event.preventDefault();
    this.find('partscope-tree-list').focus();
  }
}
customElements.define('partscope-tree-panel', TreePanel);
