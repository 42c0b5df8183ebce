import type { Vec3 } from '../../../geometry/vec3';
import { ImportError, damaged } from '../../import-error';
import { notDxf } from '../groups/ascii-groups';
import { decoderFor, encodingOf } from '../groups/encoding';
import { DxfRecord, Fields } from '../groups/fields';
import { GroupTexts } from '../groups/group-texts';
import { readGroups } from '../groups/read-groups';
import { drawOrders } from './draw-order';

export interface Block {
  readonly name: string;
  readonly base: Vec3;
  /** Whether it stands for another file. */
  readonly isExternal: boolean;
  /** In the order of drawing. */
  entities: DxfRecord[];
}

const USED_OBJECTS = new Set([
  'LAYOUT',
  'MLINESTYLE',
  'IMAGEDEF',
  'SORTENTSTABLE',
  'SPATIAL_FILTER',
  'WIPEOUTVARIABLES',
]);
const EXTERNAL_BLOCK = 4;
const FIRST_EXTENDED_CODE = 1000;

export function isReference(type: string): boolean {
  return type === 'INSERT' || type === 'ACAD_TABLE' || type.endsWith('DIMENSION');
}

/** A file's sections, sorted for looking things up. Names and handles are in upper case. */
export class DxfFile {
  readonly blocks = new Map<string, Block>();
  /** The records of the ENTITIES section, by number, since an object for each would outweigh the drawing. */
  readonly entities: number[] = [];
  /** The records that may place a block, in any section. */
  readonly references = new Set<number>();
  /** What was wrong with it, though it could be read. */
  readonly remarks: string[] = [];
  readonly #texts: GroupTexts;
  readonly #variables = new Map<string, Fields>();
  readonly #byType = new Map<string, DxfRecord[]>();
  readonly #byName = new Map<string, DxfRecord>();
  readonly #byHandle = new Map<string, DxfRecord>();
  readonly #drawOrders: ReturnType<typeof drawOrders>;
  #openBlock: Block | null = null;

