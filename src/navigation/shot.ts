import { distance, subtract } from '../geometry/vec3';
import { toBasis } from '../geometry/view';
import { basisOf, eyeOf, type Pose } from './pose';

/** A pose and its lens: all of the camera that decides the picture. */
export interface Shot {
  readonly pose: Pose;
  /** Vertical, in radians. */
  readonly fov: number;
  readonly orthographic: boolean;
  /** Between the two projections: 0 is full perspective, and 1 looks orthographic. */
  readonly flatness?: number;
}

/** In radians, or as a fraction of the range. Far below a pixel. */
const UNSEEN = 1e-6;

/** Whatever their pivots. */
export function isSamePicture(a: Shot, b: Shot): boolean {
  const [from, to] = [basisOf(a.pose), basisOf(b.pose)];
  const [x, y, ahead] = toBasis(from, subtract(eyeOf(b.pose), eyeOf(a.pose)));
  const [range, otherRange] = [a.pose.offset[2], b.pose.offset[2]];
  const shift = Math.hypot(x, y, a.orthographic ? range - otherRange : ahead) / Math.min(range, otherRange);
  const turn = distance(from.forward, to.forward) + distance(from.up, to.up);
  return a.orthographic === b.orthographic && shift + turn + Math.abs(a.fov - b.fov) < UNSEEN;
}
