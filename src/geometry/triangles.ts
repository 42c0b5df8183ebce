import { vec3At, type Vec3 } from './vec3';

/** The normal of the triangle whose indices start at `at`, as long as twice its area. */
export function areaNormal(p: Float32Array, triangles: Uint32Array, at: number): Vec3 {
  const a = triangles[at] * 3;
  const b = triangles[at + 1] * 3;
  const c = triangles[at + 2] * 3;
  const x = (p[b + 1] - p[a + 1]) * (p[c + 2] - p[a + 2]) - (p[b + 2] - p[a + 2]) * (p[c + 1] - p[a + 1]);
  const y = (p[b + 2] - p[a + 2]) * (p[c] - p[a]) - (p[b] - p[a]) * (p[c + 2] - p[a + 2]);
  const z = (p[b] - p[a]) * (p[c + 1] - p[a + 1]) - (p[b + 1] - p[a + 1]) * (p[c] - p[a]);
  return [x, y, z];
}

/** `positions` has three numbers a vertex, and `triangles` three vertices a triangle. */
export function triangleAt(
  positions: ArrayLike<number>,
  triangles: Uint32Array,
  triangle: number,
): [Vec3, Vec3, Vec3] {
  return [
    vec3At(positions, triangles[triangle * 3] * 3),
    vec3At(positions, triangles[triangle * 3 + 1] * 3),
    vec3At(positions, triangles[triangle * 3 + 2] * 3),
  ];
}
