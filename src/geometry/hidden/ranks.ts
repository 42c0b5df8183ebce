const DIGIT_BITS = 14;
const DIGIT_MASK = (1 << DIGIT_BITS) - 1;
/** Keys are whole numbers below this. */
export const KEY_RANGE = 2 ** (2 * DIGIT_BITS);

/** The place of each key in rising order. A radix sort, in linear time. */
export function ranksOf(keys: Uint32Array): Uint32Array {
  const [nextLow, nextHigh] = [startsOfDigits(keys, 0), startsOfDigits(keys, DIGIT_BITS)];
  const byLowDigit = new Uint32Array(keys.length);
  for (let at = 0; at < keys.length; at++) byLowDigit[nextLow[keys[at] & DIGIT_MASK]++] = at;
  const ranks = new Uint32Array(keys.length);
  for (let place = 0; place < keys.length; place++) {
    const at = byLowDigit[place];
    ranks[at] = nextHigh[keys[at] >>> DIGIT_BITS]++;
  }
  return ranks;
}

/** For each value of a digit, how many keys have a lower one. */
function startsOfDigits(keys: Uint32Array, shift: number): Uint32Array {
  const starts = new Uint32Array(DIGIT_MASK + 2);
  for (let at = 0; at < keys.length; at++) starts[((keys[at] >>> shift) & DIGIT_MASK) + 1]++;
  for (let digit = 1; digit < starts.length; digit++) starts[digit] += starts[digit - 1];
  return starts;
}
