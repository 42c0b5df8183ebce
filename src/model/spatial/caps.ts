import { pointAlong, type Ray } from '../../geometry/ray';
import { rayRegion, spanIn, type RaySpan } from '../../geometry/region';
import { dot, scale } from '../../geometry/vec3';
import { NONE } from '../model';
import { solidOf } from './cut-solids';
import type { SpatialIndex } from './spatial-index';
import { meshesUnder } from '../tree';
import type { SurfaceHit } from './surface-hit';

/** A section cuts deeper by this share of the distance to it, so that a face which lies in its plane is surely gone. */
export const CUT_SLACK = 2e-6;

/** The distances between which a ray can meet faces, and where a cap would be; null if it misses what is kept. */
export function keptSpan(index: SpatialIndex, ray: Ray): (RaySpan & { readonly facesFrom: number }) | null {
  const span = spanIn(index.presence.kept(), ray);
  const slope = span?.entry ? dot(span.entry.normal, ray.direction) : 1;
  return (
    span && {
      from: span.from,
      to: span.to,
      entry: span.entry,
      facesFrom: span.from * (1 + CUT_SLACK / slope),
    }
  );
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
