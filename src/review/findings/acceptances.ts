import type { Review } from './review';

/** How many pairs of parts the review accepts. */
export function countAccepted(review: Review): number {
  return review.itemsOf('acceptance').reduce((sum, { pairs }) => sum + pairs.length, 0);
}
