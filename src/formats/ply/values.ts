import { TextScanner } from '../mesh/text-scanner';
import { VALUE, VALUE_SIZES, type PlyHeader, type ValueType } from './header';

/** The numbers that follow the header, one after another. */
export interface ValueSource {
  /** In bytes. */
  readonly remaining: number;
  /** The fewest bytes that a value can take. */
  sizeOf(type: ValueType): number;
  /** Throws a RangeError at the end of the file. */
  next(type: ValueType): number;
  endRow(): void;
}

export function valuesAfter({ encoding, dataStart }: PlyHeader, bytes: Uint8Array): ValueSource {
  const start = Math.min(dataStart, bytes.length);
  if (encoding === 'ascii') return new AsciiValues(new TextScanner(bytes, start));
  return new BinaryValues(
    new DataView(bytes.buffer, bytes.byteOffset + start, bytes.length - start),
    encoding === 'binary_little_endian',
  );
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
