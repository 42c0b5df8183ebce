import { boxAround, gap, type Box } from '../geometry/box';
import { closestToRay } from '../geometry/closest-point';
import { distanceAlong, enterBox, pointAlong } from '../geometry/ray';
import { distance, type Vec3 } from '../geometry/vec3';
import type { Detector, Hit, Probe, Rank, TargetEvent } from './detectors';

/** Something of the host page's that takes input: a box, or a point that wakes within a distance of its own. */
export type Target = { readonly rank: Rank; readonly onEvent: (event: TargetEvent) => void } & (
  { readonly bounds: Box } | { readonly position: Vec3; readonly activationDistance: number }
);

export function hitBox({ ray, position }: Probe, bounds: Box): Hit | null {
  if (position) return gap(bounds, boxAround(position, 0)) === 0 ? { point: position, distance: 0 } : null;
  const entry = ray ? enterBox(ray, bounds) : null;
  return entry === null ? null : { point: pointAlong(ray!, entry), distance: entry };
}

function hitNear({ ray, position }: Probe, point: Vec3, activationDistance: number): Hit | null {
  if (position)
    return distance(position, point) <= activationDistance
      ? { point, distance: distance(position, point) }
      : null;
  if (!ray || closestToRay([point], ray).gap > activationDistance || distanceAlong(ray, point) < 0)
    return null;
  return { point, distance: distanceAlong(ray, point) };
}

/** The target's fields are read at each detection, so the host may move it. */
export function targetDetector(target: Target): Detector {
  return {
    rank: target.rank,
    detect(probe) {
      const hit =
        'bounds' in target
          ? hitBox(probe, target.bounds)
          : hitNear(probe, target.position, target.activationDistance);
      return hit && { ...hit, onEvent: target.onEvent };
    },
  };
}
