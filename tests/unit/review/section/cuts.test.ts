import { boxAround } from '../../../../src/geometry/box';
import { containsPoints } from '../../../../src/geometry/region';
import { AXES, normalize, subtract } from '../../../../src/geometry/vec3';
import { asRead } from '../../../../src/model/files/open-files';
import { castRay } from '../../../../src/model/spatial/raycast';
import { Section } from '../../../../src/model/state/section';
import { Workspace } from '../../../../src/model/workspace';
import { Adjustable } from '../../../../src/review/section/adjustable';
import { blendExplode, blendSection } from '../../../../src/review/section/blend';
import { boxOfPart } from '../../../../src/review/section/boxes';
import { cutsOf } from '../../../../src/review/section/cuts';
import { checkedExplode } from '../../../../src/review/section/explode-state';
import { planeAtHit } from '../../../../src/review/section/face-plane';
import { flipped, movedTo, positionOf, rangeOf } from '../../../../src/review/section/planes';
import { checkedSection, UNCUT } from '../../../../src/review/section/section-state';
import { box, glbOf } from '../../../support/gltf';
import { idOf, near, read, workspaceOf } from '../../../support/models';
import { seededRandom } from '../../../support/random';
import { boredPlate } from '../../../support/step';
import { viewFrom } from './test-view';

const plane = (normal, point = [0, 0, 0], isOn = true) => ({ point, normal: normalize(normal), isOn });
const cutBox = (size, axes = AXES) => ({ centre: [0, 0, 0], axes, size, isOn: true });

test('a typed position is the coordinate, whichever way the plane faces', () => {
  const moved = movedTo(plane([0, -1, 0], [1, 123.456, 3]), 0.1);
  expect(moved.point).toEqual([1, 0.1, 3]);
  expect(positionOf(flipped(moved))).toBe(0.1);
  expect(rangeOf(moved, { min: [0, -2, 0], max: [1, 5, 1] })).toEqual({ min: -2, max: 5 });
});

test('a snapshot comes back from JSON as it was', () => {
  const section = checkedSection({
    planes: [{ point: [-0, 1, 2], normal: [3, -4, 1] }],
    box: cutBox([1, 2, 3]),
  });
  expect(section.planes[0]).toEqual({ point: [0, 1, 2], normal: normalize([3, -4, 1]), isOn: true });
  expect(checkedSection(JSON.parse(JSON.stringify(section)))).toEqual(section);
});

test.each([
  [null, /planes, box/],
  [{ planes: [{ point: [0, 0, 0], normal: [0, 0, 0] }], box: null }, /normal that is not zero/],
  [{ planes: [{ point: [0, NaN, 0], normal: [0, 0, 1] }], box: null }, /needs a point/],
  [{ planes: [plane([0, 0, 1], [0, 0, 0], 'yes')], box: null }, /true or false/],
  [{ planes: Array(7).fill(plane([0, 0, 1])), box: null }, /at most 6/],
  [{ planes: [], box: cutBox([1, 0, 1]) }, /longer than zero/],
  [{ planes: [], box: cutBox([1, 1, 1], [AXES[0], AXES[1], [1, 0, 1]]) }, /square/],
])('the section %j is refused with the reason', (section, reason) => {
  expect(() => checkedSection(section)).toThrow(reason);
});

test('an explosion that is out of range is refused with the reason', () => {
  expect(() => checkedExplode({ amount: 50, level: 1 })).toThrow(/from 0 to 1/);
  expect(() => checkedExplode({ amount: NaN, level: 1 })).toThrow(/from 0 to 1/);
  expect(() => checkedExplode({ amount: 1, level: 0 })).toThrow(/whole number/);
  expect(() => checkedExplode({ amount: '1', level: 1 })).toThrow(TypeError);
});

test('the steps of a gesture are told apart from its end', () => {
  const [state, heard] = [new Adjustable(0, () => {}), []];
  state.changed.listen(() => heard.push([state.value, state.isAdjusting]));
  const end = state.beginAdjusting();
  [1, 1, 2].forEach((value) => state.set(value));
  end();
  end();
  expect(heard).toEqual([
    [1, true],
    [2, true],
    [2, false],
  ]);
});

test('the box around one part is in its own axes, with a little room', async () => {
  const rotation = [0, 0, Math.sin(Math.PI / 12), Math.cos(Math.PI / 12)];
  const { model } = await workspaceOf(
    glbOf({ name: 'Bar', shape: box(), scale: [-12, 4, 3], rotation, translation: [5, 6, 7] }),
  );
  const { centre, axes, size } = boxOfPart(model, idOf(model, 'Bar'));
  expect([centre, size]).toEqual([near([5, 6, 7]), near([12.52, 4.52, 3.52])]);
  expect(axes[0]).toEqual(near([-Math.sqrt(3) / 2, -0.5, 0]));
});

