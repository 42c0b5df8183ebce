import { html, nothing, type TemplateResult } from 'lit';
import { Eye, EyeOff, Focus } from 'lucide';
import { LatestJob, searching } from '../../inspector';
import { COMMANDS } from '../commands';
import { Panel } from '../panel';
import { searchField, sidePanelStyles } from '../side-panel';
import { controlStyles } from '../theme';
import './tree-list';
import { TREE_GROUPINGS, type TreeGrouping } from './tree-outline';
import { counted, iconButton, valueOf } from '../widgets';

/** The left panel for the model: search, the visibility buttons and the tree. */
export class TreePanel extends Panel {
  static override styles = [controlStyles, sidePanelStyles];

  #grouping: TreeGrouping = 'structure';
  #matches: readonly number[] | null = null;
  readonly #searching = new LatestJob();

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
    const regroup = (event: Event): void => {
      this.#grouping = valueOf(event) as TreeGrouping;
      this.requestUpdate();
    };
    return html`
      <header>
        <select aria-label="Group parts by" @change=${regroup}>
          ${TREE_GROUPINGS.map((each) => html`<option value=${each} .selected=${each === this.#grouping}>By ${each}</option>`)}
        </select>
        <span class="spacer"></span>
        ${iconButton(EyeOff, 'Hide', run('hide'), { key: 'H', disabled })}
        ${iconButton(Focus, 'Isolate', run('isolate'), { key: 'I', disabled })}
        ${iconButton(Eye, 'Show all', run('showAll'), { key: 'A', disabled: !visibility.anyHidden })}
      </header>
      ${searchField(
        'Search names and properties',
        'Words must all match. Use property=value to look in one property.',
        () => this.#search(),
        (event) => this.#onKey(event),
      )}
      ${this.#matches || this.#searching.isBusy ? this.#results() : nothing}
      <partscope-tree-list
        .context=${this.context}
        .found=${this.#matches}
        .grouping=${this.#grouping}
      ></partscope-tree-list>
    `;
  }

  #results(): TemplateResult {
    const matches = (!this.#searching.isBusy && this.#matches) || [];
    const outcome = matches.length > 0 ? counted(matches.length, 'match', 'matches') : 'No matches';
    return html`<div class="results">
      <span class="muted" role="status">${this.#searching.isBusy ? 'Searching…' : outcome}</span>
      <button
        class="link"
        ?hidden=${matches.length === 0}
        @click=${() => this.inspector.selection.set(matches)}
      >
        Select matches
      </button>
    </div>`;
  }

  #search(thenSelect = false): void {
    const query = this.find<HTMLInputElement>('input').value.trim();
    this.#searching.start(searching(this.model, query), (matches) => {
      this.#matches = query ? matches : null;
      if (thenSelect && matches.length > 0) this.inspector.selection.set(matches);
      this.requestUpdate();
    });
    this.requestUpdate();
  }

  #clearSearch(): void {
    this.find<HTMLInputElement>('input').value = '';
    this.#search();
  }

  #onKey(event: KeyboardEvent): void {
    if (event.key === 'Enter') {
      if (this.#searching.isBusy) this.#search(true);
      else if (this.#matches?.length) this.inspector.selection.set(this.#matches);
    } else if (event.key === 'Escape') this.#clearSearch();
    else if (event.key !== 'ArrowDown') return;
    event.preventDefault();
    this.find('partscope-tree-list').focus();
  }
}
customElements.define('partscope-tree-panel', TreePanel);
