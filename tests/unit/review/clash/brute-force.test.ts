import createManifold from 'manifold-3d';
import { boxAt, gap as boxGap } from '../../../../src/geometry/box';
import { distance, subtract } from '../../../../src/geometry/vec3';
import { findClashes } from '../../../../src/review/clash/check';
import { distanceToSurface, gapBetween, overlapOf, placedMesh } from '../../../support/clash-oracle';
import { MM, modelOf, moved, randomTurn } from '../../../support/clashes';
import { box } from '../../../support/gltf';
import { prism, trianglesOf } from '../../../support/meshes';
import { seededRandom } from '../../../support/random';
import { boredCube } from '../../../support/solids';

const manifold = await createManifold();
manifold.setup();

const extruded = (outline) => {
  const shape = prism(outline, 1);
  // The ends fan out from the first corner, which sees all the others.
  shape.faces[0] = [0, ...shape.faces[0].slice(0, -1)];
  return { positions: shape.vertices.flat(), indices: trianglesOf(shape).flat() };
};
// prettier-ignore
const CONVEX = [
  box(),
  extruded([[0, 0], [1, 0], [0, 1]]),
  { positions: [0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1], indices: [0, 2, 1, 0, 1, 3, 1, 2, 3, 2, 0, 3] },
];
// prettier-ignore
const HOLLOW = [boredCube(1, 0.7), extruded([[0, 0], [1, 0], [1, 0.2], [0.2, 0.2], [0.2, 1], [0, 1]])];

const CLEARANCE = 150 * MM;
/** Nearer to the border between two kinds than this, either is right. */
const BORDER = 0.05 * MM;

/** Parts from 60 mm to 1.2 m, stretched and mirrored at random, in a heap. */
function heap(seed, origin) {
  const random = seededRandom(seed);
  const nodes = Array.from({ length: 14 }, (_, at) => {
    const size = at % 4 === 0 ? 120 : 800;
    const scaling = [0, 1, 2].map(() => size * random.between(0.5, 1.5) * (random.next() < 0.3 ? -1 : 1));
    const shape = [...CONVEX, ...HOLLOW][at % 5];
    return { name: `part ${at}`, shape, at: moved(random.vector(550), randomTurn(random), scaling) };
  });
  return { nodes, model: modelOf(nodes, moved(origin)) };
}

function expectClash(found, { volume, area, wholes }, isConvex, first) {
  expect(found).toMatchObject({ kind: 'clash' });
  const depth = -found.distance;
  const inner = wholes.findIndex((whole) => Math.abs(volume / whole - 1) < 1e-5);
  expect(found.cause).toBe(inner < 0 ? 'overlap' : 'inside');
  if (inner >= 0) expect(found.a === first).toBe(inner === 0);
  // The ball fits in the overlap, and a convex solid's largest is from 2 to 6 times its volume over its area.
  expect(depth).toBeGreaterThan(0);
  expect((Math.PI / 6) * depth ** 3).toBeLessThanOrEqual(volume);
  if (!isConvex) return;
  expect(depth).toBeGreaterThan((2 * volume) / area - BORDER);
  expect(depth).toBeLessThan((6 * volume) / area + BORDER);
}

function expectGap(found, gap, meshes, origin) {
  expect(found).toMatchObject({ kind: 'clearance', cause: null, distance: expect.closeTo(gap, 6) });
  expect(distance(...found.points)).toBeCloseTo(gap, 6);
  for (const [end, part] of [found.a, found.b].entries())
    expect(distanceToSurface(subtract(found.points[end], origin), meshes[part])).toBeCloseTo(0, 6);
}

describe.each([
  ['at the origin', [0, 0, 0], [1, 2, 3, 4, 5, 6]],
  ['5,000 km out', [4e5, 5e6, -300], [7, 8, 9]],
])('a heap of parts %s', (_, origin, seeds) => {
  test.each(seeds)('has the clashes and gaps that brute force finds, seed %i', (seed) => {
    const { nodes, model } = heap(seed, origin);
    const clashes = findClashes(model, { clearance: CLEARANCE });
    const meshes = [null, ...nodes.map((_, at) => placedMesh(model, at + 1, origin))];
    const seen = { clash: 0, clearance: 0, apart: 0 };
    for (let one = 1; one <= nodes.length; one++) {
      for (let other = one + 1; other <= nodes.length; other++) {
        const [found, ...more] = clashes.filter(
          ({ a, b }) => a + b === one + other && (a === one || b === one),
        );
        expect(more).toEqual([]);
        const overlap = overlapOf(manifold, meshes[one], meshes[other]);
        if (overlap.volume > 0) {
          if (overlap.volume / overlap.area < BORDER) continue;
          expectClash(
            found,
            overlap,
            [one, other].every((part) => CONVEX.includes(nodes[part - 1].shape)),
            one,
          );
          for (const part of [one, other]) expect(boxGap(found.box, boxAt(model.parts.bounds, part))).toBe(0);
          seen.clash++;
          continue;
        }
        const gap = gapBetween(meshes[one], meshes[other]);
        if (gap < BORDER || Math.abs(gap - CLEARANCE) < BORDER) continue;
        if (gap < CLEARANCE) expectGap(found, gap, meshes, origin);
        else expect(found).toBeUndefined();
        seen[gap < CLEARANCE ? 'clearance' : 'apart']++;
      }
    }
    expect(Math.min(...Object.values(seen))).toBeGreaterThan(3);
  });
});
