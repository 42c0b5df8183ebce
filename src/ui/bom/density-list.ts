import { css, html, nothing, type TemplateResult } from 'lit';
import { formatPlain, materialsIn, type MaterialUse, type NamedDensity } from '../../inspector/bom';
import { Panel } from '../panel';
import { controlStyles } from '../theme';
import { counted } from '../widgets';
import { Answer } from '../answer';
import { densityField } from './density-field';
import { headingStyles } from './styles';

const MATERIALS_AT_ONCE = 50;

type Setter = (density: number | null, file?: number) => void;

/** The densities that the user can set: for the rest, for each material, and those that are set for items. */
class DensityList extends Panel {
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
    const { files } = this.inspector;
    const { materials, items, defaults = [] } = densities.snapshot();
    const used = this.#materials.to(materialsIn, this.model);
    if (!used) return html`<p class="muted">Listing the materials…</p>`;
    const absent = [...new Set(materials.map(({ name }) => name))].filter(
      (name) => !used.some((use) => use.name === name),
    );
    const row = (name: string, detail: string, field: TemplateResult): TemplateResult =>
      html`<div class="row">
        <span class="clip" title=${name}>${name} <span class="muted">${detail && `· ${detail}`}</span></span
        >${field}
      </div>`;
    const fileRow = (name: string, { density, file = 0 }: NamedDensity, set: Setter): TemplateResult => {
      const where = files.length > 1 && file < files.length ? `in ${this.model.parts.name[files[file]]}` : '';
      return row(
        name,
        where,
        densityField(`${name} ${where}`.trim(), density, '', (changed) => set(changed, file)),
      );
    };
    // One field sets all of the open files. Where they differ, each setting has a row of its own too.
    const rows = (
      name: string,
      detail: string,
      entries: readonly NamedDensity[],
      otherwise: string,
      set: Setter,
      subject = name,
    ): TemplateResult[] => {
      const common = commonTo(entries, files.length);
      const own = common === null ? entries : [];
      return [
        row(name, detail, densityField(subject, common, own.length > 0 ? 'by file' : otherwise, set)),
        ...own.map((entry) => fileRow(name, entry, set)),
      ];
    };
    const materialRow = (name: string, detail: string, stated: MaterialUse['stated']): TemplateResult[] =>
      rows(
        name,
        detail,
        materials.filter((each) => each.name === name),
        fallback(stated, defaults, files.length),
        (density, file) => densities.setMaterial(name, density, file),
      );
    const showMore = (): void => {
      this.#limit += MATERIALS_AT_ONCE;
      this.requestUpdate();
    };
    return html`
      ${rows('Default', 'for parts that have no other', defaults, 'unknown', (density, file) => densities.setRest(density, file), 'the rest')}
      <h3>By material</h3>
      ${used.slice(0, this.#limit).map(({ name, quantity, stated }) => materialRow(name, counted(quantity, 'part'), stated))}
      ${absent.map((name) => materialRow(name, 'not in this model', [null]))}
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
        .map((entry) =>
          fileRow(entry.name, entry, (density, file) => densities.setItem(entry.name, density, file)),
        )}
      <p class="muted">Select an item in the list to give it a density of its own.</p>
    `;
  }
}
customElements.define('partscope-density-list', DensityList);

/** What holds for a material that the user has given no density. */
function fallback(
  stated: MaterialUse['stated'],
  defaults: readonly NamedDensity[],
  fileCount: number,
): string {
  if (stated.length > 1) return 'file: various';
  if (stated[0] !== null) return `file: ${formatPlain(stated[0])}`;
  if (defaults.length === 0) return 'unknown';
  const rest = commonTo(defaults, fileCount);
  return `default: ${rest === null ? 'by file' : formatPlain(rest)}`;
}

/** The density that every open file has among these; null if they differ. */
function commonTo(entries: readonly NamedDensity[], fileCount: number): number | null {
  const isCommon =
    entries.length === fileCount && entries.every(({ density }) => density === entries[0].density);
  return isCommon ? entries[0].density : null;
}
