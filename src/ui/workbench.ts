import { css, html, nothing, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import './app-bar';
import type { Side } from './app-bar';
import { isFreeKey } from './commands';
import { droppedFiles, openQuietly } from './file-input';
import './help-dialog';
import type { HelpDialog } from './help-dialog';
import { Panel } from './panel';
import './properties-panel';
import { splitter } from './splitter';
import './status-bar';
import { controlStyles } from './theme';
import './tree-panel';
import type { TreePanel } from './tree-panel';
import './viewport';

/** Below this width the panels would crowd out the model, so only one is shown at a time. */
const ROOM_FOR_BOTH = 1000;
/** Below this a panel lies over the model. */
const ROOM_FOR_ONE = 700;

/** The full layout: bars, side panels, and the viewport between them. */
export class Workbench extends Panel {
  static override styles = [
    controlStyles,
    css`
      :host {
        display: block;
        container-type: inline-size;
      }
      .frame {
        position: relative;
        display: flex;
        flex-direction: column;
        height: 100%;
        background: var(--surface);
      }
      partscope-app-bar {
        flex: none;
        height: calc(var(--control) + 16px);
        border-bottom: 1px solid var(--line);
      }
      partscope-status-bar {
        flex: none;
        height: 28px;
        border-top: 1px solid var(--line);
      }
      .middle {
        position: relative;
        display: flex;
        flex: 1;
        min-height: 0;
      }
      partscope-viewport {
        flex: 1;
      }
      aside {
        position: relative;
        display: grid;
        flex: none;
        grid-template: minmax(0, 1fr) / minmax(0, 1fr);
        max-width: 42%;
        background: var(--surface);
      }
      .tree {
        left: 0;
        border-right: 1px solid var(--line);
      }
      .properties {
        right: 0;
        border-left: 1px solid var(--line);
      }
      .splitter {
        position: absolute;
        z-index: 1;
        inset-block: 0;
        width: 7px;
        cursor: col-resize;
        touch-action: none;
        user-select: none;
      }
      .tree .splitter {
        right: -4px;
      }
      .properties .splitter {
        left: -4px;
      }
      .drop {
        position: absolute;
        z-index: 3;
        inset: 8px;
        display: grid;
        place-content: center;
        border: 2px dashed var(--accent);
        border-radius: 12px;
        background: color-mix(in srgb, var(--surface) 88%, transparent);
        text-align: center;
        pointer-events: none;
      }
      .drop b {
        font-size: 16px;
        font-weight: 600;
      }
      @container (width < ${ROOM_FOR_ONE}px) {
        aside {
          position: absolute;
          z-index: 2;
          inset-block: 0;
          max-width: 85%;
          box-shadow: var(--shadow);
        }
      }
    `,
  ];

  #shown: Readonly<Record<Side, boolean>> = { tree: true, properties: true };
  readonly #widths: Record<Side, number> = { tree: 280, properties: 320 };
  #room = 2;
  #isDropTarget = false;

  protected subscribe(): void {}

  /** Takes the keys that concern the layout. */
  handleKey(event: KeyboardEvent): void {
    if (!isFreeKey(event) || (event.key !== '?' && event.key !== '/')) return;
    event.preventDefault();
    if (event.key === '?') return this.#showHelp();
    if (!this.#shown.tree) this.#toggle('tree');
    void this.updateComplete.then(() => this.find<TreePanel>('partscope-tree-panel').focusSearch());
  }

  protected override firstUpdated(): void {
    this.#fit();
    new ResizeObserver(() => requestAnimationFrame(() => this.#fit())).observe(this);
  }

  protected override render(): TemplateResult {
    const { context } = this;
    return html`<div
      class="frame"
      @dragover=${(event: DragEvent) => this.#onDragOver(event)}
      @dragleave=${() => this.#setDropTarget(false)}
      @drop=${(event: DragEvent) => void this.#onDrop(event)}
    >
      <partscope-app-bar
        .context=${context}
        .shown=${this.#shown}
        .onToggle=${(side: Side) => this.#toggle(side)}
        .onHelp=${() => this.#showHelp()}
      ></partscope-app-bar>
      <div class="middle">
        ${this.#side('tree', 'Assembly tree', html`<partscope-tree-panel .context=${context}></partscope-tree-panel>`)}
        <partscope-viewport .context=${context}><slot></slot></partscope-viewport>
        ${this.#side('properties', 'Properties', html`<partscope-properties .context=${context}></partscope-properties>`)}
      </div>
      <partscope-status-bar .context=${context}></partscope-status-bar>
      <partscope-help></partscope-help>
      ${this.#isDropTarget ? html`<div class="drop"><b>Drop to open</b><span class="muted">Hold Shift to add to what is open</span></div>` : nothing}
    </div>`;
  }

  #side(side: Side, label: string, content: TemplateResult): TemplateResult {
    const resize = (width: number): void => {
      this.#widths[side] = width;
      this.requestUpdate();
    };
    return html`<aside
      class=${side}
      aria-label=${label}
      ?hidden=${!this.#shown[side]}
      style=${styleMap({ width: `${this.#widths[side]}px` })}
    >
      ${content}${splitter(`Resize ${label.toLowerCase()}`, this.#widths[side], side === 'tree' ? 1 : -1, resize)}
    </aside>`;
  }

  /** Shows as many panels as there is room for, whenever that number changes. */
  #fit(): void {
    const room = [ROOM_FOR_ONE, ROOM_FOR_BOTH].filter((width) => this.clientWidth >= width).length;
    if (room === this.#room || this.clientWidth === 0) return;
    [this.#room, this.#shown] = [room, { tree: room === 2, properties: room > 0 }];
    this.requestUpdate();
  }

  #toggle(side: Side): void {
    const others = this.#room === 2 ? this.#shown : { tree: false, properties: false };
    this.#shown = { ...others, [side]: !this.#shown[side] };
    this.requestUpdate();
  }

  #showHelp(): void {
    this.find<HelpDialog>('partscope-help').show();
  }

  #setDropTarget(isDropTarget: boolean): void {
    this.#isDropTarget = isDropTarget;
    this.requestUpdate();
  }

  #onDragOver(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    this.#setDropTarget(true);
  }

  async #onDrop(event: DragEvent): Promise<void> {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    this.#setDropTarget(false);
    try {
      openQuietly(this.inspector, await droppedFiles(event.dataTransfer), event.shiftKey);
    } catch (error) {
      this.inspector.loads.failed.emit(new Error(`The dropped folder could not be read. ${String(error)}`));
    }
  }
}
customElements.define('partscope-workbench', Workbench);
