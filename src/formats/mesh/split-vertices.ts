import { PAINT_COLOR, PAINT_SIZE, type Mesh } from '../../model/mesh';
import { zeroNonNumbers } from '../near-origin';
import { LINEAR } from './colors';
import type { MeshData } from './mesh-data';

/** Only a vertex's latest copies are searched, so that the hub of a huge fan cannot stall the reading. */
const MOST_COPIES_SEARCHED = 16;

export type Paint = Pick<MeshData, 'vertexColors' | 'cornerColors' | 'cornerUvs'>;

/** Gives each vertex a copy for every look that its corners have, and renumbers `triangles` in place. */
export function splitVertices(
  source: Float32Array,
  triangles: Uint32Array,
  cornerNormals: Uint32Array,
  paint: Paint,
): Pick<Mesh, 'positions' | 'normals' | 'paint'> {
  const { vertexOf, cornerOf } = findCopies(source.length / 3, triangles, cornerNormals, paint);
  const positions = new Float32Array(vertexOf.length * 3);
  const normals = new Uint32Array(vertexOf.length);
  for (let copy = 0; copy < vertexOf.length; copy++) {
    for (let axis = 0; axis < 3; axis++) positions[copy * 3 + axis] = source[vertexOf[copy] * 3 + axis];
    if (cornerOf[copy] !== 0) normals[copy] = cornerNormals[cornerOf[copy] - 1];
  }
  return { positions, normals, paint: paintOf(vertexOf, cornerOf, paint) };
}

/** Per copy: its source vertex, and the corner whose look it has plus one, or 0 if only lines and points use it. */
function findCopies(
  vertexCount: number,
  triangles: Uint32Array,
  normals: Uint32Array,
  { cornerColors: colors, cornerUvs: uvs }: Paint,
): { vertexOf: Uint32Array; cornerOf: Uint32Array } {
  const firstCorner = new Uint32Array(vertexCount);
  // Further copies are chained, latest first. Each is three numbers: vertex, corner, and the one before plus one.
  const latest = new Uint32Array(vertexCount);
  const further: number[] = [];
  const looksAlike = (a: number, b: number): boolean =>
    normals[a] === normals[b] &&
    (!colors || colors[a] === colors[b]) &&
    (!uvs || (uvs[a * 2] === uvs[b * 2] && uvs[a * 2 + 1] === uvs[b * 2 + 1]));

  for (let corner = 0; corner < triangles.length; corner++) {
    const vertex = triangles[corner];
    if (firstCorner[vertex] === 0) firstCorner[vertex] = corner + 1;
    else if (!looksAlike(firstCorner[vertex] - 1, corner)) {
      let link = latest[vertex];
      for (let searched = 1; link !== 0 && !looksAlike(further[link * 3 - 2], corner); searched++)
        link = searched < MOST_COPIES_SEARCHED ? further[link * 3 - 1] : 0;
      if (link === 0) link = latest[vertex] = further.push(vertex, corner, latest[vertex]) / 3;
      triangles[corner] = vertexCount + link - 1;
    }
  }

  const vertexOf = new Uint32Array(vertexCount + further.length / 3);
  const cornerOf = new Uint32Array(vertexOf.length);
  cornerOf.set(firstCorner);
  for (let vertex = 0; vertex < vertexCount; vertex++) vertexOf[vertex] = vertex;
  for (let at = 0, copy = vertexCount; at < further.length; at += 3, copy++) {
    vertexOf[copy] = further[at];
    cornerOf[copy] = further[at + 1] + 1;
  }
  return { vertexOf, cornerOf };
}

function paintOf(
  vertexOf: Uint32Array,
  cornerOf: Uint32Array,
  { vertexColors, cornerColors, cornerUvs }: Paint,
): Float32Array | null {
  if (!vertexColors && !cornerColors && !cornerUvs) return null;
  const paint = new Float32Array(vertexOf.length * PAINT_SIZE).fill(1);
  for (let copy = 0, at = 0; copy < vertexOf.length; copy++, at += PAINT_SIZE) {
    const corner = cornerOf[copy] - 1;
    if (cornerUvs && corner >= 0) {
      paint[at] = cornerUvs[corner * 2];
      paint[at + 1] = cornerUvs[corner * 2 + 1];
    }
    const color = cornerColors && corner >= 0 ? cornerColors[corner] : vertexColors?.[vertexOf[copy]];
    if (color === undefined) continue;
    paint[at + PAINT_COLOR] = LINEAR[color >>> 16];
    paint[at + PAINT_COLOR + 1] = LINEAR[(color >>> 8) & 255];
    paint[at + PAINT_COLOR + 2] = LINEAR[color & 255];
  }
  if (cornerUvs) zeroNonNumbers(paint);
  return paint;
}
