import { AFFINE_SIZE } from '../../geometry/affine';
import { boxAt, centre, diagonal } from '../../geometry/box';
import type { Solid } from '../../geometry/mass/mass-properties';
import { add, type Vec3 } from '../../geometry/vec3';
import type { Definition } from '../definition';
import { PART_KINDS, type PartTable } from '../model';
import { solidOfMesh } from './solid';

const HELPER = PART_KINDS.indexOf('helper');

/** An exporter that splits a part by material leaves each piece open. This finds the parts whose pieces close up. */
export function findJoinedSolids(parts: PartTable, definitions: readonly Definition[]): Map<number, Solid> {
  const joined = new Map<number, Solid>();
  for (let owner = 0; owner < parts.count - 1; owner++) {
    if (parts.kind[owner + 1] !== HELPER || parts.parent[owner + 1] !== owner) continue;
    const pieces = piecesOf(parts, definitions, owner);
    const solid = pieces.some(({ solid }) => 'whyNot' in solid) && solidOfPieces(parts, owner, pieces);
    if (solid) joined.set(owner, solid);
  }
  return joined;
}

/** The same for a file whose parts are mere groups of faces: one may be a patch of a solid, or a cavity in it. */
export function joinGroups(parts: PartTable, definitions: readonly Definition[]): PartTable {
  const joinedSolids = new Map<number, Solid>();
  for (let owner = 0; owner < parts.count - 1; owner++) {
    const pieces = piecesOf(parts, definitions, owner);
    const needsOthers = ({ solid }: Definition): boolean =>
      'whyNot' in solid ? !solid.isSheet : solid.signedVolume < 0;
    const solid = pieces.some(needsOthers) && solidOfPieces(parts, owner, pieces);
    if (solid) joinedSolids.set(owner, solid);
  }
  return { ...parts, joinedSolids };
}

/** None unless the row has several children, all of them meshes. */
function piecesOf(parts: PartTable, definitions: readonly Definition[], owner: number): Definition[] {
  const pieces = Array.from(
    parts.definition.subarray(owner + 1, parts.subtreeEnd[owner]),
    (each) => definitions[each],
  );
  return pieces.length < 2 || pieces.some((piece) => !piece) ? [] : pieces;
}

/** In the world. Null if they are not closed even together. */
function solidOfPieces(parts: PartTable, owner: number, pieces: readonly Definition[]): Solid | null {
  const { positions, triangles, middle, size } = joinedMesh(parts, owner, pieces);
  const { solid } = solidOfMesh(positions, triangles, size);
  return 'signedVolume' in solid ? { ...solid, centroid: add(solid.centroid, middle) } : null;
}

/** A row's pieces as one mesh, in the world's axes and with its zero at `middle`. */
export function joinedMesh(
  parts: PartTable,
  owner: number,
  pieces: readonly Definition[],
): { positions: Float32Array; triangles: Uint32Array; middle: Vec3; size: number } {
  const box = boxAt(parts.bounds, owner);
  const middle = centre(box);
  const positions = new Float32Array(pieces.reduce((sum, { mesh }) => sum + mesh.positions.length, 0));
  const triangles = new Uint32Array(pieces.reduce((sum, { mesh }) => sum + mesh.triangles.length, 0));
  let [coordinate, corner] = [0, 0];
  for (const [piece, { mesh }] of pieces.entries()) {
    const m = parts.placement.subarray((owner + 1 + piece) * AFFINE_SIZE);
    const [p, base] = [mesh.positions, coordinate / 3];
    for (let at = 0; at < mesh.triangles.length; at++) triangles[corner++] = base + mesh.triangles[at];
    for (let at = 0; at < p.length; at += 3) {
      for (let axis = 0, row = 0; axis < 3; axis++, row += 4)
        positions[coordinate++] =
          m[row] * p[at] + m[row + 1] * p[at + 1] + m[row + 2] * p[at + 2] + m[row + 3] - middle[axis];
    }
  }
  return { positions, triangles, middle, size: diagonal(box) };
}
