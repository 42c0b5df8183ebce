import { IDENTITY, type Affine } from '../../../geometry/affine';
import type { Affine2 } from '../../../geometry/flat/affine2';
import { AXES, ORIGIN, cross, normalize, type Vec3 } from '../../../geometry/vec3';
import type { Fields } from '../groups/fields';

/** The limit, fixed by the format, under which a normal counts as near the z axis. */
const NEAR_Z = 1 / 64;

function frameOf(x: Vec3, y: Vec3, z: Vec3, origin = ORIGIN): Affine {
  return [x[0], y[0], z[0], origin[0], x[1], y[1], z[1], origin[1], x[2], y[2], z[2], origin[2]];
}

/** The unit normal of an entity's plane, which DXF calls its extrusion. `AXES[2]` itself for the usual one. */
export function normalOf(entity: Fields, code = 210): Vec3 {
  const z = entity.number(code + 20, 1);
  const x = entity.number(code);
  const y = entity.number(code + 10);
  return x === 0 && y === 0 && z >= 0 ? AXES[2] : normalize([x, y, z]);
}

/** From the object coordinates that go with a normal to world coordinates, by DXF's "arbitrary axis algorithm". */
export function objectAxes(normal: Vec3): Affine {
  if (normal === AXES[2]) return IDENTITY;
  const isNearZ = Math.abs(normal[0]) < NEAR_Z && Math.abs(normal[1]) < NEAR_Z;
  const x = normalize(cross(AXES[isNearZ ? 1 : 2], normal));
  return frameOf(x, cross(normal, x), normal);
}

/** Axes in the plane of `normal`, with x as near to `direction` as that allows. */
export function axesAlong(direction: Vec3, normal: Vec3, origin: Vec3): Affine {
  const y = normalize(cross(normal, direction));
  if (y.some((part) => part !== 0)) return frameOf(cross(y, normal), y, normal, origin);
  const axes = objectAxes(normal);
  return frameOf([axes[0], axes[4], axes[8]], [axes[1], axes[5], axes[9]], normal, origin);
}

/** A plane of the transform's source, as it is seen from above. */
export function seenFromAbove(m: Affine, elevation = 0): Affine2 {
  return [m[0], m[4], m[1], m[5], m[3] + m[2] * elevation, m[7] + m[6] * elevation];
}

export function lifted([a, b, c, d, x, y]: Affine2, z = 0, scaleZ = 1): Affine {
  return [a, c, 0, x, b, d, 0, y, 0, 0, scaleZ, z];
}
