import { damaged } from '../../import-error';
import {
  afterComment,
  afterQuoted,
  CLOSE,
  EQUALS,
  HASH,
  isDigit,
  isNameByte,
  nameBetween,
  OPEN,
  QUOTE,
  SEMICOLON,
  skipBlank,
  SLASH,
  STAR,
  ZERO,
} from './bytes';

/** Where each entity of a Part 21 file lies. One pass finds this, and an entity is parsed only when it is needed. */
export interface RecordIndex {
  readonly count: number;
  /** Per record: its id, where its value starts and ends, and its entry in `typeNames`. */
  readonly ids: Float64Array;
  readonly starts: Uint32Array;
  readonly ends: Uint32Array;
  readonly types: Uint32Array;
  /** A complex entity's entry has the names of its parts, with spaces between them. */
  readonly typeNames: readonly string[];
  /** Where the arguments of each header statement start. */
  readonly header: ReadonlyMap<string, number>;
}

/** The usual bytes to a record, for a first guess at their number. */
const RECORD_BYTES = 48;

function grown<T extends Float64Array | Uint32Array>(column: T): T {
  const larger = new (column.constructor as new (length: number) => T)(column.length * 2);
  larger.set(column);
  return larger;
}

export function indexRecords(bytes: Uint8Array): RecordIndex {
  const guess = Math.ceil(bytes.length / RECORD_BYTES) + 16;
  let [ids, starts, ends, types] = [
    new Float64Array(guess),
    new Uint32Array(guess),
    new Uint32Array(guess),
    new Uint32Array(guess),
  ];
  const names = new TypeNames(bytes);
  const header = new Map<string, number>();
  let count = 0;
  let isClosed = false;
  for (let at = skipBlank(bytes, 0); at < bytes.length; at = skipBlank(bytes, at + 1)) {
    if (bytes[at] !== HASH) {
      const start = at;
      while (isNameByte(bytes[at])) at++;
      const keyword = nameBetween(bytes, start, at);
      header.set(keyword, at);
      isClosed ||= keyword === 'ENDSEC' && header.has('DATA');
      at = statementEnd(bytes, at);
      continue;
    }
    let id = 0;
    while (isDigit(bytes[++at])) id = id * 10 + bytes[at] - ZERO;
    at = skipBlank(bytes, at);
    if (bytes[at] !== EQUALS && at < bytes.length) throw damaged(`entity #${id} has no “=” after its number`);
    if (count === ids.length)
      [ids, starts, ends, types] = [grown(ids), grown(starts), grown(ends), grown(types)];
    at = skipBlank(bytes, at + 1);
    ids[count] = id;
    starts[count] = at;
    types[count] = bytes[at] === OPEN ? names.ofComplex(at) : names.ofSimple(at);
    ends[count++] = at = statementEnd(bytes, at);
    isClosed = false;
  }
  if (!isClosed) {
    const hasTrailer = nameBetween(bytes, Math.max(0, bytes.length - 64), bytes.length).includes(
      'END-ISO-10303-21',
    );
    if (hasTrailer && count > 0)
      throw damaged(`a quote or a comment is not closed, in or before entity #${ids[count - 1]}`);
    throw damaged(
      count > 0 ? `it is cut short, at entity #${ids[count - 1]}` : 'it is cut short, or has no DATA section',
    );
  }
  return { count, ids, starts, ends, types, typeNames: names.list, header };
}

/** 1 for a byte that neither ends a statement nor may open a string or a comment. */
const ORDINARY = Uint8Array.from({ length: 256 }, (_, byte) =>
  Number(![SEMICOLON, QUOTE, SLASH].includes(byte)),
);

/** The semicolon that ends a statement, or the end of the file. */
export function statementEnd(bytes: Uint8Array, from: number): number {
  let at = from;
  while (at < bytes.length) {
    while (ORDINARY[bytes[at]] === 1) at++;
    const byte = bytes[at];
    if (byte === SEMICOLON) return at;
    if (byte === QUOTE) at = afterQuoted(bytes, at);
    else if (byte === SLASH && bytes[at + 1] === STAR) at = afterComment(bytes, at);
    else at++;
  }
  return bytes.length;
}

/** Numbers the type names by a hash of their bytes, so that a string is made once a type and not once a record. */
class TypeNames {
  readonly list: string[] = [];
  readonly #byKey = new Map<number | string, number>();

  constructor(private readonly bytes: Uint8Array) {}

  ofSimple(start: number): number {
    const { bytes } = this;
    let hash = 0;
    let at = start;
    while (isNameByte(bytes[at])) hash = (Math.imul(hash, 0x01000193) ^ bytes[at++]) | 0;
    return this.#byKey.get(hash) ?? this.#add(hash, nameBetween(bytes, start, at));
  }

  ofComplex(start: number): number {
    const { bytes } = this;
    const parts: number[] = [];
    for (
      let at = start + 1, depth = 1;
      depth > 0 && at < bytes.length && bytes[at] !== SEMICOLON;
      at = skipBlank(bytes, at)
    ) {
      if (depth === 1 && isNameByte(bytes[at])) {
        parts.push(this.ofSimple(at));
        while (isNameByte(bytes[at])) at++;
      } else if (bytes[at] === QUOTE) at = afterQuoted(bytes, at);
      else {
        depth += Number(bytes[at] === OPEN) - Number(bytes[at] === CLOSE);
        at++;
      }
    }
    const key = parts.join();
    return this.#byKey.get(key) ?? this.#add(key, parts.map((part) => this.list[part]).join(' '));
  }

  #add(key: number | string, name: string): number {
    this.#byKey.set(key, this.list.length);
    return this.list.push(name) - 1;
  }
}
