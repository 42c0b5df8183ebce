import { touchesElement } from '../../../src/geometry/region';
import { pointAlong } from '../../../src/geometry/ray';
import { basisLooking, project, rayThrough, regionBehind } from '../../../src/geometry/view';
import { seededRandom } from '../../support/random';

describe.each([false, true])('with orthographic %s (seed 7)', (orthographic) => {
  const random = seededRandom(7);
  const viewport = { width: 400, height: 300, pixelRatio: 1 };
  const view = {
    ...basisLooking([1, -2, 3], [0, 1, 0]),
    ...viewport,
    eye: [8e6, 2, -5],
    orthographic,
    pixelScale: 0.002,
    near: 0.01,
    far: 100,
  };
  const pixels = Array.from({ length: 200 }, () => ({
    x: random.between(0, 400),
    y: random.between(0, 300),
  }));

  test('the ray through a pixel appears at that pixel, 8,000 km out', () => {
    for (const at of pixels) {
      const seen = project(view, pointAlong(rayThrough(view, at), 5));
      expect(Math.hypot(seen.x - at.x, seen.y - at.y)).toBeLessThan(1e-4);
    }
  });

  test('the region behind a rectangle holds just what appears in it', () => {
    const region = regionBehind(view, { left: 100, top: 50, right: 320, bottom: 200 });
    for (const at of pixels) {
      const inside = at.x > 100 && at.x < 320 && at.y > 50 && at.y < 200;
      expect(touchesElement(region, [pointAlong(rayThrough(view, at), 5)])).toBe(inside);
      expect(touchesElement(region, [pointAlong(rayThrough(view, at), -5)])).toBe(false);
    }
  });
});
