import { formatNumber, unitSymbol, type LengthUnit } from '../../model/units';
import { formatKnown, formatMass, massUnitFor } from './format';
import type { BomRow } from './rows';
import type { BomTable, SortKey, WordKey } from './table';

/** One column of a bill as people read it, on the page or in a terminal. */
export interface Column {
  readonly key: SortKey;
  readonly heading: string;
  /** Only for a column of measures. */
  readonly unit?: string;
  readonly isNumeric: boolean;
  /** Whether it only says more of what the name names. */
  readonly isDetail?: boolean;
  readonly text: (row: BomRow) => string;
}

/** `digits` is how many significant ones a measure with decimals gets, up to six. */
export function columnsFor({ usefulWords, options }: BomTable, unit: LengthUnit, digits = 6): Column[] {
  const coarser = 10 ** (6 - digits);
  const words = (key: WordKey, heading: string): Column[] =>
    usefulWords.has(key) ? [{ key, heading, isNumeric: false, isDetail: true, text: (row) => row[key] }] : [];
  const count = (key: 'quantity' | 'totalQuantity', heading: string): Column => ({
    key,
    heading,
    isNumeric: true,
    text: (row) => String(row[key]),
  });
  const mass = (key: 'mass' | 'totalMass', heading: string): Column => ({
    key,
    heading,
    unit: massUnitFor(unit),
    isNumeric: true,
    text: (row) =>
      formatKnown(row[key], row.withoutMass, (value) => formatMass(value, unit, value * coarser)),
  });
  const volume = (key: 'volume' | 'totalVolume', heading: string): Column => ({
    key,
    heading,
    unit: unitSymbol(unit, 3),
    isNumeric: true,
    text: (row) =>
      formatKnown(row[key], row.withoutVolume, (value) => formatNumber(value, unit, 3, value * coarser)),
  });
  return [
    { key: 'number', heading: 'No.', isNumeric: false, text: (row) => row.number },
    {
      key: 'name',
      heading: 'Name',
      isNumeric: false,
      text: (row) => row.name + (row.mirrored ? ' (mirrored)' : ''),
    },
    count('quantity', 'Qty'),
    ...(options.indented ? [count('totalQuantity', 'Total qty')] : []),
    ...words('partNumber', 'Part number'),
    ...words('type', 'Type'),
    ...words('material', 'Material'),
    mass('mass', 'Mass'),
    mass('totalMass', 'Total mass'),
    volume('volume', 'Volume'),
    volume('totalVolume', 'Total volume'),
  ];
}
