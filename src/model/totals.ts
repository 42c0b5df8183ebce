import { determinant, transformPoint } from '../geometry/affine';
import { isEmpty, type Box } from '../geometry/box';
import { addScaled, ORIGIN, scale, type Vec3 } from '../geometry/vec3';
import { ACCURACIES, type Accuracy } from './definition';
import { definitionOf, kindOf, placementOf, shapeOf, type Model } from './model';
import { boundsOfAll, childrenOf, lineageOf, measuredUnder, ownerOf } from './tree';

/** Sums over some parts. Touching faces and overlapping solids count in full, annotations not at all, and voids only by themselves. */
export interface Totals {
  /** Placed meshes. The bodies of one part count as one. */
  readonly occurrences: number;
  /** Distinct shapes among them. */
  readonly definitions: number;
  readonly triangles: number;
  readonly bounds: Box | null;
  readonly area: number;
  /** Null unless all that should be a closed solid is one; `whyNoVolume` then says what is in the way. */
  readonly volume: number | null;
  readonly centroid: Vec3 | null;
  readonly whyNoVolume: string | null;
  /** That of the least exact of them. */
  readonly accuracy: Accuracy;
}

/** Totals for the given parts and all within them, or for the whole model. */
export function totalsOf(model: Model, ids: readonly number[] = childrenOf(model)): Totals {
  const meshes = measuredUnder(model, ids);
  let included: Set<number> | undefined;
  const wholeness = new Map<number, boolean>();
  const isIncluded = (piece: number): boolean => (included ??= new Set(meshes)).has(piece);
  const isWhole = (owner: number): boolean => {
    if (!wholeness.has(owner)) wholeness.set(owner, childrenOf(model, owner).every(isIncluded));
    return wholeness.get(owner)!;
  };
  const shapes = new Set<number>();
  const open: number[] = [];
  let [occurrences, triangles, area, volume, accuracy] = [0, 0, 0, 0, 0];
  let moment = ORIGIN;
  meshes.forEach((part, at) => {
    const { mesh, solid, accuracy: own } = definitionOf(model, part)!;
    const isFurtherBody =
      at > 0 && kindOf(model, part) === 'body' && ownerOf(model, meshes[at - 1]) === ownerOf(model, part);
    if (!isFurtherBody) {
      occurrences++;
      shapes.add(shapeOf(model, part));
    }
    triangles += mesh.triangles.length / 3;
    area += model.parts.area[part];
    accuracy = Math.max(accuracy, ACCURACIES.indexOf(own));
    const owner = model.parts.parent[part];
    const joined = model.parts.joinedSolids.get(owner);
    if (joined && isWhole(owner)) {
      // The pieces' one solid is counted with the first of them.
      const placed = part === owner + 1 ? Math.abs(joined.signedVolume) : 0;
      volume += placed;
      moment = addScaled(moment, joined.centroid, placed);
    } else if ('signedVolume' in solid) {
      const placement = placementOf(model, part);
      const placed = Math.abs(solid.signedVolume * determinant(placement));
      volume += placed;
      moment = addScaled(moment, transformPoint(placement, solid.centroid), placed);
    } else if (!solid.isSheet) open.push(part);
  });
  const whyNoVolume =
    whyIncomplete(model, ids) ??
    (open.length === 0 && volume > 0 ? null : explain(model, meshes, open, triangles));
  const bounds = boundsOfAll(model, ids);
  return {
    occurrences,
    definitions: shapes.size,
    triangles,
    bounds: isEmpty(bounds) ? null : bounds,
    area,
    volume: whyNoVolume ? null : volume,
    centroid: whyNoVolume ? null : scale(moment, 1 / volume),
    whyNoVolume,
    accuracy: ACCURACIES[accuracy],
  };
}

function whyIncomplete(model: Model, ids: readonly number[]): string | null {
  if (model.parts.incomplete.length === 0) return null;
  const asked = new Set(ids);
  const lacking = model.parts.incomplete.find((row) =>
    lineageOf(model, row).some((above) => asked.has(above)),
  );
  return lacking === undefined ? null : `“${model.parts.name[lacking]}” is incomplete.`;
}

function explain(
  model: Model,
  meshes: readonly number[],
  open: readonly number[],
  triangles: number,
): string {
  if (triangles === 0) return 'It has no surfaces.';
  const { solid } = definitionOf(model, meshes[0])!;
  if (meshes.length === 1 && 'whyNot' in solid) return solid.whyNot;
  if (open.length === 0) return 'Its surfaces enclose no space.';
  const first = `“${model.parts.name[open[0]]}”`;
  const others = (open.length - 1).toLocaleString('en');
  return open.length === 1
    ? `${first} is not a closed solid.`
    : `${first} and ${others} more are not closed solids.`;
}
