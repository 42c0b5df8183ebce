import { css, html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { formatNumber, LENGTH_UNITS, type LengthUnit } from '../inspector';

interface Range {
  readonly label: string;
  readonly value: number;
  readonly min: number;
  readonly max: number;
  /** The value as a screen reader says it. */
  readonly text: string;
  readonly disabled?: boolean;
}

/** Draws sliders, and makes one gesture of each drag or held key. */
export class Sliders {
  #end: (() => void) | null = null;
  #isKeyDown = false;

  constructor(private readonly begin: () => () => void) {}

  render({ label, value, min, max, text, disabled }: Range, set: (value: number) => void): TemplateResult {
    // The input counts in shares of the range, or the browser would round a value to the range before it.
    const share = max > min ? (value - min) / (max - min) : 0;
    const onInput = ({ target }: Event): void => {
      this.#end ??= this.begin();
      set(min + (max - min) * (target as HTMLInputElement).valueAsNumber);
    };
    const end = (): void => this.end();
    return html`<input
      type="range"
      min="0"
      max="1"
      step="any"
      aria-label=${label}
      aria-valuetext=${text}
      ?disabled=${disabled}
      .value=${live(String(share))}
      @input=${onInput}
      @keydown=${() => (this.#isKeyDown = true)}
      @change=${() => this.#isKeyDown || end()}
      @keyup=${end}
      @pointerup=${end}
      @blur=${end}
    />`;
  }

  end(): void {
    this.#end?.();
    [this.#end, this.#isKeyDown] = [null, false];
  }
}

interface Length {
  readonly label: string;
  /** In metres. */
  readonly value: number;
  readonly unit: LengthUnit;
  /** The size that its digits are counted from. */
  readonly magnitude?: number;
  readonly mustBePositive?: boolean;
  readonly cannotBeNegative?: boolean;
  readonly disabled?: boolean;
}

export const lengthStyles = css`
  .length {
    display: flex;
    flex: 0 1 104px;
    align-items: center;
    gap: 4px;
    min-width: 0;
    height: var(--control);
    padding: 0 7px;
    border-radius: 6px;
    background: var(--sunken);
    box-shadow: inset 0 0 0 1px var(--line);
    font-size: 12px;
  }
  .length:focus-within {
    box-shadow: inset 0 0 0 1.5px var(--accent);
  }
  .length:has(:invalid) {
    box-shadow: inset 0 0 0 1.5px var(--danger);
  }
  .length input {
    width: 100%;
    height: 100%;
    min-width: 0;
    padding: 0;
    border: 0;
    outline: none;
    background: none;
    text-align: end;
    font-variant-numeric: tabular-nums;
    appearance: textfield;
  }
  .length input::-webkit-inner-spin-button {
    display: none;
  }
`;

/** A typed length with its unit. What is not a length is refused with the reason, and changes nothing. */
export function lengthField(length: Length, set: (metres: number) => void): TemplateResult {
  const { label, value, unit, magnitude, mustBePositive, cannotBeNegative, disabled } = length;
  const text = formatNumber(value, unit, 1, magnitude);
  const onChange = (input: HTMLInputElement): void => {
    const metres = input.valueAsNumber * LENGTH_UNITS[unit];
    const isInRange = mustBePositive ? metres > 0 : metres >= 0 || !cannotBeNegative;
    if (Number.isFinite(metres) && isInRange) return set(metres);
    const wanted = cannotBeNegative ? 'a length of zero or more' : 'a number';
    input.setCustomValidity(`Type ${mustBePositive ? 'a length above zero' : wanted}.`);
    input.reportValidity();
  };
  const reset = (input: HTMLInputElement): void => {
    input.setCustomValidity('');
    input.value = text;
  };
  const inputOf = ({ target }: Event): HTMLInputElement => target as HTMLInputElement;
  return html`<label class="length">
    <input
      type="number"
      step="any"
      aria-label="${label} in ${unit}"
      ?disabled=${disabled}
      .value=${text}
      @input=${(event: Event) => inputOf(event).setCustomValidity('')}
      @change=${(event: Event) => onChange(inputOf(event))}
      @blur=${(event: Event) => inputOf(event).validity.valid || reset(inputOf(event))}
      @keydown=${(event: KeyboardEvent) => event.key === 'Escape' && reset(inputOf(event))}
    />
    <span class="muted" aria-hidden="true">${unit}</span>
  </label>`;
}
