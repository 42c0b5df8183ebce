/** Returns numbers in [0, 1). */
export type Random = () => number;

/** A 32-bit linear congruential generator: the same numbers on every machine. */
export function seededRandom(seed: number): Random {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

export function between(random: Random, min: number, max: number): number {
  return min + (max - min) * random();
}
