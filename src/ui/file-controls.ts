import { html, type TemplateResult } from 'lit';
import { LENGTH_UNITS, unitSymbolFor, type Inspector, type LengthUnit } from '../inspector';
import { valueOf } from './widgets';

/** What a file's numbers are in. */
export function unitChoice(inspector: Inspector, id: number): TemplateResult {
  const { name, statedUnit, unit } = inspector.file(id);
  const own = unitSymbolFor(statedUnit ?? 'millimetre');
  const choose = (event: Event): void =>
    void inspector.setFile(id, { unit: (valueOf(event) || null) as LengthUnit | null });
  return html`<select aria-label="Unit of ${name}" @change=${choose}>
    <option value="" .selected=${unit === null}>${own} (${statedUnit ? 'as stated' : 'assumed'})</option>
    ${Object.keys(LENGTH_UNITS)
      .filter((each) => each !== own || each === unit)
      .map((each) => html`<option .selected=${unit === each}>${each}</option>`)}
  </select>`;
}

export function upAxisChoice(inspector: Inspector, id: number): TemplateResult {
  const { name, upAxis } = inspector.file(id);
  const choose = (event: Event): void => void inspector.setFile(id, { upAxis: valueOf(event) as 'y' | 'z' });
  return html`<select aria-label="Up axis of ${name}" @change=${choose}>
    ${['y', 'z'].map((axis) => html`<option value=${axis} .selected=${upAxis === axis}>${axis.toUpperCase()}</option>`)}
  </select>`;
}
