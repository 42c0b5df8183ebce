import { halfSpace, type Region } from '../geometry/region';
import { addScaled, scale } from '../geometry/vec3';
import {
  depthOf,
  pixelSizeAt,
  rayThrough,
  rectAround,
  regionBehind,
  type ScreenPoint,
  type ScreenRect,
  type View,
} from '../geometry/view';
import { firstHit } from '../model/spatial/first-hit';
import { ELEMENT_KINDS } from '../model/mesh';
import type { SpatialIndex } from '../model/spatial/spatial-index';
import type { AddElements } from './draw-list';
import type { GpuModel } from './gpu-model';

/** How far beside its true place a line or a point is drawn, in CSS pixels. */
export const WIRE_REACH = 3;
/** A rasteriser may see what lies this far from a pixel's centre. */
const SNAP = 1 / 8;
const SNAPS = [
  [-SNAP, -SNAP],
  [SNAP, -SNAP],
  [-SNAP, SNAP],
  [SNAP, SNAP],
];
/** So many pixels' worth behind the surface, a line that is drawn on it can still win. */
const DEPTH_SLACK = 8;
const FEW_ELEMENTS = 256;

/** Where the geometry that matters to a pick can be. */
export interface PickReach {
  /** All that lies behind the box. */
  readonly whole: Region;
  readonly triangles: Region;
  /** Holds `triangles`. */
  readonly wires: Region;
}

function widened({ left, top, right, bottom }: ScreenRect, margin: number): ScreenRect {
  return { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin };
}

/** What covers the centre pixel wins, so nothing far behind it is drawn, however deep the model is. Nor is anything
 * beside it, unless the model has lines or points, which may win elsewhere in the box. */
export function reachOf(
  index: SpatialIndex,
  view: View,
  box: ScreenRect,
  centre: ScreenPoint,
  hasWires: boolean,
): PickReach {
  const deepest = Math.max(
    ...SNAPS.map(([x, y]) => {
      const hit = firstHit(index, rayThrough(view, { x: centre.x + x, y: centre.y + y }));
      return hit ? depthOf(view, hit.point) : Infinity;
    }),
  );
  const end = addScaled(view.eye, view.forward, deepest + DEPTH_SLACK * pixelSizeAt(view, deepest));
  const limit = deepest < Infinity ? [halfSpace(scale(view.forward, -1), end)] : [];
  const whole = regionBehind(view, box);
  const triangles = [
    ...limit,
    ...(limit.length === 0 || hasWires ? whole : regionBehind(view, rectAround(centre, 0.5))),
  ];
  const wires = hasWires
    ? [...limit, ...regionBehind(view, widened(box, WIRE_REACH * view.pixelRatio))]
    : triangles;
  return { whole, triangles, wires };
}

export function addWhatCanTouch(
  add: AddElements,
  gpu: GpuModel,
  index: SpatialIndex,
  reach: PickReach,
): void {
  for (const part of index.partsIn(reach.wires)) {
    for (const kind of ELEMENT_KINDS) {
      const pieces = gpu.piecesOf(part).filter(({ batch }) => batch.kind === kind);
      // Finding some of a few elements would cost more than drawing all.
      const isSmall = pieces.reduce((sum, { count }) => sum + count, 0) <= FEW_ELEMENTS;
      const elements = isSmall
        ? undefined
        : index.elementsIn(kind === 'triangles' ? reach.triangles : reach.wires, part, kind);
      for (const piece of pieces) add(part, piece, elements);
    }
  }
}
