import { MEGABYTE } from '../files';

/** Below this, opening is mostly fixed costs, and there is no target. */
export const SMALLEST_BYTES = 0.5 * MEGABYTE;
export const LARGE_BYTES = 20 * MEGABYTE;

export function isStepPath(path: string): boolean {
  return /\.(step|stp)$/i.test(path);
}
