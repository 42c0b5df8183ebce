import { css, html, type TemplateResult } from 'lit';
import { FEATURES } from './features';
import { Panel } from './panel';
import { controlStyles } from './theme';
import { icon } from './widgets';

/** The strip of tools on the right edge. A second click on one folds its panel away. */
export class ToolRail extends Panel {
  static override properties = { isOpen: { type: Boolean }, onFold: { attribute: false } };
  static override styles = [
    controlStyles,
    css`
      div {
        display: flex;
        flex-direction: column;
        gap: 2px;
        padding: 4px;
      }
      button {
        flex-direction: column;
        gap: 3px;
        width: 60px;
        height: 50px;
        padding: 0;
        font-size: 10.5px;
      }
      button[aria-pressed='false'] {
        color: var(--muted);
      }
      @container (width < 700px) {
        button {
          width: 32px;
          height: 40px;
        }
        span {
          display: none;
        }
      }
    `,
  ];

  declare isOpen: boolean;
  declare onFold: () => void;

  protected subscribe(): void {
    this.on(this.context.sidebar.asked);
  }

  protected override render(): TemplateResult {
    const { sidebar } = this.context;
    return html`<div role="group" aria-label="Tools">
      ${FEATURES.map(({ label, icon: shape, key }) => {
        const isShown = this.isOpen && sidebar.shown === label;
        return html`<button
          aria-label=${label}
          aria-pressed=${isShown}
          title=${key ? `${label} (${key.toUpperCase()})` : label}
          @click=${() => (isShown ? this.onFold() : sidebar.show(label))}
        >
          ${icon(shape)}<span>${label}</span>
        </button>`;
      })}
    </div>`;
  }
}
customElements.define('partscope-tool-rail', ToolRail);
