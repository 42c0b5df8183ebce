import { formatNumber, unitSymbol, type LengthUnit } from '../../model/units';
import { formatKnown, formatMass, massUnitFor } from './format';
import type { BomRow } from './rows';
import type { SortKey } from './table';

/** One column of a bill as people read it, on the page or in a terminal. */
export interface Column {
  readonly key: SortKey;
  readonly heading: string;
  /** Only for a column of measures. */
  readonly unit?: string;
  readonly isNumeric: boolean;
  readonly text: (row: BomRow) => string;
}

/** A column of words is left out where it would say nothing that the name does not. */
export function columnsFor(rows: readonly BomRow[], unit: LengthUnit): Column[] {
  const words = (key: 'partNumber' | 'type' | 'material', heading: string): Column[] =>
    rows.some((row) => row[key] !== '' && row[key] !== row.name)
      ? [{ key, heading, isNumeric: false, text: (row) => row[key] }]
      : [];
  const mass = (key: 'mass' | 'totalMass', heading: string): Column => ({
    key,
    heading,
    unit: massUnitFor(unit),
    isNumeric: true,
    text: (row) => formatKnown(row[key], row.withoutMass, (value) => formatMass(value, unit)),
  });
  const volume = (key: 'volume' | 'totalVolume', heading: string): Column => ({
    key,
    heading,
    unit: unitSymbol(unit, 3),
    isNumeric: true,
    text: (row) => formatKnown(row[key], row.withoutVolume, (value) => formatNumber(value, unit, 3)),
  });
  return [
    { key: 'number', heading: 'No.', isNumeric: false, text: (row) => row.number },
    {
      key: 'name',
      heading: 'Name',
      isNumeric: false,
      text: (row) => row.name + (row.mirrored ? ' (mirrored)' : ''),
    },
    { key: 'quantity', heading: 'Qty', isNumeric: true, text: (row) => String(row.quantity) },
    ...words('partNumber', 'Part number'),
    ...words('type', 'Type'),
    ...words('material', 'Material'),
    mass('mass', 'Mass'),
    mass('totalMass', 'Total mass'),
    volume('volume', 'Volume'),
    volume('totalVolume', 'Total volume'),
  ];
}
