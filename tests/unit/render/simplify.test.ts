import { closestToPoint } from '../../../src/geometry/closest-point';
import { packNormal } from '../../../src/geometry/mesh/packed-normal';
import { distance, vec3At } from '../../../src/geometry/vec3';
import { simplify } from '../../../src/render/detail/simplify';
import { box, sphere } from '../../support/gltf';
import { seededRandom } from '../../support/random';

function levelsOf({ positions, normals = positions.map(() => 0), indices }, keepsRim = false) {
  const packed = Uint32Array.from({ length: positions.length / 3 }, (_, at) =>
    packNormal(...vec3At(normals, at * 3)),
  );
  return simplify(new Float32Array(positions), packed, new Uint32Array(indices), keepsRim);
}

/** By a scan of all the triangles, from each vertex. */
function strayOf({ positions, indices }, { triangles }) {
  const stored = new Float32Array(positions);
  const corners = Array.from({ length: triangles.length / 3 }, (_, at) =>
    [0, 1, 2].map((corner) => vec3At(stored, triangles[at * 3 + corner] * 3)),
  );
  const gapAt = (point) => Math.min(...corners.map((each) => distance(point, closestToPoint(each, point))));
  return Math.max(...[...new Set(indices)].map((vertex) => gapAt(vec3At(stored, vertex * 3))));
}

test.each([1, 2])(
  'no vertex of a bumpy ball is further from a level than its stated error (seed %i)',
  async (seed) => {
    const [ball, random] = [sphere(1, 12), seededRandom(seed)];
    const waves = random.vector(6);
    const bump = (at) =>
      1 +
      0.1 *
        Math.sin(
          vec3At(ball.positions, at - (at % 3)).reduce((sum, value, axis) => sum + value * waves[axis], 0),
        );
    const bumpy = { ...ball, positions: ball.positions.map((value, at) => value * bump(at)) };
    const levels = await levelsOf(bumpy);
    expect(levels.length).toBeGreaterThan(2);
    for (const level of levels) expect(strayOf(bumpy, level)).toBeLessThanOrEqual(level.error + 1e-12);
    expect(levels.map(({ error }) => error)).toEqual(
      levels.map(({ error }) => error).toSorted((a, b) => a - b),
    );
  },
);

test('a thin pin counts in full toward the error of a level that has lost it', async () => {
  const [ball, pin] = [sphere(1, 12), box([0.004, 0.5, 0.004], [0, 1.25, 0])];
  const both = {
    positions: [...ball.positions, ...pin.positions],
    indices: [...ball.indices, ...pin.indices.map((vertex) => vertex + ball.positions.length / 3)],
  };
  const levels = await levelsOf(both);
  expect(levels.length).toBeGreaterThan(0);
  for (const level of levels) expect(strayOf(both, level)).toBeLessThanOrEqual(level.error + 1e-12);
});

test('a patch that must meet its neighbours keeps every vertex of its rim', async () => {
  const [ball, around] = [sphere(1, 16), 33];
  const levels = await levelsOf({ ...ball, indices: ball.indices.slice(0, ball.indices.length / 2) }, true);
  expect(levels.length).toBeGreaterThan(0);
  const kept = new Set(levels.at(-1).triangles);
  for (let step = 1; step < 32; step++) expect(kept.has(8 * around + step)).toBe(true);
});

test('the flat sides of a bar stay flat when its rounded corners are gone', async () => {
  const [positions, normals, indices, steps] = [[], [], [], 6];
  for (let corner = 0; corner < 4; corner++) {
    const middle = [Math.cos, Math.sin].map((part) => Math.sign(part(((corner + 0.5) * Math.PI) / 2)));
    for (let step = 0; step <= steps; step++) {
      const normal = [Math.cos, Math.sin].map((part) => part(((corner + step / steps) * Math.PI) / 2));
      for (const z of [0, 5]) {
        positions.push(middle[0] + 0.02 * normal[0], middle[1] + 0.02 * normal[1], z);
        normals.push(...normal, 0);
      }
    }
  }
  const count = positions.length / 3;
  for (let at = 0; at < count; at += 2)
    indices.push(at, (at + 2) % count, at + 1, at + 1, (at + 2) % count, (at + 3) % count);

  const { triangles, isFlat } = (await levelsOf({ positions, normals, indices })).at(-1);
  const cornersOf = (at) => [...triangles.subarray(at * 3, at * 3 + 3)];
  const isSide = (at) =>
    cornersOf(at).some((a) =>
      cornersOf(at).some(
        (b) => distance(vec3At(positions, a * 3).with(2, 0), vec3At(positions, b * 3).with(2, 0)) > 1,
      ),
    );
  const sides = [...isFlat.keys()].filter(isSide);
  const leans = (vertex) => Math.max(...vec3At(normals, vertex * 3).map(Math.abs)) < 0.99;
  expect(sides).toHaveLength(8);
  expect(sides.filter((at) => cornersOf(at).some(leans)).length).toBeGreaterThan(0);
  expect(sides.filter((at) => cornersOf(at).some(leans) && !isFlat[at])).toEqual([]);
});
