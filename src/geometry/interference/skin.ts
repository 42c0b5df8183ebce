import { column, determinant, IDENTITY, inverse, transformPoint, uniformScale, type Affine } from '../affine';
import { transformDirection } from '../analytic/curve';
import { placeSurface, type Surface } from '../analytic/surface';
import { boxOfPoints, type Box } from '../box';
import { buildElementBvh, type Bvh } from '../bvh/bvh';
import { areaNormal } from '../mass/mass-properties';
import { packNormal, unpackNormal } from '../mesh/packed-normal';

import { length, vec3At } from '../vec3';
import { enclosureOf } from './enclosure';
import { TRIANGLES_PER_LEAF } from './placed-triangles';
import { slackOf, topologyOf, type Slack } from './slack';

/** A mesh, and where it lies in its skin. */
export interface SkinPiece {
  readonly positions: Float32Array;
  /** Packed. */
  readonly normals: Uint32Array;
  readonly triangles: Uint32Array;
  readonly placement: Affine;
  /** The runs of triangles whose true surface is known. */
  readonly faces: readonly { readonly first: number; readonly count: number; readonly surface: Surface }[];
  /** The most that a vertex may be off, beyond the rounding of a float32. */
  readonly precision: number;
}

/** Triangles in true lengths, with what is known of the surfaces that they stand for. */
export interface SkinMesh {
  readonly positions: Float32Array;
  readonly triangles: Uint32Array;
  /** Per vertex, packed. */
  readonly shading: Uint32Array;
  /** Per triangle, or none at all. */
  readonly surfaces: readonly (Surface | undefined)[];
}

/** The surface of one body, made ready to be tested against others. */
export interface Skin extends SkinMesh, Slack {
  /** Three a triangle: its unit normal, which points out of a solid. NaN if it has no area. */
  readonly normals: Float64Array;
  readonly bvh: Bvh;
  readonly box: Box;
  /** Whether it has an inside. It may still have cracks, unless it is closed. */
  readonly isSolid: boolean;
  readonly isClosed: boolean;
  /** A triangle of each of its separate pieces. */
  readonly shells: readonly number[];
  /** How far the numbers in its file may have moved a vertex. */
  readonly noise: number;
}

/** Of the largest coordinate. Text formats keep six or seven digits. */
const ROUNDING = 1e-6;

function joined(pieces: readonly SkinPiece[]): SkinMesh {
  const total = (list: 'positions' | 'triangles'): number =>
    pieces.reduce((sum, piece) => sum + piece[list].length, 0);
  const [positions, triangles] = [new Float32Array(total('positions')), new Uint32Array(total('triangles'))];
  const shading = new Uint32Array(positions.length / 3);
  const hasFaces = pieces.some(({ faces }) => faces.length > 0);
  const surfaces = new Array<Surface | undefined>(hasFaces ? triangles.length / 3 : 0);
  let [base, corner] = [0, 0];
  for (const piece of pieces) {
    const { placement } = piece;
    const [factor, isMirrored] = [uniformScale(placement), determinant(placement) < 0];
    const back = inverse(placement);
    const forNormals = [0, 1, 2].flatMap((axis) => [...column(back, axis), 0]);
    for (let vertex = 0; vertex < piece.normals.length; vertex++) {
      const [x, y, z] = transformPoint(placement, vec3At(piece.positions, vertex * 3));
      const to = (base + vertex) * 3;
      [positions[to], positions[to + 1], positions[to + 2]] = [x, y, z];
      if (!piece.normals[vertex]) continue;
      const normal = transformDirection(forNormals, unpackNormal(piece.normals[vertex]));
      shading[base + vertex] = packNormal(normal[0], normal[1], normal[2]);
    }
    for (let at = 0; at < piece.triangles.length; at++)
      triangles[corner + at] = base + piece.triangles[isMirrored ? at + 2 - 2 * (at % 3) : at];
    for (const { first, count, surface } of factor ? piece.faces : [])
      surfaces.fill(
        placeSurface(surface, placement, factor!),
        corner / 3 + first,
        corner / 3 + first + count,
      );
    [base, corner] = [base + piece.normals.length, corner + piece.triangles.length];
  }
  return { positions, triangles, shading, surfaces };
}

function unitNormals({ positions, triangles }: SkinMesh): Float64Array {
  const normals = new Float64Array(triangles.length);
  for (let at = 0; at < triangles.length; at += 3) {
    const normal = areaNormal(positions, triangles, at);
    const size = length(normal);
    for (let axis = 0; axis < 3; axis++) normals[at + axis] = normal[axis] / size;
  }
  return normals;
}

function noiseOf({ positions, placement, precision }: SkinPiece): number {
  const { min, max } = boxOfPoints(positions, IDENTITY);
  const stretches = [0, 1, 2].map((axis) =>
    Math.hypot(placement[axis], placement[4 + axis], placement[8 + axis]),
  );
  const farthest = stretches.map((factor, axis) => factor * Math.max(-min[axis], max[axis]));
  return ROUNDING * Math.max(...farthest) + precision * Math.max(...stretches);
}

export function skinOf(pieces: readonly SkinPiece[]): Skin {
  const mesh = joined(pieces);
  const { positions, triangles } = mesh;
  const box = boxOfPoints(positions, IDENTITY);
  const topology = topologyOf(mesh);
  const { isSolid, isClosed, shells, isInward } = enclosureOf(mesh, topology, box);
  const normals = unitNormals(mesh);
  for (let at = 0; at < normals.length; at++) if (isInward(triangles[at])) normals[at] = -normals[at];
  const { proud, shy, rim, bulge, mostProud, mostShy } = slackOf(mesh, normals, topology, isSolid);
  // Spelled out, so that every skin has one layout for the loops that read it.
  return {
    positions,
    triangles,
    shading: mesh.shading,
    surfaces: mesh.surfaces,
    normals,
    bvh: buildElementBvh(positions, triangles, 3, TRIANGLES_PER_LEAF),
    box,
    isSolid,
    isClosed,
    shells,
    proud,
    shy,
    rim,
    bulge,
    mostProud,
    mostShy,
    noise: pieces.reduce((most, piece) => Math.max(most, noiseOf(piece)), 0),
  };
}
