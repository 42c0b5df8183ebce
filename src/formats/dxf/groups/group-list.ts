/** How a group's value is stored in a binary file. In an ASCII one, all from `flag` on are decimal numbers. */
export const VALUE = { text: 0, chunk: 1, flag: 2, int16: 3, int32: 4, int64: 5, float: 6 } as const;

// prettier-ignore
const CODE_RANGES: readonly (readonly [type: number, ...firstAndLast: number[]])[] = [
  [VALUE.chunk, 310, 319, 1004, 1004],
  [VALUE.flag, 290, 299],
  [VALUE.int16, 60, 79, 170, 179, 270, 289, 370, 389, 400, 409, 1060, 1070],
  [VALUE.int32, 90, 99, 420, 429, 440, 459, 1071, 1071],
  [VALUE.int64, 160, 169],
  [VALUE.float, 10, 59, 110, 149, 210, 239, 460, 469, 1010, 1059],
];

export const LAST_CODE = 1071;
export const COMMENT = 999;

/** By group code. */
export const VALUE_TYPES = new Uint8Array(LAST_CODE + 1);
for (const [type, ...ends] of CODE_RANGES)
  for (let at = 0; at < ends.length; at += 2) VALUE_TYPES.fill(type, ends[at], ends[at + 1] + 1);

/**
 * Every group of a file, in ten bytes each: its code, and either its number or where its text lies in the file. A
 * library's tokeniser, which makes an object and a string for each, reads 40 MB/s; that is why we have our own.
 */
export class GroupList {
  count = 0;
  codes: Int16Array;
  numbers: Float64Array;
  /** The memory of `numbers` again: the start and the end of a text. */
  spans: Uint32Array;
  /** The groups of code 0, each of which starts a record. */
  readonly recordStarts: number[] = [];
  /** Values that should be numbers and are not. They matter only in the sections that are drawn. */
  readonly faults: { readonly group: number; readonly cause: string }[] = [];
  /** Whether the mark that ends a file was found. */
  isWhole = false;

  constructor(readonly bytes: Uint8Array) {
    // Few files average under eight bytes a group, and pages that are never touched cost nothing.
    const capacity = 64 + (bytes.length >>> 3);
    this.codes = new Int16Array(capacity);
    this.numbers = new Float64Array(capacity);
    this.spans = new Uint32Array(this.numbers.buffer);
  }

  /** Returns the new group's place, for its number to be written to. */
  add(code: number): number {
    if (this.count === this.codes.length) this.#grow();
    this.codes[this.count] = code;
    return this.count++;
  }

  addText(code: number, start: number, end: number): void {
    const at = this.add(code);
    this.spans[2 * at] = start;
    this.spans[2 * at + 1] = end;
    if (code !== 0) return;
    this.recordStarts.push(at);
    if (end - start < 8) this.isWhole = isEndMark(this.bytes, start, end);
  }

  #grow(): void {
    const { codes, spans } = this;
    this.codes = new Int16Array(codes.length * 2);
    this.numbers = new Float64Array(codes.length * 2);
    this.spans = new Uint32Array(this.numbers.buffer);
    this.codes.set(codes);
    this.spans.set(spans);
  }
}

const [LOWER_CASE, E, O, F] = [0x20, 0x65, 0x6f, 0x66];

function isEndMark(bytes: Uint8Array, start: number, end: number): boolean {
  return (
    (bytes[start] | LOWER_CASE) === E &&
    (bytes[start + 1] | LOWER_CASE) === O &&
    (bytes[start + 2] | LOWER_CASE) === F &&
    end >= start + 3
  );
}
