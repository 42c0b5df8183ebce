import { clashSuite } from './clash/suite';
import { compareSuite } from './compare/suite';
import { dxfSuite } from './dxf/suite';
import { gltfSuite } from './gltf/suite';
import { ifcSuite } from './ifc/suite';
import { meshSuite } from './mesh/suite';
import { plantSuite } from './plant/suite';
import { reviewSuite } from './review/suite';
import { stepSuite } from './step/suite';
import type { Suite } from './suite';
import { viewsSuite } from './views/suite';

/** By the name that `--suite` takes, in the order that they run. */
export const SUITES: Readonly<Record<string, Suite>> = {
  gltf: gltfSuite,
  plant: plantSuite,
  review: reviewSuite,
  step: stepSuite,
  dxf: dxfSuite,
  ifc: ifcSuite,
  mesh: meshSuite,
  compare: compareSuite,
  views: viewsSuite,
  clash: clashSuite,
};
