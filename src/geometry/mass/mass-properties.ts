import { column, type Affine } from '../affine';
import type { Symmetric } from '../symmetric';
import { areaNormal } from '../triangles';
import { addScaled, cross, vec3At, type Vec3 } from '../vec3';

/** The area of the triangles once transformed. */
export function surfaceArea(p: Float32Array, triangles: Uint32Array, m: Affine): number {
  // The cross product of two transformed sides is their own cross product through these cofactors.
  const [xx, xy, xz] = cross(column(m, 1), column(m, 2));
  const [yx, yy, yz] = cross(column(m, 2), column(m, 0));
  const [zx, zy, zz] = cross(column(m, 0), column(m, 1));
  let twiceArea = 0;
  for (let at = 0; at < triangles.length; at += 3) {
    const [x, y, z] = areaNormal(p, triangles, at);
    twiceArea += Math.sqrt(
      (x * xx + y * yx + z * zx) ** 2 + (x * xy + y * yy + z * zy) ** 2 + (x * xz + y * yz + z * zz) ** 2,
    );
  }
  return twiceArea / 2;
}

export interface Solid {
  /** Negative where the triangles face inward. */
  readonly signedVolume: number;
  readonly centroid: Vec3;
  /** Second moments about the centroid, per unit of volume. Given only where the mesh would not yield them later. */
  readonly covariance?: Symmetric;
}

/** Meaningful for a closed mesh only. Sums the tetrahedra between each triangle and the first vertex. */
export function enclosedSolid(p: Float32Array, triangles: Uint32Array): Solid {
  const apex = vec3At(p, triangles[0] * 3);
  // prettier-ignore
  let sixVolume = 0, momentX = 0, momentY = 0, momentZ = 0;
  for (let at = 0; at < triangles.length; at += 3) {
    const a = triangles[at] * 3;
    const b = triangles[at + 1] * 3;
    const c = triangles[at + 2] * 3;
    // prettier-ignore
    const ax = p[a] - apex[0], ay = p[a + 1] - apex[1], az = p[a + 2] - apex[2],
      bx = p[b] - apex[0], by = p[b + 1] - apex[1], bz = p[b + 2] - apex[2],
      cx = p[c] - apex[0], cy = p[c + 1] - apex[1], cz = p[c + 2] - apex[2];
    const six = ax * (by * cz - bz * cy) + ay * (bz * cx - bx * cz) + az * (bx * cy - by * cx);
    sixVolume += six;
    momentX += six * (ax + bx + cx);
    momentY += six * (ay + by + cy);
    momentZ += six * (az + bz + cz);
  }
  const centroid = addScaled(apex, [momentX, momentY, momentZ], sixVolume === 0 ? 0 : 1 / (4 * sixVolume));
  return { signedVolume: sixVolume / 6, centroid };
}

/** A surface that is written once for each side is closed, but its volume is rounding noise. */
export function enclosesNothing(volume: number, area: number): boolean {
  return Math.abs(volume) <= 1e-9 * area ** 1.5;
}
