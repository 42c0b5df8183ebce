import { scratch } from '../slab';

/** The planes of a mesh's triangles. */
export interface Facets {
  /** Three numbers a triangle, of unit length. NaN for one with no area. */
  readonly normals: Float32Array;
  readonly twiceAreas: Float32Array;
  /** Of them all, summed in float64. */
  readonly area: number;
}

export function facetsOf(p: Float32Array, triangles: Uint32Array): Facets {
  const normals = scratch(Float32Array, triangles.length);
  const twiceAreas = scratch(Float32Array, triangles.length / 3);
  let sum = 0;
  for (let triangle = 0, at = 0; at < triangles.length; triangle++, at += 3) {
    const a = triangles[at] * 3;
    const b = triangles[at + 1] * 3;
    const c = triangles[at + 2] * 3;
    // prettier-ignore
    const ux = p[b] - p[a], uy = p[b + 1] - p[a + 1], uz = p[b + 2] - p[a + 2],
      vx = p[c] - p[a], vy = p[c + 1] - p[a + 1], vz = p[c + 2] - p[a + 2];
    const x = uy * vz - uz * vy;
    const y = uz * vx - ux * vz;
    const z = ux * vy - uy * vx;
    const length = Math.sqrt(x * x + y * y + z * z);
    const toUnit = 1 / length;
    normals[at] = x * toUnit;
    normals[at + 1] = y * toUnit;
    normals[at + 2] = z * toUnit;
    twiceAreas[triangle] = length;
    sum += length;
  }
  return { normals, twiceAreas, area: sum / 2 };
}
