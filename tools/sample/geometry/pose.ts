import { MathUtils, type mat4, type vec4 } from '@gltf-transform/core';
import type { Solid, Vec3 } from './kernel';
import { evenAngles, polar } from './outline';

/** One pose places both a fastener and the cutter for its hole, so the two cannot drift apart. */
export interface Pose {
  readonly position: Vec3; // millimetres
  readonly rotation: vec4; // unit quaternion
}

const HALF = Math.SQRT1_2;

/** Rotations that point a part's own axis, +Z, in each direction. */
const ROTATION_TOWARDS = {
  front: [0, 0, 0, 1],
  back: [0, 1, 0, 0],
  right: [0, HALF, 0, HALF],
  up: [-HALF, 0, 0, HALF],
  down: [HALF, 0, 0, HALF],
} satisfies Record<string, vec4>;

export type Facing = keyof typeof ROTATION_TOWARDS;

export function at(x: number, y: number, z: number, facing: Facing = 'front'): Pose {
  return { position: [x, y, z], rotation: ROTATION_TOWARDS[facing] };
}

export const ORIGIN: Pose = at(0, 0, 0);

/** Poses on a circle about Z, facing front. */
export function onCircle(count: number, diameter: number, z: number, firstAngle = 0): Pose[] {
  return evenAngles(count, firstAngle).map((angle) => at(...polar(diameter / 2, angle), z));
}

export function posed(solid: Solid, { position, rotation }: Pose): Solid {
  const matrix = new Array<number>(16) as mat4;
  return solid.transform(MathUtils.compose(position, rotation, [1, 1, 1], matrix).map(snapped) as mat4);
}

export function copiesAt(solid: Solid, poses: readonly Pose[]): Solid[] {
  return poses.map((pose) => posed(solid, pose));
}

/** Copies spread evenly about Z. */
export function copiesAround(solid: Solid, count: number, firstAngle = 0): Solid[] {
  return evenAngles(count, firstAngle).map((angle) => solid.rotate(0, 0, angle));
}

/** Quarter turns must be exact, or faces that should be flush leave slivers. */
function snapped(value: number): number {
  return Math.abs(value - Math.round(value)) < 1e-12 ? Math.round(value) : value;
}
