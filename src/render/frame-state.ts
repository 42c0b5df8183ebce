import { boxAround, gap } from '../geometry/box';
import { AXES, type Vec3 } from '../geometry/vec3';
import { project, type View } from '../geometry/view';
import { showsEdges } from './display';
import type { FrameValues } from './frame-values';
import type { Layers } from './layers';
import { PALETTES } from './palette';
import type { Content, Shot } from './part-group';

export interface FrameState {
  readonly view: View;
  readonly pivot: Vec3;
  readonly pivotOpacity: number;
}

export function shotOf({ workspace }: Content, view: View, layers: Layers): Shot {
  const nearPlaneReach = view.near * (1 + view.pixelScale * (view.width + view.height));
  const isFromOutside = view.orthographic || gap(workspace.bounds, boxAround(view.eye, nearPlaneReach)) > 0;
  return { layers, isCut: workspace.section.kept.length > 0, isFromOutside };
}

export function valuesOf(
  { workspace, display }: Content,
  { view, pivot, pivotOpacity }: FrameState,
  detail: number,
): FrameValues {
  const pivotOnScreen = project(view, pivot);
  const [red, green, blue, alpha] = PALETTES[display.theme].ghost;
  // A line of sight meets about the cube root of the parts, so in a large model each layer must be fainter.
  const thinning = Math.max(0.25, Math.min(1, 10 / Math.cbrt(workspace.model.parts.count)));
  return {
    view,
    detail,
    kept: workspace.section.kept,
    explode: workspace.drawn.explosion?.amount ?? 0,
    worldUp: AXES['xyz'.indexOf(workspace.model.upAxis)],
    // Where faces make no room for them, the highlight's edges must rise further.
    edgeLift: showsEdges(display) ? 0.2 : 1,
    pivot: pivotOnScreen && { ...pivotOnScreen, opacity: pivotOpacity },
    ghost: [red, green, blue, alpha * thinning],
    antialias: display.antialias,
    hatches: showsEdges(display),
    fade: workspace.blend.fade,
  };
}
