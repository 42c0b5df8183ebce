import { decimalOf, parseDecimal } from '../../decimal';
import { ImportError, damaged } from '../../import-error';
import { COMMENT, GroupList, LAST_CODE, VALUE, VALUE_TYPES } from './group-list';

const LINE_FEED = 10;
const RETURN = 13;
const SPACE = 32;
const MINUS = 45;
const DOT = 46;
const ZERO = 48;
const DIGITS_A_WORD = 9;
const FULL_WORD = 10 ** (DIGITS_A_WORD - 1);
const BYTES_A_REPORT = 1 << 22;
const MOST_FAULTS = 1000;

const latin1 = new TextDecoder('latin1');

/** Reads lines in pairs, a code and its value, up to the mark that ends the file. */
export function readAsciiGroups(
  bytes: Uint8Array,
  start: number,
  progress: (done: number) => void,
): GroupList {
  const scanner = new AsciiScanner(bytes, start);
  while (scanner.readUpTo(Math.min(scanner.at + BYTES_A_REPORT, bytes.length)))
    progress(scanner.at / bytes.length);
  return scanner.list;
}

class AsciiScanner {
  readonly list: GroupList;
  readonly #lineEnd: number;
  #line = 1;

  constructor(
    private readonly bytes: Uint8Array,
    public at: number,
  ) {
    this.list = new GroupList(bytes);
    this.#lineEnd = bytes.subarray(0, 4096).includes(LINE_FEED) ? LINE_FEED : RETURN;
  }

  /** Returns whether there is more. */
  readUpTo(limit: number): boolean {
    while (this.at < limit && !this.list.isWhole) this.#readGroup();
    return this.at < this.bytes.length && !this.list.isWhole;
  }

  #readGroup(): void {
    const { bytes } = this;
    const { length } = bytes;
    const lineEnd = this.#lineEnd;
    let at = this.at;
    while (at < length && bytes[at] <= SPACE && bytes[at] !== lineEnd) at++;
    const firstDigit = at;
    let code = 0;
    for (let digit; at < length && (digit = bytes[at] - ZERO) >= 0 && digit <= 9; at++)
      code = code * 10 + digit;
    const hasDigits = at > firstDigit;
    while (at < length && bytes[at] <= SPACE && bytes[at] !== lineEnd) at++;
    if (!hasDigits || at === length || bytes[at] !== lineEnd || code > LAST_CODE) return this.#readOddLine();
    at++;
    this.#line++;
    if (VALUE_TYPES[code] >= VALUE.flag) this.#readNumber(code, at);
    else {
      const end = this.#endOfLine(at);
      let last = end;
      while (last > at && bytes[last - 1] === RETURN) last--;
      if (code !== COMMENT) this.list.addText(code, at, last);
      this.at = end + 1;
    }
    this.#line++;
  }

  #readNumber(code: number, start: number): void {
    const { bytes, list } = this;
    const { length } = bytes;
    const group = list.add(code);
    let at = start;
    while (at < length && bytes[at] === SPACE) at++;
    const isNegative = at < length && bytes[at] === MINUS;
    if (isNegative) at++;
    // Nine digits a word, since whole-number steps are several times faster than float64 ones.
    let high = 0;
    let low = 0;
    let lowDigits = 0;
    let dot = -1;
    for (; at < length; at++) {
      const digit = bytes[at] - ZERO;
      if (digit < 0 || digit > 9) {
        if (digit !== DOT - ZERO || dot >= 0) break;
        dot = at;
      } else if (high < FULL_WORD) high = (high * 10 + digit) | 0;
      else {
        low = (low * 10 + digit) | 0;
        lowDigits++;
      }
    }
    const places = dot < 0 ? 0 : at - dot - 1;
    const end = this.#endOfLine(at);
    const isPlain = (at === end || bytes[at] === RETURN) && lowDigits <= DIGITS_A_WORD;
    const value = isPlain ? decimalOf(high, low, lowDigits, places) : NaN;
    if (Number.isNaN(value)) list.numbers[group] = this.#unusualNumber(group, start, end);
    else list.numbers[group] = isNegative ? -value : value;
    this.at = end + 1;
  }

  #unusualNumber(group: number, start: number, end: number): number {
    const text = latin1.decode(this.bytes.subarray(start, end));
    const value = parseDecimal(text);
    const { faults } = this.list;
    // A last line with no end is a file cut short, which has its own message.
    if (value === null && end < this.bytes.length && faults.length < MOST_FAULTS)
      faults.push({ group, cause: `line ${this.#line} should be a number, but is ${quoted(text)}` });
    return value ?? NaN;
  }

  /** A line where a code should be: blank, the rest of a text that its writer broke, or a fault. */
  #readOddLine(): void {
    const { bytes, list, at } = this;
    const end = this.#endOfLine(at);
    const text = latin1.decode(bytes.subarray(at, Math.min(end, at + 200))).trim();
    const before = list.count > 0 ? list.codes[list.count - 1] : -1;
    if (text !== '' && end < bytes.length) {
      if (before < 0) throw notDxf();
      if (before !== 1 && before !== 3)
        throw damaged(`line ${this.#line} should be a group code, but is ${quoted(text)}`);
      list.spans[2 * list.count - 1] = bytes[end - 1] === RETURN ? end - 1 : end;
    }
    this.at = end + 1;
    this.#line++;
  }

  #endOfLine(from: number): number {
    const { bytes } = this;
    const { length } = bytes;
    const lineEnd = this.#lineEnd;
    let at = from;
    while (at < length && bytes[at] !== lineEnd) at++;
    return at;
  }
}

function quoted(text: string): string {
  return JSON.stringify(text.trim().slice(0, 40));
}

export function notDxf(): ImportError {
  return new ImportError('unknown-format', 'It is not a DXF file: it does not start with a section.');
}
