import { boxAround } from '../../geometry/box';
import { closestToPoint, closestToRay } from '../../geometry/closest-point';
import { distanceAlong, type Ray } from '../../geometry/ray';
import { boxRegion, height, touchesElement, type Region } from '../../geometry/region';
import { distance, type Vec3 } from '../../geometry/vec3';
import { ELEMENT_KINDS, type ElementKind } from '../mesh';
import type { SpatialIndex } from './spatial-index';
import { ownerOf } from '../tree';
import { hitOn, type SurfaceHit } from './surface-hit';

function isKept(index: SpatialIndex, point: Vec3): boolean {
  return index.presence.kept().every((half) => height(half, point) >= 0);
}

export interface NearPoint {
  readonly part: number;
  readonly point: Vec3;
  readonly distance: number;
}

/** The closest point of each shown mesh that comes within `reach` of a position, nearest first. */
export function meshesNear(index: SpatialIndex, position: Vec3, reach: number): NearPoint[] {
  const region = boxRegion(boxAround(position, reach));
  const found: NearPoint[] = [];
  for (const part of index.partsIn(region)) {
    let nearest: NearPoint = { part, point: position, distance: Infinity };
    for (const { corners } of ELEMENT_KINDS.flatMap((kind) => index.placedIn(region, part, kind))) {
      const point = closestToPoint(corners, position);
      if (distance(point, position) < nearest.distance && isKept(index, point))
        nearest = { part, point, distance: distance(point, position) };
    }
    if (nearest.distance <= reach) found.push(nearest);
  }
  return found.sort((a, b) => a.distance - b.distance);
}

/** The shown parts that come within `reach` of a position, nearest first. */
export function partsNear(index: SpatialIndex, position: Vec3, reach: number): number[] {
  return [...new Set(meshesNear(index, position, reach).map(({ part }) => ownerOf(index.model, part)))];
}

export interface NearMiss extends SurfaceHit {
  /** How far the point lies from the ray. */
  readonly gap: number;
}

/** Of a mesh's elements in a region about a ray, the point that comes closest to the ray. */
export function nearestMiss(
  index: SpatialIndex,
  ray: Ray,
  region: Region,
  part: number,
  kinds: readonly ElementKind[],
): NearMiss | null {
  let nearest: NearMiss | null = null;
  for (const placed of kinds.flatMap((kind) => index.placedIn(region, part, kind))) {
    if (!touchesElement(region, placed.corners)) continue;
    const { point, gap } = closestToRay(placed.corners, ray);
    if ((!nearest || gap < nearest.gap) && isKept(index, point))
      nearest = { ...hitOn(index.model, placed, ray, point, distanceAlong(ray, point)), gap };
  }
  return nearest;
}
