import { plate } from '../../support/step';
import { edit, measured } from '../geometry/brep/measured';
import { turnedSolid } from '../../support/turned-solid';

const VOLUME = 4000 - 125 * Math.PI;
const BORE = /CYLINDRICAL_SURFACE.*\)/;

/** Makes the first entity that matches a replica of itself, which only the fallback reads. */
function replicate(step, pattern, kind) {
  const [original] = step.records.find((record) => pattern.test(record)).match(pattern);
  const [x, y, z] = [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ].map((axis) => step.direction(axis));
  const unmoved = step.add`CARTESIAN_TRANSFORMATION_OPERATOR_3D('','','',${x},${y},${step.point([0, 0, 0])},1.,${z})`;
  edit(step, pattern, `${kind}('',${step.add`${original}`},${unmoved})`);
}

function boredPlate(change) {
  return measured((step) => {
    const { solid } = plate(step, [40, 20, 5], [{ x: 20, y: 10, radius: 5 }]);
    change(step);
    return solid;
  });
}

test('a bore of a kind that is not read is borrowed, and leaves no crack', async () => {
  const found = await boredPlate((step) => replicate(step, BORE, 'SURFACE_REPLICA'));
  expect(found).toMatchObject({ cracks: 0, warnings: [], accuracy: 'approximate', exactFaces: 6 });
  expect(found.volume / VOLUME).toBeCloseTo(1, 2);
  expect(found.meshVolume / VOLUME).toBeCloseTo(1, 2);
});

test('a flat face with a hole is borrowed, and leaves no crack', async () => {
  const found = await boredPlate((step) => replicate(step, /PLANE\(.*\)/, 'SURFACE_REPLICA'));
  expect(found).toMatchObject({ cracks: 0, warnings: [], exactFaces: 6 });
  expect(found.volume / VOLUME).toBeCloseTo(1, 2);
});

test.each([
  [
    'dome',
    [
      [0, 0],
      [10, 0, 0, 0, 1],
      [0, 10],
    ],
    /SPHERICAL_SURFACE.*\)/,
    (2000 * Math.PI) / 3,
  ],
  [
    'cone',
    [
      [0, 0],
      [6, 0],
      [0, 8],
    ],
    /CONICAL_SURFACE.*\)/,
    96 * Math.PI,
  ],
])('a %s with a seam and a pole is borrowed, and leaves no crack', async (_, profile, surface, volume) => {
  const found = await measured((step) => {
    const solid = turnedSolid(step, profile, { seams: true, at: [500, 0, 0] });
    replicate(step, surface, 'SURFACE_REPLICA');
    return solid;
  });
  expect(found).toMatchObject({ cracks: 0, warnings: [], exactFaces: 1 });
  expect(found.meshVolume / volume).toBeCloseTo(1, 1);
});

test('a body with an edge that is not read is borrowed whole, and marked approximate', async () => {
  const found = await boredPlate((step) => replicate(step, /CIRCLE.*\)/, 'CURVE_REPLICA'));
  expect(found).toMatchObject({ warnings: [], accuracy: 'approximate', exactFaces: 0 });
  expect(found.volume / VOLUME).toBeCloseTo(1, 2);
});

test('a face that nothing can mesh is reported, and its part claims no volume', async () => {
  const found = await boredPlate((step) => edit(step, /CYLINDRICAL/, 'MYSTERIOUS'));
  expect(found).toMatchObject({ volume: null, exactFaces: 6 });
  expect(found.warnings).toEqual([expect.stringMatching(/1 of 7 faces could not be meshed/)]);
});

test.each(['0.', '-5.', '1.E-200', '1.E300', '1.E18'])(
  'a bore with a radius of %s does not hang, or pass as exact',
  async (radius) => {
    for (const entity of [/(CYLINDRICAL_SURFACE\('',#\d+),5\./, /(CIRCLE\('',#\d+),5\./]) {
      const found = await boredPlate((step) => edit(step, entity, `$1,${radius}`)).catch((error) => error);
      expect(found.accuracy === 'exact' && found.volume !== null).toBe(false);
    }
  },
);
