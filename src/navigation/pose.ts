import { centre, corners, diagonal, type Box } from '../geometry/box';
import {
  addScaled,
  cross,
  length,
  normalize,
  perpendicular,
  scale,
  subtract,
  type Vec3,
} from '../geometry/vec3';
import { basisLooking, fromBasis, toBasis, type Basis } from '../geometry/view';

/** Where the camera is, told from its pivot. */
export interface Pose {
  readonly pivot: Vec3;
  /** The pivot as seen from the eye: right, up and ahead. Ahead is the camera's range, and is positive. */
  readonly offset: Vec3;
  /** The line of sight, of length 1. */
  readonly forward: Vec3;
  /** The axis that it orbits about, which appears upright. Never along `forward`. */
  readonly up: Vec3;
}

export interface Lens {
  /** Vertical, in radians. An orthographic view shows what this angle does at the pivot's depth. */
  readonly fov: number;
  readonly aspect: number;
  readonly orthographic: boolean;
}

/** What is framed fills this much of the view. */
const FRAME_FILL = 0.92;

export function basisOf({ forward, up }: Pick<Pose, 'forward' | 'up'>): Basis {
  return basisLooking(forward, up);
}

export function eyeOf(pose: Pose): Vec3 {
  return subtract(pose.pivot, fromBasis(basisOf(pose), pose.offset));
}

/** On the line of sight, at the pivot's depth. */
export function targetOf(pose: Pose): Vec3 {
  return addScaled(eyeOf(pose), pose.forward, pose.offset[2]);
}

/** The first of `ups` that does not lie along the line of sight. */
export function uprightFor(forward: Vec3, ups: readonly Vec3[]): Vec3 {
  return ups.map(normalize).find((up) => length(cross(forward, up)) > 1e-4) ?? perpendicular(forward);
}

export function lookingFrom(eye: Vec3, target: Vec3, ups: readonly Vec3[]): Pose {
  const sight = subtract(target, eye);
  const forward = normalize(sight);
  return { pivot: target, offset: [0, 0, length(sight)], forward, up: uprightFor(forward, ups) };
}

/** The same picture about another pivot. Null for a point that is not ahead, which cannot be orbited. */
export function withPivot(pose: Pose, pivot: Vec3, orthographic: boolean): Pose | null {
  const [x, y, depth] = toBasis(basisOf(pose), subtract(pivot, eyeOf(pose)));
  // An orthographic view's range is its scale. Sliding the eye along its axis changes nothing else.
  if (orthographic) return { ...pose, pivot, offset: [x, y, pose.offset[2]] };
  return depth > 1e-4 * Math.hypot(x, y) ? { ...pose, pivot, offset: [x, y, depth] } : null;
}

/** Moves the eye toward a point at the pivot's depth, given as seen from the eye, so that it stays put on screen. */
export function zoomedAbout(pose: Pose, [x, y]: readonly [number, number], factor: number): Pose {
  return { ...pose, offset: addScaled(pose.offset, [x, y, pose.offset[2]], factor - 1) };
}

/** Slides the view so that the pivot moves by (x, y) on screen. */
export function panned(pose: Pose, x: number, y: number): Pose {
  return { ...pose, offset: addScaled(pose.offset, [x, y, 0], 1) };
}

/** Looks at a box from the pose's direction, from as close as shows all of it. */
export function framing(pose: Pose, box: Box, { fov, aspect, orthographic }: Lens): Pose {
  const pivot = centre(box);
  if (diagonal(box) === 0) return { ...pose, pivot, offset: [0, 0, pose.offset[2]] };
  const slope = Math.tan(fov / 2) * FRAME_FILL;
  const ranges = corners(box).map((corner) => {
    const [x, y, depth] = toBasis(basisOf(pose), subtract(corner, pivot));
    return Math.max(Math.abs(x) / aspect, Math.abs(y)) / slope - (orthographic ? 0 : depth);
  });
  // A rod seen end on has no width to fit.
  return { ...pose, pivot, offset: [0, 0, Math.max(...ranges, diagonal(box) * 0.6)] };
}

/** The side that each view is from, as parts of the model's right, up and front. */
export const STANDARD_VIEWS = {
  front: [0, 0, 1],
  back: [0, 0, -1],
  left: [-1, 0, 0],
  right: [1, 0, 0],
  top: [0, 1, 0],
  bottom: [0, -1, 0],
  isometric: [1, 0.7, 1.2],
} as const satisfies Record<string, Vec3>;
export type StandardView = keyof typeof STANDARD_VIEWS;

/** The model's right, up and front in world axes: glTF faces +Z with Y up, and CAD faces -Y with Z up. */
export function modelAxes(upAxis: 'y' | 'z'): Basis {
  return upAxis === 'y'
    ? { right: [1, 0, 0], up: [0, 1, 0], forward: [0, 0, 1] }
    : { right: [1, 0, 0], up: [0, 0, 1], forward: [0, -1, 0] };
}

/** Turns to look from a world direction. From straight above or below, the model's front is at the near edge. */
export function seenFrom(pose: Pose, side: Vec3, axes: Basis): Pose {
  const forward = normalize(scale(side, -1));
  const fromAbove = toBasis(axes, side)[1] > 0;
  return { ...pose, forward, up: uprightFor(forward, [axes.up, scale(axes.forward, fromAbove ? -1 : 1)]) };
}
