/** For the panel, with which it is downloaded. */
export type { Clash, ClashRequest } from '../../review/clash/clash';
export { listing, SHELVES, type ListedGroup, type Listing, type Shelf } from '../../review/clash/listing';
export { Outline, type OutlineRow } from '../../review/clash/outline';
export type { Verdict } from '../../review/clash/verdicts';
export { finerThan, severityOf } from '../../review/clash/words';
export { labelPlace } from './marks';
export { PAIR_COLORS } from './pair-cast';