  constructor(bytes: Uint8Array, progress: (done: number) => void) {
    if (bytes.length === 0) throw new ImportError('damaged', 'The file is empty.');
    const { list, isUnicode } = readGroups(bytes, progress);
    this.#texts = new GroupTexts(list);
    if (list.recordStarts.length === 0 || this.record(0).type !== 'SECTION') throw notDxf();
    let hasAllEntities = false;
    for (let start = 0; start < list.recordStarts.length; start++) {
      if (this.#typeOf(start) !== 'SECTION') continue;
      const opening = this.record(start);
      const name = opening.name(2);
      const end = this.#readSection(name, start + 1);
      if (name === 'HEADER') this.#readHeader(opening, isUnicode);
      if (name === 'ENTITIES') hasAllEntities = end < list.recordStarts.length;
      if (name === 'ENTITIES' || name === 'BLOCKS') this.#checkNumbers(opening.from, list.recordStarts[end]);
      start = end - 1;
    }
    this.#drawOrders = drawOrders(this);
    for (const [name, sort] of this.#drawOrders) {
      const block = this.blocks.get(name);
      if (block)
        block.entities = sort(block.entities.map(({ index }) => index)).map((index) => this.record(index));
    }
    if (list.isWhole) return;
    if (!hasAllEntities) throw damaged('it is cut short, before the end of its entities');
    this.remarks.push(
      'it has no end mark, so it may be cut short; its model space is whole, but layouts may be missing',
    );
  }

  get groupCount(): number {
    return this.#texts.list.count;
  }

  record(index: number): DxfRecord {
    return new DxfRecord(this.#texts, index);
  }

  /** Some records of a space, by its block's name. */
  inDrawOrder(block: string, records: readonly number[]): readonly number[] {
    return this.#drawOrders.get(block)?.(records) ?? records;
  }

  /** By its flag, or by the handle of its owner. It is asked of every entity, so it makes no record. */
  isOnPaper(entity: number, paperHandle: string | undefined): boolean {
    const { codes, numbers, recordStarts, count } = this.#texts.list;
    for (let at = recordStarts[entity] + 1; at < count && codes[at] !== 0; at++) {
      if (codes[at] === 67) return numbers[at] === 1;
      if (codes[at] === 330 && paperHandle && this.#texts.name(at) === paperHandle) return true;
    }
    return false;
  }

  /** The groups of a header variable; none if it is absent. */
  variable(name: string): Fields {
    return this.#variables.get(name) ?? new Fields(this.#texts, 0, 0);
  }

  /** The entries of a table, or the objects of a type. */
  all(type: string): readonly DxfRecord[] {
    return this.#byType.get(type) ?? [];
  }

  named(type: string, name: string): DxfRecord | undefined {
    return this.#byName.get(`${type} ${name}`);
  }

  /** An entry of a table, or an object. */
  withHandle(handle: string): DxfRecord | undefined {
    return this.#byHandle.get(handle);
  }

  /** By the handle of its BLOCK_RECORD. */
  blockWithHandle(handle: string): Block | undefined {
    return this.blocks.get(this.withHandle(handle)?.name(2) ?? '');
  }

  #typeOf(record: number): string {
    return this.#texts.name(this.#texts.list.recordStarts[record]);
  }

  /** Returns the record that ends it. */
  #readSection(name: string, first: number): number {
    const { length } = this.#texts.list.recordStarts;
    for (let at = first; at < length; at++) {
      const type = this.#typeOf(at);
      if (type === 'ENDSEC' || type === 'SECTION' || type === 'EOF') return at;
      // These belong to the entity before them.
      if (type === 'VERTEX' || type === 'ATTRIB' || type === 'SEQEND') continue;
      if (isReference(type)) this.references.add(at);
      if (name === 'ENTITIES') this.entities.push(at);
      else if (name === 'BLOCKS') this.#addToBlocks(this.record(at));
      else if (name === 'TABLES' || USED_OBJECTS.has(type)) this.#addEntry(this.record(at));
    }
    return length;
  }

  #readHeader(header: Fields, isUnicode: boolean): void {
    for (const variable of header.split(9)) this.#variables.set(variable.name(9), variable);
    const codePage = isUnicode ? 'UTF-8' : this.variable('$DWGCODEPAGE').name(3);
    const decode = decoderFor(this.variable('$ACADVER').name(1), codePage);
    this.#texts.decode = decode;
    if (encodingOf(codePage) !== null) return;
    this.#texts.decode = (bytes) => {
      if (bytes.some((byte) => byte >= 0x80)) {
        this.remarks.push(`its code page, ${codePage}, is not known, so some letters may be wrong`);
        this.#texts.decode = decode;
      }
      return decode(bytes);
    };
  }

  #addEntry(entry: DxfRecord): void {
    const { type } = entry;
    if (!this.#byType.has(type)) this.#byType.set(type, []);
    this.#byType.get(type)!.push(entry);
    this.#byName.set(`${type} ${entry.name(2)}`, entry);
    // In a DIMSTYLE, that code is an arrowhead's name.
    if (type !== 'DIMSTYLE' && entry.name(5) !== '') this.#byHandle.set(entry.name(5), entry);
  }

  #addToBlocks(record: DxfRecord): void {
    if (record.type === 'ENDBLK') this.#openBlock = null;
    else if (record.type !== 'BLOCK') this.#openBlock?.entities.push(record);
    else {
      const isExternal = (record.number(70) & EXTERNAL_BLOCK) !== 0;
      this.#openBlock = { name: record.text(2).trim(), base: record.point(10), isExternal, entities: [] };
      if (record.name(2) !== '') this.blocks.set(record.name(2), this.#openBlock);
    }
  }

  #checkNumbers(from: number, to = Infinity): void {
    const { faults, codes } = this.#texts.list;
    const fault = faults.find(
      ({ group }) => group > from && group < to && codes[group] < FIRST_EXTENDED_CODE,
    );
    if (fault) throw damaged(fault.cause);
  }
}
