import { html, nothing, type TemplateResult } from 'lit';
import { MessageSquarePlus } from 'lucide';
import { formatQuantity } from '../../inspector';
import type { ComparisonView } from '../../inspector/compare';
import { formatTurn, type ChangeInfo } from '../../inspector/compare/for-panels';
import type { PanelContext } from '../panel';
import { icon } from '../widgets';
import { makeFinding } from './actions';

function propertyTable({ properties }: ChangeInfo): TemplateResult | typeof nothing {
  if (properties.length === 0) return nothing;
  const cell = (value: string | null): TemplateResult =>
    value === null ? html`<td class="muted">None</td>` : html`<td>${value}</td>`;
  return html`<table>
    <tr class="muted">
      ${['Property', 'Older', 'Newer'].map((heading) => html`<th scope="col">${heading}</th>`)}
    </tr>
    ${properties.map(
      ({ name, before, after }) =>
        html`<tr>
          <th scope="row" class="muted">${name}</th>
          ${cell(before)}${cell(after)}
        </tr>`,
    )}
  </table>`;
}

/** All that is known of the chosen change. */
export function changeDetails(context: PanelContext, view: ComparisonView, index: number): TemplateResult {
  const [change, { unit }] = [view.change(index), context.preferences];
  const { name, path, kinds, distance, turn, deviation } = change;
  const facts = [
    kinds.includes('added') && ['Added in', view.newer.name],
    kinds.includes('removed') && ['Only in', view.older.name],
    kinds.includes('moved') && ['Moved by', formatQuantity(distance, unit)],
    turn > 0 && ['Turned by', formatTurn(turn)],
    kinds.includes('reshaped') && ['Surface moved by up to', formatQuantity(deviation, unit)],
  ].filter((fact) => fact !== false);
  return html`<section class="details" aria-label="Chosen change">
    <div class="line">
      <h3>${name}</h3>
      <button class="outlined" @click=${() => makeFinding(context, view, index)}>
        ${icon(MessageSquarePlus)}Make a finding
      </button>
    </div>
    <p class="muted" ?hidden=${path === name}>${path}</p>
    <dl ?hidden=${facts.length === 0}>
      ${facts.map(
        ([label, value]) =>
          html`<dt class="muted">${label}</dt>
            <dd>${value}</dd>`,
      )}
    </dl>
    ${propertyTable(change)}
  </section>`;
}
