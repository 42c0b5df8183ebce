import type { Ray } from '../geometry/ray';
import { isVec3, length, normalize, type Vec3 } from '../geometry/vec3';
import type { Probe } from './detectors';

/** Input from the host page, in the model's coordinates. */
export type Aim = { readonly ray: Ray } | { readonly position: Vec3; readonly reach?: number };

export function probeFrom(aim: Aim): Probe {
  if ('position' in aim && isVec3(aim.position))
    return { source: 'host', position: aim.position, reach: aim.reach };
  const ray = 'ray' in aim ? aim.ray : null;
  if (!ray || !isVec3(ray.origin) || !isVec3(ray.direction) || length(ray.direction) === 0) {
    throw new TypeError(
      'An aim is { ray: { origin, direction } } or { position, reach }, with points as [x, y, z].',
    );
  }
  return { source: 'host', ray: { origin: ray.origin, direction: normalize(ray.direction) } };
}
