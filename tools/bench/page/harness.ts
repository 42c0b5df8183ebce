/** The page's side of the benchmark. The runner calls `window.harness` for glTF, and one for each other suite. */

import { dxfHarness } from './dxf/harness';
import { gltfHarness } from './gltf/harness';
import { ifcHarness } from './ifc/harness';
import { meshHarness } from './mesh/harness';
import { reviewHarness } from './review/harness';
import { stepHarness } from './step/harness';

window.harness = gltfHarness;
window.reviewHarness = reviewHarness;
window.stepHarness = stepHarness;
window.dxfHarness = dxfHarness;
window.ifcHarness = ifcHarness;
window.meshHarness = meshHarness;
