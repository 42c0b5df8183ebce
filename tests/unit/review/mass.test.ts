import { packDefinitions, unpackDefinitions } from '../../../src/formats/worker/packed-definitions';
import { compose, transformPoint } from '../../../src/geometry/affine';
import { eigenOf } from '../../../src/geometry/symmetric';
import { addScaled, cross, dot, normalize, scale } from '../../../src/geometry/vec3';
import { asRead } from '../../../src/model/files/open-files';
import { Workspace } from '../../../src/model/workspace';
import { expectClose, massOf, rowsOf } from '../../support/bom';
import { box, glbOf, Gltf } from '../../support/gltf';
import { ifcOf, openIfc } from '../../support/ifc';
import { idOf, read } from '../../support/models';
import { seededRandom } from '../../support/random';
import { boredPlate, plate, stepOf } from '../../support/step';
import { turnedSolid } from '../../support/turned-solid';

const { PI } = Math;
const AXES = [0, 1, 2];
const WATER = { rest: 1000 };
const diagonal = (values) => AXES.map((i) => AXES.map((j) => (i === j ? values[i] : 0)));
const momentsOfBox = (mass, [x, y, z]) =>
  [y * y + z * z, z * z + x * x, x * x + y * y].map((sum) => (mass * sum) / 12);
const inward = (shape) => ({ ...shape, indices: shape.indices.toReversed() });
const merged = (a, b) => ({
  positions: [...a.positions, ...b.positions],
  indices: [...a.indices, ...b.indices.map((index) => index + 8)],
});

/** The textbook sum over blocks, each a mass, a size, a centre and perhaps a rotation. A cavity's mass is negative. */
function expectBlocks(found, blocks, share = 1e-6) {
  const mass = blocks.reduce((sum, [own]) => sum + own, 0);
  const centre = blocks.reduce((sum, [own, , at]) => addScaled(sum, at, own / mass), [0, 0, 0]);
  const term = (i, j, [own, size, at, rotation = [0, 0, 0, 1]]) => {
    const [turn, offset] = [compose([0, 0, 0], rotation, [1, 1, 1]), addScaled(at, centre, -1)];
    const turned = dot(
      momentsOfBox(own, size),
      AXES.map((k) => turn[i * 4 + k] * turn[j * 4 + k]),
    );
    return turned + own * ((i === j ? dot(offset, offset) : 0) - offset[i] * offset[j]);
  };
  expectClose(found.mass, mass, share);
  expect(found.centreOfGravity).toEqual(centre.map((value) => expect.closeTo(value, 5)));
  const tensor = AXES.map((i) => AXES.map((j) => blocks.reduce((sum, block) => sum + term(i, j, block), 0)));
  expectClose(found.inertia.tensor, tensor, share);
}

