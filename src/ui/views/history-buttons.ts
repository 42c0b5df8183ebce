import { css, html, nothing, type TemplateResult } from 'lit';
import { ArrowLeft, ArrowRight } from 'lucide';
import { Panel } from '../panel';
import { controlStyles } from '../theme';
import { iconButton } from '../widgets';

/** Back and forward, under the view cube. They appear once there is a view to go back to. */
class HistoryButtons extends Panel {
  static override styles = [
    controlStyles,
    css`
      .card {
        position: absolute;
        top: calc(var(--cube) + 4px);
        right: calc(var(--cube) / 2 + 4px);
        display: flex;
        padding: 2px;
        translate: 50%;
        pointer-events: auto;
      }
      /* In a small view they lie over the model, and would take the clicks that a tool is waiting for. */
      @container (width < 420px) or (height < 340px) {
        .card.yielding {
          display: none;
        }
      }
      @container (height < 230px) {
        .card {
          display: none;
        }
      }
    `,
  ];

  protected subscribe(): void {
    this.on(this.inspector.views.history.changed);
    this.on(this.inspector.internals.cameraMoved);
    this.on(this.inspector.internals.tools.changed);
  }

  protected override render(): TemplateResult | typeof nothing {
    const { history } = this.inspector.views;
    const { canGoBack, canGoForward } = history;
    if (!canGoBack && !canGoForward) return nothing;
    return html`<div
      class="card ${this.inspector.internals.tools.tool ? 'yielding' : ''}"
      role="group"
      aria-label="Earlier views"
    >
      ${iconButton(ArrowLeft, 'Back to the view before', () => history.back(), { key: '[', disabled: !canGoBack })}
      ${iconButton(ArrowRight, 'Forward again', () => history.forward(), { key: ']', disabled: !canGoForward })}
    </div>`;
  }
}
customElements.define('partscope-history-buttons', HistoryButtons);
