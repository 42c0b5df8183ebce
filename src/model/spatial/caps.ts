import { pointAlong, type Ray } from '../../geometry/ray';
import { rayRegion, spanIn, type HalfSpace, type RaySpan, type Region } from '../../geometry/region';
import { dot, scale } from '../../geometry/vec3';
import { definitionOf, kindOf, NONE, type Model } from '../model';
import type { SurfaceHit } from './raycast';
import type { SpatialIndex } from './spatial-index';
import { meshesUnder } from '../tree';
import type { Workspace } from '../workspace';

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

/** The row of the solid that a mesh bounds: itself, or the part that it closes with others. NONE if it is open. */
export function solidOf(model: Model, mesh: number): number {
  const parent = model.parts.parent[mesh];
  if (model.parts.joinedSolids.has(parent)) return parent;
  return 'signedVolume' in definitionOf(model, mesh)!.solid && kindOf(model, mesh) !== 'annotation'
    ? mesh
    : NONE;
}

/** The drawn solids whose boxes a plane of the section passes through. */
export function cutSolids(workspace: Workspace, among?: SpatialIndex): number[] {
  const { section, xray, selection } = workspace;
  if (section.kept.length === 0 || (xray.isOn && selection.ids.length === 0)) return [];
  const index = among ?? workspace.index;
  return solidsOf(
    index.model,
    section.kept.flatMap((half) => meshesOnPlane(index, half)),
  );
}

/** The pieces of a joined solid may all lie outside what is kept, while the solid does not. */
export function meshesOnPlane(index: SpatialIndex, half: HalfSpace, region: Region = []): number[] {
  const other = { normal: scale(half.normal, -1), offset: -half.offset };
  const hasJoined = index.model.parts.joinedSolids.size > 0;
  return index.partsIn(hasJoined ? [half, other] : [half, other, ...region], hasJoined);
}

export function solidsOf(model: Model, meshes: readonly number[]): number[] {
  return [...new Set(meshes.map((mesh) => solidOf(model, mesh)))].filter((solid) => solid !== NONE);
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
