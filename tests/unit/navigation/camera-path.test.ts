import { EMPTY_BOX } from '../../../src/geometry/box';
import { add, distance, dot, normalize, scale } from '../../../src/geometry/vec3';
import { project } from '../../../src/geometry/view';
import { pathBetween } from '../../../src/navigation/camera-path';
import { basisOf, eyeOf, lookingFrom } from '../../../src/navigation/pose';
import { viewFrom } from '../../../src/navigation/projection';
import { isSamePicture } from '../../../src/navigation/shot';
import { near } from '../../support/models';
import { seededRandom } from '../../support/random';

const UP = [0, 0, 1];
const CUBE = { min: [-1, -1, -1], max: [1, 1, 1] };
const HOUSE = { min: [-10, -10, 0], max: [10, 10, 6] };
const shot = (eye, target, { up = UP, orthographic = false } = {}) => ({
  pose: lookingFrom(eye, target, [up, [0, 1, 0]]),
  fov: 0.6,
  orthographic,
});
const along = (from, to, bounds = CUBE, isClear = false) => {
  const path = pathBetween(from, to, { upward: UP, bounds, isClear: () => isClear });
  return Array.from({ length: 201 }, (_, step) => path.at(step / 200));
};
const onScreen = (each, point) =>
  project(viewFrom(each, { width: 400, height: 400, pixelRatio: 1 }, CUBE), point);
const isOutside = ({ pose }) => eyeOf(pose).some((coordinate) => Math.abs(coordinate) > 1);

/** The most that the picture changes in one step, in radians and ranges. */
function largestStep(shots) {
  const change = ({ pose: a }, { pose: b }) =>
    Math.max(
      distance(a.forward, b.forward),
      distance(basisOf(a).up, basisOf(b).up),
      distance(eyeOf(a), eyeOf(b)) / Math.max(a.offset[2], b.offset[2]),
    );
  return Math.max(...shots.slice(1).map((each, at) => change(shots[at], each)));
}

test.each([1, 2, 3])('any two level views are joined with no jump and a level horizon (seed %i)', (seed) => {
  const random = seededRandom(seed);
  const any = () => {
    const target = random.vector(1);
    const side =
      random.next() < 0.25 ? [0, 0, Math.sign(random.between(-1, 1))] : normalize(random.vector(1));
    return shot(add(target, scale(side, 10 ** random.between(-2, 1))), target);
  };
  for (let trial = 0; trial < 25; trial++) {
    const shots = along(any(), any(), trial % 2 ? CUBE : EMPTY_BOX, trial % 4 === 1);
    expect(largestStep(shots)).toBeLessThan(0.15);
    expect(Math.max(...shots.map(({ pose }) => Math.abs(dot(basisOf(pose).right, UP))))).toBeLessThan(1e-9);
    expect(Math.min(...shots.map(({ pose }) => dot(basisOf(pose).up, UP)))).toBeGreaterThan(-1e-9);
  }
});

test('a rolled view is reached with no jump', () => {
  const shots = along(shot([0, -5, 0], [0, 0, 0]), shot([5, 0, 1], [0, 0, 0], { up: [0, 1, 0.2] }));
  expect(largestStep(shots)).toBeLessThan(0.03);
});

test('a view a little to the left is reached the short way round', () => {
  const shots = along(shot([1, 5, 0], [0, 0, 0]), shot([-1, 5, 0], [0, 0, 0]));
  expect(Math.min(...shots.map(({ pose }) => eyeOf(pose)[1]))).toBeGreaterThanOrEqual(5 - 1e-9);
});

test.each([
  ['the front to the back', shot([0, -6, 0], [0, 0, 0]), shot([0, 6, 0], [0, 0, 0])],
  ['above to below', shot([0, 0, 6], [0, 0, 0]), shot([0, 0, -6], [0, 0, 0], { up: [0, -1, 0] })],
  ['the whole to a detail behind', shot([0, -6, 0], [0, 0, 0]), shot([0, 1.06, 0], [0, 1, 0])],
  ['a detail to one on the far side', shot([0, -1.06, 0], [0, -1, 0]), shot([0, 1.06, 0], [0, 1, 0])],
])('the way from %s goes round the model and not through it', (_, from, to) => {
  expect(along(from, to).every(isOutside)).toBe(true);
});

test('closing in a hundredfold keeps the detail in view, and takes as long for the last tenfold as for the first', () => {
  const bolt = [0.8, -1, 0.8];
  const shots = along(shot([0, -7, 0], [0, -1, 0]), shot([0.8, -1.06, 0.8], bolt));
  for (const { x, y } of shots.map((each) => onScreen(each, bolt)))
    expect(Math.max(Math.abs(x - 200), Math.abs(y - 200))).toBeLessThan(200);
  expect(shots[100].pose.offset[2]).toBeCloseTo(0.6, 1);
});

test('indoors too, a detail stays in view while the camera closes in and turns to its side', () => {
  const bolt = [0, 0, 1];
  const shots = along(shot([0, -8, 1], [0.5, 0, 1]), shot([0.08, 0, 1], bolt), HOUSE, true);
  expect(Math.max(...shots.map((each) => Math.abs(onScreen(each, bolt).x - 200)))).toBeLessThan(200);
});

test('between two far details the camera draws back until both are near the view', () => {
  const shots = along(shot([-1, -1.02, 0], [-1, -1, 0]), shot([1, -1.02, 0], [1, -1, 0]));
  expect(shots[100].pose.offset[2]).toBeCloseTo(2, 2);
});

test('looking round a room keeps the eye where it is', () => {
  const eye = [2, 2, 1.6];
  for (const { pose } of along(shot(eye, [9, 2, 1.6]), shot(eye, [0, 2.5, 1.2]), HOUSE))
    expect(eyeOf(pose)).toEqual(near(eye));
});

test('crossing a room sideways does not back into its wall', () => {
  for (const { pose } of along(shot([-6, 0, 1.6], [-6, 3, 1.6]), shot([6, 0, 1.6], [6, 3, 1.6]), HOUSE))
    expect(eyeOf(pose).slice(1)).toEqual(near([0, 1.6]));
});

test('two views of the same spot indoors are joined by a straight way if it is clear, and else by one round the spot', () => {
  const ends = [shot([-4, -1, 1.6], [0, 0, 1.6]), shot([4, -1, 1.6], [0, 0, 1.6])];
  const [straight, round] = [true, false].map((isClear) => eyeOf(along(...ends, HOUSE, isClear)[100].pose));
  expect([straight, round]).toEqual([near([0, -1, 1.6]), near([0, -Math.hypot(4, 1), 1.6])]);
});

test('perspective fades into an orthographic view', () => {
  const [eye, target] = [
    [0, -6, 0],
    [0, 0, 0],
  ];
  const corner = along(shot(eye, target), shot(eye, target, { orthographic: true })).map(
    (each) => onScreen(each, [1, -1, 1]).x,
  );
  expect(corner[0] - corner[200]).toBeGreaterThan(20);
  expect(Math.max(...corner.slice(1).map((x, at) => Math.abs(x - corner[at])))).toBeLessThan(0.25);
});

test('a path to the same view, 8,000 km out, stays still', () => {
  const far = shot([8e6, -6, 0], [8e6, 0, 0]);
  expect(along(far, far).every((each) => isSamePicture(each, far))).toBe(true);
});
