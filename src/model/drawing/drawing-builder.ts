import Flatbush from 'flatbush';
import { multiply2, type Affine2 } from '../../geometry/flat/affine2';
import { MOVE, STEP_SIZE, writePathBox } from '../../geometry/flat/path';
import { PathWriter } from '../../geometry/flat/path-writer';
import { RECT_SIZE, type Rect } from '../../geometry/flat/rect';
import { NumberList } from '../number-list';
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
import { StringPacker } from './packed-strings';
import { ASCENT, DESCENT, textWidth } from './text-metrics';

/** A longer line is cut into several records, so that a query or a close view touches little of it. */
const STEPS_A_RECORD = 32;
/** Of a path's numbers. It leaves room to multiply three of them, as an area or a cubic's box does. */
const LARGEST_SUM = 1e100;

type Column = NumberList<Uint32Array>;

/** Lists of whole numbers, which take a quarter of the time and memory that a list of objects would. */
function columns<Name extends string>(...names: Name[]): Record<Name, Column> {
  return Object.fromEntries(names.map((name) => [name, new NumberList(Uint32Array)])) as Record<Name, Column>;
}

/**
 * Makes a drawing: layout by layout, entity by entity. Write a path with `path`, and then say what it is with `add` or
 * `addHatch`.
 */
export class DrawingBuilder {
  readonly path = new PathWriter();
  readonly #records = columns('kind', 'style', 'entity', 'start', 'extra');
  readonly #entities = columns('type', 'layer', 'firstRecord');
  readonly #labels = columns('type', 'entity', 'firstRecord', 'endRecord');
  readonly #strings = {
    handles: new StringPacker(),
    details: new StringPacker(),
    runs: new StringPacker(),
    labels: new StringPacker(),
    labelHandles: new StringPacker(),
  };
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
  /** Of the present entity, which may be described more than once. */
  #details = '';

  get recordCount(): number {
    return this.#records.kind.length;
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
    this.#layouts.push({ name, paper, firstEntity: this.#entities.type.length, viewports: [] });
  }

  addViewport(viewport: LayoutViewport): void {
    this.#layouts.at(-1)!.viewports.push(viewport);
  }

  beginEntity(type: string, handle: string, layer: number): void {
    if (this.#entities.type.length > 0) this.#strings.details.add(this.#details);
    this.#details = '';
    this.#entities.type.push(this.#typeNumber(type));
    this.#entities.layer.push(layer);
    this.#entities.firstRecord.push(this.recordCount);
    this.#strings.handles.add(handle);
  }

  /** Sets the details of the present entity. */
  describe(details: readonly Detail[]): void {
    this.#details = JSON.stringify(details);
  }

  /** Ends the path that has been written since the last record. Returns false, and drops it, if its numbers are out of range. */
  add(kind: RecordKind, style: number, extra = 0): boolean {
    const { data, length } = this.path;
    let sum = 0;
    for (let at = this.#pathStart; at < length; at++) sum += Math.abs(data[at]);
    if (length === this.#pathStart || data[this.#pathStart] !== MOVE || !(sum < LARGEST_SUM)) {
      this.path.length = this.#pathStart;
      return false;
    }
    this.#addRecord(kind, style, this.#pathStart, extra);
    // A dashed line stays whole, since its pattern is counted from its start.
    if (kind === RECORD.stroke && this.#styles[style].dashes.length === 0) {
      for (let at = this.#pathStart, step = 0; at < length; at += STEP_SIZE[data[at]], step++)
        if (step > 0 && step % STEPS_A_RECORD === 0) this.#addRecord(kind, style, at, 0);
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
    this.#strings.runs.add(text);
  }

  /** Says that the records from `firstRecord` on spell out one string, which search and links then find. */
  addLabel(type: string, handle: string, text: string, firstRecord: number): void {
    this.#labels.type.push(this.#typeNumber(type));
    this.#labels.entity.push(this.#entities.type.length - 1);
    this.#labels.firstRecord.push(firstRecord);
    this.#labels.endRecord.push(this.recordCount);
    this.#strings.labels.add(text);
    this.#strings.labelHandles.add(handle);
  }

  /** The builder is then spent. */
  finish(rest: Pick<Drawing, 'name' | 'unit' | 'layers' | 'links' | 'warnings'>): Drawing {
    const [strings, labels] = [this.#strings, this.#labels];
    const records = this.#recordTable();
    if (this.#entities.type.length > 0) strings.details.add(this.#details);
    this.#entities.firstRecord.push(records.count);
    const entities = {
      count: this.#entities.type.length,
      type: this.#entities.type.finish(),
      layer: this.#entities.layer.finish(),
      firstRecord: this.#entities.firstRecord.finish(),
      handle: strings.handles.finish(),
      details: strings.details.finish(),
    };
    return {
      ...rest,
      records,
      entities,
      styles: this.#styles,
      patterns: this.#patterns,
      types: [...this.#types.keys()],
      runs: { text: strings.runs.finish(), flags: new Uint8Array(this.#runFlags) },
      labels: {
        count: labels.type.length,
        text: strings.labels.finish(),
        handle: strings.labelHandles.finish(),
        type: labels.type.finish(),
        entity: labels.entity.finish(),
        firstRecord: labels.firstRecord.finish(),
        endRecord: labels.endRecord.finish(),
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

  #addRecord(kind: RecordKind, style: number, start: number, extra: number): void {
    const records = this.#records;
    records.kind.push(kind);
    records.style.push(style);
    records.entity.push(this.#entities.type.length - 1);
    records.start.push(start);
    records.extra.push(extra);
  }

  #recordTable(): RecordTable {
    const [records, count] = [this.#records, this.recordCount];
    const paths = this.path.data.slice(0, this.#pathStart);
    records.start.push(paths.length);
    const start = records.start.finish();
    const boxes = new Float64Array(count * RECT_SIZE);
    for (let record = 0; record < count; record++)
      writePathBox(paths, start[record], start[record + 1], boxes, record * RECT_SIZE);
    const [style, entity, extra] = [records.style.finish(), records.entity.finish(), records.extra.finish()];
    return { count, kind: new Uint8Array(records.kind.values), style, entity, start, extra, boxes, paths };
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
