import { Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector';
import { distance, lerp, type Vec3 } from '../geometry/vec3';
import { basisOf, type Pose } from './pose';

/** A move from one pose to another. Times are in milliseconds. */
export interface Glide {
  readonly from: Pose;
  readonly to: Pose;
  readonly start: number;
  readonly duration: number;
}

/** Follows the clock and not the frames, so it takes as long on any GPU. Null once it is over. */
export function poseDuring({ from, to, start, duration }: Glide, now: number): Pose | null {
  if (now >= start + duration) return null;
  const eased = 1 - (1 - Math.max(0, now - start) / duration) ** 3;
  const moved = {
    ...to,
    pivot: lerp(from.pivot, to.pivot, eased),
    offset: lerp(from.offset, to.offset, eased),
  };
  if (distance(from.forward, to.forward) + distance(from.up, to.up) < 1e-9) return moved;
  const turn = Quaternion.Slerp(rotationOf(from), rotationOf(to), eased);
  const turned = (axis: Vec3): Vec3 =>
    new Vector3(...axis).applyRotationQuaternion(turn).normalize().asArray();
  return { ...moved, forward: turned([0, 0, -1]), up: turned([0, 1, 0]) };
}

function rotationOf(pose: Pose): Quaternion {
  const { right, up, forward } = basisOf(pose);
  return Quaternion.RotationQuaternionFromAxis(
    new Vector3(...right),
    new Vector3(...up),
    new Vector3(...forward).negate(),
  );
}
