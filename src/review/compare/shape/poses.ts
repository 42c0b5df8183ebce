import { multiply, transformDirection, type Affine } from '../../../geometry/affine';
import { ontoLine } from '../../../geometry/closest-point';
import { frameToward, rigidInverse } from '../../../geometry/rigid';
import { eigenOf } from '../../../geometry/symmetric';
import { add, addScaled, distance, dot, normalize, scale, subtract, type Vec3 } from '../../../geometry/vec3';
import { spreadOver } from './coincidence';
import type { Form } from './form';

/** Second moments that differ by less than this share say nothing of a direction, and are taken to be equal. */
const EQUAL_MOMENTS = 0.06;
/** Of the diagonal: how well two vertices must agree to be tried as the same. */
const SAME_VERTEX = 0.004;
const MOST_CANDIDATES = 48;

function mostBy(vertices: readonly number[], measure: (vertex: number) => number): number {
  let [best, most] = [vertices[0], -Infinity];
  for (const vertex of vertices) {
    const value = measure(vertex);
    if (value > most) [best, most] = [vertex, value];
  }
  return best;
}

const turning = (from: Affine, to: Affine): Affine => multiply(to, rigidInverse(from));

/** The pose in which three vertices that are far apart meet those of the same numbers. */
export function poseByNumbers(from: Form, onto: Form): Affine {
  const some = spreadOver(from.triangles, 16);
  const origin = from.vertex(some[0]);
  const far = mostBy(some, (vertex) => distance(from.vertex(vertex), origin));
  const along = normalize(subtract(from.vertex(far), origin));
  const wide = mostBy(some, (vertex) =>
    distance(from.vertex(vertex), ontoLine(from.vertex(vertex), origin, along)),
  );
  const frameIn = (form: Form): Affine => {
    const start = form.vertex(some[0]);
    return frameToward(start, subtract(form.vertex(far), start), subtract(form.vertex(wide), start));
  };
  return turning(frameIn(from), frameIn(onto));
}

/** In the frame: the radii of gyration, rising, and their directions. */
export function principalAxes({ moments, toFrame, scale }: Form): { radii: number[]; axes: Vec3[] } {
  const { values, vectors } = eigenOf(moments.covariance);
  return {
    radii: values.map((value) => Math.sqrt(Math.max(0, value)) * scale),
    axes: vectors.map((vector) => normalize(transformDirection(toFrame, vector))),
  };
}

/** Where a form reaches furthest from its centroid, or from an axis through it, and the vertices of the other that do so too. */
function outermost(from: Form, onto: Form, axis?: Vec3, theirAxis?: Vec3): [Vec3, Vec3[]] {
  const placeOf = (form: Form, along: Vec3 = [0, 0, 0]) => {
    const { centroid } = form;
    return (vertex: number) => {
      const offset = subtract(form.vertex(vertex), centroid);
      const out = addScaled(offset, along, -dot(offset, along));
      return { out, radius: Math.sqrt(dot(out, out)), height: dot(offset, along) };
    };
  };
  const [mine, theirs] = [placeOf(from, axis), placeOf(onto, theirAxis)];
  const wanted = mine(mostBy([...Array(from.positions.length / 3).keys()], (vertex) => mine(vertex).radius));
  const [near, found] = [SAME_VERTEX * from.size, [] as { out: Vec3; miss: number }[]];
  for (let vertex = 0; vertex < onto.positions.length / 3; vertex++) {
    const { out, radius, height } = theirs(vertex);
    const miss = Math.abs(radius - wanted.radius) + Math.abs(height - wanted.height);
    if (miss < near) found.push({ out, miss });
  }
  const distinct: Vec3[] = [];
  for (const { out } of found.sort((a, b) => a.miss - b.miss))
    if (distinct.length < MOST_CANDIDATES && distinct.every((other) => distance(other, out) > near))
      distinct.push(out);
  return [wanted.out, distinct];
}

/** The poses in which one form might be the other, going by their shapes alone. None if their moments differ. */
export function* posesByShape(from: Form, onto: Form): Generator<Affine> {
  const [mine, theirs] = [principalAxes(from), principalAxes(onto)];
  const leeway = EQUAL_MOMENTS * mine.radii[2];
  if (mine.radii.some((radius, at) => Math.abs(radius - theirs.radii[at]) > leeway / 2)) return;
  const distinct = [0, 2].filter(
    (at) => Math.abs(mine.radii[at] - mine.radii[1]) > EQUAL_MOMENTS * mine.radii[at ? 2 : 1],
  );
  const bothWays = (at: number): [Vec3, Vec3[]] => [
    mine.axes[at],
    [theirs.axes[at], scale(theirs.axes[at], -1)],
  ];
  const [first, firsts] = distinct.length > 0 ? bothWays(distinct[0]) : outermost(from, onto);
  let left = 2 * MOST_CANDIDATES;
  for (const theirFirst of firsts) {
    const [second, seconds] =
      distinct.length > 1
        ? bothWays(distinct[1])
        : outermost(from, onto, normalize(first), normalize(theirFirst));
    const frame = frameToward(from.centroid, first, second);
    for (const theirSecond of seconds)
      yield turning(frame, frameToward(onto.centroid, theirFirst, theirSecond));
    left -= seconds.length + 1;
    if (left <= 0) return;
  }
}

/** A turn about a line that no polygon of a real part survives. */
export function oddTurnAbout(origin: Vec3, axis: Vec3, across: Vec3, third: Vec3): Affine {
  const turned = add(scale(across, Math.cos(1)), scale(third, Math.sin(1)));
  return turning(frameToward(origin, axis, across), frameToward(origin, axis, turned));
}
