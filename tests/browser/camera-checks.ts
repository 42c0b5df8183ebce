import { expect } from './harness';

export const minus = (a, b) => a.map((part, axis) => part - b[axis]);
export const apart = (a, b) => Math.hypot(...minus(a, b));
const unit = (a) => a.map((part) => part / Math.hypot(...a));
const dot = (a, b) => a.reduce((sum, part, axis) => sum + part * b[axis], 0);
const cross = ([a, b, c], [x, y, z]) => [b * z - c * y, c * x - a * z, a * y - b * x];

export const sightOf = ({ eye, target }) => unit(minus(target, eye));
export const FRONT = { eye: [0, 0, 10], target: [0, 0, 0] };

/** Where a point appears on the 400 x 300 canvas, worked out from `camera.get()` alone. */
export function onScreen(camera, point) {
  const forward = sightOf(camera);
  const right = unit(cross(forward, camera.up));
  const offset = minus(point, camera.eye);
  const depth =
    camera.projection === 'orthographic' ? apart(camera.eye, camera.target) : dot(offset, forward);
  const pixel = (depth * Math.tan(camera.fov / 2)) / 150;
  return [200 + dot(offset, right) / pixel, 150 - dot(offset, cross(right, forward)) / pixel];
}

export function expectNear(actual, expected, within = 1e-6) {
  expect(apart(actual, expected), `[${actual}] should be [${expected}]`).toBeLessThanOrEqual(within);
}

/** The camera once input has had its effect. */
export async function settled(app) {
  await app.rendered();
  return app.camera();
}

/** The width, height and middle of some pixels. */
export function spanOf(pixels) {
  const [xs, ys] = [0, 1].map((axis) => pixels.map((pixel) => pixel[axis]).sort((a, b) => a - b));
  return {
    size: [xs, ys].map((values) => values.at(-1) - values[0] + 1),
    middle: [xs, ys].map((values) => (values.at(-1) + values[0] + 1) / 2),
  };
}

export const isOrange = ([red, green, blue]) => red > green + 30 && green > blue + 30;
