import { BrokenEntity, type Typed, type Value } from './parser';

export function isTyped(value: Value | undefined): value is Typed {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function asNumber(value: Value | undefined): number {
  const plain = isTyped(value) ? value.value : value;
  if (typeof plain === 'number' && Number.isFinite(plain)) return plain;
  throw new BrokenEntity('a number is missing');
}

/** An unset list is empty. */
export function asList(value: Value | undefined): Value[] {
  const plain = isTyped(value) ? value.value : value;
  return Array.isArray(plain) ? plain : [];
}

export function asNumbers(value: Value | undefined): number[] {
  return asList(value).map(asNumber);
}

/** Exporters fill fields that they have nothing for with these. */
const FILLER =
  /^(none|unknown|null|undefined|\$|\/null|any|not specified|next assembly relationship|=>\[[\d:]+\])$/i;

export function asText(value: Value | undefined): string {
  const plain = isTyped(value) ? value.value : value;
  const text = typeof plain === 'string' ? plain.trim() : '';
  return FILLER.test(text) ? '' : text;
}

/** Runs a step whose fault should not cost the model. `otherwise` is told the fault, and gives the result instead. */
export function unlessBroken<T>(read: () => T): T | undefined;
export function unlessBroken<T>(read: () => T, otherwise: (fault: string) => T): T;
export function unlessBroken<T>(read: () => T, otherwise?: (fault: string) => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof BrokenEntity) return otherwise?.(error.message);
    throw error;
  }
}
