import Papa from 'papaparse';
import { inRanges, type Steps } from '../model/steps';
import { LENGTH_UNITS, type LengthUnit } from '../model/units';

export type Cell = string | number | boolean | null | undefined;

const ROWS_AT_ONCE = 200;
/** A spreadsheet runs a cell that starts so, even one of several lines, unless it is a negative number with a decimal comma. */
const FORMULA = /^(?!-\d+,\d+(e[+-]\d+)?$)[=+\-@\t\r]/;
/** Without it, Excel reads the file in the system's code page. */
const BYTE_ORDER_MARK = '\ufeff';

export function metresPer(unit: LengthUnit): number {
  if (!Object.hasOwn(LENGTH_UNITS, unit))
    throw new TypeError(`A unit is one of ${Object.keys(LENGTH_UNITS).join(', ')}.`);
  return LENGTH_UNITS[unit];
}

/** Text stays text in a spreadsheet. With decimal commas there are semicolons between the cells. */
export function* writingCsv<Row>(
  headings: readonly string[],
  rows: readonly Row[],
  cellsOf: (row: Row) => Cell[],
  decimalComma: boolean,
): Steps<string> {
  const written = (cell: Cell): unknown => {
    if (typeof cell !== 'number') return cell;
    const rounded = Number(cell.toPrecision(12));
    return decimalComma && String(rounded).includes('.') ? String(rounded).replace('.', ',') : rounded;
  };
  let [text, isAscii] = ['', true];
  const write = (lines: unknown[][]): void => {
    const run = Papa.unparse(lines, { delimiter: decimalComma ? ';' : ',', escapeFormulae: FORMULA });
    isAscii &&= !/\P{ASCII}/u.test(run);
    text += `${run}\r\n`;
  };
  write([[...headings]]);
  yield* inRanges(
    rows.length,
    (from, to) => write(rows.slice(from, to).map((row) => cellsOf(row).map(written))),
    ROWS_AT_ONCE,
  );
  return isAscii ? text : BYTE_ORDER_MARK + text;
}
