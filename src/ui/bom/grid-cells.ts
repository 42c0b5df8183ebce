import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { Info } from 'lucide';
import type { BomRow, Column, SortKey, TableOptions } from '../../inspector/bom';
import { icon } from '../widgets';

export function headingCell(
  { key, heading, unit, isNumeric }: Column,
  { sortBy, descending }: TableOptions,
  onSort: (key: SortKey) => void,
): TemplateResult {
  const [order, arrow] = descending ? ['descending', '↓'] : ['ascending', '↑'];
  return html`<div
    role="columnheader"
    class=${classMap({ numeric: isNumeric })}
    aria-sort=${key === sortBy ? order : nothing}
  >
    <button title="Sort by this" @click=${() => onSort(key)}>
      ${heading}${key === sortBy ? html`<span aria-hidden="true"> ${arrow}</span>` : nothing}
      ${unit ? html`<small>${unit}</small>` : nothing}
    </button>
  </div>`;
}

/** `selected` is how many of the row's copies are, and `lead` goes before its name. */
export function bodyCell(
  { key, isNumeric, text }: Column,
  row: BomRow,
  selected: number,
  lead: unknown,
): TemplateResult {
  const shown = text(row);
  if (key === 'name') {
    const isAssumed = row.note !== '' && row.withoutMass === 0;
    return html`<div role="gridcell" class="name">
      ${lead}<span class="clip" title=${shown}>${shown}</span>
      ${isAssumed ? html`<span class="twisty" title=${row.note}>${icon(Info)}</span>` : nothing}
    </div>`;
  }
  const hint =
    key === 'quantity' ? `${selected} of ${row.totalQuantity} selected` : (isNumeric && row.note) || shown;
  const classes = { clip: true, numeric: isNumeric, muted: row[key] === null || key === 'number' };
  return html`<div role="gridcell" class=${classMap(classes)} title=${hint}>${shown}</div>`;
}
