import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { ChevronDown } from 'lucide';
import { explain } from '../../inspector';
import { COMMON_DENSITIES, parseDensity } from '../../inspector/bom';
import { controlStyles } from '../theme';
import { icon } from '../widgets';

/** A density to type, or to choose from common materials. Emptying it takes the setting back. */
class DensityField extends LitElement {
  static override properties = {
    label: {},
    placeholder: {},
    value: { attribute: false },
    onSet: { attribute: false },
  };
  static override styles = [
    controlStyles,
    css`
      :host {
        display: block;
        flex: none;
        width: 196px;
      }
      .field {
        display: flex;
        align-items: center;
        gap: 5px;
        height: var(--control);
        border-radius: 6px;
        box-shadow: inset 0 0 0 1px var(--line);
      }
      .field:focus-within {
        box-shadow: inset 0 0 0 1.5px var(--accent);
      }
      .field:has([aria-invalid='true']) {
        box-shadow: inset 0 0 0 1.5px var(--danger);
      }
      input {
        flex: 1;
        min-width: 0;
        height: 100%;
        padding: 0 0 0 8px;
        border: 0;
        background: none;
        font-weight: 600;
        text-align: end;
      }
      input:focus-visible {
        outline: none;
      }
      input::placeholder {
        color: var(--muted);
        font-weight: 400;
      }
      .common {
        position: relative;
        display: grid;
        flex: none;
        place-items: center;
        width: var(--control);
        height: 100%;
        border-radius: 6px;
        color: var(--muted);
      }
      .common:hover,
      .common:focus-within {
        background: var(--accent-wash);
        color: var(--accent);
      }
      select {
        position: absolute;
        inset: 0;
        width: 100%;
        color: var(--text);
        opacity: 0;
        cursor: pointer;
      }
      [role='alert'] {
        margin-top: 3px;
        color: var(--danger);
        font-size: 12px;
      }
    `,
  ];

  declare label: string;
  /** What holds while the field is empty. */
  declare placeholder: string;
  /** In kg/m³. */
  declare value: number | null;
  declare onSet: (density: number | null) => void;
  #error = '';

  protected override updated(changes: PropertyValues): void {
    if (changes.has('value') || changes.has('label')) this.#show(this.value);
  }

  protected override render(): TemplateResult {
    return html`<div class="field">
        <input
          aria-label=${this.label}
          aria-invalid=${this.#error !== ''}
          title="In kg/m³, or with a unit such as g/cm3 or lb/in3"
          placeholder=${this.placeholder}
          autocomplete="off"
          spellcheck="false"
          @change=${() => this.#commit()}
          @keydown=${(event: KeyboardEvent) => event.key === 'Escape' && this.#show(this.value)}
        />
        <span class="muted">kg/m³</span>
        <span class="common" title="Choose a common material">
          ${icon(ChevronDown)}
          <select
            aria-label="${this.label}, from common materials"
            @change=${(event: Event) => this.#choose(event)}
          >
            <option value="" hidden selected></option>
            ${Object.entries(COMMON_DENSITIES).map(
              ([name, density]) => html`<option value=${density}>${name}, ${density} kg/m³</option>`,
            )}
          </select>
        </span>
      </div>
      ${this.#error ? html`<div role="alert">${this.#error}</div>` : nothing}`;
  }

  get #input(): HTMLInputElement {
    return this.renderRoot.querySelector('input')!;
  }

  #show(density: number | null): void {
    this.#input.value = String(density ?? '');
    if (this.#error) this.requestUpdate();
    this.#error = '';
  }

  #set(density: number | null): void {
    this.#show(density);
    this.onSet(density);
  }

  #choose(event: Event): void {
    const list = event.target as HTMLSelectElement;
    this.#set(Number(list.value));
    list.value = '';
  }

  #commit(): void {
    const text = this.#input.value.trim();
    try {
      this.#set(text === '' ? null : parseDensity(text));
    } catch (error) {
      this.#error = explain(error);
      this.requestUpdate();
    }
  }
}
customElements.define('partscope-density-field', DensityField);

export function densityField(
  subject: string,
  value: number | undefined | null,
  placeholder: string,
  onSet: DensityField['onSet'],
): TemplateResult {
  return html`<partscope-density-field
    .label=${`Density of ${subject}`}
    .value=${value ?? null}
    .placeholder=${placeholder}
    .onSet=${onSet}
  ></partscope-density-field>`;
}
