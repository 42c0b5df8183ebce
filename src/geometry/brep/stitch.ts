import { closestToPoint } from '../closest-point';
import { findTopology, NO_SIDE, sideEnd } from '../mesh/topology';
import { distance, subtract, type Vec3 } from '../vec3';
import type { FaceMesh } from './face-mesh';
import { FaceError, pointsOf, reversed, type Loop } from './loops';
import type { Quality } from './quality';
import { areaOfTriangles, integrateTriangles } from './triangle-integrals';

/** A face as another mesher made it, facing out of the solid. */
export interface Patch {
  readonly points: readonly Vec3[];
  readonly normals: readonly Vec3[];
  readonly triangles: readonly number[];
}

/** A rim further than this many deflections from our samples is not the same rim. */
const WIDEST_GAP = 8;

/**
 * Two meshers sample an edge differently, which leaves a crack. This fills it with a strip of slivers between
 * the patch's rims and our own samples. The face's figures then come from its triangles.
 */
export function stitch(patch: Patch, loops: readonly Loop[], { deflection }: Quality, apex: Vec3): FaceMesh {
  const { welded, rims } = rimsOf(patch, apex, deflection * 1e-3);
  const points = Array.from(welded, (vertex) => patch.points[vertex]);
  const normals = patch.normals.slice();
  const triangles = patch.triangles.slice();
  if (rims.length !== loops.length) throw new FaceError('its patch has other rims than it has loops');

  const joined = loops.map((loop) => {
    const ours = pointsOf(loop);
    const gapTo = (rim: readonly number[]): number =>
      ours.reduce((widest, point) => {
        const gaps = rim.map((vertex, at) =>
          distance(point, closestToPoint([points[vertex], points[rim[(at + 1) % rim.length]]], point)),
        );
        return Math.max(
          widest,
          gaps.reduce((a, b) => Math.min(a, b)),
        );
      }, 0);
    const gaps = rims.map(gapTo);
    const nearest = gaps.indexOf(Math.min(...gaps));
    if (gaps[nearest] > WIDEST_GAP * deflection) throw new FaceError('its patch does not reach its edges');
    const [rim] = rims.splice(nearest, 1);
    // The other mesher may have turned a loop round. Joined the wrong way, the slivers span the whole face.
    const [best] = [loop, reversed(loop)]
      .map((each) => zip(each, rim, points))
      .sort((a, b) => a.rungs - b.rungs);
    const rimLength = loop.reduce((sum, { edge }) => sum + edge.length, 0);
    for (const point of pointsOf(best.loop)) points.push(point);
    if (areaOfTriangles(points, best.slivers) > rimLength * WIDEST_GAP * deflection)
      throw new FaceError('its patch does not follow its edges');
    for (let at = 0; at < best.slivers.length; at += 3)
      normals[best.slivers[at]] = normals[best.slivers[at + 2]];
    for (const vertex of best.slivers) triangles.push(vertex);
    return best.loop;
  });
  // The faces next to it draw its edges.
  const edges = new Map(joined.flat().map(({ edge, forward }) => [edge, { forward, segments: [] }]));
  return {
    points,
    normals,
    triangles,
    edges,
    isReversed: false,
    ...integrateTriangles(points, triangles, apex),
  };
}

/** The patch's open edges, chained into loops of vertices. */
function rimsOf(
  { points, triangles }: Patch,
  apex: Vec3,
  tolerance: number,
): { welded: Uint32Array; rims: number[][] } {
  const { welded, edges, nextOnEdge } = findTopology(
    new Float32Array(points.flatMap((point) => subtract(point, apex))),
    new Uint32Array(triangles),
    tolerance,
  );
  const next = new Map<number, number>();
  for (const side of edges)
    if (nextOnEdge[side] === NO_SIDE) next.set(welded[triangles[side]], welded[triangles[sideEnd(side)]]);
  const rims: number[][] = [];
  for (const start of next.keys()) {
    const rim: number[] = [];
    for (let vertex = start; next.has(vertex);) {
      rim.push(vertex);
      const following = next.get(vertex)!;
      next.delete(vertex);
      vertex = following;
    }
    rims.push(rim);
  }
  return { welded, rims };
}

/**
 * Walks both loops once, always stepping along the one that makes the shorter rung. Our points are numbered on
 * from `points`. Each sliver starts with one of them, and ends with one of the rim's.
 */
function zip(
  loop: Loop,
  rim: readonly number[],
  points: readonly Vec3[],
): { loop: Loop; slivers: number[]; rungs: number } {
  const ours = pointsOf(loop);
  const gaps = rim.map((vertex) => distance(points[vertex], ours[0]));
  const start = gaps.indexOf(gaps.reduce((a, b) => Math.min(a, b)));
  const mine = (step: number): number => points.length + (step % ours.length);
  const theirs = (step: number): number => rim[(start + step) % rim.length];
  const rung = (a: number, b: number): number => distance(ours[a % ours.length], points[theirs(b)]);
  const slivers: number[] = [];
  let rungs = 0;
  for (let a = 0, b = 0; a < ours.length || b < rim.length; rungs += rung(a, b)) {
    if (b === rim.length || (a < ours.length && rung(a + 1, b) <= rung(a, b + 1)))
      slivers.push(mine(a), mine(++a), theirs(b));
    else slivers.push(mine(a), theirs(b + 1), theirs(b++));
  }
  return { loop, slivers, rungs };
}
