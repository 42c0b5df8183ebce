import { css, html, nothing, type TemplateResult } from 'lit';
import { Panel } from '../panel';
import { controlStyles } from '../theme';
import { barStyles } from '../bar-styles';
import { openNote } from './actions';

/** Says what the note tool is waiting for, and opens the note that it pins. */
class PinHint extends Panel {
  static override styles = [
    controlStyles,
    barStyles,
    css`
      .card {
        display: flex;
        align-items: center;
        gap: 10px;
        padding-left: 12px;
      }
    `,
  ];

  protected subscribe(): void {
    const { review, internals, loads } = this.inspector;
    this.on(internals.tools.changed);
    this.on(review.tool.pinned, (id) => openNote(this.context, id, review.notes.get(id).title === ''));
    this.on(review.tool.failed, (error) => loads.failed.emit(error));
  }

  protected override render(): TemplateResult | typeof nothing {
    const { tool } = this.inspector.review;
    if (!tool.isOn) return nothing;
    return html`<div class="card">
      <span role="status">Click a part to pin the note to it</span>
      <button class="outlined" title="Cancel (Esc)" @click=${() => tool.stop()}>Cancel</button>
    </div>`;
  }
}
customElements.define('partscope-pin-hint', PinHint);
