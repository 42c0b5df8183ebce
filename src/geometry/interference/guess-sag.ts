import { cosineOfDegrees } from '../angles';
import { countUpTo, rootOf } from '../index-lists';
import { packedCosine, unpackNormal } from '../mesh/packed-normal';
import { NO_SIDE, sideEnd, type Topology } from '../mesh/topology';
import { areaNormal } from '../triangles';
import { cross, dot, length, normalize, subtract, vec3At, type Vec3 } from '../vec3';
import type { SkinMesh } from './skin-mesh';

const FLAT = cosineOfDegrees(0.05);
/** Any fold under a chamfer's makes a curve, and a hexagon's does if the file shades it as one. */
const [GENTLE, GENTLE_IF_SHADED] = [cosineOfDegrees(44), cosineOfDegrees(61)];
const SAME_WAY = cosineOfDegrees(2);
/** A facet with this many times its neighbour's area is a plane that a fillet runs into. */
const PLANE_RATIO = 8;
/** A facet is taken to curve over no more than this many times its neighbour's width. */
const MOST_WIDER = 3;
/** On a surface that curves both ways, or is cut into odd triangles, one fold shows only half of the sag. */
const IRREGULAR = 2;
/** Shading is often made up, so it can only raise an estimate by this factor. */
const MOST_FROM_SHADING = 3;

/** Which curves are looked for: as in a bore, as on a shaft, or both. */
export type Way = 'hollow' | 'round' | 'either';

/** A gentle fold, as one of the two facets at it sees it. */
interface Fold {
  readonly facet: number;
  readonly neighbour: number;
  readonly axis: Vec3;
  readonly sag: number;
}

/** Groups triangles into flat facets, and lists the folds between those. */
function foldsOf(
  { positions, triangles, shading }: SkinMesh,
  normals: Float64Array,
  { edges, nextOnEdge, welded }: Topology,
  way: Way,
): { facetOf: (triangle: number) => number; folds: Fold[] } {
  const parent = countUpTo(triangles.length / 3);
  const facetOf = (triangle: number): number => rootOf(parent, triangle);
  const cornerAt = (side: number): Vec3 => vec3At(positions, triangles[side] * 3);
  const folds: Fold[] = [];
  for (const side of edges) {
    const other = nextOnEdge[side];
    if (other === NO_SIDE || nextOnEdge[other] !== NO_SIDE) continue;
    const [one, two] = [Math.floor(side / 3), Math.floor(other / 3)];
    const normal = vec3At(normals, one * 3);
    const isOpposed = welded[triangles[side]] !== welded[triangles[other]];
    const cosine = dot(normal, vec3At(normals, two * 3)) * (isOpposed ? 1 : -1);
    if (cosine >= FLAT) parent[facetOf(one)] = facetOf(two);
    if (!(cosine < FLAT && cosine >= GENTLE_IF_SHADED)) continue;
    const [here, there] = [shading[triangles[side]], shading[triangles[isOpposed ? sideEnd(other) : other]]];
    if (cosine < GENTLE && !(here && there && packedCosine(here, there) > SAME_WAY)) continue;

    const from = cornerAt(side);
    const across = [side, other].map((each) => subtract(cornerAt(sideEnd(sideEnd(each))), from));
    if (way !== 'either' && dot(normal, across[1]) > 0 !== (way === 'hollow')) continue;
    const axis = normalize(subtract(cornerAt(sideEnd(side)), from));
    const widths = across.map((offset) => length(cross(axis, offset)));
    for (const at of [0, 1]) {
      // The circle through the far sides of both facets.
      const width = Math.min(widths[at], MOST_WIDER * widths[1 - at]);
      const sag = (Math.acos(cosine) * width ** 2) / (4 * (width + widths[1 - at]));
      folds.push({ facet: at ? two : one, neighbour: at ? one : two, axis, sag });
    }
  }
  return {
    facetOf,
    folds: folds.map((fold) => ({ ...fold, facet: facetOf(fold.facet), neighbour: facetOf(fold.neighbour) })),
  };
}

/** What the turning of the vertices' normals along a triangle's sides says of its sag. */
function sagByShading({ positions, triangles, shading }: SkinMesh, triangle: number): number {
  let most = 0;
  for (let side = triangle * 3; side < triangle * 3 + 3; side++) {
    const [from, to] = [triangles[side], triangles[sideEnd(side)]];
    if (!shading[from] || !shading[to]) return 0;
    const turn = subtract(unpackNormal(shading[to]), unpackNormal(shading[from]));
    most = Math.max(
      most,
      Math.abs(dot(turn, subtract(vec3At(positions, to * 3), vec3At(positions, from * 3)))),
    );
  }
  return most / 8;
}

/**
 * Per triangle, how far it is from the curved surface that the mesh seems to have been made from. A curve is
 * three or more facets in a row, of like size, that meet in gentle folds. Sag excuses an overlap, so this claims
 * it only where a curve is plain; `facetSags` is the generous bound that a comparison needs.
 */
export function guessSag(mesh: SkinMesh, normals: Float64Array, topology: Topology, way: Way): Float32Array {
  const count = mesh.triangles.length / 3;
  const { facetOf, folds } = foldsOf(mesh, normals, topology, way);
  const sags = new Float32Array(count);
  if (folds.length === 0) return sags;

  const [areas, sizes] = [new Float64Array(count), new Uint32Array(count)];
  for (let triangle = 0; triangle < count; triangle++) {
    areas[facetOf(triangle)] += length(areaNormal(mesh.positions, mesh.triangles, triangle * 3));
    sizes[facetOf(triangle)]++;
  }
  const firstFolds = new Map<number, Fold>();
  const [isInRow, isIrregular] = [new Uint8Array(count), new Uint8Array(count)];
  for (const fold of folds) {
    const first = firstFolds.get(fold.facet) ?? fold;
    firstFolds.set(fold.facet, first);
    if (fold.neighbour !== first.neighbour) isInRow[fold.facet] = 1;
    if (sizes[fold.facet] === 1 || Math.abs(dot(fold.axis, first.axis)) < GENTLE) isIrregular[fold.facet] = 1;
  }
  const ofFacets = new Float32Array(count);
  for (const { facet, neighbour, sag } of folds) {
    if ((isInRow[facet] || isInRow[neighbour]) && areas[facet] <= PLANE_RATIO * areas[neighbour])
      ofFacets[facet] = Math.max(ofFacets[facet], sag * (isIrregular[facet] ? IRREGULAR : 1));
  }
  for (let triangle = 0; triangle < count; triangle++) {
    const sag = ofFacets[facetOf(triangle)];
    if (sag > 0)
      sags[triangle] = Math.max(sag, Math.min(sagByShading(mesh, triangle), MOST_FROM_SHADING * sag));
  }
  return sags;
}
