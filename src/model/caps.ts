import { pointAlong, type Ray } from '../geometry/ray';
import { rayRegion, type RaySpan } from '../geometry/region';
import { dot, scale } from '../geometry/vec3';
import { definitionOf, kindOf, NONE, type Model } from './model';
import type { SurfaceHit } from './raycast';
import type { SpatialIndex } from './spatial-index';
import { meshesUnder } from './tree';

/** The row of the solid that a mesh bounds: itself, or the part that it closes with others. NONE if it is open. */
export function solidOf(model: Model, mesh: number): number {
  const parent = model.parts.parent[mesh];
  if (model.parts.joinedSolids.has(parent)) return parent;
  return 'signedVolume' in definitionOf(model, mesh)!.solid && kindOf(model, mesh) !== 'annotation'
    ? mesh
    : NONE;
}

/**
 * Where a ray enters what a section keeps, a hit on each solid that holds that point. Such a solid is crossed an odd
 * number of times beyond it, which is how the GPU finds caps too. `crossingsOf` ignores the section.
 */
export function capsAt(
  index: SpatialIndex,
  ray: Ray,
  { from, entry }: RaySpan,
  meshes: readonly number[] | undefined,
  crossingsOf: (mesh: number) => SurfaceHit[],
): SurfaceHit[] {
  if (!entry) return [];
  const { model } = index;
  const caps = new Map<number, SurfaceHit | null>();
  const hasJoined = model.parts.joinedSolids.size > 0;
  // The pieces of a joined solid need not have the point in their own boxes.
  for (const mesh of meshes ?? index.partsIn(rayRegion(ray, from, hasJoined ? Infinity : from), true)) {
    const solid = solidOf(model, mesh);
    if (solid === NONE || caps.has(solid)) continue;
    const isInside = distinctCrossings(ray, meshesUnder(model, [solid]).flatMap(crossingsOf)) % 2 === 1;
    const hit = {
      part: mesh,
      point: pointAlong(ray, from),
      normal: scale(entry.normal, -1),
      face: null,
      distance: from,
    };
    caps.set(solid, isInside ? hit : null);
  }
  return [...caps.values()].filter((hit) => hit !== null);
}

/** A ray through an edge meets both of its triangles, which is one crossing. */
function distinctCrossings(ray: Ray, hits: SurfaceHit[]): number {
  const leaves = (hit: SurfaceHit): boolean => dot(hit.normal, ray.direction) > 0;
  const isRepeat = (hit: SurfaceHit, at: number): boolean =>
    hits.some(
      (other, otherAt) =>
        otherAt < at &&
        leaves(other) === leaves(hit) &&
        Math.abs(hit.distance - other.distance) <= 1e-9 * hit.distance,
    );
  return hits.filter((hit, at) => !isRepeat(hit, at)).length;
}
