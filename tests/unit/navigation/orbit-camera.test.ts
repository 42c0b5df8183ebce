import { ArcRotateCamera } from '@babylonjs/core/Cameras/arcRotateCamera';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { jest } from '@jest/globals';
import { distance, normalize, subtract } from '../../../src/geometry/vec3';
import { toBasis } from '../../../src/geometry/view';
import { OrbitCamera } from '../../../src/navigation/orbit-camera';
import { basisOf, eyeOf, lookingFrom } from '../../../src/navigation/pose';
import { seededRandom } from '../../support/random';

const SEED = 7;
const UPS = [[0, 1, 0], [0, -1, 0], [0, 0, 1], normalize([0.01, -1, 0])];

test(`a pose sees what Babylon’s own view matrix does, even 8,000 km out (seed ${SEED})`, () => {
  const { vector, between } = seededRandom(SEED);
  const viewMatrix = jest.spyOn(ArcRotateCamera.prototype, 'getViewMatrix');
  const camera = new OrbitCamera();
  for (let run = 0; run < 300; run++) {
    const pose = {
      pivot: vector(run % 2 ? 10 : 8e6),
      offset: [between(-5, 5), between(-5, 5), between(0.1, 5)],
      forward: normalize(vector(1)),
      up: UPS[run % 7] ?? normalize(vector(1)),
    };
    camera.pose = pose;
    expect(distance(camera.pose.forward, pose.forward)).toBeLessThan(1e-7);
    const babylon = viewMatrix.mock.contexts.at(-1);
    expect(babylon.target.asArray()).toEqual(pose.pivot);
    const place = subtract(pose.pivot, vector(10));
    const { x, y, z } = Vector3.TransformCoordinates(new Vector3(...place), babylon.getViewMatrix());
    expect(distance([x, y, -z], toBasis(basisOf(pose), subtract(place, eyeOf(pose))))).toBeLessThan(1e-5);
  }
});

test.each([
  ['Y', [0, 1, 0], [0, 0, 1]],
  ['Z', [0, 0, 1], [0, -1, 0]],
])('with %s up, dragging right takes the eye to the left', (_, up, front) => {
  const camera = new OrbitCamera();
  camera.pose = lookingFrom(front, [0, 0, 0], [up]);
  camera.orbit(Math.PI / 2, 0, up);
  expect(distance(eyeOf(camera.pose), [-1, 0, 0])).toBeLessThan(1e-9);
});

test('orbiting from straight above returns to the model’s own axis', () => {
  const camera = new OrbitCamera();
  camera.pose = lookingFrom([0, 1, 0], [0, 0, 0], [[0, 0, -1]]);
  camera.orbit(0, -Math.PI / 2, [0, 1, 0]);
  expect(camera.pose.up).toEqual([0, 1, 0]);
  expect(distance(eyeOf(camera.pose), [0, 0, 1])).toBeLessThan(0.002);
});
