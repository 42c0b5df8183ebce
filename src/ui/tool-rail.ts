import { css, html, type TemplateResult } from 'lit';
import { FEATURES } from './features';
import { Panel } from './panel';
import { controlStyles } from './theme';
import { icon } from './widgets';

/** The strip of tools on the right edge, or `across` the foot. A second click on one folds its panel away. */
class ToolRail extends Panel {
  static override properties = {
    isOpen: { type: Boolean },
    onFold: { attribute: false },
    onEnter: { attribute: false },
  };
  static override styles = [
    controlStyles,
    css`
      :host {
        display: grid;
        flex: none;
        grid-template: minmax(0, 1fr) / auto;
        border-left: 1px solid var(--line);
      }
      div {
        display: flex;
        flex-direction: column;
        gap: 2px;
        padding: 4px;
        overflow: auto;
      }
      button {
        flex: 0 1 auto;
        flex-direction: column;
        gap: 3px;
        width: 60px;
        height: 50px;
        min-height: 28px;
        padding: 0;
        font-size: 10.5px;
      }
      button[aria-pressed='false'] {
        color: var(--muted);
      }
      :host([across]) {
        border-top: 1px solid var(--line);
        border-left: 0;
      }
      :host([across]) div {
        flex-direction: row;
        gap: 0;
        padding: 2px;
      }
      :host([across]) button {
        flex: auto;
        gap: 2px;
        width: auto;
        min-width: 32px;
        height: 44px;
        font-size: 10px;
      }
      @container (width < 360px) or (height < 420px) {
        span {
          display: none;
        }
        :host([across]) button {
          height: var(--control);
        }
      }
    `,
  ];

  declare isOpen: boolean;
  declare onFold: () => void;
  /** A panel was opened by a key. It lies before the rail, so Tab would not lead into it. */
  declare onEnter: () => void;

  protected subscribe(): void {
    this.on(this.context.sidebar.asked);
  }

  protected override render(): TemplateResult {
    const { sidebar } = this.context;
    return html`<div role="group" aria-label="Tools">
      ${FEATURES.map(({ label, icon: shape, key }) => {
        const isShown = this.isOpen && sidebar.shown === label;
        const press = ({ detail: clicks }: MouseEvent): void => {
          if (isShown) return this.onFold();
          sidebar.show(label);
          if (clicks === 0) this.onEnter();
        };
        return html`<button
          aria-label=${label}
          aria-pressed=${isShown}
          title=${key ? `${label} (${key.toUpperCase()})` : label}
          @click=${press}
        >
          ${icon(shape)}<span>${label}</span>
        </button>`;
      })}
    </div>`;
  }
}
customElements.define('partscope-tool-rail', ToolRail);
