import { AFFINE_SIZE, IDENTITY } from '../../geometry/affine';
import { MassSum } from '../../geometry/mass/mass-sum';
import { eigenOf, rowsOf, ZERO_SYMMETRIC, type Matrix3 } from '../../geometry/symmetric';
import type { Vec3 } from '../../geometry/vec3';
import type { Accuracy } from '../../model/definition';
import { assertPart, NONE, type Model } from '../../model/model';
import { isPause, type Steps } from '../../model/steps';
import { Bill } from './bill';
import { findCovariance, knownCovariance } from './covariance';
import { densityChoices } from './density-choice';
import type { DensityData } from './density-data';
import { leastExact } from './part-facts';
import type { PartSolid } from './part-solids';
import { leftOut } from './rows';

/** About the centre of gravity, in kg·m². */
export interface Inertia {
  /** In the world's axes. The terms off its diagonal are the products of inertia, negated. */
  readonly tensor: Matrix3;
  /** From the least to the greatest. */
  readonly principalMoments: Vec3;
  /** One unit vector for each of those. */
  readonly principalAxes: Matrix3;
}

/** Of some parts as they are assembled, in SI units. Null stands for unknown. */
export interface MassProperties {
  readonly parts: number;
  readonly volume: number | null;
  readonly mass: number | null;
  readonly centreOfGravity: Vec3 | null;
  readonly inertia: Inertia | null;
  /** How many of the parts `volume` leaves out, and how many the other figures do. */
  readonly withoutVolume: number;
  readonly withoutMass: number;
  /** That of the least exact part, and never 'exact' if any moment was read from a mesh. */
  readonly accuracy: Accuracy;
  /** Says what is left out; '' if nothing is. */
  readonly note: string;
}

export interface MassOptions {
  /** False saves reading the meshes, and gives no `inertia`. */
  readonly inertia?: boolean;
}

/** The parts that some rows hold or are pieces of, and by row whether it is itself in or under them. */
function* partsAmong({ model, solids }: Bill, ids: readonly number[]): Steps<[number[], Uint8Array]> {
  const { count, parent, subtreeEnd } = model.parts;
  const [parts, isAsked] = [[] as number[], new Uint8Array(count)];
  let latestHolder = NONE;
  for (const [at, id] of ids.entries()) {
    assertPart(model, id);
    isAsked[id] = 1;
    if (isPause(at)) yield;
  }
  for (let id = isAsked.indexOf(1), step = 0; id >= 0; id = isAsked.indexOf(1, subtreeEnd[id]), step++) {
    isAsked.fill(1, id, subtreeEnd[id]);
    if (isPause(step)) yield;
    if (parent[id] === latestHolder && latestHolder !== NONE) continue;
    if (parent[id] !== NONE && solids.isPart(parent[id])) parts.push((latestHolder = parent[id]));
    else if (solids.isPart(id)) parts.push(id);
    else yield* solids.partsUnder(id, parts);
  }
  return [parts, isAsked];
}

/** Of the parts in and under `ids`. A body counts without the rest of its part, but a patch of a solid does not. */
export function* massProperties(
  model: Model,
  ids: readonly number[],
  densities: DensityData,
  { inertia = true }: MassOptions = {},
): Steps<MassProperties> {
  const { definition, placement, subtreeEnd } = model.parts;
  const [bill, choiceFor, sum] = [Bill.of(model), densityChoices(model, densities), new MassSum()];
  const [parts, isAsked] = yield* partsAmong(bill, ids);
  // Grouping the whole model is needed only to tell which item a part is.
  const lines = densities.items.length > 0 ? yield* bill.flat() : null;
  const isWhollyAsked = ({ row }: PartSolid): boolean =>
    isAsked[row] === 1 ||
    (definition[row] === NONE && !isAsked.subarray(row + 1, subtreeEnd[row]).includes(0));
  let [volume, withoutVolume, withoutDensity] = [0, 0, 0];
  let accuracy: Accuracy = 'exact';

  for (let at = 0; at < parts.length; at++) {
    if (isPause(at)) yield;
    const part = parts[at];
    const facts = bill.facts.of(part);
    const choice = choiceFor(part);
    const item = lines && lines.all[lines.lineOf[part]].item;
    const found = bill.solids.of(part, facts);
    const solids = typeof found === 'string' ? [] : isAsked[part] ? found : found.filter(isWhollyAsked);
    accuracy = leastExact(accuracy, facts.accuracy);
    for (const solid of solids) volume += solid.volume;
    if (solids.length === 0) withoutVolume++;
    else if (solids.some(({ substance }) => choice.densityOf(substance, item) === null)) withoutDensity++;
    else {
      for (const { row, solid, volume: own, substance } of solids) {
        const mass = own * choice.densityOf(substance, item)!;
        const covariance = inertia
          ? (knownCovariance(solid) ?? (yield* findCovariance(model, row, solid)))
          : ZERO_SYMMETRIC;
        if (inertia && !solid.covariance) accuracy = leastExact(accuracy, 'mesh');
        // A joined solid is in the world already.
        if (definition[row] === NONE) sum.add(mass, solid.centroid, covariance, IDENTITY);
        else sum.add(mass, solid.centroid, covariance, placement, row * AFFINE_SIZE);
      }
    }
  }
  return {
    parts: parts.length,
    volume: volume || null,
    mass: sum.mass || null,
    centreOfGravity: sum.mass > 0 ? sum.centre : null,
    inertia: inertia && sum.mass > 0 ? inertiaOf(sum) : null,
    withoutVolume,
    withoutMass: withoutVolume + withoutDensity,
    accuracy,
    note: leftOut(withoutVolume, withoutDensity),
  };
}

function inertiaOf({ inertia }: MassSum): Inertia {
  const { values, vectors } = eigenOf(inertia);
  return { tensor: rowsOf(inertia), principalMoments: values, principalAxes: vectors };
}

/** Mass and centre of gravity alone. Null, and at next to no cost, if no part has a density. */
export function* massInBrief(
  model: Model,
  ids: readonly number[],
  densities: DensityData,
): Steps<MassProperties | null> {
  const { materials, items, rest } = densities;
  const isAnySet = materials.length + items.length > 0 || rest !== null;
  if (!isAnySet && !(yield* Bill.of(model).mayStateDensity())) return null;
  return yield* massProperties(model, ids, densities, { inertia: false });
}