describe('the mass of a mesh', () => {
  const [outer, inner] = [box([4, 2, 2]), box([1, 1, 1], [1, 0.25, 0])];
  const solid = [16000, [4, 2, 2], [0, 0, 0]];
  const hollow = [solid, [-1000, [1, 1, 1], [1, 0.25, 0]]];

  test.each([
    ['a block', outer, [solid]],
    ['a block that is inside out', inward(outer), [solid]],
    ['a block with a cavity', merged(outer, inward(inner)), hollow],
    ['the same inside out', merged(inward(outer), inner), hollow],
    [
      'a block beside one that is inside out',
      merged(outer, inward(box([1, 1, 1], [5, 1, 2]))),
      [solid, [1000, [1, 1, 1], [5, 1, 2]]],
    ],
  ])('matches the closed form for %s', async (_, shape, blocks) => {
    expectBlocks(massOf(await read(glbOf({ shape })), WATER), blocks);
  });

  test.each([0, 8e6])('rolls up turned, stretched and mirrored copies %d m out (seed 3)', async (far) => {
    const [random, gltf] = [seededRandom(3), new Gltf()];
    const mesh = gltf.mesh(box([1, 2, 3], [0.5, 0, -1]));
    const blocks = Array.from({ length: 12 }, (_, at) => {
      const [translation, rotation] = [
        random.vector(5).map((value) => value + far),
        [...random.vector(1), 0.7],
      ];
      const stretch = random.vector(2);
      gltf.node({ mesh, translation, rotation, scale: stretch, extras: { density: 500 + at * 100 } });
      const size = [1, 2, 3].map((side, axis) => Math.abs(side * stretch[axis]));
      const centre = transformPoint(compose(translation, rotation, stretch), [0.5, 0, -1]);
      return [(500 + at * 100) * size[0] * size[1] * size[2], size, centre, rotation];
    });
    const model = await read(gltf.glb());
    expectBlocks(massOf(model), blocks);
    expectBlocks(massOf(model, {}, [3, 2, 3]), blocks.slice(1, 3));
  });

  test('counts a part whose pieces close only together once, and a piece alone not at all', async () => {
    const gltf = new Gltf();
    const pieces = [outer.indices.slice(0, 12), outer.indices.slice(12)].map((indices, at) =>
      gltf.node({ name: `Cover_primitive${at}`, shape: { ...outer, indices } }),
    );
    gltf.node({ name: 'Cover', children: pieces, translation: [7, 0, 0] });
    const model = await read(gltf.glb());
    for (const ids of [[0], [1], [2, 3]])
      expectBlocks(massOf(model, WATER, ids), [[16000, [4, 2, 2], [7, 0, 0]]]);
    expect(massOf(model, WATER, [2])).toMatchObject({ parts: 1, mass: null, withoutVolume: 1 });
  });

  test('takes an OBJ group that is a cavity in another away from it', async () => {
    const group = (name, { positions, indices }, base) => [
      `g ${name}`,
      ...Array.from({ length: 8 }, (_, at) => `v ${scale(positions.slice(at * 3), 1000).join(' ')}`),
      ...Array.from(
        { length: 12 },
        (_, at) => `f ${AXES.map((corner) => indices[at * 3 + corner] + base).join(' ')}`,
      ),
    ];
    const model = await read(
      [...group('Skin', outer, 1), ...group('Core', inward(inner), 9)].join('\n'),
      {},
      'casting.obj',
    );
    expectBlocks(massOf(model, WATER), hollow);
    expect(rowsOf(model, WATER)).toMatchObject([{ quantity: 1, mass: expect.closeTo(15000, 2) }]);
  });

  test('is that of each solid of an IFC element', async () => {
    const text = ifcOf((ifc) =>
      ifc.product('IFCBEAM', 'Tee', { items: [ifc.box([4, 1, 1]), ifc.box([1, 1, 2], { at: [0, 0, 1] })] }),
    );
    expectBlocks(massOf(await openIfc(text), WATER), [
      [4000, [4, 1, 1], [2, 0.5, 0.5]],
      [2000, [1, 1, 2], [0.5, 0.5, 2]],
    ]);
  });

  test('says how many parts it leaves out, and is never zero for want of a density', async () => {
    const open = { ...box(), indices: box().indices.slice(3) };
    const model = await read(
      glbOf({ shape: box(), extras: { density: 100 } }, { shape: box() }, { shape: open }),
    );
    expect(massOf(model)).toMatchObject({
      parts: 3,
      mass: 100,
      volume: 2,
      withoutVolume: 1,
      withoutMass: 2,
      accuracy: 'mesh',
      note: 'Leaves out 1 part of unknown volume and 1 part of unknown density.',
    });
    expect(massOf(model, {}, [2])).toMatchObject({
      volume: 1,
      mass: null,
      centreOfGravity: null,
      inertia: null,
    });
    expect(() => massOf(model, {}, [9])).toThrow('no part with the id 9');
  });
});

