import { css, html, nothing, type TemplateResult } from 'lit';
import { formatWeight, massInBrief, type MassProperties } from '../../inspector/bom';
import { Panel } from '../panel';
import { controlStyles } from '../theme';
import { Answer } from '../answer';
import { formatCentre } from './mass-text';
import { headingStyles } from './styles';

/** The mass of some parts, for the properties panel. It shows nothing unless one of them has a density. */
class MassRows extends Panel {
  static override properties = { ids: { attribute: false } };
  static override styles = [
    controlStyles,
    headingStyles,
    css`
      h3 {
        margin: 16px 14px 4px;
      }
      dl {
        display: grid;
        grid-template-columns: calc(35% + 6px) minmax(0, 1fr);
        gap: 8px 10px;
        margin: 8px 14px 4px;
      }
      dt {
        color: var(--muted);
      }
      dd {
        margin: 0;
      }
      button.link {
        margin-inline-start: 8px;
      }
    `,
  ];

  /** Empty, or unset, for the whole model. */
  declare ids: readonly number[] | undefined;
  readonly #mass = new Answer<MassProperties | null>(this);

  protected subscribe(): void {
    this.on(this.inspector.internals.workspace.modelChanged);
    this.on(this.inspector.bom.densities.changed);
    this.on(this.context.preferences.page.changed);
  }

  protected override render(): TemplateResult | typeof nothing {
    const { inspector, preferences, sidebar } = this.context;
    if (!inspector.internals.workspace.isComplete) return nothing;
    const found = this.#mass.to(
      (model, ids, densities) => massInBrief(model, ids?.length ? ids : inspector.files, densities),
      this.model,
      this.ids,
      inspector.bom.densities.snapshot(),
    );
    if (!found?.centreOfGravity || this.#mass.isStale) return nothing;
    return html`<h3>Mass</h3>
      <dl>
        <dt>Mass</dt>
        <dd>
          <span>${formatWeight(found, preferences.unit)}</span
          ><button class="link" @click=${() => sidebar.show('BOM')}>Inertia</button>
          ${found.note ? html`<div class="muted">${found.note}</div>` : nothing}
        </dd>
        <dt>Centre of gravity</dt>
        <dd>${formatCentre(found.centreOfGravity, preferences.unit, preferences.modelSize)}</dd>
      </dl>`;
  }
}
customElements.define('partscope-mass-rows', MassRows);
