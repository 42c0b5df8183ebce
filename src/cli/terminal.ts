/** Names come from files, and must not be able to drive the terminal. */
import { asOneLine } from '../model/plain-text';

/** One left open would turn round the figures that follow it on its line. */
const CHANGES_OF_DIRECTION = /[\u202a-\u202e\u2066-\u2069]/g;

export function printable(text: string): string {
  return asOneLine(text).replace(CHANGES_OF_DIRECTION, ' ');
}

/** `JSON.stringify` leaves as they are some characters that a terminal obeys. Escaped, they parse to the same text. */
export function printableJson(value: unknown, indent?: number): string {
  return JSON.stringify(value, null, indent).replace(
    /[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
