import type { Machine } from './browser';
import { formatGltfReport, type GltfReport } from './gltf/report';
import { formatStepReport, type StepReport } from './step/report';

/** `--json` prints this as it is. */
export interface Report {
  readonly machine: Machine;
  readonly gltf?: GltfReport;
  readonly step?: StepReport;
}

export function formatReport({ machine, gltf, step }: Report): string {
  return [
    `Chromium ${machine.chromium}, GPU ${machine.gpu}, ${machine.cores} cores, ${machine.platform}`,
    ...(gltf ? [formatGltfReport(gltf)] : []),
    ...(step ? [formatStepReport(step)] : []),
  ].join('\n\n');
}
