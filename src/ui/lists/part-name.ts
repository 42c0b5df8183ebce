import { html, type TemplateResult } from 'lit';
import { endingStart } from './name-ending';

/** Catalogue parts differ only at the end, as “Hex bolt ISO 4014 M8 x 100” does, so it is the middle that gives way. */
export function partName(name: string): TemplateResult | string {
  const at = endingStart(name);
  if (at === name.length) return name;
  const pieces = [name.slice(0, at), name.slice(at)].map((piece) => html`<span class="clip">${piece}</span>`);
  return html`<span class="two-ended" dir="auto">${pieces}</span>`;
}
