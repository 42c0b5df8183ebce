import { apply2 } from '../../geometry/flat/affine2';
import { lerp } from '../../geometry/vec3';
import { project, type ScreenPoint } from '../../geometry/view';
import { drawnPoint, layoutPoint } from '../../review/measure/describe';
import type { SheetAnchor } from '../../review/measure/measurement';
import type { Pinned } from '../../review/measure/readings/reading';
import { toScreen } from '../../sheet/camera';
import type { Wiring } from '../wiring';

/** From a point of a figure, or the middle of two, to CSS pixels. Null if that is behind the eye. */
export type Placer = (from: Pinned, to?: Pinned) => ScreenPoint | null;

export function modelPlacer({ navigator, workspace: { drawn } }: Wiring): Placer {
  const view = navigator.view();
  return (from, to = from) => {
    const at = project(view, lerp(drawnPoint(drawn, from), drawnPoint(drawn, to), 0.5));
    return at && { x: at.x / view.pixelRatio, y: at.y / view.pixelRatio };
  };
}

export function sheetPlacer({ sheet: { navigator } }: Wiring, anchors: readonly SheetAnchor[]): Placer {
  const toPixels = toScreen(navigator.camera, navigator.size());
  return (from, to = from) => {
    const [a, b] = [layoutPoint(anchors, from), layoutPoint(anchors, to)];
    const [x, y] = apply2(toPixels, (a[0] + b[0]) / 2, (a[1] + b[1]) / 2);
    return { x, y };
  };
}
