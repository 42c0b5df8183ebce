import { css, html, LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { Inspector } from '../inspector';
import { runCommandFor } from './commands';
import { ALL_COMMANDS } from './features';
import { openQuietly } from './file-input';
import type { PanelContext } from './panel';
import { Preferences } from './preferences';
import { Sidebar } from './sidebar';
import './stages';
import { themeTokens } from './theme';
import './workbench';
import type { Workbench } from './workbench';

/** Moving an element disconnects it for a moment, and that must not cost it its model. */
const DISPOSE_AFTER_MS = 100;

/** `<part-scope>`: a thin shell around an Inspector. Attributes go in, and DOM events come out. */
export class PartScope extends LitElement {
  static override properties = { src: { type: String }, ui: { type: String } };
  static override styles = [
    themeTokens,
    css`
      :host {
        position: relative;
        display: block;
        height: 480px;
        overflow: hidden;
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

  /** The URL of a model or a drawing to open. */
  declare src: string | null;
  /** 'none' leaves the canvas alone in the element. */
  declare ui: string | null;
  #live: { readonly context: PanelContext; readonly lifetime: AbortController } | null = null;

  get inspector(): Inspector {
    return this.#context.inspector;
  }

  /** Runs the command of a key. The element does so itself for keys that are pressed within it. */
  handleKey(event: KeyboardEvent): void {
    this.renderRoot.querySelector<Workbench>('partscope-workbench')?.handleKey(event);
    runCommandFor(event, this.#context, ALL_COMMANDS);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // After a long absence there is a new inspector, which has to open the source again.
    if (!this.#live && this.hasUpdated) this.requestUpdate('src', null);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    setTimeout(() => {
      if (this.isConnected) return;
      this.#live?.lifetime.abort();
      this.#live = null;
    }, DISPOSE_AFTER_MS);
  }

  protected override willUpdate(changes: PropertyValues): void {
    if (!this.hasUpdated && this.ui !== 'none') this.#context.preferences.restore();
    if (changes.has('src') && this.src) openQuietly(this.inspector, [this.src]);
  }

  protected override render(): TemplateResult {
    const context = this.#context;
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

  get #context(): PanelContext {
    if (this.#live) return this.#live.context;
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

    const announce = (type: string, detail?: unknown): void =>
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
    inspector.loads.failed.listen((error) => announce('loaderror', { error }));
    inspector.display.changed.listen(() => this.requestUpdate());
    return this.#live.context;
  }
}
customElements.define('part-scope', PartScope);

declare global {
  interface HTMLElementTagNameMap {
    'part-scope': PartScope;
  }
}
