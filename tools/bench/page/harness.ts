/** The page's side of the benchmark. The runner calls `window.harness` for glTF, and one for each other suite. */

import type { Plan } from '../protocol';
import { dxfHarness } from './dxf/harness';
import { ifcHarness } from './ifc/harness';
import { countDraws, timeFrames, timeOpen, timePicks } from './measures';
import { meshHarness } from './mesh/harness';
import { stepHarness } from './step/harness';
import { startViewer } from './viewers/start';
import type { Viewer } from './viewers/viewer';

let viewer: Viewer;
let plan: Plan;

window.harness = {
  async open(id, givenPlan) {
    plan = givenPlan;
    viewer = await startViewer(id);
    return timeOpen(viewer, plan);
  },
  timeFrames: () => timeFrames(viewer, plan),
  timePicks: () => timePicks(viewer, plan),
  countDraws: () => countDraws(viewer, plan),
};
window.stepHarness = stepHarness;
window.dxfHarness = dxfHarness;
window.ifcHarness = ifcHarness;
window.meshHarness = meshHarness;
