import type { BomTable, Column, SortKey } from '../../inspector/bom';

/** In CSS pixels. The name takes what is left over. */
const WIDTHS: Partial<Record<SortKey, number>> = {
  number: 44,
  name: 170,
  quantity: 46,
  totalQuantity: 46,
  mass: 76,
  totalMass: 76,
  volume: 76,
  totalVolume: 84,
};
const INDENTED_EXTRA: Partial<Record<SortKey, number>> = { number: 20, name: 40 };
const PADDING = 16;

export function columnVariables(columns: readonly Column[], isIndented: boolean): Record<string, string> {
  const widths = columns.map(({ key }) => WIDTHS[key]! + ((isIndented && INDENTED_EXTRA[key]) || 0));
  return {
    '--columns': widths
      .map((width, at) => (columns[at].key === 'name' ? `minmax(${width}px, 1fr)` : `${width}px`))
      .join(' '),
    '--least-width': `${widths.reduce((sum, width) => sum + width, PADDING)}px`,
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

/** Browsers cannot lay out much more than this, so a longer list scrolls faster than its bar. */
const TALLEST = 8_000_000;

/** How tall a list is laid out, and how far its rows move for each pixel that it scrolls. */
export function scrollRange(fullHeight: number, viewHeight: number): { height: number; gearing: number } {
  const height = Math.min(fullHeight, TALLEST);
  return { height, gearing: height === fullHeight ? 1 : (fullHeight - viewHeight) / (height - viewHeight) };
}
