import { css, html, nothing, type TemplateResult } from 'lit';
import { CircleDot } from 'lucide';
import { formatQuantity, type LengthUnit, type Vec3 } from '../../inspector';
import {
  formatInertia,
  formatKnown,
  formatWeight,
  massProperties,
  massUnitFor,
  type Inertia,
  type MassProperties,
} from '../../inspector/bom';
import { Panel } from '../panel';
import { controlStyles } from '../theme';
import { counted, iconButton } from '../widgets';
import { Answer } from '../answer';
import { formatCentre } from './mass-text';
import { headingStyles } from './styles';

const BASES = { exact: 'from true surfaces', mesh: 'from meshes', approximate: 'from meshes (approximate)' };

/** The mass properties of the selection, or else of the whole model. It marks their centre of gravity in the view. */
class MassSummary extends Panel {
  static override styles = [
    controlStyles,
    headingStyles,
    css`
      :host {
        display: block;
        flex: 0 1 auto;
        overflow: hidden auto;
        padding: 4px 14px 10px;
        border-top: 1px solid var(--line);
        background: var(--sunken);
      }
      header {
        display: flex;
        align-items: center;
        gap: 8px;
        margin-inline-end: -6px;
      }
      h3 {
        flex: none;
        margin: 0;
      }
      [aria-busy='true'] {
        opacity: 0.5;
      }
      dl,
      .tables {
        display: flex;
        flex-wrap: wrap;
        gap: 4px 28px;
        margin: 0;
      }
      dt,
      th {
        color: var(--muted);
        font-size: 12px;
        font-weight: 400;
      }
      dd {
        margin: 0;
        font-weight: 600;
      }
      p {
        margin: 6px 0 0;
        color: var(--caution);
      }
      summary {
        margin-top: 6px;
        color: var(--muted);
        cursor: pointer;
      }
      table {
        margin-top: 4px;
        border-collapse: collapse;
        font-size: 12px;
        font-variant-numeric: tabular-nums;
        text-align: end;
        white-space: nowrap;
      }
      :is(td, th):not(:first-child) {
        padding-inline-start: 12px;
      }
    `,
  ];

  readonly #mass = new Answer<MassProperties>(this);
  #isMarked = true;
  #centre: Vec3 | null = null;

  protected subscribe(): void {
    const { workspace } = this.inspector.internals;
    const { bom, selection } = this.inspector;
    for (const { changed } of [selection, bom.densities, workspace.explode, this.context.preferences.page])
      this.on(changed);
    this.on(workspace.modelChanged);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.inspector.bom.mark(null);
  }

  protected override updated(): void {
    // The centre is that of the assembled parts, and would mislead among exploded ones.
    const isShown = this.#isMarked && this.isConnected && !this.inspector.internals.workspace.drawn.explosion;
    this.inspector.bom.mark(isShown ? this.#centre : null);
  }

  protected override render(): TemplateResult {
    const { inspector, preferences } = this.context;
    const found = this.#mass.to(
      (model, ids, densities) => massProperties(model, ids.length > 0 ? ids : inspector.files, densities),
      this.model,
      inspector.selection.ids,
      inspector.bom.densities.snapshot(),
    );
    const { isStale } = this.#mass;
    this.#centre = isStale ? null : (found?.centreOfGravity ?? null);
    const toggleMark = (): void => {
      this.#isMarked = !this.#isMarked;
      this.requestUpdate();
    };
    const basis = found?.volume ? ` · ${BASES[found.accuracy]}` : '';
    return html`<header>
        <h3>${inspector.selection.ids.length > 0 ? 'Selection' : 'Whole model'}</h3>
        <span class="muted clip spacer"
          >${found && !isStale ? counted(found.parts, 'part') + basis : 'Adding up…'}</span
        >
        ${iconButton(CircleDot, 'Mark the centre of gravity', toggleMark, { pressed: this.#isMarked })}
      </header>
      <div aria-busy=${isStale}>
        ${found ? figures(found, preferences.unit, preferences.modelSize) : nothing}
      </div>`;
  }
}
customElements.define('partscope-mass-summary', MassSummary);

function figures(found: MassProperties, unit: LengthUnit, modelSize: number): TemplateResult {
  const { volume, withoutVolume, centreOfGravity, inertia, note } = found;
  const rows = {
    Mass: formatWeight(found, unit),
    Volume: formatKnown(volume, withoutVolume, (known) => formatQuantity(known, unit, 3)),
    'Centre of gravity': centreOfGravity ? formatCentre(centreOfGravity, unit, modelSize) : 'unknown',
  };
  return html`<dl>
      ${Object.entries(rows).map(
        ([label, value]) =>
          html`<div>
            <dt>${label}</dt>
            <dd>${value}</dd>
          </div>`,
      )}
    </dl>
    ${note ? html`<p>${note}</p>` : nothing}
    <details ?hidden=${!inertia}>
      <summary>Inertia about the centre of gravity, in ${massUnitFor(unit)}·${unit}²</summary>
      ${inertia ? inertiaTables(inertia, unit) : nothing}
    </details>`;
}

function inertiaTables(
  { tensor, principalMoments, principalAxes }: Inertia,
  unit: LengthUnit,
): TemplateResult {
  const moment = (value: number): string => formatInertia(value, unit, principalMoments[2]);
  const table = (headings: readonly string[], rows: readonly (readonly string[])[]): TemplateResult =>
    html`<table>
      <tr>
        ${headings.map((heading) => html`<th scope="col">${heading}</th>`)}
      </tr>
      ${rows.map(
        ([label, ...cells]) =>
          html`<tr>
            <th scope="row">${label}</th>
            ${cells.map((cell) => html`<td>${cell}</td>`)}
          </tr>`,
      )}
    </table>`;
  const cosine = (value: number): string => (Math.round(value * 1000) / 1000 + 0).toFixed(3);
  return html`<div class="tables">
    ${table(
      ['Tensor', 'X', 'Y', 'Z'],
      tensor.map((row, axis) => ['XYZ'[axis], ...row.map(moment)]),
    )}
    ${table(
      ['Principal', 'Moment', 'Axis X', 'Y', 'Z'],
      principalAxes.map((axis, at) => [String(at + 1), moment(principalMoments[at]), ...axis.map(cosine)]),
    )}
  </div>`;
}
