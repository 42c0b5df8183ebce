import { describePart } from '../../../src/model/facts/part-info';
import { totalsOf } from '../../../src/model/facts/totals';
import { formatNumber, formatQuantity, formatSize } from '../../../src/model/units';
import { box, glbOf, Gltf, quad, sphere } from '../../support/gltf';
import { idOf, near, read } from '../../support/models';

const QUARTER_TURN = [0, 0, Math.SQRT1_2, Math.SQRT1_2];
const partOf = async (node) => describePart(await read(glbOf(node)), 1);

test('a stretched, mirrored and turned box has its closed-form figures', async () => {
  const part = await partOf({
    shape: box([1, 2, 3], [1, 0, 0]),
    scale: [-2, 3, 0.5],
    rotation: QUARTER_TURN,
    translation: [10, 0, 0],
  });
  expect(part.size).toEqual(near([2, 6, 1.5]));
  expect(part.bounds).toEqual({ min: near([7, -3, -0.75]), max: near([13, -1, 0.75]) });
  expect([part.area, part.volume]).toEqual(near([2 * (12 + 9 + 3), 18]));
  expect(part.centroid).toEqual(near([10, -2, 0]));
  expect(part.position).toEqual(near([10, 0, 0]));
});

test('a hollow box has the volume of its walls', async () => {
  const cavity = box([1, 1, 1], [0.25, 0, 0]);
  const part = await partOf({ shape: [box([2, 2, 2]), { ...cavity, indices: cavity.indices.toReversed() }] });
  expect([part.volume, part.centroid[0]]).toEqual(near([7, -0.25 / 7]));
});

test('a second body that is wound inward adds its volume, since it is no cavity', async () => {
  const mirrored = box([0.5, 0.5, 0.5], [3, 0, 0]);
  const part = await partOf({ shape: [box(), { ...mirrored, indices: mirrored.indices.toReversed() }] });
  expect([part.volume, part.centroid[0]]).toEqual(near([1.125, 0.375 / 1.125]));
});

test('a part that an exporter split into open pieces has the volume that they enclose', async () => {
  const gltf = new Gltf();
  const { positions, indices } = box([1, 2, 3]);
  const pieces = [indices.slice(0, 12), indices.slice(12)].map((some, at) =>
    gltf.node({ name: `Block_primitive${at}`, shape: { positions, indices: some } }),
  );
  gltf.node({ name: 'Block', children: pieces, translation: [5, 0, 0] });
  const model = await read(gltf.glb());
  expect(totalsOf(model)).toMatchObject({ volume: expect.closeTo(6), centroid: near([5, 0, 0]) });
  expect(describePart(model, 2).volume).toBeNull();
});

test('a sphere whose seam is split by rounding is still closed, and has no edges', async () => {
  const model = await read(glbOf({ shape: sphere(1, 64) }));
  expect(totalsOf(model).volume / ((4 / 3) * Math.PI)).toBeCloseTo(1, 2);
  expect(model.definitions[0].edges).toHaveLength(0);
});

test('a box has its twelve edges and none across its faces; a sheet has its rim', async () => {
  const { definitions } = await read(glbOf({ shape: box() }, { shape: quad() }));
  expect(definitions.map(({ edges }) => edges.length / 2)).toEqual([12, 4]);
});

test.each([
  ['has its faces written twice', (indices) => [...indices, ...indices], /written twice/],
  ['lacks a triangle', (indices) => indices.slice(3), /open along 3 edges/],
  [
    'has one triangle turned over',
    ([a, b, c, ...rest]) => [a, c, b, ...rest],
    /disagree about which side is out along 3 edges/,
  ],
])('a cube that %s has no volume, and says why', async (_, spoil, reason) => {
  const part = await partOf({ shape: { ...box(), indices: spoil(box().indices) } });
  expect(part).toMatchObject({ volume: null, centroid: null, whyNoVolume: expect.stringMatching(reason) });
});

test('totals count each part once, weigh centroids by volume, and name a part that is open', async () => {
  const gltf = new Gltf();
  const children = [
    gltf.node({ name: 'small', shape: box() }),
    gltf.node({ shape: box([2, 2, 2]), translation: [9, 0, 0] }),
  ];
  gltf.node({ name: 'pair', children });
  gltf.node({ name: 'label', shape: quad() });
  const model = await read(gltf.glb());
  const totals = totalsOf(model, [idOf(model, 'small'), idOf(model, 'pair')]);
  expect(totals).toMatchObject({
    occurrences: 2,
    area: 30,
    volume: expect.closeTo(9),
    centroid: near([8, 0, 0]),
  });
  expect(totalsOf(model)).toMatchObject({ volume: null, whyNoVolume: '“label” is not a closed solid.' });
});

test('a turned assembly is measured along its own axes', async () => {
  const gltf = new Gltf();
  const children = [-2, 2].map((x) => gltf.node({ shape: box(), translation: [x, 0, 0] }));
  gltf.node({ children, rotation: [0, 0, Math.sin(0.3), Math.cos(0.3)] });
  expect(describePart(await read(gltf.glb()), 1).size).toEqual(near([5, 1, 1]));
});

test('a cube whose vertices lie 8,000 km out keeps its figures and its own coordinates', async () => {
  const part = await partOf({ shape: box([1, 1, 1], [8e6, 0, 0]) });
  expect(part).toMatchObject({ volume: 1, centroid: [8e6, 0, 0], position: [0, 0, 0] });
  expect(part.bounds.min[0]).toBe(8e6 - 0.5);
});

test('numbers are shown in the chosen unit, without float32 noise or a negative zero', () => {
  expect(formatQuantity(Math.fround(0.0254), 'in')).toBe('1 in');
  expect(formatQuantity(0.3048 ** 2, 'ft', 2)).toBe('1 ft²');
  expect(formatQuantity(1.2345678e-6, 'mm', 3)).toBe('1234.57 mm³');
  expect(formatSize([2, 0.0000254, 1], 'mm')).toBe('2000 × 0.0254 × 1000 mm');
  expect(formatNumber(-1e-12, 'mm', 1, 0.1)).toBe('0');
  expect(formatNumber(8e6 + 0.0001, 'm', 1, 1)).toBe('8000000.0001');
});
