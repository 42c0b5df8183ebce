export type { ExplodeSnapshot } from '../../review/section/explode-state';
export {
  isCutting,
  type CutBox,
  type CutPlane,
  type SectionSnapshot,
} from '../../review/section/section-state';
export { ExplodeApi } from './explode-api';
export { SectionApi } from './section-api';
export { MOST_PLANES } from '../../model/state/section';
export { nearestAxis } from '../../review/section/planes';
