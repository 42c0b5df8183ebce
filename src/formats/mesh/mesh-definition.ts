import { IDENTITY } from '../../geometry/affine';
import { boxOfPoints, diagonal } from '../../geometry/box';
import { areBelievable, cornerNormals } from '../../geometry/mesh/corner-normals';
import { findCreases } from '../../geometry/mesh/creases';
import { facetsOf } from '../../geometry/mesh/facets';
import { countUpTo, isUniform } from '../../geometry/index-lists';
import { sideEnd } from '../../geometry/mesh/topology';
import { createDefinition, type Definition, type Measurements } from '../../model/definition';
import {
  CORNER_COUNT,
  ELEMENT_KINDS,
  type ElementGroup,
  type ElementKind,
  type Mesh,
} from '../../model/mesh';
import { solidOfMesh } from '../../model/shape/solid';
import type { Palette } from '../cad/palette';
import { linearColor, PLAIN_COLOR, WHITE } from './colors';
import { NO_ELEMENTS, type MeshData } from './mesh-data';
import { splitVertices, type Paint } from './split-vertices';

const PLAIN = 0;

/** Shades and measures a mesh, from one topology. Its lists are used up. */
export function defineMesh(name: string, data: MeshData, palette: Palette): Definition {
  const { paint, tint } = paintOf(data);
  const { vertices, measurements } = shade(data, paint);
  const lists = { triangles: NO_ELEMENTS, lines: NO_ELEMENTS, points: NO_ELEMENTS };
  const groups: ElementGroup[] = [];
  for (const kind of ELEMENT_KINDS) {
    const indices = data[kind];
    if (!indices?.length) continue;
    const sorted = byMaterial(kind, indices, data.materials?.[kind]);
    lists[kind] = sorted.indices;
    // Lines and points have no side to light, so they show their vertices' colours as they are.
    const isUnlit = kind !== 'triangles' && paint.vertexColors !== undefined;
    for (const group of sorted.groups) {
      const isTinted = group.material === PLAIN && tint !== PLAIN_COLOR;
      groups.push(isTinted ? { ...group, material: palette.numberOf(linearColor(tint), isUnlit) } : group);
    }
  }
  const { shift, precision = 0 } = data;
  return createDefinition({ name, shift, precision, mesh: { ...vertices, ...lists, groups } }, measurements);
}

/** `tint` is the colour for elements with no material. A mesh that is all one colour needs only that. */
function paintOf({ vertexColors, cornerColors, cornerUvs }: MeshData): { paint: Paint; tint: number } {
  const colors = cornerColors ?? vertexColors;
  if (!colors) return { paint: { cornerUvs }, tint: PLAIN_COLOR };
  if (isUniform(colors)) return { paint: { cornerUvs }, tint: colors[0] };
  return { paint: { vertexColors, cornerColors, cornerUvs }, tint: WHITE };
}

function shade(
  { positions, triangles = NO_ELEMENTS, isWelded, hints = {} }: MeshData,
  paint: Paint,
): { vertices: Pick<Mesh, 'positions' | 'normals' | 'paint'>; measurements: Measurements } {
  const size = diagonal(boxOfPoints(positions, IDENTITY));
  const welded = isWelded || triangles.length === 0 ? countUpTo(positions.length / 3) : undefined;
  const { topology, solid } = solidOfMesh(positions, triangles, size, welded);
  const facets = facetsOf(positions, triangles);
  const given = hints.normals && areBelievable(hints.normals, facets) ? hints.normals : undefined;
  const creases = findCreases(triangles, topology, facets, { ...hints, normals: given });
  const normals = cornerNormals(positions, triangles, facets, creases, {
    given,
    isWoundBothWays: topology.flippedEdges > 0,
  });
  const vertices = splitVertices(positions, triangles, normals, paint);
  const edges = new Uint32Array(creases.sides.length * 2);
  creases.sides.forEach((side, at) => {
    edges[at * 2] = triangles[side];
    edges[at * 2 + 1] = triangles[sideEnd(side)];
  });
  return { vertices, measurements: { edges, area: facets.area, solid } };
}

/** Sorts elements so that each material is one run. */
function byMaterial(
  kind: ElementKind,
  indices: Uint32Array,
  materials?: Uint32Array,
): { indices: Uint32Array; groups: ElementGroup[] } {
  const size = CORNER_COUNT[kind];
  if (!materials || isUniform(materials)) {
    // A view of a larger buffer would take all of that to the page.
    const own = indices.byteLength === indices.buffer.byteLength ? indices : indices.slice();
    return {
      indices: own,
      groups: [{ kind, first: 0, count: indices.length / size, material: materials?.[0] ?? PLAIN }],
    };
  }
  const counts = new Map<number, number>();
  for (const material of materials) counts.set(material, (counts.get(material) ?? 0) + 1);
  const groups: ElementGroup[] = [];
  const next: number[] = [];
  let first = 0;
  for (const [material, count] of counts) {
    groups.push({ kind, first, count, material });
    next[material] = first * size;
    first += count;
  }
  const sorted = new Uint32Array(indices.length);
  for (let element = 0, at = 0; element < materials.length; element++)
    for (let corner = 0; corner < size; corner++) sorted[next[materials[element]]++] = indices[at++];
  return { indices: sorted, groups };
}
