import type { Symmetric } from '../symmetric';
import type { Vec3 } from '../vec3';

export interface Moments {
  readonly volume: number;
  /** The integrals of x², y², z², xy, yz and zx over that volume. */
  readonly second: Symmetric;
}

/** Sums the signed tetrahedra between each triangle and an apex, in coordinates from that apex. */
export function secondMoments(p: ArrayLike<number>, triangles: ArrayLike<number>, apex: Vec3): Moments {
  // prettier-ignore
  let sixVolume = 0, xx = 0, yy = 0, zz = 0, xy = 0, yz = 0, zx = 0;
  for (let at = 0; at < triangles.length; at += 3) {
    // prettier-ignore
    const a = triangles[at] * 3, b = triangles[at + 1] * 3, c = triangles[at + 2] * 3,
      ax = p[a] - apex[0], ay = p[a + 1] - apex[1], az = p[a + 2] - apex[2],
      bx = p[b] - apex[0], by = p[b + 1] - apex[1], bz = p[b + 2] - apex[2],
      cx = p[c] - apex[0], cy = p[c + 1] - apex[1], cz = p[c + 2] - apex[2],
      x = ax + bx + cx, y = ay + by + cy, z = az + bz + cz;
    const six = ax * (by * cz - bz * cy) + ay * (bz * cx - bx * cz) + az * (bx * cy - by * cx);
    sixVolume += six;
    xx += six * (ax * ax + bx * bx + cx * cx + x * x);
    yy += six * (ay * ay + by * by + cy * cy + y * y);
    zz += six * (az * az + bz * bz + cz * cz + z * z);
    xy += six * (ax * ay + bx * by + cx * cy + x * y);
    yz += six * (ay * az + by * bz + cy * cz + y * z);
    zx += six * (az * ax + bz * bx + cz * cx + z * x);
  }
  return { volume: sixVolume / 6, second: [xx, yy, zz, xy, yz, zx].map((sum) => sum / 120) };
}
