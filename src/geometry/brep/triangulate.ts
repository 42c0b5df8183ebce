import Constrainautor from '@kninnug/constrainautor';
import Delaunator from 'delaunator';
import earcut, { deviation } from 'earcut';
import { sideEnd } from '../mesh/topology';

/** Points as x, y pairs: the outer polygon's, then each hole's, then any that lie within. */
export interface PlanarFace {
  readonly coordinates: readonly number[];
  /** Where each polygon ends, in points. */
  readonly ends: readonly number[];
}

/**
 * Fast, and it copes with sides that cross by a hair, but it takes no inner points. Null if the triangles'
 * area is off by more than `slack`, or if `whole` is asked for and it has dropped a corner.
 */
export function clipEars({ coordinates, ends }: PlanarFace, slack: number, whole: boolean): number[] | null {
  const [corners, holes] = [coordinates.slice(0, ends.at(-1)! * 2), ends.slice(0, -1)];
  const triangles = earcut(corners, holes);
  if (whole && triangles.length / 3 !== ends.at(-1)! + 2 * holes.length - 2) return null;
  if (!whole) fillSlits(triangles, ends);
  return triangles.length > 0 && deviation(corners, holes, 2, triangles) <= slack ? triangles : null;
}

/** A dropped corner leaves a slit between the triangles and the polygon. Slivers close it. */
function fillSlits(triangles: number[], ends: readonly number[]): void {
  const onward = Array.from({ length: ends.at(-1)! }, (): number[] => []);
  const add = (from: number, to: number): void => {
    const opposite = onward[to].indexOf(from);
    if (opposite >= 0) onward[to].splice(opposite, 1);
    else onward[from].push(to);
  };
  ends.forEach((end, polygon) => {
    for (let at = ends[polygon - 1] ?? 0, before = end - 1; at < end; before = at++) add(before, at);
  });
  triangles.forEach((corner, at) => add(triangles[sideEnd(at)], corner));
  onward.forEach((ways, start) => {
    for (let at = ways.pop(); at !== undefined; at = ways.pop()) {
      for (let next = onward[at].pop()!; next !== start; at = next, next = onward[at].pop()!)
        triangles.push(start, at, next);
    }
  });
}

/** In square cells. Thinner triangles are left to the Delaunay triangulation to avoid. */
const THINNEST = 0.01;

/**
 * Laces the bottom of a polygon to its top, from left to right. Most faces on cylinders and cones are such plain
 * bands, and need no more. Null for any other: triangles tile a polygon only if all of them face up.
 */
export function lace({ coordinates: xy, ends: [count] }: PlanarFace): number[] | null {
  let start = 0;
  for (let at = 1; at < count; at++) if (xy[at * 2] < xy[start * 2]) start = at;
  const after = (corner: number): number => (corner + 1) % count;
  const before = (corner: number): number => (corner + count - 1) % count;
  const triangles: number[] = [];
  let [bottom, top] =
    xy[after(start) * 2] < xy[before(start) * 2] ? [after(start), start] : [start, before(start)];
  for (let left = count - 2; left > 0; left--) {
    const isBottom = xy[after(bottom) * 2] <= xy[before(top) * 2];
    const next = isBottom ? after(bottom) : before(top);
    const [x, y] = [xy[top * 2], xy[top * 2 + 1]];
    const twiceArea =
      (xy[bottom * 2] - x) * (xy[next * 2 + 1] - y) - (xy[bottom * 2 + 1] - y) * (xy[next * 2] - x);
    if (!(twiceArea > THINNEST)) return null;
    triangles.push(top, bottom, next);
    if (isBottom) bottom = next;
    else top = next;
  }
  return triangles;
}

/** Points within one step of this grid, over the face's extent, are one point. */
const GRID_STEPS = 2 ** 26;

/** Sides that nearly overlap can send the library round in circles, so its work is counted and cut off. */
class BoundedConstraints extends Constrainautor {
  #stepsLeft = 100_000 + 200 * this.del.triangles.length;

  protected override isCollinear(a: number, b: number, point: number): boolean {
    this.#step();
    return super.isCollinear(a, b, point);
  }

  protected override inCircle(a: number, b: number, c: number, point: number): boolean {
    this.#step();
    return super.inCircle(a, b, c, point);
  }

  #step(): void {
    if (this.#stepsLeft-- === 0) throw new Error('the sides cannot be laid in');
  }
}

/** A constrained Delaunay triangulation, counter-clockwise. Null if the polygons' sides cross. */
export function delaunay({ coordinates, ends }: PlanarFace): number[] | null {
  let extent = 0;
  for (const value of coordinates) extent = Math.max(extent, value);
  // Four far corners keep the outline off the hull, where collinear points trouble the triangulator.
  const points = [-2, -2.1, 3.1, -2, 3, 3.1, -2.1, 3].map((value) => value * extent);
  const sources = [-1, -1, -1, -1];
  const numbers: number[] = [];
  const byCell = new Map<number, number>();
  for (let at = 0; at < coordinates.length; at += 2) {
    const cell =
      Math.round((coordinates[at] / extent) * GRID_STEPS) * (GRID_STEPS + 1) +
      Math.round((coordinates[at + 1] / extent) * GRID_STEPS);
    if (!byCell.has(cell)) {
      byCell.set(cell, sources.push(at / 2) - 1);
      points.push(coordinates[at], coordinates[at + 1]);
    }
    numbers.push(byCell.get(cell)!);
  }
  const sides: [number, number][] = [];
  ends.forEach((end, polygon) => {
    for (let at = ends[polygon - 1] ?? 0, before = end - 1; at < end; before = at++) {
      if (numbers[before] !== numbers[at]) sides.push([numbers[before], numbers[at]]);
    }
  });

  const mesh = new Delaunator(points);
  try {
    const constraints = new BoundedConstraints(mesh).constrainAll(sides);
    return within(mesh, (side) => constraints.isConstrained(side))?.map((point) => sources[point]) ?? null;
  } catch {
    return null;
  }
}

/** Floods inward from a far corner, changing between outside and inside at each side of a polygon. */
function within(
  { triangles, halfedges }: Delaunator<ArrayLike<number>>,
  isSide: (halfedge: number) => boolean,
): number[] | null {
  const [OUTSIDE, INSIDE] = [1, 2];
  const states = new Uint8Array(triangles.length / 3);
  const pending = [Math.floor(triangles.indexOf(0) / 3)];
  states[pending[0]] = OUTSIDE;
  const kept: number[] = [];
  for (let triangle = pending.pop(); triangle !== undefined; triangle = pending.pop()) {
    const first = triangle * 3;
    if (states[triangle] === INSIDE) kept.push(triangles[first], triangles[first + 2], triangles[first + 1]);
    for (let side = first; side < first + 3; side++) {
      if (halfedges[side] < 0) continue;
      const neighbour = Math.floor(halfedges[side] / 3);
      const state = isSide(side) ? OUTSIDE + INSIDE - states[triangle] : states[triangle];
      if (states[neighbour] === 0) pending.push(neighbour);
      else if (states[neighbour] !== state) return null;
      states[neighbour] = state;
    }
  }
  return kept.length > 0 ? kept : null;
}
