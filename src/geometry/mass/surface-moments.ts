import type { Symmetric } from '../symmetric';
import type { Vec3 } from '../vec3';

export interface SurfaceMoments {
  readonly centroid: Vec3;
  /** About the centroid, per unit of area. */
  readonly covariance: Symmetric;
}

/** Of triangles as a thin shell, open or closed. If they have no area, each counts alike. */
export function surfaceMoments(p: Float32Array, triangles: Uint32Array, byArea = true): SurfaceMoments {
  // prettier-ignore
  let total = 0, sx = 0, sy = 0, sz = 0, xx = 0, yy = 0, zz = 0, xy = 0, yz = 0, zx = 0;
  for (let at = 0; at < triangles.length; at += 3) {
    // prettier-ignore
    const a = triangles[at] * 3, b = triangles[at + 1] * 3, c = triangles[at + 2] * 3,
      ax = p[a], ay = p[a + 1], az = p[a + 2], bx = p[b], by = p[b + 1], bz = p[b + 2], cx = p[c], cy = p[c + 1], cz = p[c + 2],
      ux = bx - ax, uy = by - ay, uz = bz - az, vx = cx - ax, vy = cy - ay, vz = cz - az,
      x = ax + bx + cx, y = ay + by + cy, z = az + bz + cz;
    const weight = byArea
      ? Math.sqrt((uy * vz - uz * vy) ** 2 + (uz * vx - ux * vz) ** 2 + (ux * vy - uy * vx) ** 2)
      : 1;
    total += weight;
    sx += weight * x;
    sy += weight * y;
    sz += weight * z;
    xx += weight * (ax * ax + bx * bx + cx * cx + x * x);
    yy += weight * (ay * ay + by * by + cy * cy + y * y);
    zz += weight * (az * az + bz * bz + cz * cz + z * z);
    xy += weight * (ax * ay + bx * by + cx * cy + x * y);
    yz += weight * (ay * az + by * bz + cy * cz + y * z);
    zx += weight * (az * ax + bz * bx + cz * cx + z * x);
  }
  if (total === 0 && byArea) return surfaceMoments(p, triangles, false);
  const [x, y, z] = [sx / total / 3, sy / total / 3, sz / total / 3];
  const k = 1 / total / 12;
  return {
    centroid: [x, y, z],
    covariance: [
      k * xx - x * x,
      k * yy - y * y,
      k * zz - z * z,
      k * xy - x * y,
      k * yz - y * z,
      k * zx - z * x,
    ],
  };
}
