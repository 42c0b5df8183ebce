import type { Solid } from '../../geometry/mass/mass-properties';
import { secondMoments, type Moments } from '../../geometry/mass/second-moments';
import { shellsOf } from '../../geometry/mass/shells';
import { addScaledSymmetric, ZERO_SYMMETRIC, type Symmetric } from '../../geometry/symmetric';
import type { Steps } from '../steps';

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
): Steps<Symmetric> {
  function* sumOver(shells: readonly { triangles: Uint32Array; sign: number }[]): Steps<Moments> {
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
