/** All that the page's panels may use. */
export { EXTENSIONS, formatByName } from '../formats/catalog';
export type { FileAtPath, Source } from '../formats/worker/job';
export type { LoadStatus } from '../formats/worker/load-queue';
export { diagonal, size } from '../geometry/box';
export type { Vec3 } from '../geometry/vec3';
export type { ScreenPoint } from '../geometry/view';
export { cssColor } from '../model/color';
export { INK, type Drawing } from '../model/drawing/drawing';
export { countTypes, drawingInfo } from '../model/drawing/drawing-info';
export { nameOfEntity, type EntityInfo } from '../model/drawing/entity-info';
export { lengthOfEntity, type EntityMeasure } from '../model/drawing/entity-measures';
export type { EntityPick } from '../model/drawing/entity-selection';
export type { OpenDrawing } from '../model/drawing/open-drawings';
export { searchTexts, type TextMatch } from '../model/drawing/text-search';
export { LatestJob } from '../model/jobs';
export { kindOf, NONE, type Model, type PartKind } from '../model/model';
export { explain } from '../model/failures';
export type { FeatureInfo } from '../model/spatial/feature-queries';
export type { LegendEntry } from '../model/facts/legend';
export type { Coordinates } from '../model/files/coordinates';
export {
  GROUP_KEYS,
  grouping,
  namingProperties,
  type GroupKey,
  type ValueGroup,
} from '../model/facts/grouping';
export { Options } from '../model/state/options';
export { describing, materialsOf, type MaterialInfo, type PartInfo } from '../model/facts/part-info';
export { searching } from '../model/facts/search';
export { Signal } from '../model/signal';
export { atOnce, forEach, inRanges, pauseIfMany, type Steps } from '../model/steps';
export { counting, totalling, type Totals } from '../model/facts/totals';
export { childrenOf, lineageOf, measuredUnder, meshesUnder, namedParts, ownerOf } from '../model/tree';
export {
  unitSymbolFor,
  formatDrawingNumber,
  formatMapNumber,
  formatNumber,
  formatQuantity,
  formatSize,
  LENGTH_UNITS,
  unitSuiting,
  type LengthUnit,
} from '../model/units';
export type { SelectionBox } from '../navigation/input-router';
export type { StandardView } from '../navigation/pose';
export type { NavigationSettings } from '../navigation/settings';
export type { ClickCycle } from '../picking/click-cycle';
export type { Display } from '../render/display';
export { Inspector } from './inspector';
export type { Arrangement } from './sheet/sheet-wiring';
export type { MenuRequest } from './wiring';
