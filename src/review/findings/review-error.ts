export type ReviewErrorCode =
  'not-a-review' | 'damaged' | 'newer' | 'too-large' | 'nothing-open' | 'unsupported';

/** Why a review could not be imported or exported. The present review is as it was. */
export class ReviewError extends Error {
  override readonly name = 'ReviewError';

  constructor(
    readonly code: ReviewErrorCode,
    message: string,
  ) {
    super(message);
  }
}
