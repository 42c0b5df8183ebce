import { addScaled, distance, normalize } from '../../../src/geometry/vec3';
import { seededRandom } from '../../support/random';
import { plate } from '../../support/step';
import { edit, expectSolid, measured } from '../geometry/brep/measured';
import { turnedFaces, turnedSolid } from '../../support/turned-solid';

const { PI, sqrt, acos } = Math;
const ball = (radius) => [
  [0, -radius, 0, 0, 1],
  [0, radius],
];
const rod = (radius, height) => [
  [0, 0],
  [radius, 0],
  [radius, height],
  [0, height],
];

/** `section` is the profile's area, and `height` is the centroid's. */
// prettier-ignore
const SHAPES = {
  ball: { profile: ball(10), area: 400 * PI, volume: (4000 * PI) / 3, section: 50 * PI, height: 0 },
  dome: { profile: [[0, 0], [10, 0, 0, 0, 1], [0, 10]], area: 300 * PI, volume: (2000 * PI) / 3, section: 25 * PI, height: 3.75 },
  cone: { profile: [[0, 0], [6, 0], [0, 8]], area: 96 * PI, volume: 96 * PI, section: 24, height: 2 },
  tube: { profile: [[4, 0], [5, 0], [5, 20], [4, 20]], area: 378 * PI, volume: 180 * PI, section: 20, height: 10 },
  ring: { profile: [[13, 0, 10, 0, 1]], area: 120 * PI ** 2, volume: 180 * PI ** 2, section: 9 * PI, height: 0 },
  apple: { profile: [[0, -4, 3, 0, 1], [0, 4]], area: 20 * PI * (3 * acos(-0.6) + 4), volume: 2 * PI * (75 * acos(-0.6) + 236 / 3), section: 25 * acos(-0.6) + 12, height: 0 },
  lemon: { profile: [[0, -4, -3, 0, 1], [0, 4]], area: 20 * PI * (4 - 3 * acos(0.6)), volume: 2 * PI * (236 / 3 - 75 * acos(0.6)), section: 25 * acos(0.6) - 12, height: 0 },
  puck: { profile: [[0, -2], [8, -2, 8, 0, 1], [8, 2], [0, 2]], area: 144 * PI + 32 * PI ** 2, volume: 256 * PI + 32 * PI ** 2 + (32 * PI) / 3, section: 32 + 2 * PI, height: 0 },
  pulley: { profile: [[0, -2], [8, -2, 8, 0, -1], [8, 2], [0, 2]], area: 112 * PI + 32 * PI ** 2, volume: 256 * PI - 32 * PI ** 2 + (32 * PI) / 3, section: 32 - 2 * PI, height: 0 },
};

describe.each(['elementary', 'revolved', 'spline'])('on %s surfaces', (form) => {
  describe.each(Object.entries(SHAPES).map(([name, shape], seed) => [name, seed, shape]))(
    'a %s (seed %i)',
    (_, seed, shape) => {
      const random = seededRandom(seed);
      const [at, axis] = [random.vector(100), normalize(random.vector(1))];

      test.each([true, false])('is closed and has its true figures, with seams: %s', async (seams) => {
        const found = await measured((step) => turnedSolid(step, shape.profile, { form, seams, at, axis }));
        expectSolid(found, shape);
        expect(distance(found.centroid, addScaled(at, axis, shape.height))).toBeLessThan(1e-3);
      });

      test.each([0.3, 0.5, 0.8])('cut to %d of a turn is closed and has its true figures', async (share) => {
        const options = { form, at, axis, sweep: 2 * PI * share };
        expectSolid(await measured((step) => turnedSolid(step, shape.profile, options)), {
          area: shape.area * share + 2 * shape.section,
          volume: shape.volume * share,
        });
      });
    },
  );

  test.each(['cone', 'ball'])(
    'a cut %s stays closed when its vertices are a micron out (seed 1)',
    async (name) => {
      const { profile, area, volume, section } = SHAPES[name];
      const random = seededRandom(1);
      const options = { form, sweep: 1.2 * PI, jitter: () => random.between(-1e-3, 1e-3) };
      const found = await measured((step) => turnedSolid(step, profile, options));
      expectSolid(found, { area: 0.6 * area + 2 * section, volume: 0.6 * volume }, 1e-3);
    },
  );

  test('a ball has a box within a thousandth of its diagonal', async () => {
    const { size } = await measured((step) => turnedSolid(step, ball(10), { form, axis: [1, 2, 3] }));
    for (const side of size) expect((20 - side) / 2).toBeLessThan(0.001 * 20 * sqrt(3));
  });

  test('a large ball with a pinhole is not meshed as finely as the pinhole', async () => {
    const top = sqrt(100 ** 2 - 0.02 ** 2);
    const profile = [
      [0, -100, 0, 0, 1],
      [0.02, top],
      [0.02, 99],
      [0, 99],
    ];
    const found = await measured((step) => turnedSolid(step, profile, { form }));
    expectSolid(found, { area: 4e4 * PI, volume: (4e6 * PI) / 3 });
    expect(found.triangles).toBeLessThan(20_000);
  });

  test('a pip far smaller than the deflection keeps its shape', async () => {
    const profile = [
      [0, 0],
      [1000, 0],
      [1000, 10],
      [0.02, 10, 0, 10, 1],
      [0, 10.02],
    ];
    const found = await measured((step) => turnedSolid(step, profile, { form }));
    expectSolid(found, { area: 2.02e6 * PI, volume: 1e7 * PI });
    expect(found.size[2]).toBeCloseTo(10.02, 3);
  });

  test('a part 20 km from the origin keeps its figures', async () => {
    const options = { form, at: [1e7, 2e7, -3e6], axis: [1, 2, 3] };
    expectSolid(await measured((step) => turnedSolid(step, SHAPES.puck.profile, options)), SHAPES.puck);
  });
});

