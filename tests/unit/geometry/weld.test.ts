import { weldEqual } from '../../../src/geometry/mesh/weld';
import { seededRandom } from '../../support/random';

test.each([1, 2])('joins the vertices that a search finds equal, 0 and -0 included (seed %i)', (seed) => {
  const random = seededRandom(seed);
  const vertices = Array.from({ length: 1500 }, () => random.vector(5).map(Math.round));
  const firsts = vertices.map((vertex) =>
    vertices.findIndex((other) => other.every((value, axis) => value === vertex[axis])),
  );
  expect([...weldEqual(new Float32Array(vertices.flat()))]).toEqual(firsts);
});
