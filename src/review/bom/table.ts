import { NONE, type Model } from '../../model/model';
import { isPause, sorting, type Steps } from '../../model/steps';
import { Bill } from './bill';
import { densityChoices } from './density-choice';
import type { DensityData } from './density-data';
import type { Line, Lines } from './lines';
import { sumOf, weighLines, type BomRow, type Figures } from './rows';

const WORD_KEYS = ['partNumber', 'type', 'material'] as const;
export type WordKey = (typeof WORD_KEYS)[number];

export const SORT_KEYS = [
  'number',
  'name',
  ...WORD_KEYS,
  'quantity',
  'totalQuantity',
  'volume',
  'mass',
  'totalVolume',
  'totalMass',
] as const;
export type SortKey = (typeof SORT_KEYS)[number];

export interface TableOptions {
  readonly indented?: boolean;
  /** The indented form is sorted within each assembly. */
  readonly sortBy?: SortKey;
  readonly descending?: boolean;
}

/** A bill of materials at some densities and in some order. */
export interface BomTable {
  readonly model: Model;
  readonly options: Required<TableOptions>;
  /** How many items there are, however often each is listed. */
  readonly itemCount: number;
  /** The fields of words that say something which some row's name does not. */
  readonly usefulWords: ReadonlySet<WordKey>;
  readonly longestNumber: string;
  readonly lines: Lines;
  /** By the index of their lines. */
  readonly rows: readonly BomRow[];
  /** The indexes from the top of the table down. */
  readonly order: readonly number[];
  /** Of the whole model. */
  readonly total: Figures;
}

const collator = new Intl.Collator('en', { numeric: true });

/** What is unknown or blank comes last, either way round. */
function comparison(rows: readonly BomRow[], key: SortKey, sense: number): (a: Line, b: Line) => number {
  return (one, other) => {
    if (key === 'number') return sense * (one.position - other.position);
    const a = rows[one.index][key];
    const b = rows[other.index][key];
    if (!a || !b) return Number(!a) - Number(!b);
    return sense * (typeof a === 'number' ? a - (b as number) : collator.compare(a, b as string));
  };
}

export function* bomTable(
  model: Model,
  densities: DensityData,
  { indented = false, sortBy = 'number', descending = false }: TableOptions = {},
): Steps<BomTable> {
  if (!SORT_KEYS.includes(sortBy)) throw new TypeError(`A bill is sorted by one of ${SORT_KEYS.join(', ')}.`);
  if (typeof indented !== 'boolean' || typeof descending !== 'boolean')
    throw new TypeError('The options indented and descending are true or false.');
  const bill = Bill.of(model);
  const lines = yield* indented ? bill.indented() : bill.flat();
  const rows = yield* weighLines(bill, lines, densityChoices(model, densities));
  const compare = comparison(rows, sortBy, descending ? -1 : 1);
  const order: number[] = [];
  const usefulWords = new Set<WordKey>();
  let longestNumber = '';
  function* list(siblings: readonly Line[]): Steps<void> {
    for (const line of sortBy === 'number' && !descending ? siblings : yield* sorting(siblings, compare)) {
      const row = rows[line.index];
      if (row.number.length > longestNumber.length) longestNumber = row.number;
      for (const key of WORD_KEYS) if (row[key] !== '' && row[key] !== row.name) usefulWords.add(key);
      if (isPause(order.push(line.index))) yield;
      if (line.contents.length > 0) yield* list(line.contents);
    }
  }
  yield* list(lines.top);
  return {
    model,
    options: { indented, sortBy, descending },
    itemCount: (yield* bill.flat()).all.length,
    usefulWords,
    longestNumber,
    lines,
    rows,
    order,
    total: yield* sumOf(lines.top, rows),
  };
}

/** By the index of a line, how many of its copies are among `ids`, lie within them, or have a piece among them. */
export function* copiesAmong(lines: Lines, model: Model, ids: readonly number[]): Steps<Uint32Array> {
  const { count, parent, subtreeEnd } = model.parts;
  const counts = new Uint32Array(lines.all.length);
  const isCounted = new Uint8Array(count);
  let step = 0;
  for (const id of ids) {
    const holder = lines.lineOf[parent[id]] ?? NONE;
    const root = holder !== NONE && lines.all[holder].item ? parent[id] : id;
    for (let row = root; row < subtreeEnd[root]; row++) {
      if (isCounted[row]) row = subtreeEnd[row] - 1;
      else if (lines.lineOf[row] !== NONE) counts[lines.lineOf[row]]++;
      isCounted[row] = 1;
      if (isPause(step++)) yield;
    }
  }
  return counts;
}

export type RowWithParts = BomRow & { readonly parts: readonly number[] };

/** From the top down, each with the ids of all of its copies. */
export function* rowsWithParts({ rows, order, lines }: BomTable): Steps<RowWithParts[]> {
  const listed: RowWithParts[] = [];
  for (const index of order) {
    if (isPause(listed.push({ ...rows[index], parts: lines.all[index].parts.slice() }))) yield;
  }
  return listed;
}