describe('the mass of a STEP solid', () => {
  // In millimetres. The moments are per unit of mass: about the axis, and across it.
  // prettier-ignore
  const SHAPES = {
    ball: { profile: [[0, -10, 0, 0, 1], [0, 10]], volume: (4000 * PI) / 3, along: 40, across: 40 },
    cone: { profile: [[0, 0], [6, 0], [0, 8]], volume: 96 * PI, along: 0.3 * 36, across: (3 * 36) / 20 + (3 * 64) / 80 },
    tube: { profile: [[4, 0], [5, 0], [5, 20], [4, 20]], volume: 180 * PI, along: 41 / 2, across: (3 * 41 + 400) / 12 },
    ring: { profile: [[13, 0, 10, 0, 1]], volume: 180 * PI ** 2, along: 100 + (3 * 9) / 4, across: 50 + (5 * 9) / 8 },
  };
  const cases = ['elementary', 'revolved', 'spline'].flatMap((form) =>
    Object.keys(SHAPES).map((name) => [name, form]),
  );

  test('is as exact once it has come from the worker, and says so if its moments are a mesh’s', async () => {
    const { profile, volume, along } = SHAPES.tube;
    const text = stepOf((step) => step.product('Tube', [turnedSolid(step, profile, { form: 'elementary' })]));
    const model = await read(text, {}, 'part.step');
    const definitions = unpackDefinitions(structuredClone(packDefinitions(model.definitions)));
    const { inertia, accuracy } = massOf({ ...model, definitions }, WATER);
    expect(accuracy).toBe('exact');
    expectClose(inertia.principalMoments[0], volume * 1e-12 * along, 1e-5);
    const bare = definitions.map((each) => ({ ...each, solid: { ...each.solid, covariance: undefined } }));
    expect(massOf({ ...model, definitions: bare }, WATER).accuracy).toBe('mesh');
  });

  test.each(cases)('matches the closed form for a tilted %s on %s surfaces', async (name, form) => {
    const { profile, volume, along, across } = SHAPES[name];
    const axis = normalize([1, -2, 3]);
    const text = stepOf((step) =>
      step.product(name, [turnedSolid(step, profile, { form, axis, at: [900, 40, -70] })]),
    );
    const { mass, inertia, accuracy } = massOf(await read(text, {}, 'part.step'), WATER);
    const unit = volume * 1e-12;
    expect(accuracy).toBe('exact');
    expectClose(mass, volume * 1e-6, 1e-5);
    const tensor = AXES.map((i) =>
      AXES.map((j) => unit * ((i === j ? across : 0) + (along - across) * axis[i] * axis[j])),
    );
    expectClose(inertia.tensor, tensor, 1e-5);
    expectClose(
      inertia.principalMoments,
      scale(
        [along, across, across].sort((a, b) => a - b),
        unit,
      ),
      1e-5,
    );
  });

  test.each([
    [null, 1e-3],
    ['in', 0.0254],
  ])('matches it for a bored plate, read in the unit %s', async (unit, metres) => {
    const workspace = new Workspace();
    workspace.replace([{ ...asRead(await read(boredPlate(), {}, 'plate.step')), unit }]);
    const { inertia } = massOf(workspace.model, WATER);
    const bore = scale([100 / 12, 100 / 12, 25 / 2], 125 * PI);
    const moments = addScaled(momentsOfBox(4000, [40, 20, 5]), bore, -1);
    expectClose(inertia.tensor, diagonal(scale(moments, 1000 * metres ** 5)), 1e-9);
  });

  test('is that of one body where only that is asked for', async () => {
    const text = stepOf((step) =>
      step.product('Pair', [plate(step, [1, 2, 3], [], 'Small').solid, plate(step, [2, 2, 4]).solid], 'm'),
    );
    const model = await read(text, {}, 'pair.step');
    expectBlocks(massOf(model, WATER, [idOf(model, 'Small')]), [[6000, [1, 2, 3], [0.5, 1, 1.5]]]);
    expect(rowsOf(model)).toMatchObject([{ name: 'Pair', quantity: 1, volume: expect.closeTo(22, 9) }]);
  });
});

test('principal axes are right-handed, and the tensor only stretches them (seed 5)', () => {
  const random = seededRandom(5);
  for (let trial = 0; trial < 200; trial++) {
    const [[xx, yy, zz], [xy, yz, zx]] = [trial % 2 ? random.vector(1) : [1, 1, 1], random.vector(1)];
    const { values, vectors } = eigenOf([xx, yy, zz, xy, yz, zx]);
    const times = (v) => [dot([xx, xy, zx], v), dot([xy, yy, yz], v), dot([zx, yz, zz], v)];
    expectClose(
      vectors.map(times),
      vectors.map((vector, at) => scale(vector, values[at])),
      1e-11,
    );
    expect(dot(cross(vectors[0], vectors[1]), vectors[2])).toBeCloseTo(1, 12);
    expect(values).toEqual(values.toSorted((a, b) => a - b));
  }
});
