/** A seeded source of numbers from 0 to 1, so that a failing case can be run again. */
export function seededRandom(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  const next = () => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return ((state ^ (state >>> 16)) >>> 0) / 2 ** 32;
  };
  const between = (low, high) => low + (high - low) * next();
  return { next, between, vector: (reach) => [0, 1, 2].map(() => between(-reach, reach)) };
}
