import type { BomTable, Column, SortKey } from '../../inspector/bom';

/** In CSS pixels. The name takes what is left over. */
const WIDTHS: Partial<Record<SortKey, number>> = {
  number: 44,
  name: 150,
  quantity: 46,
  totalQuantity: 46,
  mass: 76,
  totalMass: 76,
  volume: 76,
  totalVolume: 84,
};
const ROOM_TO_INDENT = 40;
const PADDING = 16;

/** The columns that a narrow panel does without, in turn. */
const DISPENSABLE: readonly SortKey[] = ['totalVolume', 'totalQuantity', 'number', 'volume', 'mass'];

const DIGIT_WIDTH = 7.8;
const CELL_PADDING = 10;

function widthOf(figure: string): number {
  const points = figure.split('.').length - 1;
  return Math.ceil((figure.length - points / 2) * DIGIT_WIDTH) + CELL_PADDING;
}

/** A column of figures has room for the whole model's, which no row's exceeds. */
function widthsOf(
  columns: readonly Column[],
  { model, options, rows, total, longestNumber }: BomTable,
): number[] {
  const [quantity, totalVolume, totalMass] = [model.parts.count, total.volume, total.mass];
  const largest = {
    ...rows[0],
    ...total,
    number: longestNumber,
    quantity,
    totalQuantity: quantity,
    totalVolume,
    totalMass,
  };
  return columns.map(({ key, text }) =>
    key === 'name'
      ? WIDTHS.name! + (options.indented ? ROOM_TO_INDENT : 0)
      : Math.max(WIDTHS[key]!, widthOf(text(largest))),
  );
}

const totalOf = (widths: readonly number[]): number => widths.reduce((sum, width) => sum + width, PADDING);

/** Whole columns go, so that no figure is cut. The one that the table is sorted by stays, unless it is the number. */
export function columnsWithin(width: number, columns: readonly Column[], table: BomTable): readonly Column[] {
  let kept = columns;
  for (const key of DISPENSABLE) {
    if (totalOf(widthsOf(kept, table)) <= width) break;
    if (key === 'number' || key !== table.options.sortBy) kept = kept.filter((column) => column.key !== key);
  }
  return kept;
}

export function columnVariables(columns: readonly Column[], table: BomTable): Record<string, string> {
  const widths = widthsOf(columns, table);
  return {
    '--columns': widths
      .map((width, at) => (columns[at].key === 'name' ? `minmax(${width}px, 1fr)` : `${width}px`))
      .join(' '),
    '--least-width': `${totalOf(widths)}px`,
  };
}

/** The indexes of the lines that lie in no folded assembly, from the top down. */
export function unfolded({ order, rows }: BomTable, folded: ReadonlySet<number>): readonly number[] {
  if (folded.size === 0) return order;
  let foldedLevel = Infinity;
  return order.filter((index) => {
    const { level } = rows[index];
    if (level > foldedLevel) return false;
    foldedLevel = folded.has(index) ? level : Infinity;
    return true;
  });
}
