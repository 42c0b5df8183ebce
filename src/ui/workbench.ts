import { html, nothing, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import type { Arrangement } from '../inspector';
import './app-bar';
import type { Side } from './app-bar';
import { isFreeKey, isOnSheet } from './commands';
import { FEATURES } from './features';
import { FileDrop } from './file-drop';
import { droppedFiles, openQuietly } from './file-input';
import './help-dialog';
import type { HelpDialog } from './help-dialog';
import { LazyPanels, lazyPanelStyles } from './lazy-panel';
import './navigator-panel';
import type { NavigatorPanel, NavigatorTab } from './navigator-panel';
import { Panel } from './panel';
import { splitter, splitterStyles } from './splitter';
import './stages';
import './status-bar';
import { controlStyles } from './theme';
import './tool-rail';
import { workbenchStyles } from './workbench-styles';

/** Below this width the panels would crowd out the model, so only one is shown at a time. */
const ROOM_FOR_BOTH = 1000;
/** Below this none is shown at first, and in an upright window they lie under the model. */
const ROOM_FOR_ONE = 700;
/** Nor is one on a phone that lies on its side, which is lower than this. */
const LEAST_HEIGHT = 420;
/** Below this width they lie under the model in any window. */
const ROOM_BESIDE = 560;
/** What a panel under the model has of the height at first, and the least and most that it can be given. */
const HEIGHT_SHARES = { tree: 0.5, properties: 0.42, limits: [0.2, 0.72] } as const;
const PANEL_WIDTHS = [200, 900] as const;

/** The full layout: bars, side panels, and the views between them. */
export class Workbench extends Panel {
  static override styles = [controlStyles, lazyPanelStyles, splitterStyles, workbenchStyles];

  #shown: Readonly<Record<Side, boolean>> = { tree: true, properties: true };
  /** Those that the user has set: widths by the panel's label, and heights by its side. */
  readonly #sizes = new Map<string, number>();
  readonly #panels = new LazyPanels(this);
  #room = 2;
  #isStacked = false;
  readonly #drop = new FileDrop(
    this,
    (files, { shiftKey }) => void this.#open(files, shiftKey),
    () => this.inspector.prepareToOpen(),
  );

  protected subscribe(): void {
    this.on(this.context.sidebar.asked, () => this.#shown.properties || this.#toggle('properties'));
    this.on(
      this.context.sidebar.roomAsked,
      () => this.#isStacked && this.#shown.properties && this.#toggle('properties'),
    );
    this.on(this.inspector.internals.sheet.arrangementChanged, () => {
      // A small window has no room for a panel as well as two views.
      if (this.#room === 0 && this.inspector.sheet.arrangement === 'both')
        this.#shown = { tree: false, properties: false };
    });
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
      class="frame ${this.#isStacked ? 'stacked' : ''}"
      @focus-lost=${(event: Event) => this.#onFocusLost(event)}
      @partscope-show-layers=${(event: CustomEvent<boolean>) => this.#showNavigator('drawing', event.detail)}
    >
      <partscope-app-bar
        .context=${context}
        .shown=${this.#shown}
        ?compact=${this.#room === 0}
        .onToggle=${(side: Side) => this.#toggle(side)}
        .onHelp=${() => this.#showHelp()}
      ></partscope-app-bar>
      <div class="middle">
        <div class="middle">
          ${this.#side('tree', 'Assembly tree', html`<partscope-navigator .context=${context}></partscope-navigator>`, 280)}
          <partscope-stages .context=${context}
            ><slot></slot><slot name="sheet" slot="sheet"></slot
          ></partscope-stages>
          ${this.#side('properties', feature.label, this.#shown.properties ? this.#panels.render(feature, context) : html``, feature.width)}
        </div>
        <partscope-tool-rail
          .context=${context}
          .isOpen=${this.#shown.properties}
          ?across=${this.#isStacked}
          .onEnter=${() => void this.updateComplete.then(() => this.find('aside.properties').focus())}
          .onFold=${() => this.#toggle('properties')}
        ></partscope-tool-rail>
      </div>
      <partscope-status-bar .context=${context}></partscope-status-bar>
      <partscope-help></partscope-help>
      ${this.#drop.isOver ? html`<div class="drop"><b>Drop to open</b><span class="muted">Hold Shift to add to what is open</span></div>` : nothing}
    </div>`;
  }

  #side(side: Side, label: string, content: TemplateResult, usualWidth = 320): TemplateResult {
    const isStacked = this.#isStacked;
    const key = isStacked ? side : label;
    const size = (): number =>
      this.#sizes.get(key) ?? (isStacked ? HEIGHT_SHARES[side] * this.clientHeight : usualWidth);
    const [least, most] = HEIGHT_SHARES.limits;
    const handle = splitter({
      label: `Resize ${label.toLowerCase()}`,
      grows: isStacked ? 'up' : side === 'tree' ? 'right' : 'left',
      size,
      limits: () => (isStacked ? [least * this.clientHeight, most * this.clientHeight] : PANEL_WIDTHS),
      resize: (to) => {
        this.#sizes.set(key, to);
        this.requestUpdate();
      },
    });
    return html`<aside
      class=${side}
      tabindex="-1"
      aria-label=${label}
      ?hidden=${!this.#shown[side]}
      style=${styleMap({ '--size': `${Math.round(size())}px` })}
    >
      ${content}${handle}
    </aside>`;
  }

  /** Shows as many panels as there is room for, whenever that number changes. */
  #fit(): void {
    const { clientWidth, clientHeight } = this;
    if (clientWidth === 0) return;
    const room =
      clientWidth >= ROOM_FOR_BOTH ? 2 : Number(clientWidth >= ROOM_FOR_ONE && clientHeight >= LEAST_HEIGHT);
    if (room !== this.#room) [this.#room, this.#shown] = [room, { tree: room === 2, properties: room > 0 }];
    this.#isStacked = room === 0 && clientWidth < Math.max(ROOM_BESIDE, clientHeight);
    this.requestUpdate();
  }

  #toggle(side: Side, keptView?: Arrangement): void {
    const others = this.#room === 2 ? this.#shown : { tree: false, properties: false };
    this.#shown = { ...others, [side]: !this.#shown[side] };
    this.requestUpdate();
    // Under the model, a panel takes half of the view. A model that is still as it was first shown is fitted again.
    const { navigator, workspace } = this.inspector.internals;
    if (this.#isStacked) requestAnimationFrame(() => navigator.presentAgain(workspace.boxToFrame([], true)));
    // Three things would leave no room for any. The view that stays is the one that is being worked in.
    const { sheet, selection } = this.inspector;
    if (this.#room > 0 || !this.#shown[side] || sheet.arrangement !== 'both') return;
    sheet.arrangement =
      keptView ?? (sheet.selected.length > 0 && selection.ids.length === 0 ? 'sheet' : 'model');
  }

  /** It stays in the side panel that it was in, and otherwise goes to the view. */
  #onFocusLost(event: Event): void {
    event.stopPropagation();
    const { canvas, sheet } = this.inspector;
    const panel = [...this.renderRoot.querySelectorAll('aside')].find((each) =>
      event.composedPath().includes(each),
    );
    (panel ?? (sheet.arrangement === 'sheet' ? sheet.element : canvas)).focus({
      preventScroll: true,
      focusVisible: false,
    });
  }

  #showNavigator(tab: NavigatorTab, toSearch: boolean): void {
    if (!this.#shown.tree) this.#toggle('tree', tab === 'drawing' ? 'sheet' : 'model');
    void this.updateComplete.then(() => this.find<NavigatorPanel>('partscope-navigator').show(tab, toSearch));
  }

  #showHelp(): void {
    this.find<HelpDialog>('partscope-help').show();
  }

  async #open(files: DataTransfer, beside: boolean): Promise<void> {
    try {
      openQuietly(this.inspector, await droppedFiles(files), beside);
    } catch (error) {
      this.inspector.loads.failed.emit(new Error(`The dropped folder could not be read. ${String(error)}`));
    }
  }
}
customElements.define('partscope-workbench', Workbench);
