import type { Steps } from '../../model/steps';
import { MASS_UNITS, type LengthUnit } from '../../model/units';
import { metresPer, writingCsv, type Cell, type CsvOptions } from '../csv';
import { massUnitFor } from './format';
import type { BomRow } from './rows';
import type { BomTable } from './table';

const FIELDS: readonly (keyof BomRow)[] = [
  'number',
  'level',
  'name',
  'quantity',
  'partNumber',
  'type',
  'material',
  'mirrored',
  'volume',
  'mass',
  'totalQuantity',
  'totalVolume',
  'totalMass',
  'density',
  'densityFrom',
  'accuracy',
  'note',
];
const UNITS = { volumeUnit: 'm3', massUnit: 'kg', densityUnit: 'kg/m3' };

/** By field, the symbol of its unit and that unit's size in SI. */
function measuresFor(unit: LengthUnit): Partial<Record<keyof BomRow, readonly [string, number]>> {
  const volume = [`${unit}3`, metresPer(unit) ** 3] as const;
  const mass = [massUnitFor(unit), MASS_UNITS[massUnitFor(unit)]] as const;
  return { volume, mass, totalVolume: volume, totalMass: mass, density: [UNITS.densityUnit, 1] };
}

/** An unknown figure is an empty cell, and the row's note says why. A `unit` is named in the headings, and SI in cells. */
export function* bomCsv(
  { rows, order }: BomTable,
  { decimalComma = false, unit }: CsvOptions = {},
): Steps<string> {
  const measures = unit === undefined ? {} : measuresFor(unit);
  const unitCells: Record<string, string> = unit === undefined ? UNITS : {};
  const headings = FIELDS.map((field) => (measures[field] ? `${field} (${measures[field][0]})` : field));
  const cellOf = (row: BomRow, field: keyof BomRow): Cell => {
    const value = row[field] as Cell;
    // Excel would take 1.2 for a date, and 1.10 for 1.1.
    if (field === 'number') return row.level > 0 ? row.number.replaceAll('.', '_') : row.number;
    return typeof value === 'number' ? value / (measures[field]?.[1] ?? 1) : value;
  };
  return yield* writingCsv(
    [...headings, ...Object.keys(unitCells)],
    order,
    (index) => [...FIELDS.map((field) => cellOf(rows[index], field)), ...Object.values(unitCells)],
    decimalComma,
  );
}
