import {
  afterComment,
  afterQuoted,
  HASH,
  isDigit,
  LINE_FEED,
  OPEN,
  QUOTE,
  RETURN,
  SLASH,
  STAR,
  ZERO,
} from './bytes';
import { indexRecords, type RecordIndex } from './index-records';
import { BrokenEntity, Parser, type Value } from './parser';

/** Ids up to this many times the number of entities are looked up in an array, and others in a map. */
const DENSE_IDS = 8;

/** A Part 21 file, indexed but not parsed. */
export class StepFile {
  readonly #index: RecordIndex;
  readonly #parser: Parser;
  readonly #geometryParser: Parser;
  /** By id, the record's number plus one. */
  readonly #dense: Uint32Array;
  readonly #sparse = new Map<number, number>();

  constructor(readonly bytes: Uint8Array) {
    this.#index = indexRecords(bytes);
    this.#parser = new Parser(bytes, true);
    this.#geometryParser = new Parser(bytes, false);
    const { count, ids } = this.#index;
    let highest = 0;
    for (let record = 0; record < count; record++) if (ids[record] > highest) highest = ids[record];
    this.#dense = new Uint32Array(Math.min(highest + 1, count * DENSE_IDS));
    for (let record = 0; record < count; record++) {
      if (ids[record] < this.#dense.length) this.#dense[ids[record]] = record + 1;
      else this.#sparse.set(ids[record], record + 1);
    }
  }

  has(id: Value): id is number {
    return typeof id === 'number' && Boolean(this.#dense[id] ?? this.#sparse.get(id));
  }

  /** For a complex entity, the names of its parts with spaces between them. */
  typeOf(id: Value): string {
    return this.#index.typeNames[this.#index.types[this.#recordOf(id)]];
  }

  /** Whether the entity is of the type, or has it as a part. */
  is(id: Value, type: string): boolean {
    return this.has(id) && this.typeOf(id).split(' ').includes(type);
  }

  /** The entities that are of any of these types, or have one as a part, in the file's order. */
  all(...types: string[]): number[] {
    const { typeNames, count, ids } = this.#index;
    const column = this.#index.types.subarray(0, count);
    const records: number[] = [];
    typeNames.forEach((name, type) => {
      if (!name.split(' ').some((part) => types.includes(part))) return;
      for (let record = column.indexOf(type); record >= 0; record = column.indexOf(type, record + 1))
        records.push(record);
    });
    return records.sort((a, b) => a - b).map((record) => ids[record]);
  }

  /** A simple entity's arguments or, for a complex one, those of its part named `part`. */
  args(id: Value, part?: string): Value[] {
    return this.#parse(this.#parser, id, part);
  }

  /** The same with every string left empty. Geometry has a name on each point, and nothing shows those. */
  fields(id: Value, part?: string): Value[] {
    return this.#parse(this.#geometryParser, id, part);
  }

  #parse(parser: Parser, id: Value, part?: string): Value[] {
    parser.at = this.#index.starts[this.#recordOf(id)];
    if (this.bytes[parser.at] !== OPEN) {
      parser.skipName();
      return parser.list();
    }
    parser.at++;
    for (let name = parser.name(); name !== ''; name = parser.name()) {
      const args = parser.list();
      if (name === part) return args;
    }
    throw new BrokenEntity(`entity #${id as number} is not a ${part ?? 'simple entity'}`);
  }

  header(statement: string): Value[] {
    const start = this.#index.header.get(statement);
    if (start === undefined) return [];
    this.#parser.at = start;
    return this.#parser.list();
  }

  /** The entities that one refers to, found without parsing it. */
  referencesOf(id: Value): number[] {
    const { bytes } = this;
    const record = this.#recordOf(id);
    const found: number[] = [];
    for (let at = this.#index.starts[record], end = this.#index.ends[record]; at < end;) {
      const byte = bytes[at];
      if (byte === HASH) {
        let other = 0;
        for (at++; isDigit(bytes[at]) || bytes[at] === LINE_FEED || bytes[at] === RETURN; at++) {
          if (isDigit(bytes[at])) other = other * 10 + bytes[at] - ZERO;
        }
        found.push(other);
      } else if (byte === QUOTE) at = afterQuoted(bytes, at);
      else at = byte === SLASH && bytes[at + 1] === STAR ? afterComment(bytes, at) : at + 1;
    }
    return found;
  }

  /** The records of some entities and of all that they lead to, as the text of a DATA section. */
  excerpt(roots: readonly number[]): Uint8Array {
    const { bytes } = this;
    const { starts, ends, count } = this.#index;
    const taken = new Uint8Array(count);
    const spans: number[] = [];
    let length = 0;
    for (const pending = roots.slice(); pending.length > 0;) {
      const id = pending.pop()!;
      const record = this.has(id) ? this.#recordOf(id) : -1;
      if (record < 0 || taken[record]) continue;
      taken[record] = 1;
      let start = starts[record];
      while (bytes[start] !== HASH) start--;
      spans.push(start, ends[record] + 1);
      length += ends[record] + 2 - start;
      for (const other of this.referencesOf(id)) pending.push(other);
    }
    const text = new Uint8Array(length);
    for (let span = 0, to = 0; span < spans.length; span += 2) {
      for (let from = spans[span]; from < spans[span + 1];) text[to++] = bytes[from++];
      text[to++] = LINE_FEED;
    }
    return text;
  }

  get highestId(): number {
    return [...this.#sparse.keys()].reduce((a, b) => Math.max(a, b), this.#dense.length);
  }

  #recordOf(id: Value): number {
    const record = typeof id === 'number' ? (this.#dense[id] ?? this.#sparse.get(id)) : 0;
    if (!record)
      throw new BrokenEntity(typeof id === 'number' ? `entity #${id} is missing` : 'a reference is not set');
    return record - 1;
  }
}

/** Wraps the records of a DATA section as a whole file. */
export function asStepText(...records: (Uint8Array | string)[]): Uint8Array {
  const header =
    "ISO-10303-21;\nHEADER;\nFILE_DESCRIPTION((''),'2;1');\nFILE_NAME('','',(''),(''),'','','');\nFILE_SCHEMA(('AUTOMOTIVE_DESIGN'));\nENDSEC;\nDATA;\n";
  const pieces = [header, ...records, 'ENDSEC;\nEND-ISO-10303-21;\n'].map((piece) =>
    typeof piece === 'string' ? new TextEncoder().encode(piece) : piece,
  );
  const text = new Uint8Array(pieces.reduce((sum, piece) => sum + piece.length, 0));
  pieces.reduce((at, piece) => (text.set(piece, at), at + piece.length), 0);
  return text;
}
