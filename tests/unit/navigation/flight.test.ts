import { distance } from '../../../src/geometry/vec3';
import { Flight, speedSuiting } from '../../../src/navigation/flight';
import { basisOf, eyeOf, lookingFrom } from '../../../src/navigation/pose';
import { near } from '../../support/models';

const UP = [0, 0, 1];

/** From the origin, at 2 m/s. */
function flightToward(target = [0, 1, 0], { reducesMotion = false, up = UP } = {}) {
  const start = { pose: lookingFrom([0, 0, 0], target, [up]), fov: 0.6, orthographic: true };
  return new Flight(start, UP, 2, () => reducesMotion);
}

/** Holds some controls for a second, and then comes to rest. */
function flown(flight, controls, frames = 60) {
  for (const isHeld of [true, false]) {
    for (const control of controls) flight.hold(control, isHeld);
    for (let frame = 0; frame < frames; frame++) flight.advance(1000 / frames);
  }
  expect(flight.isMoving).toBe(false);
  return eyeOf(flight.shot.pose);
}

test.each([
  [['forward'], [0, 2, 0]],
  [['back'], [0, -2, 0]],
  [['left'], [-2, 0, 0]],
  [['right'], [2, 0, 0]],
  [['up'], [0, 0, 2]],
  [
    ['down', 'faster'],
    [0, 0, -8],
  ],
  [
    ['forward', 'right'],
    [Math.SQRT2, Math.SQRT2, 0],
  ],
  [
    ['forward', 'back'],
    [0, 0, 0],
  ],
])('a second of %j ends at %j', (controls, end) => {
  expect(flown(flightToward(), controls)).toEqual(near(end, 3));
});

test('a curve ends in the same place at 2 and at 144 frames a second', () => {
  const [slow, fast] = [2, 144].map((frames) => flown(flightToward(), ['forward', 'lookRight'], frames));
  expect(slow[0]).toBeGreaterThan(1);
  expect(distance(slow, fast)).toBeLessThan(0.002);
});

test('looking about keeps the eye, and never goes over the top', () => {
  const flight = flightToward();
  flight.look(Math.PI / 2, 0);
  expect(flight.shot.pose.forward).toEqual(near([1, 0, 0]));
  flight.look(0, -5);
  expect(eyeOf(flight.shot.pose)).toEqual(near([0, 0, 0]));
  expect(basisOf(flight.shot.pose).right).toEqual(near([0, -1, 0]));
});

test('up is the model’s, wherever the eye looks', () => {
  expect(flown(flightToward([0, 1, -1]), ['up'])).toEqual(near([0, 0, 2], 3));
});

test('a flight that starts from straight above keeps the picture the same way up', () => {
  const { pose } = flightToward([0, 0, -1], { up: [1, 0, 0] }).shot;
  expect(basisOf(pose).up).toEqual(near([1, 0, 0], 1));
});

test('the lens widens to 60° of perspective, at once with reduced motion, which also stops dead', () => {
  const flight = flightToward(undefined, { reducesMotion: true });
  flight.hold('forward', true);
  flight.advance(10);
  flight.hold('forward', false);
  flight.advance(10);
  expect(flight.shot).toMatchObject({ fov: Math.PI / 3, orthographic: false });
  expect([flight.isMoving, eyeOf(flight.shot.pose)]).toEqual([false, near([0, 0.02, 0])]);
});

test('a notch and a trackpad’s many small steps change the speed alike, within limits', () => {
  const [notched, smooth] = [flightToward(), flightToward()];
  notched.throttle(-120);
  for (let step = 0; step < 40; step++) smooth.throttle(-3);
  expect([notched.speed, smooth.speed]).toEqual(near([2.6, 2.6], 1));
  notched.throttle(1e6);
  expect(notched.speed).toBe(0.002);
});

test('the first speed is a few centimetres a second in a gearbox, a run in a house, and a drive in a plant', () => {
  expect([0.4, 24, 400].map(speedSuiting)).toEqual(near([0.05, 3, 12.5]));
});
