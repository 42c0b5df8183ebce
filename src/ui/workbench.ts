import { css, html, nothing, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import './app-bar';
import type { Side } from './app-bar';
import { isFreeKey, isOnSheet } from './commands';
import { FEATURES } from './features';
import { droppedFiles, openQuietly } from './file-input';
import './help-dialog';
import type { HelpDialog } from './help-dialog';
import { LazyPanels, lazyPanelStyles } from './lazy-panel';
import './navigator-panel';
import type { NavigatorPanel, NavigatorTab } from './navigator-panel';
import { Panel } from './panel';
import { splitter } from './splitter';
import './stages';
import './status-bar';
import { controlStyles } from './theme';
import './tool-rail';

/** Below this width the panels would crowd out the model, so only one is shown at a time. */
const ROOM_FOR_BOTH = 1000;
/** Below this the tree lies over the model. */
const ROOM_FOR_ONE = 700;
const PANEL_WIDTHS = [200, 900] as const;

/** The full layout: bars, side panels, and the views between them. */
export class Workbench extends Panel {
  static override styles = [
    controlStyles,
    lazyPanelStyles,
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
        min-width: 0;
        min-height: 0;
      }
      partscope-tool-rail {
        flex: none;
        border-left: 1px solid var(--line);
      }
      partscope-stages {
        flex: 1;
        min-height: 0;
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
        /* A tool's panel lies under the model, since its handles and clicks need both. */
        .views {
          flex-direction: column;
        }
        aside.properties {
          position: relative;
          width: auto !important;
          max-width: none;
          height: 45%;
          border-top: 1px solid var(--line);
          border-left: 0;
          box-shadow: none;
        }
        .properties .splitter {
          display: none;
        }
      }
    `,
  ];

  #shown: Readonly<Record<Side, boolean>> = { tree: true, properties: true };
  /** Those that the user has set, by the panel's label. */
  readonly #widths = new Map<string, number>();
  readonly #panels = new LazyPanels(this);
  #room = 2;
  #isDropTarget = false;

  protected subscribe(): void {
    this.on(this.context.sidebar.asked, () => this.#shown.properties || this.#toggle('properties'));
  }

  /** Takes the keys that concern the layout. */
  handleKey(event: KeyboardEvent): void {
    if (!isFreeKey(event) || (event.key !== '?' && event.key !== '/')) return;
    event.preventDefault();
    if (event.key === '?') return this.#showHelp();
    this.#showNavigator(isOnSheet(event, this.inspector) ? 'drawing' : 'model', true);
  }

  protected override updated(): void {
    this.context.sidebar.isFolded = !this.#shown.properties;
  }

  protected override firstUpdated(): void {
    this.#fit();
    new ResizeObserver(() => requestAnimationFrame(() => this.#fit())).observe(this);
  }

  protected override render(): TemplateResult {
    const { context } = this;
    const feature = FEATURES.find(({ label }) => label === context.sidebar.shown)!;
    return html`<div
      class="frame"
      @dragover=${(event: DragEvent) => this.#onDragOver(event)}
      @partscope-show-layers=${(event: CustomEvent<boolean>) => this.#showNavigator('drawing', event.detail)}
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
        <div class="middle views">
          ${this.#side('tree', 'Assembly tree', html`<partscope-navigator .context=${context}></partscope-navigator>`, 280)}
          <partscope-stages .context=${context}
            ><slot></slot><slot name="sheet" slot="sheet"></slot
          ></partscope-stages>
          ${this.#side('properties', feature.label, this.#shown.properties ? this.#panels.render(feature, context) : html``, feature.width)}
        </div>
        <partscope-tool-rail
          .context=${context}
          .isOpen=${this.#shown.properties}
          .onFold=${() => this.#toggle('properties')}
        ></partscope-tool-rail>
      </div>
      <partscope-status-bar .context=${context}></partscope-status-bar>
      <partscope-help></partscope-help>
      ${this.#isDropTarget ? html`<div class="drop"><b>Drop to open</b><span class="muted">Hold Shift to add to what is open</span></div>` : nothing}
    </div>`;
  }

  #side(side: Side, label: string, content: TemplateResult, usualWidth = 320): TemplateResult {
    const widthNow = (): number => this.#widths.get(label) ?? usualWidth;
    const resize = (width: number): void => {
      this.#widths.set(label, width);
      this.requestUpdate();
    };
    return html`<aside
      class=${side}
      aria-label=${label}
      ?hidden=${!this.#shown[side]}
      style=${styleMap({ width: `${widthNow()}px` })}
    >
      ${content}${splitter(
        `Resize ${label.toLowerCase()}`,
        widthNow,
        side === 'tree' ? 1 : -1,
        resize,
        () => PANEL_WIDTHS,
      )}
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

  #showNavigator(tab: NavigatorTab, toSearch: boolean): void {
    if (!this.#shown.tree) this.#toggle('tree');
    void this.updateComplete.then(() => this.find<NavigatorPanel>('partscope-navigator').show(tab, toSearch));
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
    if (!this.#isDropTarget) this.inspector.prepareToOpen();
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
