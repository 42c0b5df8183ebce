import { corners } from '../../../src/geometry/box';
import { distance, dot } from '../../../src/geometry/vec3';
import { project } from '../../../src/geometry/view';
import { during } from '../../../src/navigation/glide';
import { eyeOf, framing, lookingFrom, modelAxes, seenFrom, withPivot } from '../../../src/navigation/pose';
import { viewFrom } from '../../../src/navigation/projection';

const BOX = { min: [-1, -2, -3], max: [4, 1, 0] };
const POSE = lookingFrom([6, 5, 9], [0, 0, 0], [[0, 1, 0]]);
const seen = (pose, orthographic, point) =>
  project(viewFrom({ pose, fov: 0.6, orthographic }, { width: 400, height: 200, pixelRatio: 1 }, BOX), point);

describe.each([false, true])('orthographic: %s', (orthographic) => {
  test('a new pivot moves nothing on screen', () => {
    const moved = withPivot(POSE, [3, 1, -1], orthographic);
    expect(moved.pivot).toEqual([3, 1, -1]);
    for (const corner of corners(BOX)) {
      const { x, y } = seen(POSE, orthographic, corner);
      expect(seen(moved, orthographic, corner)).toEqual({ x: expect.closeTo(x, 8), y: expect.closeTo(y, 8) });
    }
  });

  test('a framed box reaches 92% of the way to the edge of the view', () => {
    const framed = framing(POSE, BOX, { fov: 0.6, aspect: 2, orthographic });
    const reaches = corners(BOX)
      .map((corner) => seen(framed, orthographic, corner))
      .flatMap(({ x, y }) => [Math.abs(x / 200 - 1), Math.abs(y / 100 - 1)]);
    expect(Math.max(...reaches)).toBeCloseTo(0.92, 8);
  });
});

test('a point behind the eye cannot be the pivot', () => {
  expect(withPivot(POSE, [12, 10, 18], false)).toBeNull();
});

test('a glide slows toward its end, and is over on time', () => {
  const glide = { from: POSE, to: { ...POSE, pivot: [1, 0, 0] }, fovs: [1, 1], start: 1000, duration: 300 };
  const [start, early, late] = [1000, 1100, 1200].map((now) => during(glide, now).pose.pivot[0]);
  expect(start).toBe(0);
  expect(early - start).toBeGreaterThan(late - early);
  expect(late - early).toBeGreaterThan(1 - late);
  expect(during(glide, 1300)).toBeNull();
});

test('a glide to the far side goes round the model, upright and at the same distance', () => {
  const from = lookingFrom([0, 0, 5], [0, 0, 0], [[0, 1, 0]]);
  const to = seenFrom(from, [0, 0, -1], modelAxes('y'));
  for (let now = 0; now < 100; now += 10) {
    const { pose } = during({ from, to, fovs: [1, 1], start: 0, duration: 100 }, now);
    expect(distance(eyeOf(pose), [0, 0, 0])).toBeCloseTo(5, 8);
    expect(dot(pose.up, [0, 1, 0])).toBeCloseTo(1, 8);
  }
});
