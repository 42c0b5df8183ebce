import { css, html, nothing, type TemplateResult } from 'lit';
import { arrowThrough } from './lists/arrow-keys';
import { Panel } from './panel';
import './sheet/drawing-panel';
import type { DrawingPanel } from './sheet/drawing-panel';
import { controlStyles } from './theme';
import './tree/tree-panel';
import type { TreePanel } from './tree/tree-panel';

export type NavigatorTab = 'model' | 'drawing';

/** The left panel: the model's tree or the drawing's layers, with tabs when both are open. */
export class NavigatorPanel extends Panel {
  static override styles = [
    controlStyles,
    css`
      :host {
        display: flex;
        flex-direction: column;
        min-height: 0;
      }
      .tabs {
        height: var(--tab-bar);
        padding: 0 6px;
        border-bottom: 1px solid var(--line);
      }
      partscope-tree-panel,
      partscope-drawing-panel {
        flex: 1;
      }
    `,
  ];

  #wanted: NavigatorTab = 'model';

  constructor() {
    super();
    arrowThrough(this, '[role=tab]');
  }

  protected subscribe(): void {
    const { workspace, sheet } = this.inspector.internals;
    this.on(workspace.modelChanged);
    this.on(workspace.drawings.changed);
    this.on(
      sheet.arrangementChanged,
      () => void (this.#wanted = sheet.arrangement === 'sheet' ? 'drawing' : 'model'),
    );
  }

  async show(tab: NavigatorTab, toSearch: boolean): Promise<void> {
    this.#wanted = tab;
    this.requestUpdate();
    await this.updateComplete;
    if (toSearch)
      this.find<TreePanel | DrawingPanel>(
        this.#tab === 'model' ? 'partscope-tree-panel' : 'partscope-drawing-panel',
      ).focusSearch();
  }

  get #tab(): NavigatorTab {
    if (this.inspector.sheet.drawings.length === 0) return 'model';
    return this.inspector.partCount === 0 ? 'drawing' : this.#wanted;
  }

  protected override render(): TemplateResult {
    const { context, inspector } = this;
    const tab = (which: NavigatorTab, label: string): TemplateResult =>
      html`<button
        role="tab"
        aria-selected=${this.#tab === which}
        @click=${() => void this.show(which, false)}
      >
        ${label}
      </button>`;
    return html`
      ${
        inspector.partCount > 0 && inspector.sheet.drawings.length > 0
          ? html`<div class="tabs" role="tablist" aria-label="What to list">
              ${tab('model', 'Parts')}${tab('drawing', 'Layers and text')}
            </div>`
          : nothing
      }
      <partscope-tree-panel .context=${context} ?hidden=${this.#tab !== 'model'}></partscope-tree-panel>
      <partscope-drawing-panel
        .context=${context}
        ?hidden=${this.#tab !== 'drawing'}
      ></partscope-drawing-panel>
    `;
  }
}
customElements.define('partscope-navigator', NavigatorPanel);
