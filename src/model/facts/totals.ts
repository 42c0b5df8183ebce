import { affineAt, determinant, IDENTITY, type Affine } from '../../geometry/affine';
import { isEmpty, type Box } from '../../geometry/box';
import type { Solid } from '../../geometry/mass/mass-properties';
import { scale, vec3At, type Vec3 } from '../../geometry/vec3';
import { ACCURACIES, type Accuracy } from '../definition';
import { flagRows } from '../id-lists';
import { definitionOf, kindOf, NONE, type Model } from '../model';
import { ENCLOSES_NOTHING, NO_SURFACES } from '../shape/solid';
import { atOnce, inRanges, pauseIfMany, type Steps } from '../steps';
import { boundsOfAll, childrenOf, lineageOf, measuredUnder, ownerOf } from '../tree';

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
  return atOnce(totalling(model, ids));
}

export function* totalling(model: Model, ids: readonly number[]): Steps<Totals> {
  yield* pauseIfMany(ids.length);
  const meshes = measuredUnder(model, ids);
  const counts = yield* counting(model, meshes);
  const { area, volume, moment, open } = yield* integrating(model, meshes);
  const whyNoVolume =
    whyIncomplete(model, ids) ??
    (open.length === 0 && volume > 0 ? null : explain(model, meshes, open, counts.triangles));
  yield* pauseIfMany(ids.length);
  const bounds = boundsOfAll(model, ids);
  yield* pauseIfMany(ids.length);
  return {
    occurrences: counts.occurrences,
    definitions: counts.definitions,
    triangles: counts.triangles,
    bounds: isEmpty(bounds) ? null : bounds,
    area,
    volume: whyNoVolume ? null : volume,
    centroid: whyNoVolume ? null : scale(moment, 1 / volume),
    whyNoVolume,
    accuracy: counts.accuracy,
  };
}

type Counts = Pick<Totals, 'occurrences' | 'definitions' | 'triangles' | 'accuracy'>;

/** The totals that need no placements, of meshes that are in order. */
export function* counting(model: Model, meshes: readonly number[]): Steps<Counts> {
  yield* pauseIfMany(meshes.length);
  const { definition } = model.parts;
  const isUsed = new Uint8Array(model.definitions.length);
  const isShape = new Uint8Array(isUsed.length);
  let [occurrences, definitions, triangles, accuracy] = [0, 0, 0, 0];
  yield* inRanges(meshes.length, (from, to) => {
    for (let at = from; at < to; at++) {
      const part = meshes[at];
      const { mesh, variantOf, accuracy: own } = model.definitions[definition[part]];
      triangles += mesh.triangles.length / 3;
      if (!isUsed[definition[part]]) accuracy = Math.max(accuracy, ACCURACIES.indexOf(own));
      isUsed[definition[part]] = 1;
      const isFurtherBody =
        at > 0 && kindOf(model, part) === 'body' && ownerOf(model, meshes[at - 1]) === ownerOf(model, part);
      if (isFurtherBody) continue;
      occurrences++;
      definitions += 1 - isShape[variantOf ?? definition[part]];
      isShape[variantOf ?? definition[part]] = 1;
    }
  });
  return { occurrences, definitions, triangles, accuracy: ACCURACIES[accuracy] };
}

interface Integrals {
  readonly area: number;
  readonly volume: number;
  readonly moment: Vec3;
  /** The meshes that should enclose something, and do not. */
  readonly open: readonly number[];
}

function* integrating(model: Model, meshes: readonly number[]): Steps<Integrals> {
  const { parent, subtreeEnd, definition, placement, area, joinedSolids } = model.parts;
  // The moment's three, the volume and the area: in an array, they are not boxed at each step.
  const sums = new Float64Array(5);
  const open: number[] = [];
  const addSolid = ({ signedVolume, centroid }: Solid, m: Affine): void => {
    const volume = Math.abs(signedVolume * determinant(m));
    for (let axis = 0, row = 0; axis < 3; axis++, row += 4)
      sums[axis] +=
        volume * (m[row] * centroid[0] + m[row + 1] * centroid[1] + m[row + 2] * centroid[2] + m[row + 3]);
    sums[3] += volume;
  };
  let joinedUpTo = NONE;
  yield* inRanges(meshes.length, (from, to) => {
    for (let at = from; at < to; at++) {
      const part = meshes[at];
      sums[4] += area[part];
      if (part <= joinedUpTo) continue;
      const joined = parent[part] === part - 1 ? joinedSolids.get(part - 1) : undefined;
      const last = joined ? subtreeEnd[part - 1] - 1 : NONE;
      const { solid } = model.definitions[definition[part]];
      // Pieces make their one solid only if all of them are here.
      if (joined && meshes[at + last - part] === last) {
        addSolid(joined, IDENTITY);
        joinedUpTo = last;
      } else if ('signedVolume' in solid) addSolid(solid, affineAt(placement, part));
      else if (!solid.isSheet) open.push(part);
    }
  });
  return { moment: vec3At(sums, 0), volume: sums[3], area: sums[4], open };
}

function whyIncomplete(model: Model, ids: readonly number[]): string | null {
  if (model.parts.incomplete.length === 0) return null;
  const asked = flagRows(model, ids);
  const lacking = model.parts.incomplete.find((row) => lineageOf(model, row).some((above) => asked[above]));
  return lacking === undefined ? null : `“${model.parts.name[lacking]}” is incomplete.`;
}

function explain(
  model: Model,
  meshes: readonly number[],
  open: readonly number[],
  triangles: number,
): string {
  if (triangles === 0) return NO_SURFACES.whyNot;
  const { solid } = definitionOf(model, meshes[0])!;
  if (meshes.length === 1 && 'whyNot' in solid) return solid.whyNot;
  if (open.length === 0) return ENCLOSES_NOTHING.whyNot;
  const first = `“${model.parts.name[open[0]]}”`;
  const others = (open.length - 1).toLocaleString('en');
  return open.length === 1
    ? `${first} is not a closed solid.`
    : `${first} and ${others} more are not closed solids.`;
}
