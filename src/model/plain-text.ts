/** Text from a file or a user, made fit to be written into another file or to a terminal. */

/** XML cannot hold these at all, a terminal obeys some, and a lone surrogate has no UTF-8. */
const UNWRITABLE = /(?![\t\n\r])[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}]/gu;
const BREAKS = /[\t\n\r\p{Zl}\p{Zp}]/gu;

/** Each control character becomes a space, but for tabs and line ends. */
export function asLines(text: string): string {
  return text.replace(UNWRITABLE, ' ');
}

/** Those become spaces too. */
export function asOneLine(text: string): string {
  return asLines(text).replace(BREAKS, ' ');
}
