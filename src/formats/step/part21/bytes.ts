export const LINE_FEED = 10;
export const RETURN = 13;
const SPACE = 32;
export const HASH = 35;
export const DOLLAR = 36;
export const QUOTE = 39;
export const OPEN = 40;
export const CLOSE = 41;
export const STAR = 42;
export const PLUS = 43;
export const COMMA = 44;
export const MINUS = 45;
export const DOT = 46;
export const SLASH = 47;
export const ZERO = 48;
export const SEMICOLON = 59;
export const EQUALS = 61;
const BACKSLASH = 92;
const TILDE = 126;

export function isDigit(byte: number): boolean {
  return byte >= 48 && byte <= 57;
}

export function isNameByte(byte: number): boolean {
  return (
    (byte >= 65 && byte <= 90) || byte === 95 || isDigit(byte) || (byte >= 97 && byte <= 122) || byte === 45
  );
}

/** Where the comment that opens at `at` ends. */
export function afterComment(bytes: Uint8Array, at: number): number {
  let slash = bytes.indexOf(SLASH, at + 3);
  while (slash > 0 && bytes[slash - 1] !== STAR) slash = bytes.indexOf(SLASH, slash + 1);
  return slash < 0 ? bytes.length : slash + 1;
}

/** Where the next quote after the one at `at` ends. A doubled quote reads as two strings that touch. */
export function afterQuoted(bytes: Uint8Array, at: number): number {
  let end = at + 1;
  while (end < bytes.length && bytes[end] !== QUOTE) end++;
  return end + 1;
}

/** The first byte from `at` on that is neither white space nor in a comment. */
export function skipBlank(bytes: Uint8Array, from: number): number {
  let at = from;
  for (;;) {
    while (bytes[at] <= SPACE) at++;
    if (bytes[at] !== SLASH || bytes[at + 1] !== STAR) return at;
    at = afterComment(bytes, at);
  }
}

const ascii = new TextDecoder('ascii');

/** Calling a TextDecoder costs more than joining this many letters. */
const SHORT_TEXT = 64;

/** The text, if it is short and is printable ASCII with no quote or escape. */
export function plainBetween(bytes: Uint8Array, start: number, end: number): string | undefined {
  if (end - start > SHORT_TEXT) return undefined;
  const codes = new Array<number>(end - start);
  for (let at = start; at < end; at++) {
    const byte = bytes[at];
    if (!(byte >= SPACE && byte <= TILDE) || byte === QUOTE || byte === BACKSLASH) return undefined;
    codes[at - start] = byte;
  }
  return String.fromCharCode(...codes);
}

export function nameBetween(bytes: Uint8Array, start: number, end: number): string {
  return (plainBetween(bytes, start, end) ?? ascii.decode(bytes.subarray(start, end))).toUpperCase();
}
