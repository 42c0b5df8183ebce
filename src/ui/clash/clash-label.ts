import { css, html, nothing, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { labelPlace, severityOf } from '../../inspector/clash';
import { markColors } from '../measure/mark-colors';
import { Panel } from '../panel';

/** Says by how much, beside the spot of the result that is shown. */
class ClashLabel extends Panel {
  static override styles = css`
    :host {
      position: absolute;
      inset: 0;
      overflow: hidden;
      pointer-events: none;
    }
    .label {
      position: absolute;
      padding: 1px 7px;
      border: 1.5px solid var(--mark);
      border-radius: 5px;
      background: var(--surface);
      font-size: 12px;
      font-variant-numeric: tabular-nums;
      font-weight: 600;
      /* A finding's pin stands above the spot. */
      translate: 12px 10px;
      white-space: nowrap;
    }
  `;

  protected subscribe(): void {
    const { clashes, display, internals } = this.inspector;
    for (const signal of [
      clashes.changed,
      display.changed,
      internals.cameraMoved,
      this.context.preferences.page.changed,
    ])
      this.on(signal);
  }

  protected override firstUpdated(): void {
    new ResizeObserver(() => this.requestUpdate()).observe(this);
  }

  protected override render(): TemplateResult | typeof nothing {
    const { clashes, internals } = this.inspector;
    const at = clashes.shown && labelPlace(internals, clashes.shown);
    if (!at) return nothing;
    return html`<div style=${markColors(this.inspector)}>
      <div class="label" style=${styleMap({ left: `${Math.round(at.x)}px`, top: `${Math.round(at.y)}px` })}>
        ${severityOf(clashes.shown, this.context.preferences.unit)}
      </div>
    </div>`;
  }
}
customElements.define('partscope-clash-label', ClashLabel);
