import type { Solid } from './mass-properties';
import { shellsOf } from '../mesh/signed-shells';
import { addScaled, ORIGIN, scale } from '../vec3';

/** What a closed mesh encloses, where it may be several separate shells. */
export function solidOfShells(
  positions: Float32Array,
  triangles: Uint32Array,
  welded: Uint32Array,
): Solid & { readonly hasReversedShells?: true } {
  const shells = shellsOf(positions, triangles, welded);
  if (shells.length === 1) return { signedVolume: shells[0].signedVolume, centroid: shells[0].centroid };
  let [total, moment] = [0, ORIGIN];
  for (const { sign, signedVolume, centroid } of shells) {
    total += sign * signedVolume;
    moment = addScaled(moment, centroid, sign * signedVolume);
  }
  return {
    signedVolume: total,
    centroid: scale(moment, 1 / (total || 1)),
    ...(shells.some(({ sign }) => sign < 0) && { hasReversedShells: true }),
  };
}
