import { areaNormal } from '../../../geometry/mass-properties';
import { packNormal } from '../../../geometry/packed-normal';
import { NO_SIDE, sideEnd, type Topology } from '../../../geometry/topology';

/** Cosines. A fold between these may be a step of a curved surface; a gentler one is no fold at all. */
const [CREASE, FLAT] = [Math.cos((31 * Math.PI) / 180), Math.cos((0.2 * Math.PI) / 180)];
/** In metres. Where a fold lifts a facet further than this, as at the ridge of a low roof, it is meant. */
const HIGHEST_STEP = 0.4;

export interface Shaded {
  readonly positions: Float32Array;
  readonly normals: Uint32Array;
  /** In the same order as before. */
  readonly triangles: Uint32Array;
  readonly welded: Uint32Array;
}

/** IFC gives curved surfaces as facets. This shades across them, and leaves a mesh that has none to be shaded flat. */
export function shade(positions: Float32Array, triangles: Uint32Array, topology: Topology): Shaded {
  const areas = new Float32Array(triangles.length);
  for (let at = 0; at < triangles.length; at += 3) {
    const normal = areaNormal(positions, triangles, at);
    for (let axis = 0; axis < 3; axis++) areas[at + axis] = normal[axis];
  }
  const fans = smoothFans(positions, triangles, topology, areas);
  if (!fans)
    return { positions, normals: new Uint32Array(positions.length / 3), triangles, welded: topology.welded };

  // Each fan becomes a vertex. Its first corner is its root, so it is numbered before any other needs it.
  const renumbered = new Uint32Array(triangles.length);
  const sources: number[] = [];
  const sums = new Float32Array(triangles.length * 3);
  for (let corner = 0; corner < triangles.length; corner++) {
    const root = rootOf(fans, corner);
    const vertex = (renumbered[corner] =
      root === corner ? sources.push(triangles[corner]) - 1 : renumbered[root]);
    const angle = angleAt(positions, triangles, corner);
    for (let axis = 0; axis < 3; axis++)
      sums[vertex * 3 + axis] += areas[corner - (corner % 3) + axis] * angle;
  }
  const [moved, normals] = [new Float32Array(sources.length * 3), new Uint32Array(sources.length)];
  const welded = new Uint32Array(sources.length);
  sources.forEach((source, vertex) => {
    for (let axis = 0; axis < 3; axis++) moved[vertex * 3 + axis] = positions[source * 3 + axis];
    normals[vertex] = packNormal(sums[vertex * 3], sums[vertex * 3 + 1], sums[vertex * 3 + 2]);
    welded[vertex] = topology.welded[source];
  });
  return { positions: moved, normals, triangles: renumbered, welded };
}

function rootOf(parents: Uint32Array, corner: number): number {
  let at = corner;
  while (parents[at] !== at) at = parents[at] = parents[parents[at]];
  return at;
}

/** A forest over the corners, which joins those that share a normal. Null if no surface is curved. */
function smoothFans(
  p: Float32Array,
  triangles: Uint32Array,
  topology: Topology,
  areas: Float32Array,
): Uint32Array | null {
  const { edges, nextOnEdge, welded } = topology;
  const product = (a: number, b: number): number =>
    areas[a] * areas[b] + areas[a + 1] * areas[b + 1] + areas[a + 2] * areas[b + 2];
  const smooth: number[] = [];
  let isCurved = false;
  for (const side of edges) {
    for (let other = nextOnEdge[side]; other !== NO_SIDE; other = nextOnEdge[other]) {
      const a = side - (side % 3);
      const b = other - (other % 3);
      const fold = product(a, b) / Math.sqrt(product(a, a) * product(b, b));
      if (!(fold > CREASE) || welded[triangles[side]] === welded[triangles[other]]) continue;
      if (fold < FLAT) {
        const widthSquared =
          Math.min(product(a, a), product(b, b)) / reachSquared(p, triangles[side], triangles[other]);
        if (widthSquared * (1 - fold * fold) > HIGHEST_STEP ** 2) continue;
        isCurved = true;
      }
      smooth.push(side, sideEnd(other), sideEnd(side), other);
    }
  }
  if (!isCurved) return null;
  const parents = new Uint32Array(triangles.length);
  for (let corner = 0; corner < parents.length; corner++) parents[corner] = corner;
  for (let at = 0; at < smooth.length; at += 2) {
    const a = rootOf(parents, smooth[at]);
    const b = rootOf(parents, smooth[at + 1]);
    parents[Math.max(a, b)] = Math.min(a, b);
  }
  return parents;
}

function reachSquared(p: Float32Array, a: number, b: number): number {
  return (p[a * 3] - p[b * 3]) ** 2 + (p[a * 3 + 1] - p[b * 3 + 1]) ** 2 + (p[a * 3 + 2] - p[b * 3 + 2]) ** 2;
}

function angleAt(p: Float32Array, triangles: Uint32Array, corner: number): number {
  const own = triangles[corner];
  const next = triangles[sideEnd(corner)];
  const last = triangles[sideEnd(sideEnd(corner))];
  const a = reachSquared(p, own, next);
  const b = reachSquared(p, own, last);
  return Math.acos((a + b - reachSquared(p, next, last)) / (2 * Math.sqrt(a * b))) || 0;
}
