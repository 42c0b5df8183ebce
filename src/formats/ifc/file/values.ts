import type { Value } from '../../step/part21/parser';
import { isTyped } from '../../step/part21/values';

/** A label as it is written. Unlike in STEP, words such as “None” are meant. */
export function asLabel(value: Value | undefined): string {
  const plain = isTyped(value) ? value.value : value;
  return typeof plain === 'string' ? plain.trim() : '';
}

/** The entities of an attribute that may be one reference, a list of them or unset. */
export function asReferences(value: Value | undefined): number[] {
  const plain = isTyped(value) ? value.value : value;
  if (typeof plain === 'number') return [plain];
  return Array.isArray(plain) ? plain.filter((each) => typeof each === 'number') : [];
}

export function numberOr(value: Value | undefined, fallback: number): number {
  const plain = isTyped(value) ? value.value : value;
  return typeof plain === 'number' && Number.isFinite(plain) ? plain : fallback;
}
