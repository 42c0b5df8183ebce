import type { Dice } from '../dice';

// prettier-ignore
const EDGE_CASES = [
  0, 0, -1, 1, 2, 3, 0.5, 255, 32767, 65536, 1e6, 1e9, 2 ** 31, 2 ** 32, 2 ** 53, 1e19, 1e38, 1e150, 1e308, -1e308,
  1e-9, 1e-160, 5e-324, Infinity, NaN,
];

/** A number at the edge of what is possible, or one near to the true one. */
export function wrongNumber(value: number, dice: Dice): number {
  return dice.chance(0.6)
    ? dice.pick(EDGE_CASES)
    : dice.pick([-value, value + 1, value - 1, value * 2, value * 1000, value / 1000]);
}

/** Infinity is written as a number that overflows, which every syntax allows. */
export function written(value: number): string {
  return String(value).replace('Infinity', '1e999');
}
