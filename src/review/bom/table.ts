import { isPause, sorted, type Job } from '../../geometry/job';
import { NONE, type Model } from '../../model/model';
import { Bill } from './bill';
import type { DensityData } from './densities';
import { DensityChoice } from './density-choice';
import type { Line, Lines } from './lines';
import { sumOf, weighLines, type BomRow, type Figures } from './rows';

export const SORT_KEYS = [
  'number',
  'name',
  'partNumber',
  'type',
  'material',
  'quantity',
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
): Job<BomTable> {
  if (!SORT_KEYS.includes(sortBy)) throw new TypeError(`A bill is sorted by one of ${SORT_KEYS.join(', ')}.`);
  const bill = Bill.of(model);
  const lines = yield* indented ? bill.indented() : bill.flat();
  const rows = yield* weighLines(bill, lines, new DensityChoice(densities));
  const compare = comparison(rows, sortBy, descending ? -1 : 1);
  const order: number[] = [];
  function* list(siblings: readonly Line[]): Job<void> {
    for (const line of sortBy === 'number' && !descending ? siblings : yield* sorted(siblings, compare)) {
      if (isPause(order.push(line.index))) yield;
      if (line.contents.length > 0) yield* list(line.contents);
    }
  }
  yield* list(lines.top);
  return { model, lines, rows, order, total: yield* sumOf(lines.top, rows) };
}

/** By the index of a line, how many of its copies are among `ids`, lie within them, or have a piece among them. */
export function* copiesAmong({ model, lines }: BomTable, ids: readonly number[]): Job<Uint32Array> {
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
