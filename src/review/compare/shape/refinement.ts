import { isPause, type Steps } from '../../../model/steps';
import type { Gauge } from './gauge';

/** Some of a form's triangles as they lie on another form, cut finer, and in that one's units. */
export interface Refined {
  readonly points: number[];
  readonly triangles: number[];
  /** Per point. */
  readonly distances: number[];
}

/** How many points may be added. */
const BUDGET = 40_000;
/** Of the part's diagonal: the sides of the finest triangles, unless the change itself is smaller. */
const FINEST = 1 / 400;
/** Of the largest deviation: a triangle across which the distance varies by less than this is one colour. */
const SAME_SHADE = 1 / 16;
/** A triangle that is known to have moved is cut as soon as one this many times its size that may have. */
const HEAD_START = 4;

/**
 * Halves triangles across their longest sides, the largest first, so that the budget is spent where least is known.
 * `deviation` is about the largest that there is, in metres.
 */
export function* refining(gauge: Gauge, some: readonly number[], deviation: number): Steps<Refined> {
  const finest = Math.min(FINEST * gauge.onto.size, deviation / 2 || Infinity) / gauge.onto.scale;
  const {
    from,
    onto: { probe },
    tolerance,
  } = gauge;
  const [points, distances, nearest, done]: number[][] = [[], [], [], []];
  /** Four numbers each: three points, and the form's triangle that it is a piece of. */
  let open: number[] = [];
  let largest = 0;

  function addPoint(x: number, y: number, z: number, distance: number): number {
    points.push(x, y, z);
    nearest.push(probe.triangle);
    largest = Math.max(largest, distance);
    return distances.push(distance) - 1;
  }

  const numbers = new Int32Array(from.positions.length / 3).fill(-1);
  for (let at = 0; at < some.length; at++) {
    if (isPause(at)) yield;
    for (let corner = 0; corner < 3; corner++) {
      const [vertex, p] = [from.triangles[some[at] * 3 + corner], gauge.points];
      if (numbers[vertex] < 0)
        numbers[vertex] = addPoint(
          p[vertex * 3],
          p[vertex * 3 + 1],
          p[vertex * 3 + 2],
          gauge.offAtVertex(vertex),
        );
      open.push(numbers[vertex]);
    }
    open.push(some[at]);
  }

  const sideOf = (a: number, b: number): number =>
    Math.sqrt(
      (points[a * 3] - points[b * 3]) ** 2 +
        (points[a * 3 + 1] - points[b * 3 + 1]) ** 2 +
        (points[a * 3 + 2] - points[b * 3 + 2]) ** 2,
    );
  const gap = (point: number, triangle: number): number =>
    probe.moveTo(points[point * 3], points[point * 3 + 1], points[point * 3 + 2]).distanceTo(triangle);
  // The distance to one triangle is convex, so within another it is greatest at a corner.
  const boundBy = (triangle: number, a: number, b: number, c: number): number =>
    Math.max(gap(a, triangle), gap(b, triangle), gap(c, triangle));

  const most = distances.length + BUDGET;
  const middles = new Map<number, number>();
  function middleOf(a: number, b: number, source: number): number {
    const key = Math.min(a, b) * most + Math.max(a, b);
    let middle = middles.get(key);
    if (middle !== undefined) return middle;
    // prettier-ignore
    const x = (points[a * 3] + points[b * 3]) / 2, y = (points[a * 3 + 1] + points[b * 3 + 1]) / 2, z = (points[a * 3 + 2] + points[b * 3 + 2]) / 2;
    probe.triangle = nearest[a];
    middles.set(key, (middle = addPoint(x, y, z, gauge.offWithin(source, x, y, z))));
    return middle;
  }

  for (let limit = from.size / gauge.onto.scale / 2; open.length > 0; limit /= 2) {
    const later: number[] = [];
    for (let at = 0; at < open.length; at += 4) {
      if (isPause(at >> 2)) yield;
      // prettier-ignore
      const ab = sideOf(open[at], open[at + 1]), bc = sideOf(open[at + 1], open[at + 2]), ca = sideOf(open[at + 2], open[at]),
        side = Math.max(ab, bc, ca), first = side === ab ? 0 : side === bc ? 1 : 2,
        a = open[at + first], b = open[at + ((first + 1) % 3)], c = open[at + ((first + 2) % 3)], source = open[at + 3];
      const canCut = distances.length < most && side > Math.max(tolerance, finest);
      const worst = Math.max(distances[a], distances[b], distances[c]);
      if (canCut && side * (worst > 0 ? HEAD_START : 1) < limit) {
        later.push(a, b, c, source);
        continue;
      }
      const least = Math.min(distances[a], distances[b], distances[c]);
      const isSettledBy = (bound: number): boolean =>
        bound <= tolerance || bound - least <= SAME_SHADE * Math.max(largest, deviation / gauge.onto.scale);
      if (
        !canCut ||
        isSettledBy(worst + side / Math.sqrt(3)) ||
        isSettledBy(boundBy(nearest[c], a, b, c)) ||
        (nearest[a] !== nearest[c] && isSettledBy(boundBy(nearest[a], a, b, c))) ||
        (nearest[b] !== nearest[c] && isSettledBy(boundBy(nearest[b], a, b, c)))
      )
        done.push(a, b, c);
      else {
        const middle = middleOf(a, b, source);
        open.push(a, middle, c, source, middle, b, c, source);
      }
    }
    open = later;
  }
  return { points, triangles: done, distances };
}
