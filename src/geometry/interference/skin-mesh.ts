import {
  column,
  determinant,
  IDENTITY,
  inverse,
  transformDirection,
  transformPoint,
  uniformScale,
  type Affine,
} from '../affine';
import { placeSurface, type Surface } from '../analytic/surface';
import { boxOfPoints, diagonal } from '../box';
import { packNormal, unpackNormal } from '../mesh/packed-normal';
import { findTopology, SEAM_TOLERANCE, type Topology } from '../mesh/topology';
import { vec3At } from '../vec3';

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

/** One mesh of them all, with mirrored pieces wound back. */
export function joinPieces(pieces: readonly SkinPiece[]): SkinMesh {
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

export function topologyOf({ positions, triangles }: SkinMesh): Topology {
  return findTopology(positions, triangles, diagonal(boxOfPoints(positions, IDENTITY)) * SEAM_TOLERANCE);
}
