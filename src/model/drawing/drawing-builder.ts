import Flatbush from 'flatbush';
import { multiply2, type Affine2 } from '../../geometry/flat/affine2';
import { MOVE, STEP_SIZE, writePathBox } from '../../geometry/flat/path';
import { PathWriter } from '../../geometry/flat/path-writer';
import { RECT_SIZE, type Rect } from '../../geometry/flat/rect';
import {
  RECORD,
  recordsOfLayout,
  type Detail,
  type Drawing,
  type HatchLines,
  type LayoutViewport,
  type RecordKind,
  type RecordRange,
  type RecordTable,
  type Style,
} from './drawing';
import { packStrings } from './packed-strings';
import { ASCENT, DESCENT, textWidth } from './text-metrics';

/** A longer line is cut into several records, so that a query or a close view touches little of it. */
const STEPS_A_RECORD = 32;

/** Rows of whole numbers, which take a quarter of the time and memory that a list of objects would. */
class Rows {
  count = 0;
  #cells = new Uint32Array(1024);

  constructor(private readonly width: number) {}

  add(a: number, b: number, c: number, d = 0, e = 0): void {
    const at = this.count++ * this.width;
    if (at + 5 > this.#cells.length) {
      const larger = new Uint32Array(this.#cells.length * 2);
      larger.set(this.#cells);
      this.#cells = larger;
    }
    const cells = this.#cells;
    cells[at] = a;
    cells[at + 1] = b;
    cells[at + 2] = c;
    cells[at + 3] = d;
    cells[at + 4] = e;
  }

  /** With `closing` after its last row, if that is given. */
  column(index: number, closing?: number): Uint32Array {
    const column = new Uint32Array(this.count + (closing === undefined ? 0 : 1)).fill(closing ?? 0, -1);
    for (let row = 0; row < this.count; row++) column[row] = this.#cells[row * this.width + index];
    return column;
  }
}

/**
 * Makes a drawing: layout by layout, entity by entity. Write a path with `path`, and then say what it is with `add` or
 * `addHatch`.
 */
export class DrawingBuilder {
  readonly path = new PathWriter();
  readonly #records = new Rows(5);
  readonly #entities = new Rows(3);
  readonly #labels = new Rows(4);
  readonly #strings = { handles: [], details: [], runs: [], labels: [], labelHandles: [] } as Record<
    'handles' | 'details' | 'runs' | 'labels' | 'labelHandles',
    string[]
  >;
  readonly #runFlags: number[] = [];
  readonly #styles: Style[] = [];
  readonly #styleNumbers = new Map<string, number>();
  readonly #types = new Map<string, number>();
  readonly #patterns: (readonly HatchLines[])[] = [];
  readonly #layouts: {
    name: string;
    paper: Rect | null;
    firstEntity: number;
    viewports: LayoutViewport[];
  }[] = [];
  #pathStart = 0;

  get recordCount(): number {
    return this.#records.count;
  }

  /** Whether a path has been written since the last record. */
  get hasPath(): boolean {
    return this.path.length > this.#pathStart;
  }

  /** The number of a style. Equal styles share one, which is slow to look up: keep the number. */
  style(style: Style): number {
    const key = JSON.stringify(style);
    if (!this.#styleNumbers.has(key)) this.#styleNumbers.set(key, this.#styles.push(style) - 1);
    return this.#styleNumbers.get(key)!;
  }

  /** The first is model space. */
  beginLayout(name: string, paper: Rect | null = null): void {
    this.#layouts.push({ name, paper, firstEntity: this.#entities.count, viewports: [] });
  }

  addViewport(viewport: LayoutViewport): void {
    this.#layouts.at(-1)!.viewports.push(viewport);
  }

  beginEntity(type: string, handle: string, layer: number): void {
    this.#entities.add(this.#typeNumber(type), layer, this.recordCount);
    this.#strings.handles.push(handle);
    this.#strings.details.push('');
  }

  /** Sets the details of the present entity. */
  describe(details: readonly Detail[]): void {
    this.#strings.details[this.#entities.count - 1] = JSON.stringify(details);
  }

  /** Ends the path that has been written since the last record. Returns false, and drops it, if it is not finite. */
  add(kind: RecordKind, style: number, extra = 0): boolean {
    const { data, length } = this.path;
    let sum = 0;
    for (let at = this.#pathStart; at < length; at++) sum += data[at];
    if (length === this.#pathStart || data[this.#pathStart] !== MOVE || !Number.isFinite(sum)) {
      this.path.length = this.#pathStart;
      return false;
    }
    const entity = this.#entities.count - 1;
    this.#records.add(kind, style, entity, this.#pathStart, extra);
    // A dashed line stays whole, since its pattern is counted from its start.
    if (kind === RECORD.stroke && this.#styles[style].dashes.length === 0) {
      for (let at = this.#pathStart, step = 0; at < length; at += STEP_SIZE[data[at]], step++)
        if (step > 0 && step % STEPS_A_RECORD === 0) this.#records.add(kind, style, entity, at);
    }
    this.#pathStart = length;
    return true;
  }

  /** The pattern is in the drawing's coordinates, whatever the path's transform. */
  addHatch(style: number, pattern: readonly HatchLines[]): boolean {
    const isAdded = this.add(RECORD.hatch, style, this.#patterns.length);
    if (isAdded) this.#patterns.push(pattern);
    return isAdded;
  }

  /** One run on one line. `frame` takes text heights, from the start of the baseline, to the path's coordinates. */
  addText(style: number, text: string, frame: Affine2, flags = 0): void {
    const { path } = this;
    const [outer, width] = [path.transform, textWidth(text, flags)];
    if (width === 0) return;
    path.transform = multiply2(outer, frame);
    path.moveTo(0, -DESCENT);
    path.lineTo(width, -DESCENT);
    path.lineTo(width, ASCENT);
    path.lineTo(0, ASCENT);
    path.transform = outer;
    if (!this.add(RECORD.text, style, this.#runFlags.length)) return;
    this.#runFlags.push(flags);
    this.#strings.runs.push(text);
  }

  /** Says that the records from `firstRecord` on spell out one string, which search and links then find. */
  addLabel(type: string, handle: string, text: string, firstRecord: number): void {
    this.#labels.add(this.#typeNumber(type), this.#entities.count - 1, firstRecord, this.recordCount);
    this.#strings.labels.push(text);
    this.#strings.labelHandles.push(handle);
  }

  finish(rest: Pick<Drawing, 'name' | 'unit' | 'layers' | 'links' | 'warnings'>): Drawing {
    const [strings, labels] = [this.#strings, this.#labels];
    const records = this.#recordTable();
    const entities = {
      count: this.#entities.count,
      type: this.#entities.column(0),
      layer: this.#entities.column(1),
      firstRecord: this.#entities.column(2, records.count),
      handle: packStrings(strings.handles),
      details: packStrings(strings.details),
    };
    return {
      ...rest,
      records,
      entities,
      styles: this.#styles,
      patterns: this.#patterns,
      types: [...this.#types.keys()],
      runs: { text: packStrings(strings.runs), flags: new Uint8Array(this.#runFlags) },
      labels: {
        count: labels.count,
        text: packStrings(strings.labels),
        handle: packStrings(strings.labelHandles),
        type: labels.column(0),
        entity: labels.column(1),
        firstRecord: labels.column(2),
        endRecord: labels.column(3),
      },
      layouts: this.#layouts.map((begun, at) => {
        const layout = { ...begun, endEntity: this.#layouts[at + 1]?.firstEntity ?? entities.count };
        return { ...layout, ...indexRecords(records, recordsOfLayout({ entities }, layout)) };
      }),
    };
  }

  #typeNumber(type: string): number {
    return this.#types.get(type) ?? this.#types.set(type, this.#types.size).size - 1;
  }

  #recordTable(): RecordTable {
    const rows = this.#records;
    const paths = this.path.data.slice(0, this.#pathStart);
    const start = rows.column(3, paths.length);
    const boxes = new Float64Array(rows.count * RECT_SIZE);
    for (let record = 0; record < rows.count; record++)
      writePathBox(paths, start[record], start[record + 1], boxes, record * RECT_SIZE);
    const [kind, style, entity, extra] = [0, 1, 2, 4].map((index) => rows.column(index));
    return { count: rows.count, kind: new Uint8Array(kind), style, entity, start, extra, boxes, paths };
  }
}

function indexRecords(
  { kind, boxes }: RecordTable,
  { firstRecord, endRecord }: RecordRange,
): { index: ArrayBufferLike | null; endless: number[] } {
  const endless: number[] = [];
  if (firstRecord === endRecord) return { index: null, endless };
  const index = new Flatbush(endRecord - firstRecord);
  for (let record = firstRecord; record < endRecord; record++) {
    const at = record * RECT_SIZE;
    index.add(boxes[at], boxes[at + 1], boxes[at + 2], boxes[at + 3]);
    if (kind[record] >= RECORD.ray) endless.push(record);
  }
  index.finish();
  return { index: index.data, endless };
}
