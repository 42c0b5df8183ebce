import { scratch } from '../slab';
import { weldClose, weldEqual } from './weld';

/**
 * How triangles join once equal vertices are merged. A side is named by the index, into the triangle list,
 * of the corner that it starts from.
 */
export interface Topology {
  /** Per vertex, the vertex that stands for its position. */
  readonly welded: Uint32Array;
  /** One side for each distinct edge. */
  readonly edges: Uint32Array;
  /** Per side, the next side on the same edge, or NO_SIDE. */
  readonly nextOnEdge: Int32Array;
  /** Edges with an odd number of triangles: the rims of holes and sheets. */
  readonly openEdges: number;
  /** Edges whose triangles pair up but disagree about which way is out. */
  readonly flippedEdges: number;
}

export const NO_SIDE = -1;
/** Rounding in an exporter splits seams by a few float32 steps. As a fraction of the diagonal. */
export const SEAM_TOLERANCE = 1e-6;

export function sideEnd(side: number): number {
  return side % 3 === 2 ? side - 2 : side + 1;
}

/** Vertices on open edges are joined across gaps of up to `tolerance`, such as a seam that rounding split. */
export function findTopology(
  positions: Float32Array,
  triangles: Uint32Array,
  tolerance: number,
  welded = weldEqual(positions),
): Topology {
  const exact = linkSides(triangles, welded);
  const healed = exact.openEdges > 0 && weldClose(positions, welded, exact.loose, tolerance);
  return healed ? linkSides(triangles, welded) : exact;
}

/** Whether two triangles have the same corners in the same order, which would count what they enclose twice. */
export function repeatsFaces({ welded, edges, nextOnEdge }: Topology, triangles: Uint32Array): boolean {
  for (let edge = 0; edge < edges.length; edge++) {
    const first = edges[edge];
    if (nextOnEdge[first] === NO_SIDE || nextOnEdge[nextOnEdge[first]] === NO_SIDE) continue;
    const seen = new Set<number>();
    for (let side = first; side !== NO_SIDE; side = nextOnEdge[side]) {
      const key = welded[triangles[side]] * welded.length + welded[triangles[sideEnd(sideEnd(side))]];
      if (seen.has(key)) return true;
      seen.add(key);
    }
  }
  return false;
}

/** Chains the sides by their lower vertex, so that matching them needs no hashing. Collapsed triangles are left out. */
function chainSides(
  triangles: Uint32Array,
  welded: Uint32Array,
  firstAtVertex: Int32Array,
  next: Int32Array,
): void {
  for (let side = 0; side < triangles.length; side += 3) {
    const a = welded[triangles[side]];
    const b = welded[triangles[side + 1]];
    const c = welded[triangles[side + 2]];
    if (a === b || b === c || c === a) continue;
    // prettier-ignore
    const ab = Math.min(a, b), bc = Math.min(b, c), ca = Math.min(c, a);
    next[side] = firstAtVertex[ab];
    firstAtVertex[ab] = side;
    next[side + 1] = firstAtVertex[bc];
    firstAtVertex[bc] = side + 1;
    next[side + 2] = firstAtVertex[ca];
    firstAtVertex[ca] = side + 2;
  }
}

function linkSides(triangles: Uint32Array, welded: Uint32Array): Topology & { loose: number[] } {
  const firstAtVertex = scratch(Int32Array, welded.length).fill(NO_SIDE);
  const next = scratch(Int32Array, triangles.length);
  chainSides(triangles, welded, firstAtVertex, next);

  const edges = scratch(Uint32Array, triangles.length);
  // Per upper vertex, for the edge to it from the present lower vertex:
  const sides = scratch(Uint32Array, welded.length);
  const balance = scratch(Int32Array, welded.length);
  const latest = scratch(Int32Array, welded.length);
  const loose: number[] = [];
  const isLoose = scratch(Uint8Array, welded.length);
  let edgeCount = 0;
  let openEdges = 0;
  let flippedEdges = 0;
  for (let lower = 0; lower < welded.length; lower++) {
    const firstEdge = edgeCount;
    for (let side = firstAtVertex[lower]; side !== NO_SIDE;) {
      const following = next[side];
      const from = welded[triangles[side]];
      const upper = Math.max(from, welded[triangles[sideEnd(side)]]);
      // The link is spent, so it can chain the sides of the edge instead.
      next[side] = sides[upper] > 0 ? latest[upper] : NO_SIDE;
      latest[upper] = side;
      balance[upper] += from === lower ? 1 : -1;
      if (sides[upper]++ === 0) edges[edgeCount++] = upper;
      side = following;
    }
    for (let edge = firstEdge; edge < edgeCount; edge++) {
      const upper = edges[edge];
      edges[edge] = latest[upper];
      if (sides[upper] % 2 === 1) {
        openEdges++;
        if (!isLoose[lower]) loose.push(lower);
        if (!isLoose[upper]) loose.push(upper);
        isLoose[lower] = isLoose[upper] = 1;
      } else if (balance[upper] !== 0) flippedEdges++;
      sides[upper] = balance[upper] = 0;
    }
  }
  return {
    welded,
    edges: edges.subarray(0, edgeCount),
    nextOnEdge: next,
    openEdges,
    flippedEdges,
    loose,
  };
}
