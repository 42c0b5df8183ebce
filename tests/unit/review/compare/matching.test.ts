import { multiply } from '../../../../src/geometry/affine';
import { cube, cylinder, prism } from '../../../support/meshes';
import {
  assemblyOf,
  compareFiles,
  NO_CHANGE,
  pose,
  reordered,
  transformed,
} from '../../../support/revisions';

const bolt = cylinder(6, 0.005, 0.03);
const base = { name: 'Base', shape: cube(1, [0, 0, -1]) };
const boltsAt = (places, more = {}) =>
  places.map((x, at) => ({ name: `bolt:${at + 1}`, shape: bolt, pose: pose([x / 10, 0, 0]), ...more }));
const compare = (old, next, options) =>
  compareFiles(assemblyOf([base, ...old]), assemblyOf([base, ...next], options));
const EIGHT = [1, 2, 3, 4, 5, 6, 7, 8];

test('one bolt taken from eight is one removal, though the rest are renumbered', async () => {
  const { names, unchanged } = await compare(boltsAt(EIGHT), boltsAt(EIGHT.slice(1)));
  expect([names, unchanged]).toEqual([{ ...NO_CHANGE, removed: ['bolt:1'] }, 8]);
});

test('where numbers are kept, a new number elsewhere is a new part', async () => {
  const next = [...boltsAt(EIGHT).slice(1), { ...boltsAt([20])[0], name: 'bolt:9' }];
  expect((await compare(boltsAt(EIGHT), next)).names).toEqual({
    ...NO_CHANGE,
    added: ['bolt:9'],
    removed: ['bolt:1'],
  });
});

test('an assembly that moved lists its parts, each by the same distance, however they are numbered', async () => {
  const places = EIGHT.map((x) => x + 0.9).reverse();
  const { changes } = await compare(boltsAt(EIGHT, { group: 'Lid' }), boltsAt(places, { group: 'Lid' }));
  expect(changes.map(({ kinds, motion }) => [kinds, motion.distance])).toEqual(
    EIGHT.map(() => [['moved'], expect.closeTo(0.09, 6)]),
  );
});

test('two like parts with names of their own that swap places have moved', async () => {
  const pair = (places) => boltsAt(places).map((part, at) => ({ ...part, name: ['Left', 'Right'][at] }));
  expect((await compare(pair([1, 2]), pair([2, 1]))).names).toEqual({
    ...NO_CHANGE,
    moved: ['Left', 'Right'],
  });
});

test('a part that is renamed and put elsewhere is another part', async () => {
  const { names } = await compare(boltsAt([1]), boltsAt([5], { name: 'pin' }));
  expect(names).toEqual({ ...NO_CHANGE, added: ['pin'], removed: ['bolt:1'] });
});

test('a copy of a copy is only another instance', async () => {
  const [old, next] = ['pin (4)', 'pin (2) (1) (3)'].map((name) => boltsAt([1], { name }));
  expect((await compare(old, next)).names).toEqual(NO_CHANGE);
});

test('a name in other letters is still that of the same part', async () => {
  const { names } = await compare(boltsAt([1], { name: 'pin' }), boltsAt([5], { name: 'PIN' }));
  expect(names).toEqual({ ...NO_CHANGE, moved: ['PIN'], changed: ['PIN'] });
});

test('a renamed assembly is one change, and its parts have not been re-parented', async () => {
  const { changes } = await compare(boltsAt(EIGHT, { group: 'Lid' }), boltsAt(EIGHT, { group: 'Cover' }));
  expect(changes).toMatchObject([
    { kinds: ['changed'], properties: [{ name: 'Name', before: 'Lid', after: 'Cover' }] },
  ]);
});

test('a part added beside the only assembly changes no paths', async () => {
  const lid = boltsAt(EIGHT, { group: 'Lid' });
  expect((await compareFiles(assemblyOf(lid), assemblyOf([...lid, base]))).names).toEqual({
    ...NO_CHANGE,
    added: ['Base'],
  });
});

describe('a part that is turned on its axis', () => {
  const turned = (shape, angles) =>
    angles.map((angle, at) => ({ name: `part ${at}`, shape, pose: pose([at, 0, 0], [0, 0, 1], angle) }));
  const still = EIGHT.map(() => 0);

  test('has not moved if it is round', async () => {
    const shaft = cylinder(20, 0.01, 0.1);
    expect((await compare(turned(shaft, still), turned(shaft, EIGHT))).names).toEqual(NO_CHANGE);
  });

  test('has moved only if its flats have', async () => {
    const angles = [...EIGHT.slice(1).map((sixths) => (sixths * Math.PI) / 3), 0.1];
    const { changes } = await compare(turned(bolt, still), turned(bolt, angles));
    expect(changes).toMatchObject([
      { kinds: ['moved'], motion: { turn: expect.closeTo(0.1, 5), distance: expect.closeTo(0, 6) } },
    ]);
  });
});

test('a mirrored part is reshaped, unless it is its own mirror image', async () => {
  const flat = prism(
    [
      [0, 0],
      [0.3, 0],
      [0.1, 0.1],
    ],
    0.05,
  );
  const handed = { ...flat, vertices: flat.vertices.map(([x, y, z], at) => [x, y, at === 4 ? 2 * z : z]) };
  const parts = (m) => [
    { name: 'Handed', shape: handed, pose: m },
    { name: 'Plain', shape: flat, pose: multiply(pose([2, 0, 0]), m) },
  ];
  const { names } = await compare(parts(pose()), parts([1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -1, 0.05]));
  expect(names).toEqual({ ...NO_CHANGE, reshaped: ['Handed'] });
});

test.each([
  ['a cube', cube(0.1), cube(0.1)],
  ['a bolt', bolt, bolt],
  ['a shaft in another tessellation', cylinder(16, 0.01, 0.1), cylinder(36, 0.01, 0.1)],
])('%s that moved and turned within its own vertices has only moved', async (_, shape, again) => {
  const next = reordered(transformed(again, pose([0.5, 0.2, 0], [0.6, 0, 0.8], 0.4)));
  const { names } = await compare([{ name: 'Thing', shape }], [{ name: 'Thing', shape: next }]);
  expect(names).toEqual({ ...NO_CHANGE, moved: ['Thing'] });
});

test('a file with no parts has lost them all', async () => {
  expect((await compareFiles(assemblyOf([base]), assemblyOf([]))).names).toEqual({
    ...NO_CHANGE,
    removed: ['Base'],
  });
});
