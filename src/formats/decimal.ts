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
 * The float64 nearest to (head * 10^tailDigits + tail) / 10^places, where head and tail have up to nine digits. NaN
 * where that takes the slow way: for very many places, and too near a tie to tell.
 */
export function decimalOf(head: number, tail: number, tailDigits: number, places: number): number {
  if (places >= POWERS_OF_TEN.length) return NaN;
  const divisor = POWERS_OF_TEN[places];
  // This product is exact, since its odd part is under 10^9 * 5^9.
  const shifted = head * POWERS_OF_TEN[tailDigits];
  const whole = shifted + tail;
  const quotient = whole / divisor;
  if (whole <= Number.MAX_SAFE_INTEGER) return quotient;
  // CAD programs write 16 or 17 digits, which one float64 cannot hold, so add back what the sum and the division lost.
  const lost = whole - quotient * divisor - productError(quotient, divisor) + (tail - (whole - shifted));
  const correction = lost / divisor;
  const result = quotient + correction * (1 + 1e-9);
  return result === quotient + correction * (1 - 1e-9) ? result : NaN;
}

const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
/** As C libraries print them: nan, -inf, 1.#QNAN, -1.#IND. */
const NOT_FINITE = /^[+-]?(nan|inf|1\.#)/i;

/** The slow way, for exponents and oddities. A blank is 0, as in AutoCAD. Null if it is no number at all. */
export function parseDecimal(written: string): number | null {
  const text = written.trim().replace(',', '.');
  if (text === '' || DECIMAL.test(text)) return Number(text);
  return NOT_FINITE.test(text) ? NaN : null;
}
