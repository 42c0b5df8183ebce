import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { Info } from 'lucide';
import type { BomRow, Column, SortKey, TableOptions } from '../../inspector/bom';
import { partName } from '../lists/part-name';
import { icon } from '../widgets';

/** The name's heading has those of the `details` under it. */
export function headingCell(
  column: Column,
  details: readonly Column[],
  { sortBy, descending }: TableOptions,
  onSort: (key: SortKey) => void,
): TemplateResult {
  const [order, arrow] = descending ? ['descending', '↓'] : ['ascending', '↑'];
  const under = column.key === 'name' ? details : [];
  const button = ({ key, heading, unit }: Column): TemplateResult => {
    // A heading of two words takes two lines, of which the second has the unit.
    const [first, second = ''] = key.startsWith('total') ? heading.split(' ') : [heading];
    const lower = [second, unit].filter(Boolean).join(', ');
    return html`<button
      class=${classMap({ sorted: key === sortBy })}
      title="Sort by this"
      @click=${() => onSort(key)}
    >
      <span>${first}${key === sortBy ? html`<span aria-hidden="true"> ${arrow}</span>` : nothing}</span>
      ${lower ? html`<small>${lower}</small>` : nothing}
    </button>`;
  };
  const isSorted = [column, ...under].some(({ key }) => key === sortBy);
  return html`<div
    role="columnheader"
    class=${classMap({ numeric: column.isNumeric })}
    aria-sort=${isSorted ? order : nothing}
  >
    ${button(column)}${under.length > 0 ? html`<div class="details">${under.map(button)}</div>` : nothing}
  </div>`;
}

export function nameCell(
  column: Column,
  details: readonly Column[],
  row: BomRow,
  lead: unknown,
): TemplateResult {
  const name = column.text(row);
  const more = details
    .map(({ text }) => text(row))
    .filter((text) => text !== '' && text !== name)
    .join(' · ');
  const isAssumed = row.note !== '' && row.withoutMass === 0;
  return html`<div role="gridcell" class="name">
    ${lead}
    <div class="clip" title=${`${name}\n${more}`.trim()}>
      ${partName(name)}${more ? html`<small class="clip muted">${more}</small>` : nothing}
    </div>
    ${isAssumed ? html`<span class="twisty" title=${row.note}>${icon(Info)}</span>` : nothing}
  </div>`;
}

/** `selected` is how many of the row's copies are. */
export function figureCell(
  { key, isNumeric, unit, text }: Column,
  row: BomRow,
  selected: number,
): TemplateResult {
  const count = isNumeric && selected > 0 ? `${selected} of ${row.totalQuantity} selected` : '';
  const hint = `${text(row)}\n${unit ? row.note : count}`.trim();
  const classes = { clip: true, numeric: isNumeric, muted: row[key] === null || key === 'number' };
  return html`<div role="gridcell" class=${classMap(classes)} title=${hint}>${text(row)}</div>`;
}
