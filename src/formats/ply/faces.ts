import { valuesAt } from '../../geometry/index-lists';
import { triangulatePolygon } from '../../geometry/mesh/polygon';
import { damaged } from '../import-error';
import { checkedIndex, checkedIndices, type MeshData } from '../mesh/mesh-data';
import { NumberList } from '../../model/number-list';
import { colorsOf, columnsOf, normalsOf } from './attributes';
import type { Column, Table } from './tables';

type Faces = Omit<MeshData, 'positions' | 'shift'>;

/** The elements of a PLY file, in its own numbering of vertices. `textured` has a material for each of its textures. */
export function elementsOf(
  tables: ReadonlyMap<string, Table>,
  coordinates: Float64Array,
  textured: readonly number[],
): Faces {
  const [vertices, faces] = [tables.get('vertex')!, tables.get('face')];
  const [polygons] = columnsOf(faces, 'corners');
  if (faces?.count && !polygons?.ends) throw damaged('its faces have no list of vertices');
  const corners = polygons ? checkedIndices(polygons.values, vertices.count) : new Uint32Array(0);
  const ends = polygons?.ends ?? new Uint32Array(0);
  const [faceColors, [faceUvs], [faceTextures]] = [
    colorsOf(faces),
    columnsOf(faces, 'cornerUvs'),
    columnsOf(faces, 'texture'),
  ];
  const hasTexture = textured.some((material) => material !== 0);

  const triangles = new NumberList(Uint32Array, ends.length * 3);
  const [lines, points, colors, materials] = Array.from({ length: 4 }, () => new NumberList(Uint32Array));
  const uvs = new NumberList(Float32Array);
  let face = 0;
  const addCorner = (corner: number): void => {
    triangles.push(corners[corner]);
    if (faceColors) colors.push(faceColors[face]);
    if (!hasTexture || !faceUvs?.ends) return;
    const at = (faceUvs.ends[face - 1] ?? 0) + (corner - (ends[face - 1] ?? 0)) * 2;
    for (let axis = 0; axis < 2; axis++)
      uvs.push(at + axis < faceUvs.ends[face] ? faceUvs.values[at + axis] : 0);
  };
  const addTriangle = (a: number, b: number, c: number): void => {
    addCorner(a);
    addCorner(b);
    addCorner(c);
    if (hasTexture) materials.push(textured[faceTextures?.values[face] ?? 0] ?? 0);
  };
  for (let start = 0; face < ends.length; start = ends[face++]) {
    const size = ends[face] - start;
    if (size >= 3) triangulatePolygon(coordinates, corners, start, ends[face], addTriangle);
    else for (let at = start; at < ends[face]; at++) (size === 2 ? lines : points).push(corners[at]);
  }
  addStrips(columnsOf(tables.get('tristrips'), 'corners')[0], vertices.count, triangles);
  addEdges(columnsOf(tables.get('edge'), 'ends'), vertices.count, lines);

  const normals = normalsOf(vertices);
  const cornerUvs = hasTexture
    ? (uvs.valuesIfAny(triangles.length * 2, 0) ?? uvsAt(vertices, triangles.values))
    : undefined;
  const cornerColors = colors.valuesIfAny(triangles.length, faceColors?.[0] ?? 0);
  return {
    triangles: triangles.values,
    lines: lines.values,
    points: points.values,
    cornerColors,
    cornerUvs,
    materials: {
      triangles:
        cornerUvs &&
        (materials.valuesIfAny(triangles.length / 3, textured[0]) ??
          new Uint32Array(triangles.length / 3).fill(textured[0])),
    },
    hints: { normals: normals && valuesAt(normals, triangles.values) },
  };
}

/** -1 starts a new strip. Every other triangle is reversed, so that all face the same way. */
function addStrips(
  strips: Column | undefined,
  vertexCount: number,
  triangles: NumberList<Uint32Array>,
): void {
  if (!strips?.ends) return;
  const { values, ends } = strips;
  for (let row = 0, at = 0; row < ends.length; row++) {
    for (let start = at; at < ends[row]; at++) {
      if (values[at] === -1) start = at + 1;
      if (at - start < 2) continue;
      const isOdd = (at - start) % 2;
      for (const corner of [at - 2 + isOdd, at - 1 - isOdd, at])
        triangles.push(checkedIndex(values[corner], vertexCount));
    }
  }
}

function addEdges(ends: readonly Column[], vertexCount: number, lines: NumberList<Uint32Array>): void {
  for (let edge = 0; edge < (ends[0]?.values.length ?? 0); edge++)
    for (const { values } of ends) lines.push(checkedIndex(values[edge], vertexCount));
}

function uvsAt(vertices: Table, triangles: Uint32Array): Float32Array | undefined {
  const [u, v] = columnsOf(vertices, 'uv');
  if (!u) return undefined;
  const uvs = new Float32Array(triangles.length * 2);
  for (let corner = 0; corner < triangles.length; corner++) {
    uvs[corner * 2] = u.values[triangles[corner]];
    uvs[corner * 2 + 1] = v.values[triangles[corner]];
  }
  return uvs;
}
