import { damaged } from '../import-error';
import { NumberList } from '../../model/number-list';
import type { PlyElement, PlyHeader, ValueType } from './header';
import { valuesAfter, type ValueSource } from './values';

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

/** In bytes, such as a last line end. */
const MOST_PADDING = 4;

/** Reads the elements by name, keeping only the properties that `isWanted`. */
export function readTables(
  bytes: Uint8Array,
  header: PlyHeader,
  isWanted: (property: string) => boolean,
  warn: (warning: string) => void,
): Map<string, Table> {
  const source = valuesAfter(header, bytes);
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
  if (source.remaining > MOST_PADDING) warn('It holds more than its header declares, and that is left out.');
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
    items: isWanted(name) && countType !== null ? new NumberList(Float64Array, count * 3) : null,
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
