import { distanceAlong } from '../geometry/ray';
import type { Vec3 } from '../geometry/vec3';
import { depthOf, pixelSizeAt, project, rayThrough, type View } from '../geometry/view';
import { edgesNear, type FeatureRef } from '../model/spatial/feature-queries';
import { definitionOf } from '../model/model';
import { castRay } from '../model/spatial/raycast';
import type { SpatialIndex } from '../model/spatial/spatial-index';
import type { Hit, Probe } from './detectors';

/** An edge takes a click from this far, in CSS pixels. */
const EDGE_REACH = { mouse: 5, pen: 5, touch: 12, host: 0 };
/** An edge counts as hidden when it lies this many pixels' worth behind a surface. */
const HIDDEN_DEPTH = 0.5;

/** The CAD edge beside a hit, or else the face that it is on. Null on a mesh that has neither. */
export function featureAtHit(
  index: SpatialIndex,
  { screen, source }: Probe,
  hit: Hit | null,
): FeatureRef | null {
  const part = hit?.mesh;
  if (part === undefined || typeof hit?.face !== 'number' || !definitionOf(index.model, part)?.features)
    return null;
  const view = screen?.view;
  const reach = view ? EDGE_REACH[source] * view.pixelRatio * pixelSizeAt(view, depthOf(view, hit.point)) : 0;
  const edge =
    view && edgesNear(index.model, part, hit.point, reach).find(({ point }) => isSeen(index, view, point));
  return edge ? { part, kind: 'edge', index: edge.index } : { part, kind: 'face', index: hit.face };
}

/** On a thin sheet, the far side's edges are within reach too. */
function isSeen(index: SpatialIndex, view: View, point: Vec3): boolean {
  const at = project(view, point);
  if (!at) return false;
  const ray = rayThrough(view, at);
  return (
    castRay(index, ray, {
      to: distanceAlong(ray, point) - HIDDEN_DEPTH * pixelSizeAt(view, depthOf(view, point)),
    }).length === 0
  );
}
