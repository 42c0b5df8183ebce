import Papa from 'papaparse';
import { asLines } from '../model/plain-text';
import { inRanges, type Steps } from '../model/steps';
import { LENGTH_UNITS, type LengthUnit } from '../model/units';

export type Cell = string | number | boolean | null | undefined;

export interface CsvOptions {
  /** With semicolons between the cells, as Excel expects where that is how numbers are written. */
  readonly decimalComma?: boolean;
  /** Of lengths and volumes, and of masses as it suits that. By default all is in SI units. */
  readonly unit?: LengthUnit;
}

const ROWS_AT_ONCE = 200;
/** Papa Parse takes one of these for text, though it is a number. */
const WITH_DECIMAL_COMMA = /^-?\d+,\d+(e[+-]\d+)?$/;
/** A spreadsheet runs a cell that starts so. Some trim it first, and some take the full-width signs too. */
const FORMULA = new RegExp(`(?!${WITH_DECIMAL_COMMA.source})^([\\t\\r]|\\s*[=+\\-@＝＋－＠])`);
/** Without it, Excel reads the file in the system's code page. */
const BYTE_ORDER_MARK = '\ufeff';

export function metresPer(unit: LengthUnit): number {
  if (!Object.hasOwn(LENGTH_UNITS, unit))
    throw new TypeError(`A unit is one of ${Object.keys(LENGTH_UNITS).join(', ')}.`);
  return LENGTH_UNITS[unit];
}

/** Beyond six digits, a figure that was taken from meshes is the rounding of their float32 vertices. */
export function meshFigure(value: number): number {
  return Number(value.toPrecision(6));
}

/** LibreOffice splits at every kind of separator, which would start a new cell within a name. */
function needsQuotes(cell: unknown): boolean {
  return typeof cell === 'string' && /[,;\t]/.test(cell) && !WITH_DECIMAL_COMMA.test(cell);
}

/** Text stays text in a spreadsheet. With decimal commas there are semicolons between the cells. */
export function* writingCsv<Row>(
  headings: readonly string[],
  rows: readonly Row[],
  cellsOf: (row: Row) => Cell[],
  decimalComma: boolean,
): Steps<string> {
  const written = (cell: Cell): unknown => {
    if (typeof cell === 'string') return asLines(cell);
    if (typeof cell !== 'number') return cell;
    const rounded = Number(cell.toPrecision(12));
    return decimalComma && String(rounded).includes('.') ? String(rounded).replace('.', ',') : rounded;
  };
  let [text, isAscii] = ['', true];
  const write = (lines: unknown[][]): void => {
    const run = Papa.unparse(lines, {
      delimiter: decimalComma ? ';' : ',',
      quotes: needsQuotes,
      escapeFormulae: FORMULA,
    });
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
