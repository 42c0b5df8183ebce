import {
  afterComment,
  afterQuoted,
  HASH,
  isDigit,
  LINE_FEED,
  OPEN,
  QUOTE,
  RETURN,
  skipBlank,
  SLASH,
  STAR,
  ZERO,
} from './bytes';
import { indexRecords, statementEnd, type RecordIndex } from './index-records';
import { BrokenEntity, Parser, type Value } from './parser';

/** Ids up to this many times the number of entities are looked up in an array, and others in a map. */
const DENSE_IDS = 8;

/** All that reading a shape needs of a file. */
export type Entities = Pick<StepFile, 'typeOf' | 'is' | 'args' | 'fields'>;

/** A Part 21 file, indexed but not parsed. */
export class StepFile {
  readonly highestId: number;
  readonly #index: RecordIndex;
  readonly #parser: Parser;
  readonly #geometryParser: Parser;
  /** By id, the record's number plus one. */
  readonly #dense: Uint32Array;
  readonly #sparse = new Map<number, number>();

  constructor(
    readonly bytes: Uint8Array,
    index: RecordIndex = indexRecords(bytes),
  ) {
    this.#index = index;
    this.#parser = new Parser(bytes, true);
    this.#geometryParser = new Parser(bytes, false);
    const { count, ids } = this.#index;
    let highest = 0;
    for (let record = 0; record < count; record++) if (ids[record] > highest) highest = ids[record];
    this.highestId = highest;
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
    if (!this.has(id)) return false;
    const own = this.typeOf(id);
    return own === type || (own.includes(' ') && own.split(' ').includes(type));
  }

  /** The entities that are of any of these types, or have one as a part, in the file's order. */
  all(...types: string[]): number[] {
    return this.where((name) => name.split(' ').some((part) => types.includes(part)));
  }

  /** The entities whose type passes a test, in the file's order. Each type is tested once. */
  where(isWanted: (type: string) => boolean): number[] {
    return this.#recordsWhere(isWanted).map((record) => this.#index.ids[record]);
  }

  #recordsWhere(isWanted: (type: string) => boolean): number[] {
    const { typeNames, types, count } = this.#index;
    const wanted = Uint8Array.from(typeNames, (name) => Number(isWanted(name)));
    const records: number[] = [];
    if (!wanted.includes(1)) return records;
    for (let record = 0; record < count; record++) if (wanted[types[record]] === 1) records.push(record);
    return records;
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

  /** Some entities and all that they lead to, those that the file lacks included. */
  closureOf(roots: readonly number[]): Set<number> {
    const found = new Set(roots);
    for (const id of found) if (this.has(id)) for (const other of this.referencesOf(id)) found.add(other);
    return found;
  }

  /** The records of some entities and of all that they lead to, as the text of a DATA section. */
  excerpt(roots: readonly number[]): Uint8Array {
    const present = [...this.closureOf(roots)].filter((id) => this.has(id));
    return this.#textOf(Uint32Array.from(present, (id) => this.#recordOf(id)).sort());
  }

  /** The records whose type passes a test, likewise. */
  excerptWhere(isWanted: (type: string) => boolean): Uint8Array {
    return this.#textOf(this.#recordsWhere(isWanted));
  }

  /** `records` must rise. Neighbours are copied as one run. */
  #textOf(records: ArrayLike<number>): Uint8Array {
    const { ends } = this.#index;
    const runs: Uint8Array[] = [];
    for (let at = 0; at < records.length; at++) {
      const start = this.#numberAt(records[at]);
      while (records[at + 1] === records[at] + 1) at++;
      runs.push(this.bytes.subarray(start, ends[records[at]] + 1));
    }
    return asLines(runs);
  }

  /** Where a record's own “#” is. Only the statements that open a section can lie between it and the record before. */
  #numberAt(record: number): number {
    const { bytes } = this;
    let at = skipBlank(bytes, record > 0 ? this.#index.ends[record - 1] + 1 : 0);
    while (bytes[at] !== HASH) at = skipBlank(bytes, statementEnd(bytes, at) + 1);
    return at;
  }

  #recordOf(id: Value): number {
    const record = typeof id === 'number' ? (this.#dense[id] ?? this.#sparse.get(id)) : 0;
    if (!record) throw missingEntity(id);
    return record - 1;
  }
}

export function missingEntity(id: Value): BrokenEntity {
  return new BrokenEntity(typeof id === 'number' ? `entity #${id} is missing` : 'a reference is not set');
}

function asLines(pieces: readonly Uint8Array[]): Uint8Array {
  const text = new Uint8Array(pieces.reduce((sum, piece) => sum + piece.length + 1, 0));
  let at = 0;
  for (const piece of pieces) {
    text.set(piece, at);
    at += piece.length;
    text[at++] = LINE_FEED;
  }
  return text;
}

/** Wraps the records of a DATA section as a whole file. */
export function asPart21(schema: string, ...records: (Uint8Array | string)[]): Uint8Array {
  const header = `ISO-10303-21;\nHEADER;\nFILE_DESCRIPTION((''),'2;1');\nFILE_NAME('','',(''),(''),'','','');\nFILE_SCHEMA(('${schema}'));\nENDSEC;\nDATA;`;
  return asLines(
    [header, ...records, 'ENDSEC;\nEND-ISO-10303-21;'].map((piece) =>
      typeof piece === 'string' ? new TextEncoder().encode(piece) : piece,
    ),
  );
}

export function asStepText(...records: (Uint8Array | string)[]): Uint8Array {
  return asPart21('AUTOMOTIVE_DESIGN', ...records);
}
