import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { Inspector } from '../inspector';
import { runCommandFor } from './commands';
import type { EventDetails, PartScope } from './element-api';
import { ALL_COMMANDS } from './features';
import './font';
import type { PanelContext } from './panel';
import { Preferences } from './preferences';
import { Sidebar } from './sidebar';
import './stages';
import { themeTokens } from './theme';
import './workbench';
import type { Workbench } from './workbench';

/** Moving an element disconnects it for a moment, and that must not cost it its model. */
const DISPOSE_AFTER_MS = 100;

/** One inspector, from its first use until the element has left the page. */
interface Life {
  readonly context: PanelContext;
  readonly lifetime: AbortController;
  /** Undefined until the first update. */
  openedSrc?: string | null;
}

/** `<part-scope>`: a thin shell around an Inspector. Attributes go in, and DOM events come out. */
export class PartScopeElement extends LitElement implements PartScope {
  static override properties = { src: { type: String }, ui: { type: String } };
  static override styles = [
    // Of what the host page's text inherits, only these concern the element.
    css`
      .theme {
        all: initial;
        direction: ltr;
        visibility: inherit;
        pointer-events: inherit;
      }
    `,
    themeTokens,
    css`
      :host {
        position: relative;
        display: block;
        height: 480px;
        overflow: hidden;
        isolation: isolate;
      }
      :host([hidden]) {
        display: none;
      }
      .theme,
      .theme > * {
        position: absolute;
        inset: 0;
      }
      canvas,
      .sheet {
        position: absolute;
        inset: 0;
        width: 100%;
        height: 100%;
        outline: none;
        touch-action: none;
        user-select: none;
        -webkit-touch-callout: none;
      }
      .sheet canvas {
        pointer-events: none;
      }
      .keyboard:focus-visible,
      .keyboard:focus-visible canvas {
        outline: 2px solid var(--accent);
        outline-offset: -2px;
      }
    `,
  ];

  declare src: string | null;
  declare ui: string | null;
  declare addEventListener: PartScope['addEventListener'];
  declare removeEventListener: PartScope['removeEventListener'];
  #live: Life | null = null;

  get inspector(): Inspector {
    return this.#life.context.inspector;
  }

  handleKey(event: KeyboardEvent): void {
    this.renderRoot.querySelector<Workbench>('partscope-workbench')?.handleKey(event);
    runCommandFor(event, this.#life.context, ALL_COMMANDS);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // After a long absence there is a new inspector, which has to open the source again.
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    setTimeout(() => {
      if (this.isConnected) return;
      this.#live?.lifetime.abort();
      this.#live = null;
      this.requestUpdate();
    }, DISPOSE_AFTER_MS);
  }

  protected override willUpdate(): void {
    // Nothing would ever free an inspector that was started outside the page.
    if (!this.isConnected && !this.#live) return;
    const life = this.#life;
    if (life.openedSrc === undefined && this.ui !== 'none') life.context.preferences.restore();
    // A failure is told by the notices and by an event.
    if (this.src && this.src !== life.openedSrc) this.inspector.open(this.src).catch(() => {});
    life.openedSrc = this.src ?? null;
  }

  protected override render(): TemplateResult | typeof nothing {
    // The panels would keep the model in memory for as long as the host kept the element.
    if (!this.#live) return nothing;
    const { context } = this.#live;
    const { canvas, display, sheet } = context.inspector;
    // The focus ring is for someone who tabbed here, not for a key that is pressed after a click.
    const showRing = (isShown: boolean): void =>
      [canvas, sheet.element].forEach(({ classList }) => classList.toggle('keyboard', isShown));
    return html`<div
      class="theme ${display.get().theme}"
      @keydown=${(event: KeyboardEvent) => this.handleKey(event)}
      @keyup=${({ key }: KeyboardEvent) => key === 'Tab' && showRing(true)}
      @pointerdown=${() => showRing(false)}
    >
      ${
        this.ui === 'none'
          ? html`<partscope-stages bare .context=${context}>${canvas}${sheet.element}</partscope-stages>`
          : html`<partscope-workbench .context=${context}>${canvas}${sheet.element}</partscope-workbench>`
      }
    </div>`;
  }

  get #life(): Life {
    if (this.#live) return this.#live;
    const canvas = Object.assign(document.createElement('canvas'), {
      tabIndex: 0,
      role: 'application',
      ariaLabel: '3D view',
    });
    const [inspector, lifetime] = [new Inspector(canvas), new AbortController()];
    this.#live = {
      lifetime,
      context: {
        inspector,
        preferences: new Preferences(inspector, lifetime.signal),
        sidebar: new Sidebar(),
      },
    };
    lifetime.signal.addEventListener('abort', () => inspector.dispose());

    const announce = <Type extends keyof EventDetails>(type: Type, detail?: EventDetails[Type]): void =>
      void this.dispatchEvent(new CustomEvent(type, { detail }));
    inspector.selection.changed.listen(() => announce('selectionchange', { ids: inspector.selection.ids }));
    inspector.internals.workspace.modelChanged.listen(() => queueMicrotask(() => announce('modelchange')));
    const { drawings, entities } = inspector.internals.workspace;
    drawings.changed.listen(() => queueMicrotask(() => announce('sheetchange')));
    let selected = entities.ids;
    entities.changed.listen(() => {
      if (entities.ids !== selected && entities.ids.length + selected.length > 0)
        announce('sheetselectionchange', { ids: entities.ids });
      selected = entities.ids;
    });
    inspector.loads.failed.listen((error) => announce('loaderror', { error: error as Error }));
    inspector.display.changed.listen(() => this.requestUpdate());
    return this.#live;
  }
}
customElements.define('part-scope', PartScopeElement);
