import { transformPoint } from '../../../../src/geometry/affine';
import { buildElementBvh } from '../../../../src/geometry/bvh/bvh';
import { closestToPoint } from '../../../../src/geometry/closest-point';
import { SurfaceProbe } from '../../../../src/geometry/proximity/surface-probe';
import { distance, vec3At } from '../../../../src/geometry/vec3';
import { glbOf, quad } from '../../../support/gltf';
import { asciiStl, binaryStl, cube, cylinder, facetsOf, objOf } from '../../../support/meshes';
import { read } from '../../../support/models';
import { seededRandom } from '../../../support/random';
import { compareFiles, NO_CHANGE, pose, transformed } from '../../../support/revisions';
import { plate, stepOf } from '../../../support/step';

const BORES = [
  { x: 100, y: 100, radius: 5 },
  { x: 250, y: 150, radius: 60 },
];

/** 400 × 300 × 2 mm. Turned over, it has the same surfaces with their seams elsewhere. */
function plateOf(bores = BORES, { unit = 'mm', isTurned = false } = {}) {
  const k = unit === 'inch' ? 25.4 : 1;
  const placed = bores.map(({ x, y, radius }) => ({
    x: (isTurned ? y : x) / k,
    y: (isTurned ? x : y) / k,
    radius: radius / k,
  }));
  const size = (isTurned ? [300, 400, 2] : [400, 300, 2]).map((side) => side / k);
  return stepOf((step) => {
    const turn = isTurned ? { at: [0, 0, 2 / k], axis: [0, 0, -1], towardX: [0, 1, 0] } : {};
    step.place(
      step.product('Top', [], unit),
      step.product('Plate', [plate(step, size, placed).solid], unit),
      turn,
    );
  }).replace(/PRODUCT\('P\d+'/g, "PRODUCT('P'");
}

const edited = (at, change) => BORES.with(at, { ...BORES[at], ...change });

describe.each([
  ['as it was', {}],
  ['in inches and other axes', { unit: 'inch', isTurned: true }],
])('a STEP plate written %s', (_, options) => {
  test('has not changed', async () => {
    expect((await compareFiles(plateOf(), plateOf(BORES, options), 'step')).names).toEqual(NO_CHANGE);
  });

  test.each([
    ['a hole moved by 0.5 mm, which keeps its volume and box', edited(0, { x: 100.5 }), 0.5],
    ['a hole widened by 0.1 mm', edited(0, { radius: 5.05 }), 0.05],
    ['a bore widened by less than its facets sag', edited(1, { radius: 60.05 }), 0.05],
    ['a bore moved by less than its facets sag', edited(1, { y: 150.1 }), 0.1],
    ['a new hole', [...BORES, { x: 50, y: 220, radius: 10 }], 10],
  ])('shows %s', async (_, bores, millimetres) => {
    const { changes } = await compareFiles(plateOf(), plateOf(bores, options), 'step');
    expect(changes).toMatchObject([{ kinds: ['reshaped'] }]);
    expect(Math.abs((changes[0].deviation * 1000) / millimetres - 1)).toBeLessThan(0.1);
  });
});

test('a new hole in a large flat face is mapped where it is, and nowhere else', async () => {
  const { changes, mapOf } = await compareFiles(
    plateOf(),
    plateOf([...BORES, { x: 50, y: 220, radius: 4 }]),
    'step',
  );
  const { before, after, largest } = mapOf(changes[0]);
  expect(largest).toBeCloseTo(0.004, 3);
  for (const [{ placement, positions, distances }, deepest] of [
    [before, 0.0035],
    [after, 0.0009],
  ]) {
    const off = [...distances.keys()].filter((at) => distances[at] > 0);
    const fromAxis = off.map((at) =>
      distance(transformPoint(placement, vec3At(positions, at * 3)).with(2, 0), [0.05, 0.22, 0]),
    );
    expect(off.length).toBeGreaterThan(20);
    expect(Math.max(...fromAxis)).toBeLessThan(0.00401);
    expect(Math.max(...off.map((at) => distances[at]))).toBeGreaterThan(deepest);
  }
});

test('a STEP plate is the same as its own mesh in STL', async () => {
  const { mesh } = (await read(plateOf(BORES, { isTurned: true }), {}, 'a.step')).definitions[0];
  const cornerAt = (at) => vec3At(mesh.positions, mesh.triangles[at] * 3).map((value) => value * 1000);
  const facets = Array.from({ length: mesh.triangles.length / 3 }, (_, at) =>
    [0, 1, 2].map((corner) => cornerAt(at * 3 + corner)).map(([x, y, z]) => [y, x, 2 - z]),
  );
  expect((await compareFiles(plateOf(), binaryStl(facets), 'step stl')).names).toEqual(NO_CHANGE);
});

describe('a mesh of a shaft', () => {
  const stlOf = (...sizes) => asciiStl(facetsOf(cylinder(...sizes)));

  test.each([12, 25, 200])('is the same with %i sides', async (sides) => {
    expect((await compareFiles(stlOf(20), objOf(cylinder(sides)), 'stl obj')).names).toEqual(NO_CHANGE);
  });

  test('is the same in inches, which STL cannot state', async () => {
    expect((await compareFiles(stlOf(20), stlOf(20, 10 / 25.4, 20 / 25.4), 'stl')).names).toEqual(NO_CHANGE);
  });

  test('is reshaped by 0.05 mm on its radius, and as a hexagon', async () => {
    const { changes } = await compareFiles(stlOf(20), stlOf(20, 10.05), 'stl');
    expect(changes).toMatchObject([{ kinds: ['reshaped'], deviation: expect.closeTo(5e-5, 6) }]);
    expect((await compareFiles(stlOf(24), stlOf(6), 'stl')).changes).toMatchObject([{ kinds: ['reshaped'] }]);
  });

  test('has moved by 0.05 mm', async () => {
    const next = asciiStl(facetsOf(transformed(cylinder(20), pose([0.05, 0, 0]))));
    const { changes } = await compareFiles(stlOf(20), next, 'stl');
    expect(changes).toMatchObject([
      { kinds: ['moved'], motion: { distance: expect.closeTo(5e-5, 7), turn: 0 } },
    ]);
  });
});

test('a model is the same in glTF, whether or not it was turned to have Y up', async () => {
  const facets = facetsOf(cube(1000, [0, 2000, 0]));
  for (const place of [([x, y, z]) => [x, y, z], ([x, y, z]) => [x, z, -y]]) {
    const positions = facets.flat().flatMap((corner) => place(corner).map((value) => value / 1000));
    expect(
      (await compareFiles(binaryStl(facets), glbOf({ name: 'Cube', shape: { positions } }), 'stl glb')).names,
    ).toEqual(NO_CHANGE);
  }
});

test('a mesh that has its triangles twice is the same in another order', async () => {
  const facets = [...facetsOf(cube(10)), ...facetsOf(cube(10))];
  expect((await compareFiles(binaryStl(facets), binaryStl(facets.toReversed()), 'stl')).names).toEqual(
    NO_CHANGE,
  );
});

test('a small hole in a sheet is found, though it has no walls', async () => {
  const hole = quad(0.04, 0.04).positions.map((value, at) => value + [0.3, 0.05, 0][at % 3]);
  const indices = [0, 1, 2, 3].flatMap((at) => [
    at,
    (at + 1) % 4,
    4 + ((at + 1) % 4),
    at,
    4 + ((at + 1) % 4),
    4 + at,
  ]);
  const pierced = { positions: [...quad().positions, ...hole], indices };
  const { names } = await compareFiles(
    glbOf({ name: 'Sheet', shape: quad() }),
    glbOf({ name: 'Sheet', shape: pierced }),
  );
  expect(names).toEqual({ ...NO_CHANGE, reshaped: ['Sheet'] });
});

test.each([
  ['points', 0],
  ['lines', 1],
])('%s are compared too', async (_, mode) => {
  const of = (z) => glbOf({ name: 'Wire', shape: { mode, positions: [0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, z] } });
  expect((await compareFiles(of(0), of(0))).changes).toEqual([]);
  expect((await compareFiles(of(0), of(0.25))).changes).toMatchObject([
    { kinds: ['reshaped'], deviation: expect.closeTo(0.25) },
  ]);
});

test.each([1, 2, 3])(
  'the distance to a surface is that of a scan, collapsed triangles and all (seed %i)',
  (seed) => {
    const random = seededRandom(seed);
    const positions = new Float32Array(Array.from({ length: 12 }, () => random.vector(1)).flat());
    const triangles = Uint32Array.from({ length: 90 }, () => Math.floor(random.next() * 12));
    const probe = new SurfaceProbe({ positions, triangles, bvh: buildElementBvh(positions, triangles, 3) });
    for (let tried = 0; tried < 60; tried++) {
      const point = random.vector(1.5);
      const each = Array.from({ length: 30 }, (_, at) =>
        distance(
          point,
          closestToPoint(
            [0, 1, 2].map((corner) => vec3At(positions, triangles[at * 3 + corner] * 3)),
            point,
          ),
        ),
      );
      probe.moveTo(...point);
      expect(Math.max(...each.map((gap, at) => Math.abs(probe.distanceTo(at) - gap)))).toBeLessThan(1e-9);
      expect(probe.nearest()).toBeCloseTo(Math.min(...each), 9);
    }
  },
);
