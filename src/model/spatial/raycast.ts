import { diagonal } from '../../geometry/box';
import { crossTriangle, pointAlong, type Ray } from '../../geometry/ray';
import { rayRegion } from '../../geometry/region';
import { dot } from '../../geometry/vec3';
import { capsAt, keptSpan } from './caps';
import { isCutOut } from './cutouts';
import { boundsOf, definitionOf, type Model } from '../model';
import type { SpatialIndex } from './spatial-index';
import { frontNormal, hitOn, type SurfaceHit } from './surface-hit';

export interface RayOptions {
  readonly from?: number;
  readonly to?: number;
  /** Tests these meshes only. */
  readonly parts?: readonly number[];
  readonly ignoreCutouts?: boolean;
}

/** Surfaces this close, as a fraction of the larger part's size, coincide: float32 cannot part them. */
export const COINCIDENT = 1e-7;

/** Every crossing of a drawn triangle or a section's cap, nearest first, in float64. */
export function castRay(index: SpatialIndex, ray: Ray, options: RayOptions = {}): SurfaceHit[] {
  const { parts, ignoreCutouts = false } = options;
  const span = keptSpan(index, ray);
  if (!span) return [];
  const [from, to] = [Math.max(span.from, options.from ?? 0), Math.min(span.to, options.to ?? Infinity)];
  if (from > to) return [];
  const hits = crossings(index, ray, { parts, ignoreCutouts, from: Math.max(from, span.facesFrom), to });
  const beyond = (mesh: number): SurfaceHit[] =>
    crossings(index, ray, { parts: [mesh], ignoreCutouts: true, from: span.facesFrom, to: Infinity });
  if (from === span.from) hits.push(...capsAt(index, ray, span, parts, beyond));
  return inStableOrder(index.model, ray, hits);
}

function crossings(
  index: SpatialIndex,
  ray: Ray,
  { from, to, parts, ignoreCutouts }: RayOptions & { from: number; to: number },
): SurfaceHit[] {
  const { model } = index;
  const region = rayRegion(ray, from, to);
  const hits: SurfaceHit[] = [];
  for (const part of parts ?? index.partsIn(region)) {
    for (const placed of index.placedIn(region, part, 'triangles')) {
      const [a, b, c] = placed.corners;
      const crossing = crossTriangle(ray, a, b, c);
      if (!crossing || crossing.distance < from || crossing.distance > to) continue;
      const fromBehind = dot(frontNormal(model, placed), ray.direction) > 0;
      const at = { triangle: placed.element, weights: crossing.weights, fromBehind };
      if (!ignoreCutouts && isCutOut(model, definitionOf(model, part)!.mesh, at)) continue;
      hits.push(hitOn(model, placed, ray, pointAlong(ray, crossing.distance), crossing.distance));
    }
  }
  return hits;
}

/**
 * Rounding would decide between coincident faces, and differently at each pixel. Instead a face that looks
 * at the viewer comes first, then the smaller part, then the lower id.
 */
function inStableOrder(model: Model, ray: Ray, hits: SurfaceHit[]): SurfaceHit[] {
  const sizeOf = (hit: SurfaceHit): number => diagonal(boundsOf(model, hit.part));
  const leaving = (hit: SurfaceHit): number => Number(dot(hit.normal, ray.direction) > 0);
  const layers: SurfaceHit[][] = [];
  for (const hit of hits.sort((a, b) => a.distance - b.distance)) {
    const layer = layers.at(-1);
    if (layer && hit.distance - layer[0].distance <= COINCIDENT * Math.max(sizeOf(hit), sizeOf(layer[0])))
      layer.push(hit);
    else layers.push([hit]);
  }
  return layers.flatMap((layer) =>
    layer.sort((a, b) => leaving(a) - leaving(b) || sizeOf(a) - sizeOf(b) || a.part - b.part),
  );
}
