/** The newest version of the review file. */
export const VERSION = 2;
export const FORMAT_NAME = 'partscope-review';

/** A review file beyond one of these is refused. */
export const REVIEW_LIMITS = { bytes: 256_000_000, items: 20_000, files: 2_000 } as const;

export const STATUSES = ['open', 'in-progress', 'resolved', 'closed'] as const;
export type Status = (typeof STATUSES)[number];

export const STATUS_NAMES: Readonly<Record<Status, string>> = {
  open: 'Open',
  'in-progress': 'In progress',
  resolved: 'Resolved',
  closed: 'Closed',
};

/** White text is legible on each, and none is the selection's blue. */
export const STATUS_COLORS: Readonly<Record<Status, string>> = {
  open: '#c9302c',
  'in-progress': '#a96400',
  resolved: '#1e7d45',
  closed: '#646c79',
};
