import { MeshoptSimplifier } from 'meshoptimizer/simplifier';
import { IDENTITY } from '../../geometry/affine';
import { boxOfPoints, diagonal } from '../../geometry/box';
import { buildElementBvh } from '../../geometry/bvh/bvh';
import { farthestFrom } from '../../geometry/proximity/deviation';
import { gatherInto, valuesAt } from '../../geometry/index-lists';
import { findTopology, SEAM_TOLERANCE } from '../../geometry/mesh/topology';
import { withFittingNormals, type Fitted } from './fit-normals';

export interface Simplified extends Fitted {
  /** How far it and the original stray from each other, as measured at the original's vertices and its own triangles' centres. */
  readonly error: number;
}

/** Each level aims at this share of the last one's triangles, and is kept if it gets under the next. */
const [AIM, ENOUGH] = [0.5, 0.8];
/** A slot costs about the same however few triangles it has. */
const FEWEST_TRIANGLES = 16;
/** Of the mesh's diagonal. A level that strays further would serve only a speck. */
const GREATEST_ERROR = 0.3;

function centresOf(positions: Float32Array, triangles: Uint32Array): Float32Array {
  const centres = new Float32Array(triangles.length);
  for (let at = 0; at < triangles.length; at++)
    for (let axis = 0; axis < 3; axis++)
      centres[at - (at % 3) + axis] += positions[triangles[at] * 3 + axis] / 3;
  return centres;
}

/**
 * Ever coarser forms of a mesh. meshoptimizer's own figure for the error is a mean, which a thin pin hardly moves as it
 * shrinks away, so the error is measured. With `keepsRim`, its open edges stay, so that it still meets its neighbours.
 */
export async function simplify(
  positions: Float32Array,
  normals: Uint32Array,
  original: Uint32Array,
  keepsRim: boolean,
): Promise<Simplified[]> {
  await MeshoptSimplifier.ready;
  const size = diagonal(boxOfPoints(positions, IDENTITY));
  // The two sides of a seam that rounding has split would be simplified apart.
  const { welded } = findTopology(positions, original, size * SEAM_TOLERANCE);
  const surface = { positions, triangles: original, bvh: buildElementBvh(positions, original, 3) };
  let triangles = valuesAt(welded, original);
  const isMet = new Uint8Array(welded.length);
  const vertices = triangles.filter((vertex) => !isMet[vertex] && (isMet[vertex] = 1));
  const points = gatherInto(new Float32Array(vertices.length * 3), positions, 3, vertices);
  const fit = withFittingNormals(positions, normals, original, welded);
  const levels: Simplified[] = [];
  for (let error = 0; triangles.length * ENOUGH > FEWEST_TRIANGLES * 3;) {
    const target = Math.max(FEWEST_TRIANGLES, Math.floor((triangles.length / 3) * AIM)) * 3;
    const [fewer] = MeshoptSimplifier.simplify(
      triangles,
      positions,
      3,
      target,
      GREATEST_ERROR,
      keepsRim ? ['LockBorder', 'Sparse'] : ['Sparse'],
    );
    if (fewer.length === 0 || fewer.length > triangles.length * ENOUGH) break;
    triangles = fewer;
    const bvh = buildElementBvh(positions, triangles, 3);
    error = farthestFrom({ positions, triangles, bvh }, points, error);
    const standsFor = new Uint32Array(triangles.length / 3);
    error = farthestFrom(surface, centresOf(positions, triangles), error, standsFor);
    if (error > size * GREATEST_ERROR) break;
    // In the order of its BVH, each stretch of triangles is compact.
    levels.push({ error, ...fit(triangles, bvh.items, standsFor) });
  }
  return levels;
}
