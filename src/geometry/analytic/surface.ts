import { transformDirection, transformPoint, type Affine } from '../affine';
import { ontoLine, ontoPlane } from '../closest-point';
import { addScaled, dot, length, normalize, perpendicular, scale, subtract, type Vec3 } from '../vec3';

export const SURFACE_TYPES = ['plane', 'cylinder', 'cone', 'sphere', 'torus'] as const;

/** A surface that has a closed form, without its trimming. */
export interface Surface {
  readonly type: (typeof SURFACE_TYPES)[number];
  /** A centre, or a point of the axis or of the plane. */
  readonly origin: Vec3;
  /** A plane's normal. */
  readonly axis: Vec3;
  /** Of a cone, at its origin; of a torus, that of its centre line. */
  readonly radius: number;
  /** A cone's half angle, negative if it narrows along its axis; the radius of a torus's tube. */
  readonly second: number;
}

/** The unit direction from the axis to a point. On the axis, any. */
export function awayFromAxis({ origin, axis }: Pick<Surface, 'origin' | 'axis'>, point: Vec3): Vec3 {
  const spoke = subtract(point, ontoLine(point, origin, axis));
  return length(spoke) > 0 ? normalize(spoke) : perpendicular(axis);
}

/** The nearest point of the surface, and its normal there, which points away from its axis or centre. */
export function footOn(surface: Surface, target: Vec3): { point: Vec3; normal: Vec3 } {
  const { type, origin, axis, radius, second } = surface;
  if (type === 'plane') return { point: ontoPlane(target, origin, axis), normal: axis };
  const outward = awayFromAxis(surface, target);
  const onRing = addScaled(origin, outward, radius);
  if (type === 'cylinder' || type === 'cone') {
    const normal = addScaled(scale(outward, Math.cos(second)), axis, -Math.sin(second));
    return { point: ontoPlane(target, onRing, normal), normal };
  }
  const [core, reach] = type === 'sphere' ? [origin, radius] : [onRing, second];
  const spoke = subtract(target, core);
  const normal = length(spoke) > 0 ? normalize(spoke) : outward;
  return { point: addScaled(core, normal, reach), normal };
}

/** Where a line meets the surface, by Newton's method from a point of the line that is near it. Null if it grazes. */
export function meetSurface(surface: Surface, near: Vec3, direction: Vec3): Vec3 | null {
  let point = near;
  for (let step = 0; step < 8; step++) {
    const foot = footOn(surface, point);
    const slope = dot(foot.normal, direction);
    if (Math.abs(slope) < 0.05) return null;
    point = addScaled(point, direction, dot(subtract(foot.point, point), foot.normal) / slope);
  }
  return point;
}

/** The placement may turn, mirror and scale, but not stretch. */
export function placeSurface(surface: Surface, placement: Affine, factor: number): Surface {
  const { type, origin, axis, radius, second } = surface;
  return {
    type,
    origin: transformPoint(placement, origin),
    axis: normalize(transformDirection(placement, axis)),
    radius: radius * factor,
    second: type === 'cone' ? second : second * factor,
  };
}