test('a click cuts at a flat face, and through the axis of a bore, opening toward the viewer', async () => {
  const workspace = new Workspace();
  workspace.replace([asRead(await read(boredPlate(), {}, 'plate.step'))]);
  const planeToward = (target) => {
    const eye = [0.03, -0.03, 0.1];
    const [hit] = castRay(workspace.index, { origin: eye, direction: normalize(subtract(target, eye)) });
    return planeAtHit(workspace.model, viewFrom(eye, { target }), hit);
  };
  expect(planeToward([0.005, 0.005, 0.005])).toMatchObject({
    lies: 'face',
    point: near([0.005, 0.005, 0.005], 9),
    normal: near([0, 0, 1], 15),
  });
  expect(planeToward([0.02, 0.015, 0.002])).toMatchObject({
    lies: 'axis',
    point: [...near([0.02, 0.01], 12), expect.closeTo(0.002, 3)],
    normal: near([0, -1, 0], 15),
  });
});

test('of two parts that touch in a cut, the one that is kept shows its cap and the other is gone', async () => {
  const stacked = (name, z) => ({ name, shape: box(), translation: [0, 0, z] });
  const workspace = await workspaceOf(glbOf(stacked('Lower', -0.5), stacked('Upper', 0.5)));
  for (const [sign, name] of [
    [1, 'Lower'],
    [-1, 'Upper'],
  ]) {
    const boxed = { ...cutBox([4, 4, 4]), centre: [0, 0, -2 * sign] };
    for (const section of [
      { planes: [plane([0, 0, sign])], box: null },
      { planes: [], box: boxed },
    ]) {
      workspace.section.set(cutsOf(section, 2));
      const part = idOf(workspace.model, name);
      expect(
        castRay(workspace.index, { origin: [0.1, 0.2, 5 * sign], direction: [0, 0, -sign] }),
      ).toMatchObject([
        { part, face: null, point: near([0.1, 0.2, 0], 4) },
        { part, distance: 6 },
      ]);
    }
  }
});

describe('between two views of a tour', () => {
  const random = seededRandom(1);
  const points = Array.from({ length: 400 }, () => new Float64Array(random.vector(1)));
  const keptBy = (snapshot) => {
    const section = new Section();
    section.set(cutsOf(checkedSection(snapshot), 0));
    return points.map((point) => containsPoints(section.kept, point));
  };
  const turnedAxes = [normalize([1, 1, 0]), normalize([-1, 1, 0]), AXES[2]];
  const sections = {
    'no cut': UNCUT,
    'a plane': { planes: [plane([1, 0, 0], [0.2, 0, 0])], box: null },
    'its flip': { planes: [plane([-1, 0, 0], [0.2, 0, 0])], box: null },
    'three planes, one off': {
      planes: [plane([0, 0, 1], [0, 0, 0], false), plane([1, 1, 0]), plane([0, -1, 1])],
      box: null,
    },
    'a box': { planes: [], box: cutBox([1, 1, 1]) },
    'a turned box': { planes: [], box: cutBox([2, 0.5, 1], turnedAxes) },
  };

  test.each(Object.keys(sections))('the cut moves from %s to any other without a jump', (name) => {
    for (const to of Object.values(sections)) {
      const fractions = [0, 1e-6, ...Array.from({ length: 49 }, (_, at) => (at + 1) / 50), 1 - 1e-6, 1];
      const steps = fractions.map((fraction) =>
        keptBy(blendSection(sections[name], to, fraction, boxAround([0, 0, 0], 1))),
      );
      const changes = steps
        .slice(1)
        .map((kept, at) => kept.filter((isKept, point) => isKept !== steps[at][point]).length);
      expect([changes[0], changes.at(-1)]).toEqual([0, 0]);
      expect(Math.max(...changes)).toBeLessThan(points.length / 8);
    }
  });

  test('an explosion opens at its own level, and closes before it changes level', () => {
    const [whole, first, third] = [
      { amount: 0, level: 1 },
      { amount: 1, level: 1 },
      { amount: 0.8, level: 3 },
    ];
    expect(blendExplode(whole, third, 0.25)).toEqual({ amount: 0.2, level: 3 });
    expect([0.25, 0.5, 0.75, 1].map((fraction) => blendExplode(first, third, fraction))).toEqual([
      { amount: 0.5, level: 1 },
      { amount: 0, level: 3 },
      { amount: 0.4, level: 3 },
      third,
    ]);
  });
});
