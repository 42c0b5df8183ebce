/** All that a float64 holds exactly. */
export const POWERS_OF_TEN = Float64Array.from({ length: 23 }, (_, power) => Number(`1e${power}`));

/** What rounding took from `a * b`, by Dekker's splitting of each into two halves. */
function productError(a: number, b: number): number {
  const splitA = a * 134217729;
  const splitB = b * 134217729;
  const highA = splitA - (splitA - a);
  const highB = splitB - (splitB - b);
  const lowA = a - highA;
  const lowB = b - highB;
  return highA * highB - a * b + highA * lowB + lowA * highB + lowA * lowB;
}

/**
 * The float64 nearest to (head * 10^tailDigits + tail) / 10^places, for the 16 and 17 digits that CAD programs write
 * and one float64 cannot hold. NaN where it lies too near a tie to tell.
 */
export function longDecimal(head: number, tail: number, tailDigits: number, places: number): number {
  const shift = POWERS_OF_TEN[tailDigits];
  const divisor = POWERS_OF_TEN[places];
  const high = head * shift;
  const low = productError(head, shift) + tail;
  const quotient = high / divisor;
  const correction = (high - quotient * divisor - productError(quotient, divisor) + low) / divisor;
  const result = quotient + correction * (1 + 1e-9);
  return result === quotient + correction * (1 - 1e-9) ? result : NaN;
}

const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
/** As C libraries print them: nan, -inf, 1.#QNAN, -1.#IND. */
const NOT_FINITE = /^[+-]?(nan|inf|1\.#)/i;

/** The slow way, for exponents and oddities. A blank is 0, as in AutoCAD. Null if it is no number at all. */
export function parseDecimal(written: string): number | null {
  const text = written.trim().replace(',', '.');
  if (text === '' || DECIMAL.test(text)) return Number(text);
  return NOT_FINITE.test(text) ? NaN : null;
}
