import Flatbush from 'flatbush';
import { findTopology, NO_SIDE, sideEnd, type Topology } from '../../../geometry/mesh/topology';
import { TOLERANCE } from './partition';

/** Two cuts may each be out by the tolerance, and a slanting cut by more. */
const SEAM = 3 * TOLERANCE;
/** At worst, every open side is compared with every loose corner. */
const MOST_OPEN_EDGES = 100_000;
/** Fewer loose corners than this are quicker to try than to index. */
const FEW_CORNERS = 200;

/**
 * Joins the pieces that a cut leaves, whose corners lie part way along their neighbours' sides. Lengths are metres.
 * Null if the surface is still not closed.
 */
export function sealSeams(
  points: readonly number[],
  pieces: readonly number[],
  mostOpenEdges = MOST_OPEN_EDGES,
): number[] | null {
  const positions = new Float32Array(points);
  const topology = findTopology(positions, new Uint32Array(pieces), SEAM);
  if (topology.openEdges > mostOpenEdges) return null;
  const corners = pieces.map((point) => topology.welded[point]);
  const open = openSides(topology);
  const loose = [...new Set([...open].flatMap((side) => [corners[side], corners[sideEnd(side)]]))];
  const looseNear = loose.length < FEW_CORNERS ? () => loose : indexCorners(points, loose);

  const sealed: number[] = [];
  /** `splits` has, for each of the triangle's sides, the points along it. */
  function addTriangle(triangle: readonly number[], splits: readonly (readonly number[])[]): void {
    const side = splits.findIndex((along) => along.length > 0);
    if (side < 0) return void sealed.push(...triangle);
    const [next, last] = [(side + 1) % 3, (side + 2) % 3];
    const middle = splits[side].length >> 1;
    const point = splits[side][middle];
    addTriangle([triangle[side], point, triangle[last]], [splits[side].slice(0, middle), [], splits[last]]);
    addTriangle([point, triangle[next], triangle[last]], [splits[side].slice(middle + 1), splits[next], []]);
  }
  for (let at = 0; at < corners.length; at += 3) {
    const triangle = corners.slice(at, at + 3);
    if (triangle[0] === triangle[1] || triangle[1] === triangle[2] || triangle[2] === triangle[0]) continue;
    addTriangle(
      triangle,
      triangle.map((from, side) => {
        const to = triangle[(side + 1) % 3];
        return open.has(at + side) ? pointsAlong(points, from, to, looseNear(from, to)) : [];
      }),
    );
  }
  const { openEdges, flippedEdges } =
    open.size > 0 ? findTopology(positions, new Uint32Array(sealed), 0) : topology;
  return openEdges + flippedEdges === 0 ? sealed : null;
}

/** The sides on edges that have an odd number of them. */
function openSides({ edges, nextOnEdge }: Topology): Set<number> {
  const open = new Set<number>();
  for (const first of edges) {
    let count = 0;
    for (let side = first; side !== NO_SIDE; side = nextOnEdge[side]) count++;
    if (count % 2 === 1) for (let side = first; side !== NO_SIDE; side = nextOnEdge[side]) open.add(side);
  }
  return open;
}

/** Finds the corners near the box of two points, as seen along the axis in which they are least spread. */
function indexCorners(
  p: readonly number[],
  corners: readonly number[],
): (from: number, to: number) => number[] {
  const [u, v] = [0, 1, 2]
    .map((axis) => ({
      axis,
      spread: new Set(corners.map((point) => Math.round(p[point * 3 + axis] / SEAM))).size,
    }))
    .sort((a, b) => b.spread - a.spread)
    .map(({ axis }) => axis);
  const index = new Flatbush(corners.length);
  for (const point of corners) index.add(p[point * 3 + u], p[point * 3 + v]);
  index.finish();
  return (from, to) => {
    const [us, vs] = [u, v].map((axis) => [p[from * 3 + axis], p[to * 3 + axis]]);
    return index
      .search(Math.min(...us) - SEAM, Math.min(...vs) - SEAM, Math.max(...us) + SEAM, Math.max(...vs) + SEAM)
      .sort((a, b) => a - b)
      .map((at) => corners[at]);
  };
}

/** Those of the candidates that lie between two points, in order. */
function pointsAlong(
  p: readonly number[],
  from: number,
  to: number,
  candidates: readonly number[],
): number[] {
  const [x, y, z] = [p[from * 3], p[from * 3 + 1], p[from * 3 + 2]];
  const [dx, dy, dz] = [p[to * 3] - x, p[to * 3 + 1] - y, p[to * 3 + 2] - z];
  const square = dx * dx + dy * dy + dz * dz;
  const found: { point: number; share: number }[] = [];
  for (const point of candidates) {
    // prettier-ignore
    const px = p[point * 3] - x, py = p[point * 3 + 1] - y, pz = p[point * 3 + 2] - z;
    const share = (px * dx + py * dy + pz * dz) / square;
    if (share <= 0 || share >= 1 || point === to) continue;
    if ((px - share * dx) ** 2 + (py - share * dy) ** 2 + (pz - share * dz) ** 2 < SEAM ** 2)
      found.push({ point, share });
  }
  return found.sort((a, b) => a.share - b.share).map(({ point }) => point);
}
