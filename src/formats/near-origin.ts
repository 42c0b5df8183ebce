import { IDENTITY } from '../geometry/affine';
import { boxOfPoints, centre, diagonal } from '../geometry/box';
import { length, ORIGIN, type Vec3 } from '../geometry/vec3';
import { damaged } from './import-error';

/** A mesh further than this many diagonals from its own origin would jitter on the GPU. */
const FAR_FROM_ORIGIN = 16;

/** Rounds positions to float32, about their own centre if they lie far from zero. */
export function nearOrigin(exact: Float64Array): { positions: Float32Array; shift: Vec3 } {
  let sum = 0;
  for (let at = 0; at < exact.length; at++) sum += exact[at];
  if (!Number.isFinite(sum)) throw damaged('a mesh has a position that is not a number');
  const box = boxOfPoints(exact, IDENTITY);
  const shift = centre(box);
  if (length(shift) <= FAR_FROM_ORIGIN * diagonal(box))
    return { positions: new Float32Array(exact), shift: ORIGIN };
  return { positions: new Float32Array(exact.map((value, at) => value - shift[at % 3])), shift };
}
