import type { Machine } from './browser';
import { formatClashReport, type ClashReport } from './clash/report';
import { formatCompareReport, type CompareReport } from './compare/suite';
import { formatDxfReport, type DxfReport } from './dxf/report';
import { formatGltfReport, type GltfReport } from './gltf/report';
import { formatIfcReport, type IfcReport } from './ifc/report';
import { formatMeshReport, type MeshReport } from './mesh/report';
import { formatPlantReport } from './plant/report';
import type { PlantReport } from './plant/suite';
import { formatReviewReport, type ReviewReport } from './review/report';
import { formatStepReport, type StepReport } from './step/report';
import { formatViewsReport, type ViewsReport } from './views/suite';

/** `--json` prints this as it is. */
export interface Report {
  readonly machine: Machine;
  readonly gltf?: GltfReport;
  readonly plant?: PlantReport;
  readonly review?: ReviewReport;
  readonly step?: StepReport;
  readonly dxf?: DxfReport;
  readonly ifc?: IfcReport;
  readonly mesh?: MeshReport;
  readonly compare?: CompareReport;
  readonly views?: ViewsReport;
  readonly clash?: ClashReport;
}

export function formatReport({
  machine,
  gltf,
  plant,
  review,
  step,
  dxf,
  ifc,
  mesh,
  views,
  compare,
  clash,
}: Report): string {
  return [
    `Chromium ${machine.chromium}, GPU ${machine.gpu}, ${machine.cores} cores, ${machine.platform}`,
    ...(gltf ? [formatGltfReport(gltf)] : []),
    ...(plant ? [formatPlantReport(plant)] : []),
    ...(review ? [formatReviewReport(review)] : []),
    ...(step ? [formatStepReport(step)] : []),
    ...(dxf ? [formatDxfReport(dxf)] : []),
    ...(ifc ? [formatIfcReport(ifc)] : []),
    ...(mesh ? [formatMeshReport(mesh)] : []),
    ...(compare ? [formatCompareReport(compare)] : []),
    ...(views ? [formatViewsReport(views)] : []),
    ...(clash ? [formatClashReport(clash)] : []),
  ].join('\n\n');
}
