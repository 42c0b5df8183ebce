import { determinant, transformPoint } from '../geometry/affine';
import { isEmpty, type Box } from '../geometry/box';
import { addScaled, ORIGIN, scale, type Vec3 } from '../geometry/vec3';
import { definitionOf, placementOf, type Model } from './model';
import { boundsOfAll, childrenOf, meshesUnder } from './tree';

/** Sums over some parts. Touching faces and overlapping solids count in full. */
export interface Totals {
  /** Placed meshes. */
  readonly occurrences: number;
  /** Distinct shapes among them. */
  readonly definitions: number;
  readonly triangles: number;
  readonly bounds: Box | null;
  readonly area: number;
  /** Null unless every surface belongs to a closed solid; `whyNoVolume` then says what is in the way. */
  readonly volume: number | null;
  readonly centroid: Vec3 | null;
  readonly whyNoVolume: string | null;
}

/** Totals for the given parts and all within them, or for the whole model. */
export function totalsOf(model: Model, ids: readonly number[] = childrenOf(model)): Totals {
  const meshes = meshesUnder(model, ids);
  const shapes = new Set<number>();
  const open: number[] = [];
  let [triangles, area, volume] = [0, 0, 0];
  let moment = ORIGIN;
  for (const part of meshes) {
    const { mesh, solid, isVariant } = definitionOf(model, part)!;
    if (!isVariant) shapes.add(model.parts.definition[part]);
    triangles += mesh.triangles.length / 3;
    area += model.parts.area[part];
    if ('signedVolume' in solid) {
      const placement = placementOf(model, part);
      const placed = Math.abs(solid.signedVolume * determinant(placement));
      volume += placed;
      moment = addScaled(moment, transformPoint(placement, solid.centroid), placed);
    } else if (mesh.triangles.length > 0) open.push(part);
  }
  const whyNoVolume = explain(model, meshes.length, open, triangles, volume);
  const bounds = boundsOfAll(model, ids);
  return {
    occurrences: meshes.length,
    definitions: Math.max(shapes.size, Math.min(meshes.length, 1)),
    triangles,
    bounds: isEmpty(bounds) ? null : bounds,
    area,
    volume: whyNoVolume ? null : volume,
    centroid: whyNoVolume ? null : scale(moment, 1 / volume),
    whyNoVolume,
  };
}

function explain(
  model: Model,
  meshes: number,
  open: number[],
  triangles: number,
  volume: number,
): string | null {
  if (triangles === 0) return 'It has no surfaces.';
  if (open.length === 0) return volume > 0 ? null : 'Its surfaces enclose no space.';
  const { solid } = definitionOf(model, open[0])!;
  if (meshes === 1 && 'whyNot' in solid) return solid.whyNot;
  const first = `“${model.parts.name[open[0]]}”`;
  const others = (open.length - 1).toLocaleString('en');
  return open.length === 1
    ? `${first} is not a closed solid.`
    : `${first} and ${others} more are not closed solids.`;
}
