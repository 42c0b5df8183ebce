import type { Job } from './job';
import type { Solid } from './mass-properties';
import { shellsOf } from './signed-shells';
import { addScaledSymmetric, ZERO_SYMMETRIC, type Symmetric } from './symmetric';
import type { Vec3 } from './vec3';

interface Moments {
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

const CORNERS_AT_ONCE = 3 * 20_000;
/** Seams that were healed make a volume depend this much on its apex. */
const SAME_VOLUME = 1e-5;

/**
 * The second moments of a closed mesh about its centroid, per unit of volume. `weld` is called only where the mesh
 * as it stands does not give the solid's volume, which means that some shell of it was turned the other way out.
 */
export function* meshCovariance(
  positions: Float32Array,
  triangles: Uint32Array,
  { signedVolume, centroid }: Solid,
  weld: () => Uint32Array,
): Job<Symmetric> {
  function* sumOver(shells: readonly { triangles: Uint32Array; sign: number }[]): Job<Moments> {
    let [volume, second] = [0, ZERO_SYMMETRIC];
    for (const { triangles, sign } of shells) {
      for (let at = 0; at < triangles.length; at += CORNERS_AT_ONCE) {
        const run = secondMoments(positions, triangles.subarray(at, at + CORNERS_AT_ONCE), centroid);
        [volume, second] = [volume + sign * run.volume, addScaledSymmetric(second, run.second, sign)];
        yield;
      }
    }
    return { volume, second };
  }
  let sums = yield* sumOver([{ triangles, sign: 1 }]);
  if (Math.abs(sums.volume / signedVolume - 1) > SAME_VOLUME)
    sums = yield* sumOver(shellsOf(positions, triangles, weld()));
  return addScaledSymmetric(ZERO_SYMMETRIC, sums.second, 1 / (sums.volume || 1));
}
