import { corners, diagonal, isEmpty, type Box } from '../geometry/box';
import { addScaled, dot, subtract } from '../geometry/vec3';
import type { View, Viewport } from '../geometry/view';
import { basisOf, eyeOf } from './pose';
import type { Shot } from './shot';

/** Reversed float depth loses nothing to a close near plane. As a fraction of the range. */
const NEAR = 1e-3;

/** From this many times as far, through a lens as much longer, perspective is hardly seen. */
const FLATTEST = 100;

/** The view of a shot, with a depth range that suits `bounds`. */
export function viewFrom(
  { pose, fov, orthographic, flatness = 0 }: Shot,
  viewport: Viewport,
  bounds: Box,
): View {
  const range = pose.offset[2];
  const stretch = Math.min(1 / (1 - flatness), FLATTEST);
  const eye = addScaled(eyeOf(pose), pose.forward, (1 - stretch) * range);
  const spread = (2 * Math.tan(fov / 2)) / stretch / viewport.height;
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
