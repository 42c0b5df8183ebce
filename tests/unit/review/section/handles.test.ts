import { boxAround } from '../../../../src/geometry/box';
import { addScaled, AXES, dot, normalize } from '../../../../src/geometry/vec3';
import { project, rayThrough } from '../../../../src/geometry/view';
import { dragged } from '../../../../src/review/section/drags';
import { advanceGrip, IDLE } from '../../../../src/review/section/grip';
import { cssPixelAt, handleAt, handlesOf, turned } from '../../../../src/review/section/handles';
import { near } from '../../../support/models';
import { viewFrom } from './test-view';

const UP = [0, 1, 0];
const bounds = boxAround([0, 0, 0], 2);
const withPlane = (normal, point = [0, 0, 0]) => ({ planes: [{ point, normal, isOn: true }], box: null });
const BOXED = { planes: [], box: { centre: [0, 0, 0], axes: AXES, size: [2, 2, 2], isOn: true } };

/** Drags a handle between two points of the world, or by some pixels from its anchor. */
function drag(section, key, view, stroke) {
  const handle = handlesOf(section, 0, view, UP).find((each) => each.key === key);
  const start = project(view, handle.anchor);
  const [from, to] =
    typeof stroke === 'function'
      ? stroke(handle).map((point) => project(view, point))
      : [start, { x: start.x + stroke.x, y: start.y + stroke.y }];
  return dragged({ handle, section, bounds }, { view, from, to });
}

describe.each([
  ['perspective', {}],
  ['orthographic', { orthographic: true }],
  ['perspective, at pixel ratio 2', { pixelRatio: 2 }],
])('in %s', (_, lens) => {
  const [view, front] = [viewFrom([6, 5, 8], lens), viewFrom([0, 0, 10], lens)];

  test('the point of an arrow that was pressed stays under the pointer', () => {
    const normal = normalize([1, 0.2, -0.3]);
    const along = ({ anchor, axis }) => [0.3, 1.1].map((distance) => addScaled(anchor, axis, distance));
    expect(drag(withPlane(normal), 'move 0', view, along).planes[0].point).toEqual(
      near(addScaled([0, 0, 0], normal, 0.8), 9),
    );
  });

  test('an arrow that points at the viewer, or away, is pushed off by a drag upward', () => {
    for (const sign of [1, -1]) {
      const [{ point }] = drag(withPlane([0, 0, sign]), 'move 0', front, {
        x: 30,
        y: -50 * front.pixelRatio,
      }).planes;
      expect(point).toEqual(near([0, 0, -0.5], 9));
    }
  });

  test('a plane stops at the edge of the model', () => {
    expect(drag(withPlane([1, 0, 0]), 'move 0', front, { x: 790, y: 0 }).planes[0].point).toEqual([2, 0, 0]);
  });

  test('an arc tilts in whole degrees, and falls back onto an axis', () => {
    const tilt = (degrees) =>
      drag(withPlane([1, 0, 0]), 'tilt 0 1', view, ({ axis, arm }) => [
        arm,
        turned(arm, axis, (degrees * Math.PI) / 180),
      ]).planes[0].normal;
    expect(tilt(30.2)).toEqual(near([Math.sqrt(3) / 2, 0, -0.5], 12));
    expect(tilt(88)).toEqual(near([0, 0, -1], 15));
  });

  test('an arc that is seen edge on rolls with the pointer', () => {
    const [{ normal }] = drag(withPlane([0, 0, 1]), 'tilt 0 1', front, {
      x: 33 * front.pixelRatio,
      y: 0,
    }).planes;
    expect((Math.atan2(normal[0], normal[2]) * 180) / Math.PI).toBeCloseTo(29, 9);
  });

  test('a side of the box moves alone, and never through the opposite one', () => {
    const by = (distance) =>
      drag(BOXED, 'side 0 -1', view, ({ anchor, axis }) => [anchor, addScaled(anchor, axis, distance)]).box;
    expect(by(0.5)).toMatchObject({ centre: near([-0.25, 0, 0], 9), size: near([2.5, 2, 2], 9) });
    const { centre, size } = by(-3);
    expect(size[0]).toBeGreaterThan(0);
    expect(centre[0] + size[0] / 2).toBeCloseTo(1, 9);
  });

  test('an arrow is as easy to hit from near as from far', () => {
    for (const z of [8, -200]) {
      const handles = handlesOf(withPlane([1, 0, 0], [0, 0, z]), -1, front, UP);
      const keyAt = (x, y) =>
        handleAt(
          handles,
          front,
          rayThrough(front, { x: (400 + x) * front.pixelRatio, y: (300 + y) * front.pixelRatio }),
          9,
        )?.handle.key;
      expect([keyAt(70, 8), keyAt(70, 11), keyAt(85, 0), keyAt(-12, 0)]).toEqual([
        'move 0',
        undefined,
        undefined,
        undefined,
      ]);
    }
  });
});

test('a drag beyond the horizon of its arrow leaves the plane where it last was', () => {
  const view = viewFrom([3.5, 0, 10]);
  expect(drag(withPlane([0, 0, 1]), 'move 0', view, { x: 390, y: 0 })).toBeNull();
});

test('the handles of a plane come along into a close view of another place on it', () => {
  const view = viewFrom([50, 1, 10], { target: [50, 0, 0] });
  const [{ anchor }] = handlesOf(withPlane([0, 0, 1]), 0, view, UP);
  expect(anchor).toEqual(near([50, 0, 0], 9));
});

test('only the active plane has arcs, and one that is off has no handles', () => {
  const planes = AXES.map((normal, at) => ({ point: [0, 0, 0], normal, isOn: at < 2 }));
  const view = viewFrom([6, 5, 8]);
  const handles = handlesOf({ planes, box: null }, 1, view, UP);
  expect(handles.map(({ key }) => key)).toEqual(['move 0', 'move 1', 'tilt 1 0', 'tilt 1 1']);
  for (const { key, anchor, axis, arm } of handles.slice(2)) {
    expect(dot(axis, arm)).toBeCloseTo(0, 12);
    const ray = rayThrough(view, project(view, addScaled(anchor, arm, 66 * cssPixelAt(view, anchor))));
    expect(handleAt(handles, view, ray, 9).handle.key).toBe(key);
  }
});

test('from the side, no arc lies over the arrow', () => {
  const handles = handlesOf(withPlane([1, 0, 0]), 0, viewFrom([0, 0, 10]), UP);
  expect(handles.map(({ key }) => key)).toEqual(['move 0', 'tilt 0 0']);
});

test('a handle that is held stays held when the pointer leaves it or crosses another', () => {
  const after = (...inputs) => inputs.reduce(advanceGrip, IDLE);
  const grab = { type: 'grab', drag: { handle: { key: 'a' } } };
  const [onA, offA, onB] = [
    { type: 'hover', key: 'a' },
    { type: 'leave', key: 'a' },
    { type: 'hover', key: 'b' },
  ];
  expect(after(onA, offA)).toEqual(IDLE);
  expect(after(onA, onB, offA)).toEqual({ step: 'hovering', key: 'b' });
  expect(after(onA, grab, offA, onB)).toMatchObject({ step: 'dragging', key: 'a' });
  expect(after(grab, { type: 'release' })).toEqual(IDLE);
});
