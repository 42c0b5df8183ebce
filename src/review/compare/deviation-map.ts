import { IDENTITY, inverse, multiply, type Affine } from '../../geometry/affine';
import { rigidInverse } from '../../geometry/rigid';
import type { Steps } from '../../model/steps';
import type { Change, DeviationMap, DeviationMesh, Revision } from './change';
import { Forms, frameOf } from './shape/form';
import { Gauge } from './shape/gauge';
import { transformInto } from './shape/pieces';
import { refining } from './shape/refinement';
import { noiseOf, toleranceFor } from './shape/tolerance';
import { findingOddTriangles } from './shape/twins';

/** The triangles that both revisions have, as they are, and then the others, cut finer. */
function* mapping(
  gauge: Gauge,
  odd: readonly number[],
  frame: Affine,
  deviation: number,
): Steps<DeviationMesh> {
  const [{ from, onto, across }, refined] = [gauge, yield* refining(gauge, odd, deviation)];
  const count = from.positions.length / 3;
  const positions = new Float32Array(from.positions.length + refined.points.length);
  positions.set(from.positions);
  transformInto(positions, from.positions.length, refined.points, inverse(across));
  const distances = new Float32Array(positions.length / 3);
  refined.distances.forEach((distance, at) => (distances[count + at] = distance * onto.scale));
  const triangles = new Uint32Array(from.triangles.length - odd.length * 3 + refined.triangles.length);
  let [written, start] = [0, 0];
  for (const end of [...odd, from.triangles.length / 3]) {
    for (let at = start * 3; at < end * 3; at++) triangles[written++] = from.triangles[at];
    start = end + 1;
  }
  for (const point of refined.triangles) triangles[written++] = count + point;
  return { placement: multiply(frame, from.toFrame), positions, triangles, distances };
}

/** Where the surface of a part that is in both revisions moved, and how far, apart from its motion as a whole. */
export function* mappingDeviation(old: Revision, next: Revision, change: Change): Steps<DeviationMap> {
  const { before, after, motion, deviation } = change;
  if (before === null || after === null)
    throw new RangeError('Only a part that is in both revisions has a deviation.');
  const [from, onto] = [new Forms(old.model).of(before), new Forms(next.model).of(after)];
  const frames = [frameOf(old.model, before), frameOf(next.model, after)];
  const pose = multiply(rigidInverse(frames[1]), multiply(motion?.transform ?? IDENTITY, frames[0]));
  const tolerance = toleranceFor(from, onto, noiseOf(old, next));
  const forth = new Gauge(from, onto, pose, tolerance);
  const odd = yield* findingOddTriangles(forth);
  const meshes = {
    before: yield* mapping(forth, odd[0], frames[0], deviation),
    after: yield* mapping(forth.reversed(), odd[1], frames[1], deviation),
  };
  const largestOf = (most: number, { distances }: DeviationMesh): number =>
    distances.reduce((a, b) => Math.max(a, b), most);
  return { ...meshes, largest: Object.values(meshes).reduce(largestOf, deviation) };
}
