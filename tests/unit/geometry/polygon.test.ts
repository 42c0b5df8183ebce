import { countUpTo } from '../../../src/geometry/index-lists';
import { triangulatePolygon } from '../../../src/geometry/mesh/polygon';
import { seededRandom } from '../../support/random';

const shoelace = (ring) =>
  ring.reduce(
    (sum, [x, y], at) =>
      sum + (x * ring.at(at + 1 - ring.length)[1] - y * ring.at(at + 1 - ring.length)[0]) / 2,
    0,
  );

function expectCovered(ring, lift) {
  const triangles = [];
  triangulatePolygon(
    new Float64Array(ring.flatMap(lift)),
    countUpTo(ring.length),
    0,
    ring.length,
    (...corners) => triangles.push(corners),
  );
  const areas = triangles.map(
    (corners) => shoelace(corners.map((at) => ring[at])) * Math.sign(shoelace(ring)),
  );
  expect(triangles).toHaveLength(ring.length - 2);
  expect(Math.min(...areas)).toBeGreaterThan(-1e-12);
  expect(areas.reduce((sum, area) => sum + area)).toBeCloseTo(Math.abs(shoelace(ring)), 9);
  const sides = triangles.flatMap(([a, b, c]) => [`${a} ${b}`, `${b} ${c}`, `${c} ${a}`]);
  expect(sides).toEqual(expect.arrayContaining(ring.map((_, at) => `${at} ${(at + 1) % ring.length}`)));
}

const PLANES = [([u, v]) => [u, v, 0], ([u, v]) => [v, 8e6, u], ([u, v]) => [u / 4 + v / 2, -u, v]];

test.each([1, 2, 3])(
  'triangles cover a concave face once, facing its way and keeping its sides (seed %i)',
  (seed) => {
    const random = seededRandom(seed);
    for (let count = 4; count < 24; count++) {
      const star = Array.from({ length: count }, (_, at) => {
        const [angle, radius] = [
          (2 * Math.PI * (at + random.between(0, 0.9))) / count,
          random.between(0.1, 2),
        ];
        return [radius * Math.cos(angle), radius * Math.sin(angle)];
      });
      for (const lift of PLANES) for (const ring of [star, star.toReversed()]) expectCovered(ring, lift);
    }
  },
);

// prettier-ignore
test.each([
  ['corners in line', [[0, 0], [1, 0], [2, 0], [3, 0], [3, 1], [3, 2], [0, 2], [0, 1]]],
  ['no area', [[0, 0], [1, 0], [2, 0], [3, 0], [4, 0]]],
])('a face with %s keeps every side', (_, ring) => expectCovered(ring, PLANES[0]));
