import { css, html, nothing, type TemplateResult } from 'lit';
import { lineageOf } from '../inspector';
import { Panel } from './panel';
import { controlStyles } from './theme';

const MOST_STEPS = 5;

/** The assemblies above the selected part. Clicking one selects it. */
export class Breadcrumb extends Panel {
  static override styles = [
    controlStyles,
    css`
      :host {
        display: flex;
        pointer-events: none;
      }
      nav {
        display: flex;
        align-items: center;
        min-width: 0;
        padding: 2px;
        pointer-events: auto;
      }
      button {
        flex: 0 1 auto;
        padding: 0 7px;
        color: var(--muted);
      }
      button[aria-current] {
        flex-shrink: 0.1;
        color: var(--text);
        font-weight: 600;
      }
    `,
  ];

  protected subscribe(): void {
    this.on(this.inspector.selection.changed);
  }

  protected override render(): TemplateResult | typeof nothing {
    const { selection } = this.inspector;
    if (selection.ids.length !== 1) return nothing;
    const lineage = lineageOf(this.model, selection.ids[0]);
    const { name } = this.model.parts;
    return html`<nav class="card" aria-label="Assemblies above the selection">
      ${lineage.slice(-MOST_STEPS).map(
        (id, at) => html`
          ${at > 0 || lineage.length > MOST_STEPS ? html`<span class="muted" aria-hidden="true">›</span>` : nothing}
          <button
            title=${name[id]}
            aria-current=${selection.has(id) ? 'location' : nothing}
            @click=${() => selection.set([id])}
          >
            <span class="clip">${name[id]}</span>
          </button>
        `,
      )}
    </nav>`;
  }
}
customElements.define('partscope-breadcrumb', Breadcrumb);
