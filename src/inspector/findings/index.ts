export { STATUS_COLORS, STATUS_NAMES, STATUSES, type Status } from '../../review/findings/constants';
export { formatDate } from '../../review/findings/dates';
export type { ImportSummary } from '../../review/findings/import-plan';
export { titleOf, type Note } from '../../review/findings/notes';
export { isCovered, placeInView } from '../../review/findings/pin-sight';
export type { NotePlace } from './notes-api';
export { PIN_SIZE } from './pictures';
export { ReviewApi } from './review-api';
export type { Restoration } from './restorer';
