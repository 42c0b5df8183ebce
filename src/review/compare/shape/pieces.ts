import { IDENTITY, transformPoint, translation, type Affine } from '../../../geometry/affine';
import { boxOfPoints, centre, type Box } from '../../../geometry/box';
import type { Definition } from '../../../model/definition';
import { CORNER_COUNT, ELEMENT_KINDS } from '../../../model/mesh';

/** One mesh of a part, placed within the part's frame. */
export interface Piece {
  readonly definition: Definition;
  readonly placement: Affine;
}

interface Joined {
  readonly positions: Float32Array;
  readonly triangles: Uint32Array;
  readonly toFrame: Affine;
  readonly box: Box;
}

/** Writes `points` at `start`, transformed. */
export function transformInto(
  into: Float32Array | Float64Array,
  start: number,
  p: ArrayLike<number>,
  m: Affine,
): void {
  for (let axis = 0; axis < 3; axis++) {
    // prettier-ignore
    const x = m[axis * 4], y = m[axis * 4 + 1], z = m[axis * 4 + 2], shift = m[axis * 4 + 3];
    for (let at = 0; at < p.length; at += 3)
      into[start + at + axis] = x * p[at] + y * p[at + 1] + z * p[at + 2] + shift;
  }
}

/** One mesh in metres, with its zero in the first piece so that float32 keeps it exact. */
export function joinPieces(pieces: readonly Piece[]): Joined {
  const zero = transformPoint(pieces[0].placement, centre(pieces[0].definition.box));
  const meshes = pieces.map(({ definition }) => definition.mesh);
  const elements = meshes.flatMap((mesh) =>
    ELEMENT_KINDS.map((kind) => mesh[kind].length / CORNER_COUNT[kind]),
  );
  const positions = new Float32Array(meshes.reduce((sum, mesh) => sum + mesh.positions.length, 0));
  const triangles = new Uint32Array(3 * elements.reduce((sum, count) => sum + count));
  let [coordinate, corner] = [0, 0];
  for (const [piece, mesh] of meshes.entries()) {
    const placement = Array.from(
      pieces[piece].placement,
      (value, at) => value - (at % 4 === 3 ? zero[at >> 2] : 0),
    );
    transformInto(positions, coordinate, mesh.positions, placement);
    for (const kind of ELEMENT_KINDS) {
      const [indices, size, base] = [mesh[kind], CORNER_COUNT[kind], coordinate / 3];
      for (let at = 0; at < indices.length; at += size) {
        triangles[corner++] = base + indices[at];
        triangles[corner++] = base + indices[at + (size >> 1)];
        triangles[corner++] = base + indices[at + size - 1];
      }
    }
    coordinate += mesh.positions.length;
  }
  return { positions, triangles, toFrame: translation(zero), box: boxOfPoints(positions, IDENTITY) };
}
