import { dot, normalize, scale, type Vec3 } from '../vec3';
import type { Edge } from './edge';
import type { FaceMesh } from './face-mesh';

export interface Neighbour {
  readonly mesh: FaceMesh;
  /** Whether the file has both faces run the same way along their edge. */
  readonly loopsClash: boolean;
}

/** Normals that are opposite to within about ten degrees. */
const FOLDED = -0.985;

/** At a sample in the middle of the edge, which is the same point for both its faces. */
function normalOn({ points, normals, edges, isReversed }: FaceMesh, edge: Edge): Vec3 | null {
  const middle = edge.points[edge.points.length >> 1];
  const vertex = edges.get(edge)!.segments.find((each) => points[each] === middle);
  return vertex === undefined ? null : scale(normalize(normals[vertex] ?? normals[0]), isReversed ? -1 : 1);
}

/**
 * On a sphere or a torus the same loops bound two faces, and one wrong flag in the file picks the wrong one. That
 * shows on half its edges or more: it runs the same way as its neighbours, or folds back on them as no solid could.
 */
export function isAtOdds(mesh: FaceMesh, neighbourOn: (edge: Edge) => Neighbour | null): boolean {
  let [odd, all] = [0, 0];
  for (const [edge, { forward }] of mesh.edges) {
    const neighbour = neighbourOn(edge);
    const run = neighbour?.mesh.edges.get(edge);
    if (!neighbour || !run) continue;
    const other = neighbour.mesh;
    // If only the meshes clash, or only the loops, then the wrong flag is the neighbour's.
    const runsAlong =
      neighbour.loopsClash && (forward !== mesh.isReversed) === (run.forward !== other.isReversed);
    const [ours, theirs] = [normalOn(mesh, edge), normalOn(other, edge)];
    if (runsAlong || (ours && theirs && dot(ours, theirs) < FOLDED)) odd++;
    all++;
  }
  return odd > 0 && 2 * odd >= all;
}
