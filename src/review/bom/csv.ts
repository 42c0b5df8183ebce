import Papa from 'papaparse';
import type { Steps } from '../../model/steps';
import { LENGTH_UNITS, type LengthUnit } from '../../model/units';
import { MASS_UNITS } from './density-text';
import { massUnitFor } from './format';
import type { BomRow } from './rows';
import type { BomTable } from './table';

export interface CsvOptions {
  /** With semicolons between the cells, as Excel expects where that is how numbers are written. */
  readonly decimalComma?: boolean;
  /** Gives volumes and masses as the panel does for this unit, and names the units in the headings. Otherwise all is SI. */
  readonly unit?: LengthUnit;
}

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
const ROWS_AT_ONCE = 200;
/** A spreadsheet runs a cell that starts so, even one of several lines. */
const FORMULA = /^[=+\-@\t\r]/;
/** Without it, Excel reads the file in the system's code page. */
const BYTE_ORDER_MARK = '\ufeff';

/** By field, the symbol of its unit and that unit's size in SI. */
function measuresFor(unit: LengthUnit): Partial<Record<keyof BomRow, readonly [string, number]>> {
  if (!Object.hasOwn(LENGTH_UNITS, unit))
    throw new TypeError(`A unit is one of ${Object.keys(LENGTH_UNITS).join(', ')}.`);
  const volume = [`${unit}3`, LENGTH_UNITS[unit] ** 3] as const;
  const mass = [massUnitFor(unit), MASS_UNITS[massUnitFor(unit)]] as const;
  return { volume, mass, totalVolume: volume, totalMass: mass, density: [UNITS.densityUnit, 1] };
}

/** An unknown figure is an empty cell, and the row's note says why. */
export function* bomCsv(
  { rows, order }: BomTable,
  { decimalComma = false, unit }: CsvOptions = {},
): Steps<string> {
  const measures = unit === undefined ? {} : measuresFor(unit);
  const unitCells: Record<string, string> = unit === undefined ? UNITS : {};
  const headings = FIELDS.map((field) => (measures[field] ? `${field} (${measures[field][0]})` : field));
  const cellOf = (row: BomRow, field: keyof BomRow): unknown => {
    const value = row[field];
    // Excel would take 1.2 for a date, and 1.10 for 1.1.
    if (field === 'number') return row.level > 0 ? row.number.replaceAll('.', '_') : row.number;
    if (typeof value !== 'number') return value;
    const digits = String(Number((value / (measures[field]?.[1] ?? 1)).toPrecision(12)));
    return decimalComma ? digits.replace('.', ',') : digits;
  };
  const write = (lines: unknown[][]): string =>
    `${Papa.unparse(lines, { delimiter: decimalComma ? ';' : ',', escapeFormulae: FORMULA })}\r\n`;
  let [text, isAscii] = [write([[...headings, ...Object.keys(unitCells)]]), true];
  for (let at = 0; at < order.length; at += ROWS_AT_ONCE) {
    const run = write(
      order
        .slice(at, at + ROWS_AT_ONCE)
        .map((index) => [...FIELDS.map((field) => cellOf(rows[index], field)), ...Object.values(unitCells)]),
    );
    isAscii &&= !/\P{ASCII}/u.test(run);
    text += run;
    yield;
  }
  return isAscii ? text : BYTE_ORDER_MARK + text;
}
