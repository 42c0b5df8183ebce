import type { ViewerId } from '../protocol';
import { APP_PAGE, BLANK_PAGE } from '../server';

export interface ViewerEntry {
  readonly id: ViewerId;
  readonly label: string;
  readonly page: string;
  readonly picksOn: 'GPU' | 'CPU';
  /** A peer tuned away from its defaults. It runs only when `--only` names it. */
  readonly optional?: boolean;
}

/** Each has an adapter in `page/viewers/`. */
export const VIEWERS: readonly ViewerEntry[] = [
  { id: 'partscope', label: 'Partscope', page: APP_PAGE, picksOn: 'GPU' },
  { id: 'three', label: 'three.js', page: BLANK_PAGE, picksOn: 'CPU' },
  { id: 'three-unsorted', label: 'three.js, unsorted', page: BLANK_PAGE, picksOn: 'CPU', optional: true },
  { id: 'xeokit', label: 'xeokit', page: BLANK_PAGE, picksOn: 'GPU' },
  { id: 'babylon', label: 'Babylon.js', page: BLANK_PAGE, picksOn: 'GPU' },
];
