import {
  afterQuoted,
  CLOSE,
  COMMA,
  DOLLAR,
  DOT,
  HASH,
  isDigit,
  isNameByte,
  LINE_FEED,
  MINUS,
  nameBetween,
  OPEN,
  plainBetween,
  PLUS,
  QUOTE,
  RETURN,
  skipBlank,
  STAR,
  ZERO,
} from './bytes';
import { decodeString } from './strings';

/** A value with its type written before it, as in LENGTH_MEASURE(2.5). */
export interface Typed {
  readonly type: string;
  readonly value: Value;
}

/**
 * A reference is the plain number of its entity: the schema says which numbers are references, and boxing
 * millions of them would be slow. Enumerations are their names, but for .T. and .F.; an unset value is null.
 */
export type Value = number | string | boolean | null | Typed | Value[];

/** The file lacks an entity, or has one that is not what it should be. No other reader could do better. */
export class BrokenEntity extends Error {}

const DEEPEST_LIST = 32;
const POWERS_OF_TEN = Array.from({ length: 23 }, (_, power) => Number(`1e${power}`));
const [LETTER_E, LETTER_F, LETTER_T, LOWER_CASE_BIT, DOUBLE_QUOTE] = [69, 70, 84, 32, 34];

/** Parses values from a position in the file. */
export class Parser {
  at = 0;

  constructor(
    private readonly bytes: Uint8Array,
    private readonly readsText: boolean,
  ) {}

  name(): string {
    const start = (this.at = skipBlank(this.bytes, this.at));
    this.skipName();
    return nameBetween(this.bytes, start, this.at);
  }

  skipName(): void {
    while (isNameByte(this.bytes[this.at])) this.at++;
  }

  list(depth = 0): Value[] {
    const { bytes } = this;
    this.at = skipBlank(bytes, this.at);
    if (bytes[this.at++] !== OPEN || depth > DEEPEST_LIST) throw this.#unexpected();
    const values: Value[] = [];
    for (;;) {
      this.at = skipBlank(bytes, this.at);
      const byte = bytes[this.at];
      if (byte === CLOSE) break;
      if (byte === COMMA) this.at++;
      else values.push(this.#value(byte, depth));
    }
    this.at++;
    return values;
  }

  #value(byte: number, depth: number): Value {
    if (byte === HASH) {
      this.at++;
      return this.#number();
    }
    if (isDigit(byte) || byte === MINUS || byte === PLUS) return this.#number();
    if (byte === QUOTE) return this.#string();
    if (byte === OPEN) return this.list(depth + 1);
    if (byte === DOT) return isDigit(this.bytes[this.at + 1]) ? this.#number() : this.#enumeration();
    if (byte === DOLLAR || byte === STAR || byte === DOUBLE_QUOTE) {
      // Nothing that we show is a binary value.
      this.at =
        byte === DOUBLE_QUOTE
          ? this.bytes.indexOf(DOUBLE_QUOTE, this.at + 1) + 1 || this.bytes.length
          : this.at + 1;
      return null;
    }
    if (!isNameByte(byte)) throw this.#unexpected();
    return { type: this.name(), value: this.list(depth + 1)[0] };
  }

  #number(): number {
    const { bytes } = this;
    let { at } = this;
    const sign = bytes[at] === MINUS ? -1 : 1;
    if (bytes[at] === MINUS || bytes[at] === PLUS) at++;
    let digits = 0;
    let exponent = 0;
    let isFraction = false;
    for (; ; at++) {
      const byte = bytes[at];
      if (isDigit(byte)) {
        // Past 1e18 further digits add nothing, and enough of them would overflow.
        if (digits < 1e18) digits = digits * 10 + (byte - ZERO);
        else exponent++;
        if (isFraction) exponent--;
      } else if (byte === DOT) isFraction = true;
      else if (byte !== LINE_FEED && byte !== RETURN) break;
    }
    this.at = at;
    if ((bytes[at] & ~LOWER_CASE_BIT) === LETTER_E) {
      this.at = skipBlank(bytes, at + 1);
      exponent += this.#exponent();
    }
    if (exponent === 0) return sign * digits;
    const power = POWERS_OF_TEN[Math.abs(exponent)] ?? 10 ** Math.abs(exponent);
    return sign * (exponent < 0 ? digits / power : digits * power);
  }

  #exponent(): number {
    const { bytes } = this;
    const sign = bytes[this.at] === MINUS ? -1 : 1;
    if (!isDigit(bytes[this.at])) this.at++;
    let value = 0;
    while (isDigit(bytes[this.at])) value = value * 10 + bytes[this.at++] - ZERO;
    return sign * value;
  }

  #string(): string {
    const start = this.at + 1;
    do this.at = afterQuoted(this.bytes, this.at);
    while (this.bytes[this.at] === QUOTE);
    if (!this.readsText) return '';
    return (
      plainBetween(this.bytes, start, this.at - 1) ?? decodeString(this.bytes.subarray(start, this.at - 1))
    );
  }

  #enumeration(): string | boolean {
    const start = ++this.at;
    this.skipName();
    const letter = this.at++ === start + 1 ? this.bytes[start] & ~LOWER_CASE_BIT : 0;
    return letter === LETTER_T || (letter !== LETTER_F && nameBetween(this.bytes, start, this.at - 1));
  }

  #unexpected(): BrokenEntity {
    return new BrokenEntity(`the text at byte ${this.at.toLocaleString('en')} is not valid STEP`);
  }
}
