import { IDENTITY, inverse, multiply, type Affine } from '../../geometry/affine';
import { reversed } from '../../geometry/rigid';
import type { Steps } from '../../model/steps';
import type { Change, DeviationMap, DeviationMesh, Revision } from './change';
import { Forms, frameOf } from './shape/form';
import { transformInto } from './shape/pieces';
import { measuring, type Measured } from './shape/reshaping';
import { noiseOf, toleranceFor } from './shape/tolerance';

/** How many vertices may be added to each side. */
const MOST_POINTS = 40_000;
/** Of the part's diagonal: the sides of the finest triangles, unless the change itself is smaller. */
const FINEST = 1 / 400;
/** Of the largest deviation: a triangle across which the distance varies by less than this is one colour. */
const SAME_SHADE = 1 / 16;

/** The triangles that both revisions have, as they are, and then the others, cut finer. */
function meshOf({ gauge: { from, onto, across }, odd, refined }: Measured, frame: Affine): DeviationMesh {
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
  const pose = multiply(reversed(frames[1]), multiply(motion?.transform ?? IDENTITY, frames[0]));
  const tolerance = toleranceFor(from, onto, noiseOf(old, next));
  const { sides, largest } = yield* measuring(from, onto, pose, tolerance, ({ onto: { scale, size } }) => {
    const finest = Math.min(FINEST * size, deviation / 2 || Infinity) / scale;
    return {
      budget: MOST_POINTS,
      needsCut: (side, bound, least, most) =>
        side > finest && bound - least > SAME_SHADE * Math.max(most, deviation / scale),
    };
  });
  return {
    before: meshOf(sides[0], frames[0]),
    after: meshOf(sides[1], frames[1]),
    largest: Math.max(largest, deviation),
  };
}
