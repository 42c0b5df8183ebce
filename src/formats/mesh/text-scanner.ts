import { parseDecimal, POWERS_OF_TEN } from '../decimal';
import { damaged, ImportError } from '../import-error';

const LINE_FEED = 10;
const RETURN = 13;
const SPACE = 32;
const HASH = 35;
const PLUS = 43;
const COMMA = 44;
const MINUS = 45;
const DOT = 46;
const ZERO = 48;
const BACKSLASH = 92;
const LETTER_E = 101;
const LOWER_CASE = 32;

const utf8 = new TextDecoder();

/** The number that `TextScanner.keyword` gives for a word, in any letter case. */
export function keywordOf(word: string): number {
  return new TextScanner(new TextEncoder().encode(word)).keyword();
}

/** Where the text begins, after any byte order mark. UTF-16 is refused: its zero bytes would part every digit. */
export function startOfText([first, second, third]: Uint8Array): number {
  if (first === 0xff && second === 0xfe)
    throw new ImportError('unsupported', 'It is saved as UTF-16. Save it as UTF-8.');
  return first === 0xef && second === 0xbb && third === 0xbf ? 3 : 0;
}

/** Reads words and numbers straight from bytes, since making strings of them would take most of the time. */
export class TextScanner {
  constructor(
    readonly bytes: Uint8Array,
    public at = startOfText(bytes),
  ) {}

  /** Moves to the next word, on whatever line. False at the end of the file. */
  findWord(): boolean {
    const { bytes } = this;
    let { at } = this;
    while (at < bytes.length && bytes[at] <= SPACE) at++;
    this.at = at;
    return at < bytes.length;
  }

  /** Moves to the next word of this line, which a backslash continues and a comment ends. False if there is none. */
  findWordOnLine(): boolean {
    const { bytes } = this;
    for (let { at } = this; at < bytes.length; at++) {
      const byte = bytes[at];
      if (byte > SPACE || byte === LINE_FEED || byte === RETURN) {
        this.at = at;
        if (byte !== BACKSLASH || !this.#passContinuation()) return byte > SPACE && byte !== HASH;
        at = this.at - 1;
      }
    }
    this.at = bytes.length;
    return false;
  }

  skipLine(): void {
    const { bytes } = this;
    let { at } = this;
    while (at < bytes.length && bytes[at] !== LINE_FEED && bytes[at] !== RETURN) at++;
    this.at = at;
  }

  /** Reads a word as a hash, which a `switch` can compare with those of `keywordOf`. */
  keyword(): number {
    const { bytes } = this;
    let { at } = this;
    let hash = 0;
    for (; at < bytes.length && bytes[at] > SPACE; at++)
      hash = (Math.imul(hash, 131) + (bytes[at] | LOWER_CASE)) & 0x3fffffff;
    this.at = at;
    return hash;
  }

  restOfLine(): string {
    const start = this.at;
    this.skipLine();
    return utf8.decode(this.bytes.subarray(start, this.at)).replaceAll('\0', '').trim();
  }

  /** Reads the next number of this line, to a float64's last digit or so. A comma may stand for the point. */
  number(): number {
    if (!this.findWordOnLine()) throw this.fault('lacks a number');
    const { bytes } = this;
    let { at } = this;
    const sign = bytes[at];
    if (sign === MINUS || sign === PLUS) at++;
    const first = at;
    let value = 0;
    let point = -1;
    for (; at < bytes.length; at++) {
      const byte = bytes[at];
      if (byte >= ZERO && byte <= ZERO + 9) value = value * 10 + (byte - ZERO);
      else if (point < 0 && (byte === DOT || byte === COMMA)) point = at;
      else break;
    }
    const digits = at - first - (point < 0 ? 0 : 1);
    let power = point < 0 ? 0 : point + 1 - at;
    const start = this.at;
    this.at = at;
    if (at < bytes.length && (bytes[at] | LOWER_CASE) === LETTER_E) {
      this.at++;
      power += this.integer();
    }
    if (digits === 0 || !this.isAtWordEnd() || !(Math.abs(power) < POWERS_OF_TEN.length))
      return this.#unusualNumber(start);
    value = power < 0 ? value / POWERS_OF_TEN[-power] : value * POWERS_OF_TEN[power];
    return sign === MINUS ? -value : value;
  }

  /** Reads a sign and digits from exactly here. NaN if there are none. */
  integer(): number {
    const { bytes } = this;
    let { at } = this;
    const sign = at < bytes.length ? bytes[at] : 0;
    if (sign === MINUS || sign === PLUS) at++;
    const first = at;
    let value = 0;
    for (let digit; at < bytes.length && (digit = bytes[at] - ZERO) >= 0 && digit <= 9; at++)
      value = value * 10 + digit;
    this.at = at;
    return at === first ? NaN : sign === MINUS ? -value : value;
  }

  /** Passes the byte if it is next. */
  takes(byte: number): boolean {
    const isNext = this.at < this.bytes.length && this.bytes[this.at] === byte;
    if (isNext) this.at++;
    return isNext;
  }

  isAtWordEnd(): boolean {
    if (this.at >= this.bytes.length) return true;
    const byte = this.bytes[this.at];
    // Microsoft's C library prints NaN as 1.#QNAN, which is no comment.
    return byte <= SPACE || byte === BACKSLASH || (byte === HASH && this.bytes[this.at - 1] !== DOT);
  }

  /** An error that names and quotes the present line. Takes what is wrong with it, such as "lacks a number". */
  fault(what: string): ImportError {
    const { bytes } = this;
    let [line, start] = [1, 0];
    for (let at = 0; at < this.at; at++) {
      if (bytes[at] !== LINE_FEED && (bytes[at] !== RETURN || bytes[at + 1] === LINE_FEED)) continue;
      line++;
      start = at + 1;
    }
    this.at = start;
    const text = JSON.stringify(this.restOfLine().slice(0, 60));
    const hint = this.at === bytes.length ? '. That is its last line, so it may be cut short' : '';
    return damaged(`line ${line.toLocaleString('en')} ${what}: ${text}${hint}`);
  }

  #passContinuation(): boolean {
    const { bytes } = this;
    let at = this.at + 1;
    while (bytes[at] <= SPACE && bytes[at] !== LINE_FEED && bytes[at] !== RETURN) at++;
    if (bytes[at] > SPACE) return false;
    while (bytes[at] === RETURN) at++;
    this.at = bytes[at] === LINE_FEED ? at + 1 : at;
    return true;
  }

  #unusualNumber(start: number): number {
    this.at = start;
    this.keyword();
    const value = parseDecimal(utf8.decode(this.bytes.subarray(start, this.at)));
    if (value === null) throw this.fault('has something else where a number should be');
    return value;
  }
}
