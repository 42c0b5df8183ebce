export function mix(from: number, to: number, fraction: number): number {
  return from + (to - from) * fraction;
}

/** From 0 to 1, starting and ending at rest. */
export function easeInOut(fraction: number): number {
  return fraction * fraction * (3 - 2 * fraction);
}

/** What is left of a gap that closes by the same share in equal times, however they are cut into frames. */
export function remainderAfter(elapsed: number, timeConstant: number): number {
  return Math.exp(-elapsed / timeConstant);
}
