import { Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector';
import { TURN } from '../geometry/angles';
import { addScaled, cross, dot, scale, type Vec3 } from '../geometry/vec3';
import type { Basis } from '../geometry/view';
import { basisOf, uprightFor, type Pose } from './pose';

export type Attitude = Pick<Pose, 'forward' | 'up'>;

/** A way from one attitude to another. */
export interface Turn {
  /** In radians. */
  readonly angle: number;
  readonly at: (fraction: number) => Attitude;
}

/** In radians. A camera that is rolled by less counts as level. */
const LEVEL = 2e-3;

/** About one axis, the shorter way. It may roll the picture on the way. */
export function shortestTurn(from: Attitude, to: Attitude): Turn {
  const [start, end] = [rotationOf(from), rotationOf(to)];
  return {
    angle: 2 * Math.acos(Math.min(1, Math.abs(Quaternion.Dot(start, end)))),
    at(fraction) {
      const rotation = Quaternion.Slerp(start, end, fraction);
      const turned = (axis: Vec3): Vec3 =>
        new Vector3(...axis).applyRotationQuaternion(rotation).normalize().asArray();
      return { forward: turned([0, 0, -1]), up: turned([0, 1, 0]) };
    },
  };
}

/** As on a turntable, the shorter way round, so that the horizon stays level if it is so at both ends. */
export function levelTurn(from: Attitude, to: Attitude, upward: Vec3): Turn {
  const [start, end] = [basisOf(from), basisOf(to)];
  if ([start, end].some(({ right }) => Math.abs(dot(right, upward)) > LEVEL)) return shortestTurn(from, to);
  // Headings are told by the screen's right, which has one even in a view from straight above.
  const ahead = cross(upward, start.right);
  const yaw = Math.atan2(dot(end.right, ahead), dot(end.right, start.right));
  const pitchOf = ({ forward, up }: Basis): number => Math.atan2(dot(forward, upward), dot(up, upward));
  const rise = pitchOf(end) - pitchOf(start);
  const tilt = Math.abs(rise) > TURN / 2 + LEVEL ? rise - Math.sign(rise) * TURN : rise;
  return {
    angle: Math.hypot(yaw, tilt),
    at(fraction) {
      const heading = swung(ahead, scale(start.right, -1), yaw * fraction);
      const pitch = pitchOf(start) + tilt * fraction;
      const [forward, up] = [swung(heading, upward, pitch), swung(upward, scale(heading, -1), pitch)];
      return { forward, up: dot(up, upward) > 0 ? uprightFor(forward, [upward, up]) : up };
    },
  };
}

/** A unit vector turned toward another at right angles to it. */
export function swung(from: Vec3, toward: Vec3, angle: number): Vec3 {
  return addScaled(scale(from, Math.cos(angle)), toward, Math.sin(angle));
}

function rotationOf(attitude: Attitude): Quaternion {
  const { right, up, forward } = basisOf(attitude);
  return Quaternion.RotationQuaternionFromAxis(
    new Vector3(...right),
    new Vector3(...up),
    new Vector3(...forward).negate(),
  );
}
