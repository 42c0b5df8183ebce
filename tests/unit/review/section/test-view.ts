import { distance, subtract } from '../../../../src/geometry/vec3';
import { basisLooking } from '../../../../src/geometry/view';

/** 800 x 600 CSS pixels with the target in the middle, where a metre covers 100 of them. */
export function viewFrom(eye, { target = [0, 0, 0], orthographic = false, pixelRatio = 1 } = {}) {
  return {
    ...basisLooking(subtract(target, eye), [0, 1, 0]),
    eye,
    orthographic,
    pixelRatio,
    width: 800 * pixelRatio,
    height: 600 * pixelRatio,
    pixelScale: 0.01 / pixelRatio / (orthographic ? 1 : distance(eye, target)),
    near: 0.01,
    far: 1000,
  };
}
