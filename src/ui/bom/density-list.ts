import { css, html, nothing, type TemplateResult } from 'lit';
import { formatPlain, materialsIn, type MaterialUse } from '../../inspector/bom';
import { Panel } from '../panel';
import { controlStyles } from '../theme';
import { counted } from '../widgets';
import { Answer } from './answer';
import { densityField } from './density-field';
import { headingStyles } from './styles';

const MATERIALS_AT_ONCE = 50;

/** The densities that the user can set: for the rest, for each material, and those that are set for items. */
export class DensityList extends Panel {
  static override styles = [
    controlStyles,
    headingStyles,
    css`
      :host {
        flex: 1;
        min-height: 0;
        overflow: hidden auto;
        padding: 8px 14px 12px;
      }
      h3 {
        margin: 14px 0 4px;
      }
      .row {
        display: flex;
        align-items: flex-start;
        gap: 10px;
        padding: 3px 0;
        line-height: var(--control);
      }
      .row > .clip {
        flex: 1;
      }
      partscope-density-field {
        line-height: 1.4;
      }
      p {
        margin: 4px 0;
      }
    `,
  ];

  readonly #materials = new Answer<MaterialUse[]>(this);
  #limit = MATERIALS_AT_ONCE;

  protected subscribe(): void {
    this.on(this.inspector.internals.workspace.modelChanged);
    this.on(this.inspector.bom.densities.changed);
  }

  protected override render(): TemplateResult {
    const { densities } = this.inspector.bom;
    const { materials, items, rest } = densities.snapshot();
    const used = this.#materials.to(materialsIn, this.model);
    if (!used) return html`<p class="muted">Listing the materials…</p>`;
    const absent = materials.filter(({ name }) => !used.some((use) => use.name === name));
    const row = (name: string, detail: string, field: TemplateResult): TemplateResult =>
      html`<div class="row">
        <span class="clip" title=${name}>${name} <span class="muted">${detail && `· ${detail}`}</span></span
        >${field}
      </div>`;
    const materialRow = (name: string, detail: string, stated: MaterialUse['stated']): TemplateResult =>
      row(
        name,
        detail,
        densityField(
          name,
          materials.find((each) => each.name === name)?.density,
          fallback(stated, rest),
          (density) => densities.setMaterial(name, density),
        ),
      );
    const showMore = (): void => {
      this.#limit += MATERIALS_AT_ONCE;
      this.requestUpdate();
    };
    return html`
      ${row(
        'Default',
        'for parts that have no other',
        densityField('the rest', rest, 'unknown', (density) => densities.setRest(density)),
      )}
      <h3>By material</h3>
      ${used.slice(0, this.#limit).map(({ name, quantity, stated }) => materialRow(name, counted(quantity, 'part'), stated))}
      ${absent.map(({ name }) => materialRow(name, 'not in this model', [null]))}
      ${used.length === 0 ? html`<p class="muted">The model names no materials.</p>` : nothing}
      ${
        used.length > this.#limit
          ? html`<button class="link" @click=${showMore}>
              ${(used.length - this.#limit).toLocaleString('en')} more
            </button>`
          : nothing
      }
      <h3>By item</h3>
      ${items
        .toSorted((a, b) => a.name.localeCompare(b.name))
        .map(({ name, density }) =>
          row(
            name,
            '',
            densityField(name, density, '', (changed) => densities.setItem(name, changed)),
          ),
        )}
      <p class="muted">Select an item in the list to give it a density of its own.</p>
    `;
  }
}
customElements.define('partscope-density-list', DensityList);

/** What holds for a material that the user has given no density. */
function fallback(stated: MaterialUse['stated'], rest: number | null): string {
  if (stated.length > 1) return 'file: various';
  if (stated[0] !== null) return `file: ${formatPlain(stated[0])}`;
  return rest === null ? 'unknown' : `default: ${formatPlain(rest)}`;
}
