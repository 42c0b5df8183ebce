import Papa from 'papaparse';
import type { Steps } from '../../model/steps';
import type { BomRow } from './rows';
import type { BomTable } from './table';

export interface CsvOptions {
  /** With semicolons between the cells, as Excel expects where that is how numbers are written. */
  readonly decimalComma?: boolean;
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

/** An unknown figure is an empty cell, and the row's note says why. */
export function* bomCsv({ rows, order }: BomTable, { decimalComma = false }: CsvOptions = {}): Steps<string> {
  const cellOf = (row: BomRow, field: keyof BomRow): unknown => {
    const value = row[field];
    // Excel would take 1.2 for a date, and 1.10 for 1.1.
    if (field === 'number') return row.level > 0 ? row.number.replaceAll('.', '_') : row.number;
    if (typeof value !== 'number') return value;
    const digits = String(Number(value.toPrecision(12)));
    return decimalComma ? digits.replace('.', ',') : digits;
  };
  const write = (lines: unknown[][]): string =>
    `${Papa.unparse(lines, { delimiter: decimalComma ? ';' : ',', escapeFormulae: FORMULA })}\r\n`;
  let [text, isAscii] = [write([[...FIELDS, ...Object.keys(UNITS)]]), true];
  for (let at = 0; at < order.length; at += ROWS_AT_ONCE) {
    const run = write(
      order
        .slice(at, at + ROWS_AT_ONCE)
        .map((index) => [...FIELDS.map((field) => cellOf(rows[index], field)), ...Object.values(UNITS)]),
    );
    isAscii &&= !/\P{ASCII}/u.test(run);
    text += run;
    yield;
  }
  return isAscii ? text : BYTE_ORDER_MARK + text;
}
