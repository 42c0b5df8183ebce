import { Manifold, Mesh64, triangulate, type Solid, type Vec3 } from './kernel';
import type { Edge, EdgeEnd } from './outline';

export interface Corner {
  readonly position: Vec3;
  readonly normal: Vec3;
}
export type Triangle = readonly Corner[];

/** The run flag that makes the kernel rotate, flip and interpolate the normals with the solid. */
const RUN_HAS_NORMALS = 2;

/** The surface traced by every pair of edges. It faces along the cross product of `around` and `along`. */
export function sweptSurface(
  around: readonly Edge[],
  along: readonly Edge[],
  cornerAt: (around: EdgeEnd, along: EdgeEnd) => Corner,
): Triangle[] {
  return around.flatMap(([left, right]) =>
    along.flatMap(([bottom, top]) => [
      [cornerAt(left, bottom), cornerAt(right, bottom), cornerAt(right, top)],
      [cornerAt(left, bottom), cornerAt(right, top), cornerAt(left, top)],
    ]),
  );
}

/** A flat end parallel to XY. Its rim is counter-clockwise from above, whichever way it faces. */
export function endFace(rim: readonly Vec3[], facingZ: 1 | -1): Triangle[] {
  return triangulate(rim.map(([x, y]): [number, number] => [x, y])).map((indices) => {
    const corners = indices.map((index): Corner => ({ position: rim[index], normal: [0, 0, facingZ] }));
    return facingZ > 0 ? corners : corners.reverse();
  });
}

/**
 * Stitches triangles into a solid that carries their normals through boolean operations.
 * Normals estimated afterwards would ripple wherever a hole cuts a curved face into slivers.
 */
export function solidFromSkin(triangles: readonly Triangle[]): Solid {
  const vertexByKey = new Map<string, number>();
  const properties: number[] = [];
  const vertexOf = ({ position, normal }: Corner): number => {
    const key = keyOf([...position, ...normal]);
    if (!vertexByKey.has(key)) {
      vertexByKey.set(key, vertexByKey.size);
      properties.push(...position, ...normal);
    }
    return vertexByKey.get(key)!;
  };
  const indices = triangles.filter(hasDistinctCorners).flatMap((triangle) => triangle.map(vertexOf));
  const mesh = new Mesh64({
    numProp: 6,
    vertProperties: Float64Array.from(properties),
    triVerts: Uint32Array.from(indices),
    runIndex: Uint32Array.of(0, indices.length),
    runOriginalID: Uint32Array.of(Manifold.reserveIDs(1)),
    runFlags: Uint8Array.of(RUN_HAS_NORMALS),
  });
  return new Manifold(mesh.merge(1e-6));
}

/** Half of each quad collapses where a turned profile touches its axis. */
function hasDistinctCorners(triangle: Triangle): boolean {
  return new Set(triangle.map(({ position }) => keyOf(position))).size === 3;
}

function keyOf(values: readonly number[]): string {
  return values.map((value) => Math.round(value * 1e6)).join();
}
