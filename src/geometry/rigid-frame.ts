import { column, translation, type Affine } from './affine';
import { frameAlong } from './brep/frame';
import { length } from './vec3';

/** A frame of true lengths along a placement's own axes: the placement without its scale, shear or mirror. */
export function rigidFrameOf(placement: Affine): Affine {
  const [towardX, axis, at] = [column(placement, 0), column(placement, 2), column(placement, 3)];
  if (length(axis) === 0) return translation(at);
  const { x, y, z } = frameAlong(at, axis, towardX);
  return [x[0], y[0], z[0], at[0], x[1], y[1], z[1], at[1], x[2], y[2], z[2], at[2]];
}

/** The inverse of a rigid frame, in a fraction of the time that any inverse takes. */
export function rigidInverse(m: Affine): Affine {
  // prettier-ignore
  return [
    m[0], m[4], m[8], -(m[0] * m[3] + m[4] * m[7] + m[8] * m[11]),
    m[1], m[5], m[9], -(m[1] * m[3] + m[5] * m[7] + m[9] * m[11]),
    m[2], m[6], m[10], -(m[2] * m[3] + m[6] * m[7] + m[10] * m[11]),
  ];
}
