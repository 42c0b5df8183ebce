/** The package's entry. Importing it defines `<part-scope>`. */
import type { PartScope as Element } from '../ui/element-api';
import { PartScopeElement } from '../ui/part-scope';

export { ImportError, type ImportErrorCode } from '../formats/import-error';
export type { Source } from '../formats/worker/job';
export type { Vec3 } from '../geometry/vec3';
export { Inspector, type PickResult } from '../inspector/inspector';
export type { PartInfo } from '../model/facts/part-info';
export type { Detector, Hit } from '../picking/detectors';
export type { Target } from '../picking/targets';
export type { Display } from '../render/display';
export type { PartScopeEventMap } from '../ui/element-api';

export type PartScope = Element;
export const PartScope: new () => PartScope = PartScopeElement;

declare global {
  interface HTMLElementTagNameMap {
    'part-scope': PartScope;
  }
}
