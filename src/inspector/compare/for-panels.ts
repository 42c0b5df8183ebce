/** What the panels need of a comparison. It is apart from `index.ts`, which is in the first download. */
export { MAP_COLORS } from '../../model/state/blend';
export { CHANGE_KINDS, type ChangeKind } from '../../review/compare/change';
export { CHANGE_COLORS, chiefKind, type Look } from '../../review/compare/view/casting';
export { formatTurn, phrasesOf, type ChangeInfo } from '../../review/compare/view/describe';
export { project } from '../../geometry/view';
