import { distance, dot, type Vec3 } from '../../geometry/vec3';
import type { View } from '../../geometry/view';

/** In radians. Past this much turning, or as much change of place or scale, other things are in front. */
const LIKE = 0.3;

/** Whether what was seen in one view is a good guess at what is seen in the next. */
export function areAlike(last: View | null, next: View, pivot: Vec3): boolean {
  return (
    last !== null &&
    last.orthographic === next.orthographic &&
    dot(last.forward, next.forward) > Math.cos(LIKE) &&
    distance(last.eye, next.eye) <= LIKE * distance(next.eye, pivot) &&
    Math.abs(Math.log((last.pixelScale * last.height) / (next.pixelScale * next.height))) < LIKE
  );
}
