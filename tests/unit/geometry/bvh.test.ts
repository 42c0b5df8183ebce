import { buildBvh, itemsInRegion } from '../../../src/geometry/bvh/bvh';
import { boxRegion } from '../../../src/geometry/region';
import { seededRandom } from '../../support/random';

const build = (boxes) => buildBvh(new Float32Array(boxes.flat()), Uint32Array.from(boxes.keys()), 1);
const sorted = (items) => items.toSorted((a, b) => a - b);

test.each([1, 2, 3])('finds the same boxes as a scan (seed %i)', (seed) => {
  const random = seededRandom(seed);
  const randomBox = (reach) => {
    const min = random.vector(10);
    return [...min, ...min.map((low) => low + random.between(0, reach))].map(Math.fround);
  };
  const boxes = Array.from({ length: 2000 }, () => randomBox(2));
  const bvh = build(boxes);
  let found = 0;
  for (let query = 0; query < 100; query++) {
    const box = randomBox(6);
    const overlaps = (other) =>
      [0, 1, 2].every((axis) => other[axis] <= box[axis + 3] && other[axis + 3] >= box[axis]);
    const expected = [...boxes.keys()].filter((index) => overlaps(boxes[index]));
    expect(sorted(itemsInRegion(bvh, boxRegion({ min: box.slice(0, 3), max: box.slice(3) })))).toEqual(
      expected,
    );
    found += expected.length;
  }
  expect(found).toBeGreaterThan(500);
});

test('copes with no boxes, equal boxes, and boxes that double in distance', () => {
  const everywhere = boxRegion({ min: [-1e38, -1, -1], max: [1e38, 1, 1] });
  const doubling = Array.from({ length: 250 }, (_, at) => [2 ** (at - 125), 0, 0, 2 ** (at - 125), 0, 0]);
  for (const boxes of [[], Array(5000).fill([0, 0, 0, 1, 1, 1]), doubling]) {
    expect(sorted(itemsInRegion(build(boxes), everywhere))).toEqual([...boxes.keys()]);
  }
});
