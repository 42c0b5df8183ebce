import { PNG } from 'pngjs';
import { box } from '../support/gltf';
import { expect } from './harness';

/** In the default viewport, the origin is at pixel (200, 150) and a metre at z = 0 covers 100 pixels. */
export const FRONT = { eye: [0, 0, 10], target: [0, 0, 0], up: [0, 1, 0], fov: 2 * Math.atan(0.15) };
/** The same, at every depth. */
export const FLAT = { ...FRONT, projection: 'orthographic' };

export const BACKGROUND = [238, 240, 243];
export const RED = [0.8, 0.02, 0.02];

export function block(name, translation = [0, 0, 0], size = [1, 1, 1], color = undefined) {
  return { name, translation, shape: { ...box(size), color } };
}

/** A quaternion for a turn about x, y or z. */
export function turn(axis, degrees) {
  const half = (degrees * Math.PI) / 360;
  return [...[...'xyz'].map((name) => (name === axis ? Math.sin(half) : 0)), Math.cos(half)];
}

/** A PNG of upright green stripes, each with its own alpha from 0 to 255. */
export function stripes(...alphas) {
  const image = new PNG({ width: alphas.length * 8, height: 1 });
  for (let x = 0; x < image.width; x++) image.data.set([0, 255, 0, alphas[Math.floor(x / 8)]], x * 4);
  return PNG.sync.write(image);
}

export const isSame = (a, b) => a.every((value, at) => value === b[at]);

export function expectNear(point, expected, tolerance = 1e-9) {
  const gap = Math.hypot(...point.map((value, axis) => value - expected[axis]));
  expect(gap, `${point} should be ${expected}`).toBeLessThanOrEqual(tolerance);
}

/** The name of the part that a pick finds at each [x, y], or null. */
export async function namesAt(app, ...points) {
  const hits = await Promise.all(points.map(([x, y]) => app.pick(x, y)));
  return hits.map((hit) => hit?.name ?? null);
}

export const setDisplay = (page, options) => page.evaluate((to) => inspector.display.set(to), options);

/** Keeps the view still after a click, so that later clicks can aim at known pixels. */
export const stopGliding = (page) =>
  page.evaluate(() => inspector.navigation.set({ glideToSelection: false }));

export const hide = (page, name) =>
  page.evaluate(
    (name) =>
      inspector.visibility.hide(inspector.search(name).filter((id) => inspector.part(id).name === name)),
    name,
  );

/** Changes the pixel ratio of a page that is open, as zooming the browser does. */
export async function setPixelRatio(page, deviceScaleFactor) {
  const session = await page.context().newCDPSession(page);
  const metrics = { ...page.viewportSize(), deviceScaleFactor, mobile: false };
  await session.send('Emulation.setDeviceMetricsOverride', metrics);
  await page.waitForFunction((ratio) => Math.abs(devicePixelRatio - ratio) < 1e-6, deviceScaleFactor);
}
