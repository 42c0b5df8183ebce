import { damaged } from '../import-error';
import { NumberList } from '../mesh/number-list';
import { TextScanner } from '../mesh/text-scanner';
import { VALUE, VALUE_SIZES, type PlyElement, type PlyHeader, type ValueType } from './header';

/** One property of all the rows of an element. */
export interface Column {
  readonly type: ValueType;
  readonly values: Float64Array;
  /** For a list: where each row's values end. */
  readonly ends: Uint32Array | null;
}

export interface Table {
  readonly count: number;
  readonly columns: ReadonlyMap<string, Column>;
}

interface ValueSource {
  /** In bytes. */
  readonly remaining: number;
  /** The fewest bytes that a value can take. */
  sizeOf(type: ValueType): number;
  /** Throws a RangeError at the end of the file. */
  next(type: ValueType): number;
  endRow(): void;
}

/** Reads the elements by name, keeping only the properties that `isWanted`. */
export function readTables(
  bytes: Uint8Array,
  header: PlyHeader,
  isWanted: (property: string) => boolean,
): Map<string, Table> {
  const start = Math.min(header.dataStart, bytes.length);
  const source =
    header.encoding === 'ascii'
      ? new AsciiValues(new TextScanner(bytes, start))
      : new BinaryValues(
          new DataView(bytes.buffer, bytes.byteOffset + start, bytes.length - start),
          header.encoding === 'binary_little_endian',
        );
  const tables = new Map<string, Table>();
  for (const element of header.elements) {
    if (element.properties.length === 0) continue;
    try {
      tables.set(element.name, readTable(element, source, isWanted));
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      throw damaged(
        `it is cut short within its ${element.count.toLocaleString('en')} “${element.name}” elements`,
      );
    }
  }
  if (source.remaining > 0 && header.encoding === 'ascii')
    throw damaged('it has more lines of numbers than its header declares');
  return tables;
}

function readTable(
  { count, properties }: PlyElement,
  source: ValueSource,
  isWanted: (property: string) => boolean,
): Table {
  const leastRowSize = properties.reduce(
    (sum, { type, countType }) => sum + source.sizeOf(countType ?? type),
    0,
  );
  if (count * leastRowSize > source.remaining)
    throw new RangeError('The count is more than the file has room for.');
  const fields = properties.map(({ name, type, countType }) => ({
    name,
    type,
    countType,
    values: isWanted(name) && countType === null ? new Float64Array(count) : null,
    items: isWanted(name) && countType !== null ? new NumberList(Float64Array) : null,
    ends: countType === null ? null : new Uint32Array(count),
  }));
  for (let row = 0; row < count; row++) {
    for (let at = 0; at < fields.length; at++) {
      const { type, countType, values, items, ends } = fields[at];
      const first = source.next(countType ?? type);
      if (values) values[row] = first;
      if (!ends) continue;
      if (first >>> 0 !== first) throw damaged(`a list has the length ${first}`);
      for (let item = 0; item < first; item++) {
        const value = source.next(type);
        items?.push(value);
      }
      if (items) ends[row] = items.length;
    }
    source.endRow();
  }
  const columns = new Map<string, Column>();
  for (const { name, type, values, items, ends } of fields)
    if (isWanted(name)) columns.set(name, { type, values: values ?? items!.values, ends });
  return { count, columns };
}

class AsciiValues implements ValueSource {
  constructor(private readonly scanner: TextScanner) {}

  get remaining(): number {
    return this.#findValue() ? this.scanner.bytes.length - this.scanner.at : 0;
  }

  sizeOf(): number {
    return 1;
  }

  next(): number {
    if (!this.#findValue()) throw new RangeError('The text has ended.');
    return this.scanner.number();
  }

  endRow(): void {
    this.scanner.skipLine();
  }

  #findValue(): boolean {
    const { scanner } = this;
    while (scanner.findWord()) {
      if (scanner.findWordOnLine()) return true;
      scanner.skipLine();
    }
    return false;
  }
}

class BinaryValues implements ValueSource {
  #at = 0;

  constructor(
    private readonly view: DataView,
    private readonly isLittleEndian: boolean,
  ) {}

  get remaining(): number {
    return this.view.byteLength - this.#at;
  }

  sizeOf(type: ValueType): number {
    return VALUE_SIZES[type];
  }

  next(type: ValueType): number {
    const { view, isLittleEndian } = this;
    const at = this.#at;
    this.#at += VALUE_SIZES[type];
    // prettier-ignore
    switch (type) {
      case VALUE.float32: return view.getFloat32(at, isLittleEndian);
      case VALUE.int32: return view.getInt32(at, isLittleEndian);
      case VALUE.uint8: return view.getUint8(at);
      case VALUE.uint32: return view.getUint32(at, isLittleEndian);
      case VALUE.float64: return view.getFloat64(at, isLittleEndian);
      case VALUE.int8: return view.getInt8(at);
      case VALUE.int16: return view.getInt16(at, isLittleEndian);
      case VALUE.uint16: return view.getUint16(at, isLittleEndian);
      case VALUE.int64: return Number(view.getBigInt64(at, isLittleEndian));
      case VALUE.uint64: return Number(view.getBigUint64(at, isLittleEndian));
    }
  }

  endRow(): void {}
}
