import { compose, transformPoint } from '../../../src/geometry/affine';
import { boxOfPoints } from '../../../src/geometry/box';
import { buildElementBvh } from '../../../src/geometry/bvh/bvh';
import { closestToPoint } from '../../../src/geometry/closest-point';
import { triangleOf } from '../../../src/geometry/proximity/bodies';
import { leastDistance } from '../../../src/geometry/proximity/least-distance';
import { closestOfTriangles } from '../../../src/geometry/proximity/triangle-pairs';
import { distance, lerp } from '../../../src/geometry/vec3';
import { box } from '../../support/gltf';
import { seededRandom } from '../../support/random';

const STILL = [0, 0, 0, 1];

function body({ positions: numbers, indices }, placement, isSolid = false) {
  const [positions, triangles] = [new Float32Array(numbers), new Uint32Array(indices)];
  const bvh = buildElementBvh(positions, triangles, 3);
  return {
    meshes: [{ id: 0, positions, triangles, placement, bvh: () => bvh }],
    box: boxOfPoints(positions, placement),
    isSolid,
  };
}

const trianglesOf = (bodies) =>
  bodies.flatMap(({ meshes: [mesh] }) =>
    Array.from({ length: mesh.triangles.length / 3 }, (_, at) => triangleOf(mesh, mesh.placement, at)),
  );
const toTriangle = (point, triangle) => distance(point, closestToPoint(triangle, point));

/** One of the closest points is always on a side, and the distance is convex along a side. */
function bySearch(a, b) {
  const alongSides = (own, other) =>
    own.map((from, at) => {
      const away = (fraction) => toTriangle(lerp(from, own[(at + 1) % 3], fraction), other);
      let [low, high] = [0, 1];
      while (high - low > 1e-10) {
        const third = (high - low) / 3;
        if (away(low + third) < away(high - third)) high -= third;
        else low += third;
      }
      return away(low);
    });
  return Math.min(...alongSides(a, b), ...alongSides(b, a));
}

test('two triangles are as far apart as a search along their sides finds (seed 3)', () => {
  const random = seededRandom(3);
  let crossings = 0;
  for (let round = 0; round < 90; round++) {
    const [a, b] = [0, 1].map(() => [0, 1, 2].map(() => random.vector(1)));
    // Some lie in one plane, and some have no area.
    if (round % 9 === 0) for (const corner of [...a, ...b]) corner[2] = 0;
    if (round % 10 === 1) b[2] = lerp(b[0], b[1], 0.5);
    const found = closestOfTriangles(a, b);
    expect(found.distance).toBeCloseTo(bySearch(a, b), 8);
    expect(toTriangle(found.a, a) + toTriangle(found.b, b)).toBeCloseTo(0, 9);
    crossings += Number(found.distance < 1e-12);
  }
  expect(crossings).toBeGreaterThan(10);
});

test.each([1, 2, 3, 4, 5, 6, 7, 8])(
  'the trees find what a scan of every pair of triangles does (seed %i)',
  (seed) => {
    const random = seededRandom(seed);
    const far = seed % 2 ? 0 : 8e6;
    const scattered = (x) => {
      const positions = Array.from({ length: 40 }, () => random.vector(1)).flatMap((centre) =>
        [0, 1, 2].flatMap(() => random.vector(0.15).map((value, axis) => value + centre[axis])),
      );
      const scaling = random.vector(1).map((value) => value + Math.sign(value) * 0.3);
      const placement = compose([far + x, ...random.vector(1).slice(1)], [...random.vector(1), 0.5], scaling);
      return body({ positions, indices: positions.slice(0, 120).map((_, at) => at) }, placement);
    };
    const [a, b] = [0, seed / 2].map((x) => [scattered(x), scattered(x)]);
    const [allA, allB] = [trianglesOf(a), trianglesOf(b)];
    const least = Math.min(
      ...allA.map((one) => Math.min(...allB.map((other) => closestOfTriangles(one, other).distance))),
    );

    const found = leastDistance(a, b);
    expect(found.distance).toBeCloseTo(least, 7);
    expect(distance(found.a, found.b)).toBeCloseTo(least, 7);
    expect(Math.min(...allA.map((each) => toTriangle(found.a, each)))).toBeCloseTo(0, 7);
    expect(Math.min(...allB.map((each) => toTriangle(found.b, each)))).toBeCloseTo(0, 7);
  },
);

test('boxes that touch, cross or lie one in the other are no distance apart', () => {
  const cube = (size, x, isSolid = true) => [
    body(box([size, size, size]), compose([x, 0, 0], STILL, [1, 1, 1]), isSolid),
  ];
  expect(leastDistance(cube(2, 0), cube(2, 2)).distance).toBe(0);
  expect(leastDistance(cube(2, 0), cube(1, 1)).distance).toBe(0);
  expect(leastDistance(cube(1, 0), cube(4, 0))).toMatchObject({ distance: 0, triangles: null });
  expect(leastDistance(cube(4, 0), cube(1, 0))).toMatchObject({ distance: 0, triangles: null });
  // A skin has no inside.
  expect(leastDistance(cube(1, 0), cube(4, 0, false)).distance).toBe(1.5);
});

test('only the second shell of a mesh need be inside a mirrored solid', () => {
  const [outer, inner] = [box([1, 1, 1], [9, 0, 0]), box([1, 1, 1])];
  const pair = {
    positions: [...outer.positions, ...inner.positions],
    indices: [...outer.indices, ...inner.indices.map((at) => at + outer.positions.length / 3)],
  };
  const mirror = compose([0, 0, 0], STILL, [-1, 1, 1]);
  const found = leastDistance([body(pair, mirror)], [body(box([4, 4, 4]), mirror, true)]);
  expect([found.distance, Math.abs(transformPoint(mirror, found.a)[0])]).toEqual([0, 0.5]);
});
