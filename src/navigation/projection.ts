import { corners, diagonal, isEmpty, type Box } from '../geometry/box';
import { dot, subtract } from '../geometry/vec3';
import type { View, Viewport } from '../geometry/view';
import { basisOf, eyeOf, type Pose } from './pose';

/** Reversed float depth loses nothing to a close near plane. As a fraction of the range. */
const NEAR = 1e-3;

/** The view from a pose, with a depth range that suits `bounds`. */
export function viewFrom(
  pose: Pose,
  fov: number,
  orthographic: boolean,
  viewport: Viewport,
  bounds: Box,
): View {
  const [eye, range] = [eyeOf(pose), pose.offset[2]];
  const spread = (2 * Math.tan(fov / 2)) / viewport.height;
  const common = { ...basisOf(pose), ...viewport, eye, orthographic };
  const size = diagonal(bounds) || range;
  if (!orthographic)
    return { ...common, pixelScale: spread, near: NEAR * Math.min(range, size), far: Infinity };
  // Zooming an orthographic view must never cut the model, so its depth spans all of it, and the grid too.
  const depths = isEmpty(bounds)
    ? [range]
    : corners(bounds).map((corner) => dot(subtract(corner, eye), pose.forward));
  const margin = size + 0.1 * range;
  return {
    ...common,
    pixelScale: spread * range,
    near: Math.min(...depths) - margin,
    far: Math.max(...depths) + margin,
  };
}