test('a void takes away from the volume and adds to the area', async () => {
  const found = await measured((step) => {
    const shell = (profile) => step.add`CLOSED_SHELL('',${turnedFaces(step, profile)})`;
    return step.add`BREP_WITH_VOIDS('',${shell(ball(10))},(${step.add`ORIENTED_CLOSED_SHELL('',*,${shell(ball(5))},.F.)`}))`;
  });
  expectSolid(found, { area: 500 * PI, volume: (3500 * PI) / 3 });
});

test('a bore that all but touches the side of its plate leaves the plate closed', async () => {
  const found = await measured((step) => plate(step, [40, 20, 5], [{ x: 20, y: 5 + 1e-9, radius: 5 }]).solid);
  expect(found).toMatchObject({ accuracy: 'exact', volume: expect.closeTo(4000 - 125 * PI, 6) });
});

test('a groove on a torus with a negative major radius is not taken for a bead', async () => {
  const { profile } = SHAPES.pulley;
  expectSolid(await measured((step) => turnedSolid(step, profile, { negativeMajor: true })), SHAPES.pulley);
});

/** A rod of radius 10 and height 10, with a fillet of 2 around its top. */
const FILLETED = {
  profile: [
    [0, 0],
    [10, 0],
    [10, 8, 8, 8, 1],
    [8, 10],
    [0, 10],
  ],
  area: 340 * PI - 8 * PI + 16 * PI ** 2,
  volume: 928 * PI + 16 * PI ** 2 + (16 * PI) / 3,
};

describe('a file with one wrong flag', () => {
  const flipped = (record) => record.replace(/\.[TF]\.\);$/, (end) => (end[1] === 'T' ? '.F.);' : '.T.);'));

  test.each([0, 1, 2, 3])('on face %i of a filleted rod gives the same solid', async (face) => {
    const found = await measured((step) => {
      const solid = turnedSolid(step, FILLETED.profile, { seams: true });
      const record = step.records.filter((each) => each.includes('ADVANCED_FACE'))[face];
      step.records[step.records.indexOf(record)] = flipped(record);
      return solid;
    });
    expectSolid(found, FILLETED);
  });

  test.each([0, 1, 2, 3])('on loop %i of a filleted rod gives the same solid', async (loop) => {
    const found = await measured((step) => {
      const solid = turnedSolid(step, FILLETED.profile, { seams: true });
      const record = step.records.filter((each) => each.includes('FACE_BOUND'))[loop];
      step.records[step.records.indexOf(record)] = flipped(record);
      return solid;
    });
    expectSolid(found, FILLETED);
  });
});

test('an offset surface has the figures of the larger shape', async () => {
  const found = await measured((step) => {
    const solid = turnedSolid(step, rod(5, 10));
    const inner = step.add`CYLINDRICAL_SURFACE('',${step.frame()},2.)`;
    let surface = inner;
    // Were each level worked out from the one below, this would never finish.
    for (let level = 0; level < 11; level++) surface = step.add`OFFSET_SURFACE('',${surface},0.25,.F.)`;
    edit(step, /CYLINDRICAL_SURFACE.*/, `OFFSET_SURFACE('',${surface},0.25,.F.);`);
    return solid;
  });
  expectSolid(found, { area: 150 * PI, volume: 250 * PI });
});

test('a wall extruded from an ellipse has its true volume', async () => {
  const found = await measured((step) => {
    const solid = turnedSolid(step, rod(5, 10));
    for (let rim = 0; rim < 2; rim++) edit(step, /CIRCLE\('',(#\d+),5\.\)/, "ELLIPSE('',$1,5.,3.)");
    const curve = step.add`ELLIPSE('',${step.frame({ at: [0, 0, -7] })},5.,3.)`;
    const sweep = step.add`VECTOR('',${step.direction([0, 0, 1])},1.)`;
    edit(step, /CYLINDRICAL_SURFACE.*/, `SURFACE_OF_LINEAR_EXTRUSION('',${curve},${sweep});`);
    return solid;
  });
  // Ramanujan's perimeter.
  expectSolid(found, { area: 30 * PI + 10 * PI * (24 - sqrt(18 * 14)), volume: 150 * PI });
});
