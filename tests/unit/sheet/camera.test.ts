import { apply2 } from '../../../src/geometry/flat/affine2';
import { flatten } from '../../../src/geometry/flat/flatten';
import { PathWriter } from '../../../src/geometry/flat/path-writer';
import { fitCamera, pointUnder, toScreen, zoomed } from '../../../src/sheet/camera';
import { near } from '../../support/models';

const SIZE = { width: 800, height: 600 };
const BOUNDS = [3_220_000, 540_000, 3_220_400, 540_100];

test('zooming keeps the point under the pointer, down to the limit of float64', () => {
  const at = { x: 610, y: 280 };
  let camera = fitCamera(BOUNDS, SIZE);
  const point = pointUnder(camera, SIZE, at);
  for (let notch = 0; notch < 200; notch++) camera = zoomed(camera, SIZE, at, 1.33, BOUNDS);
  expect(camera.scale).toBeGreaterThan(1e6);
  expect(camera.scale).toBeLessThan(1e7);
  expect(apply2(toScreen(camera, SIZE), ...point)).toEqual(near([at.x, at.y], 0));
});

test('the drawing cannot be zoomed away to nothing', () => {
  expect(zoomed(fitCamera(BOUNDS, SIZE), SIZE, { x: 0, y: 0 }, 1e-9, BOUNDS).scale * 400).toBeCloseTo(16);
});

test('a level line and a lone point can both be fitted', () => {
  expect(fitCamera([0, 5, 10, 5], SIZE, 1)).toEqual({ x: 5, y: 5, scale: 80 });
  expect(fitCamera([2, 3, 2, 3], SIZE)).toEqual({ x: 2, y: 3, scale: 1 });
});

test('a close look at a great circle is true to a fraction of a pixel, and takes few lines', () => {
  const path = new PathWriter();
  path.arc(0, 0, 1e6);
  const [x, y] = [1e6 * Math.cos(2), 1e6 * Math.sin(2)];
  const points = [];
  const add = (...point) => points.push(point);
  flatten(path.data, 0, path.length, 1e-4, [x - 20, y - 20, x + 20, y + 20], { moveTo: add, lineTo: add });
  const middles = points.slice(1).map((to, at) => [(to[0] + points[at][0]) / 2, (to[1] + points[at][1]) / 2]);
  const seen = middles.filter((middle) => Math.hypot(middle[0] - x, middle[1] - y) < 20);
  expect(seen.length).toBeGreaterThan(0);
  for (const middle of seen) expect(1e6 - Math.hypot(...middle)).toBeLessThan(1e-4);
  expect(points.length).toBeLessThan(100);
});
