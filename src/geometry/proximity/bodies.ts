import { transformPoint, type Affine } from '../affine';
import { boxAround, gap, type Box } from '../box';
import type { Bvh } from '../bvh/bvh';
import { RayFrame } from '../bvh/nearest-along';
import { SKEW_WAYS, windingAlong } from '../bvh/winding';
import type { Corners } from '../closest-point';
import { areaNormal, triangleAt } from '../triangles';
import { dot, vec3At, type Vec3 } from '../vec3';
import { weldEqual } from '../mesh/weld';

export interface PlacedMesh {
  /** The caller's name for it. */
  readonly id: number;
  readonly positions: Float32Array;
  readonly triangles: Uint32Array;
  readonly placement: Affine;
  /** Over its triangles, in its own coordinates. It is asked for only if the mesh comes near enough to matter. */
  readonly bvh: () => Bvh;
}

/** Meshes that belong together. */
export interface Body {
  readonly meshes: readonly PlacedMesh[];
  readonly box: Box;
  /** Whether they close a volume. */
  readonly isSolid: boolean;
}

export function triangleOf(
  { positions, triangles }: Pick<PlacedMesh, 'positions' | 'triangles'>,
  placement: Affine,
  triangle: number,
): Corners {
  const [a, b, c] = triangleAt(positions, triangles, triangle);
  return [transformPoint(placement, a), transformPoint(placement, b), transformPoint(placement, c)];
}

/** By winding, not parity, so that a point where two shells overlap is inside. */
function holds({ meshes }: Body, point: Vec3): boolean {
  const ray = new RayFrame();
  let winding = 0;
  for (const { positions, triangles, placement, bvh } of meshes) {
    // A mesh that is scaled flat encloses nothing.
    if (!ray.setWithin({ origin: point, direction: SKEW_WAYS[0] }, placement, 0)) continue;
    winding += windingAlong({ positions, triangles, bvh: bvh() }, ray, (triangle) =>
      Math.sign(dot(areaNormal(positions, triangles, triangle * 3), ray.direction)),
    );
  }
  return winding !== 0;
}

/**
 * A corner of a mesh that lies inside a solid whose surface the mesh does not meet. All of a connected piece is then
 * on one side, so a triangle needs no ray if it shares a corner with one that is known to be outside.
 */
export function cornerInside(mesh: PlacedMesh, solid: Body): Vec3 | null {
  const { positions, triangles, placement } = mesh;
  const welded = weldEqual(positions);
  const isOutside = new Uint8Array(welded.length);
  for (let at = 0; at < triangles.length; at += 3) {
    // prettier-ignore
    const a = welded[triangles[at]], b = welded[triangles[at + 1]], c = welded[triangles[at + 2]];
    if (!(isOutside[a] || isOutside[b] || isOutside[c])) {
      const corner = transformPoint(placement, vec3At(positions, a * 3));
      if (gap(solid.box, boxAround(corner, 0)) === 0 && holds(solid, corner)) return corner;
    }
    isOutside[a] = isOutside[b] = isOutside[c] = 1;
  }
  return null;
}
