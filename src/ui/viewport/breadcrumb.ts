import { css, html, nothing, type TemplateResult } from 'lit';
import { lineageOf } from '../../inspector';
import { Panel } from '../panel';
import { controlStyles } from '../theme';

const MOST_STEPS = 8;

/** The assemblies above the selected part. Clicking one selects it. */
class Breadcrumb extends Panel {
  static override styles = [
    controlStyles,
    css`
      :host {
        display: flex;
        container-type: inline-size;
        pointer-events: none;
      }
      nav {
        display: flex;
        padding: 2px;
        overflow: hidden;
        pointer-events: auto;
      }
      .step {
        display: flex;
        align-items: center;
      }
      .mark {
        padding: 0 3px;
      }
      button {
        /* Any two steps fit. */
        max-width: calc(50cqw - 15px);
        padding: 0 6px;
        color: var(--muted);
      }
      button[aria-current] {
        color: var(--text);
        font-weight: 600;
      }
    `,
  ];

  protected subscribe(): void {
    this.on(this.inspector.selection.changed);
  }

  protected override firstUpdated(): void {
    new ResizeObserver(() => this.#fit()).observe(this);
  }

  protected override updated(): void {
    this.#fit();
  }

  protected override render(): TemplateResult | typeof nothing {
    const { selection } = this.inspector;
    if (selection.ids.length !== 1) return nothing;
    const { name } = this.model.parts;
    const step = (id: number): TemplateResult =>
      html`<span class="step">
        <button
          title=${name[id]}
          aria-current=${selection.has(id) ? 'location' : nothing}
          @click=${() => selection.set([id])}
        >
          <span class="clip">${name[id]}</span>
        </button>
        ${!selection.has(id) ? html`<span class="mark muted" aria-hidden="true">›</span>` : nothing}
      </span>`;
    return html`<nav class="card" aria-label="Assemblies above the selection">
      ${lineageOf(this.model, selection.ids[0]).slice(-MOST_STEPS).map(step)}
    </nav>`;
  }

  /** Leaves out the outermost assemblies until the rest fit: a few whole names say more than many stubs. */
  #fit(): void {
    const steps = [...this.renderRoot.querySelectorAll<HTMLElement>('.step')];
    for (const step of steps) step.hidden = false;
    for (const step of steps.slice(0, -2)) {
      const nav = this.find('nav');
      step.hidden = nav.scrollWidth > nav.clientWidth;
    }
  }
}
customElements.define('partscope-breadcrumb', Breadcrumb);
