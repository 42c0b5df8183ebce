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
  return edges.some((first) => {
    if (nextOnEdge[first] === NO_SIDE || nextOnEdge[nextOnEdge[first]] === NO_SIDE) return false;
    const seen = new Set<number>();
    for (let side = first; side !== NO_SIDE; side = nextOnEdge[side]) {
      const key = welded[triangles[side]] * welded.length + welded[triangles[sideEnd(sideEnd(side))]];
      if (seen.has(key)) return true;
      seen.add(key);
    }
    return false;
  });
}

function linkSides(triangles: Uint32Array, welded: Uint32Array): Topology & { loose: number[] } {
  // Sides are chained by their lower vertex, so that matching them needs no hashing.
  const firstAtVertex = new Int32Array(welded.length).fill(NO_SIDE);
  const next = new Int32Array(triangles.length);
  let sideCount = 0;
  for (let side = 0; side < triangles.length; side++) {
    const from = welded[triangles[side]];
    const to = welded[triangles[sideEnd(side)]];
    const apex = welded[triangles[sideEnd(sideEnd(side))]];
    if (from === to || apex === from || apex === to) continue;
    const lower = Math.min(from, to);
    next[side] = firstAtVertex[lower];
    firstAtVertex[lower] = side;
    sideCount++;
  }

  const edges = new Uint32Array(sideCount);
  // Per upper vertex, for the edge to it from the present lower vertex:
  const sides = new Uint32Array(welded.length);
  const balance = new Int32Array(welded.length);
  const latest = new Int32Array(welded.length);
  const loose = new Set<number>();
  let [edgeCount, openEdges, flippedEdges] = [0, 0, 0];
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
        loose.add(lower).add(upper);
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
    loose: [...loose],
  };
}
