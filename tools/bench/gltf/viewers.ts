import type { ViewerId } from '../protocol';
import { APP_PAGE, BLANK_PAGE } from '../server';

export interface ViewerEntry {
  readonly id: ViewerId;
  readonly label: string;
  readonly page: string;
  /** A peer tuned away from its defaults. It runs only when `--only` names it. */
  readonly optional?: boolean;
}

export const PARTSCOPE: ViewerEntry = { id: 'partscope', label: 'Partscope', page: APP_PAGE };

/** Each has an adapter in `page/viewers/`. */
export const VIEWERS: readonly ViewerEntry[] = [
  PARTSCOPE,
  { id: 'three', label: 'three.js', page: BLANK_PAGE },
  { id: 'three-unsorted', label: 'three.js, unsorted', page: BLANK_PAGE, optional: true },
  { id: 'xeokit', label: 'xeokit', page: BLANK_PAGE },
  { id: 'xeokit-dtx', label: 'xeokit, data textures', page: BLANK_PAGE, optional: true },
  { id: 'xeokit-culled', label: 'xeokit, culled', page: BLANK_PAGE, optional: true },
  { id: 'babylon', label: 'Babylon.js', page: BLANK_PAGE },
];
