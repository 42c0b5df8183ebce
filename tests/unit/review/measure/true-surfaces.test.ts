import { bench, metres, rod } from '../../../support/measuring';
import { near } from '../../../support/models';
import { plate, stepOf } from '../../../support/step';

const BORES = [
  { x: 20, y: 10, radius: 5 },
  { x: 44, y: 17, radius: 1.65 },
];

/** A plate of 60 × 30 × 5 with two bores, and the rods that `others` lists as [name, sizes, placement]. */
function assembly(others = [], placement = {}) {
  const text = stepOf((step) => {
    const [top, inner] = [step.product('Top'), step.product('Inner')];
    step.place(top, inner, placement);
    step.place(inner, step.product('Plate', [plate(step, [60, 30, 5], BORES).solid]));
    for (const [name, sizes, at] of others) step.place(inner, step.product(name, [rod(step, ...sizes)]), at);
  });
  return bench(text, 'parts.step');
}

const exactly = (value, digits = 9) => ({ value: expect.closeTo(value, digits), accuracy: 'exact' });
const onBore = [20 + 5 * Math.cos(0.15), 10 + 5 * Math.sin(0.15), 2];

test('a plate’s sizes come from its true curves and surfaces', async () => {
  const { take, at } = await assembly();
  expect(take('diameter', at('face', onBore))).toMatchObject({ ...exactly(10), text: '⌀10.000 mm' });
  expect(take('radius', at('edge', [45.65, 17, 5]))).toMatchObject({ ...exactly(1.65), text: 'R1.650 mm' });
  expect(take('length', at('edge', [10, 0, 5]))).toMatchObject(exactly(60));
  expect(take('length', at('edge', [25, 10, 5]))).toMatchObject(exactly(10 * Math.PI));
  expect(take('spacing', at('face', onBore), at('centre', [44, 17, 0]))).toMatchObject({
    ...exactly(25),
    details: {
      X: expect.closeTo(0.024, 12),
      Y: expect.closeTo(0.007, 12),
      'Between the edges': expect.closeTo(0.01835, 12),
    },
  });
  expect(take('distance', at('vertex', [0, 0, 0]), at('vertex', [60, 30, 5]))).toMatchObject({
    ...exactly(Math.hypot(60, 30, 5)),
    details: { X: expect.closeTo(0.06, 12), Y: expect.closeTo(0.03, 12), Z: expect.closeTo(0.005, 12) },
  });
  expect(take('distance', at('midpoint', [29, 0, 5]), at('centre', [20, 10, 5]))).toMatchObject(
    exactly(Math.hypot(10, 10)),
  );
  expect(take('gap', at('face', [5, 5, 5]), at('face', [50, 25, 0]))).toMatchObject(exactly(5));
  expect(take('gap', at('face', [30, 0, 2]), at('face', onBore))).toMatchObject({
    ...exactly(5),
    details: { 'Axis to face': expect.closeTo(0.01, 12) },
  });
  expect(take('thickness', at('face', [5, 5, 5]))).toMatchObject(exactly(5));
  // Through the plate from its side, into the bore.
  expect(take('thickness', at('face', [23, 0, 2]))).toMatchObject(exactly(6, 2));
});

test('angles are those between the sides that were picked', async () => {
  const [sin, cos] = [0.5, Math.sqrt(3) / 2];
  const { take, at } = await assembly([
    ['Rod', [2, 40], { at: [30, 20, 20], axis: [sin, 0, cos], towardX: [cos, 0, -sin] }],
  ]);
  const [top, rodEnd, rodSide] = [
    at('face', [5, 5, 5]),
    at('face', [30, 20, 20]),
    at('face', [40, 18, 20 + 20 * cos]),
  ];
  expect(take('angle', top, at('face', [30, 0, 2]))).toMatchObject({ ...exactly(90), text: '90.00°' });
  expect(take('angle', top, at('face', [5, 5, 0]))).toMatchObject({
    ...exactly(0),
    remark: 'They are parallel.',
  });
  expect(take('angle', top, rodEnd)).toMatchObject(exactly(30));
  expect(take('angle', top, rodSide)).toMatchObject(exactly(60));
  expect(take('angle', at('edge', [50, 0, 5]), rodSide)).toMatchObject(exactly(60));
  expect(take('angle', at('edge', [5, 0, 5]), rodSide)).toMatchObject(exactly(120));
  const corners = [
    [60, 0, 0],
    [0, 0, 0],
    [60, 30, 0],
  ].map((corner) => at('vertex', corner));
  expect(take('angle', ...corners)).toMatchObject(exactly((Math.atan(0.5) * 180) / Math.PI));
});

test('a tube’s wall is the same all round, wherever the mesh has its facets', async () => {
  const { take, at } = await assembly([['Tube', [12.7, 30, 11.5], { at: [100, 0, 0] }]]);
  for (const angle of [0, 0.1, 1, 2.5, 4]) {
    const on = (radius) => at('face', [100 + radius * Math.cos(angle), radius * Math.sin(angle), 9]);
    expect(take('thickness', on(12.7))).toMatchObject(exactly(1.2));
    expect(take('thickness', on(11.5))).toMatchObject(exactly(1.2));
    expect(take('gap', on(12.7), on(11.5))).toMatchObject(exactly(1.2));
  }
});

test.each([
  ['on its axis', 4.99, [0, 0], 0.01],
  ['off its axis', 4.99, [0.003, -0.004], 0.005],
  ['loosely', 4, [0.3, 0.1], 1 - Math.hypot(0.3, 0.1)],
  ['of the same size', 5, [0, 0], 0],
  ['too large', 5.01, [0, 0], 0],
])(
  'the gap between a bore and a shaft %s is true, though their meshes may cross',
  async (_, radius, [x, y], gap) => {
    const { take, id } = await assembly([
      ['Shaft', [radius, 25], { at: [20 + x, 10 + y, -10], towardX: [1, 0.13, 0] }],
    ]);
    expect(take('clearance', id('Plate'), id('Shaft'))).toMatchObject(exactly(gap, 7));
    expect(take('clearance', id('Shaft'), id('Plate'))).toMatchObject(exactly(gap, 7));
  },
);

test('face to face tells a shaft’s clearance from its interference', async () => {
  for (const [radius, detail] of [
    [4.99, 'Clearance on diameter'],
    [5.01, 'Shaft over bore, on diameter'],
  ]) {
    const { take, at } = await assembly([['Shaft', [radius, 25], { at: [20, 10, -10] }]]);
    expect(take('gap', at('face', onBore, 'Plate'), at('face', [25, 10, 10], 'Shaft'))).toMatchObject({
      ...exactly(0.01),
      details: { [detail]: expect.closeTo(2e-5, 12) },
    });
  }
});

test('the least distance is true between crossed rods, and from a tilted rim to a face', async () => {
  const [sin, cos] = [Math.sin(0.4), Math.cos(0.4)];
  const { take, at, id } = await assembly([
    ['Upright', [3, 40], { at: [100, 0, 0], towardX: [1, 0.2, 0] }],
    ['Across', [2, 40], { at: [80, 5.25, 20], axis: [1, 0, 0], towardX: [0, 1, 0.3] }],
    ['Tilted', [4, 20], { at: [8, 22, 9], axis: [sin, 0, cos], towardX: [cos, 0.17, -sin] }],
  ]);
  expect(take('clearance', id('Upright'), id('Across'))).toMatchObject(exactly(0.25, 7));
  expect(take('clearance', id('Tilted'), id('Plate'))).toMatchObject(exactly(4 - 4 * sin, 7));
  expect(take('gap', at('face', [8, 22, 9], 'Tilted'), at('face', [5, 5, 5]))).toMatchObject({
    ...exactly(4 - 4 * sin, 7),
    details: { Angle: expect.closeTo(0.4, 9) },
  });
});

test('a part that is buried in another is no distance from it', async () => {
  const { take, id } = await assembly([['Pin', [1, 2], { at: [5, 5, 1] }]]);
  expect(take('clearance', id('Plate'), id('Pin'))).toMatchObject({
    value: 0,
    remark: 'One is inside the other.',
  });
});

test('8,000 km out and turned, a bore still reads 10.000', async () => {
  const { take, at, id } = await assembly([['Shaft', [4.99, 25], { at: [20, 10, -10] }]], {
    at: [8e9, 0, 0],
    axis: [0, -1, 0],
  });
  const moved = ([x, y, z]) => [8e9 + x, -z, y];
  expect(take('diameter', at('face', moved(onBore), 'Plate')).text).toBe('⌀10.000 mm');
  expect(take('thickness', at('face', moved([5, 5, 5]))).text).toBe('5.000 mm');
  expect(take('clearance', id('Plate'), id('Shaft')).text).toBe('0.010 mm');
});

test('code can measure a CAD face by its number, and between plain points', async () => {
  const { take, id } = await assembly();
  expect(take('diameter', { part: id('Plate'), kind: 'face', index: 6 })).toMatchObject(exactly(10));
  expect(take('distance', metres([0, 0, 0]), metres([3, 4, 0]))).toMatchObject({
    value: expect.closeTo(5, 9),
    points: [near([0, 0, 0]), near([0.003, 0.004, 0])],
  });
});

test('what has no such measure is refused with the reason, and not listed', async () => {
  const { take, at, id, measurements } = await assembly();
  expect(() => take('diameter', at('face', [5, 5, 5]))).toThrow(
    'Diameter takes a circle, an arc or a round face, not a flat face.',
  );
  expect(() => take('distance', at('vertex', [0, 0, 0]))).toThrow('also takes the second point');
  expect(() => take('gap', at('face', [5, 5, 5]), at('face', [50, 5, 5]))).toThrow('the same face');
  expect(() => take('clearance', id('Inner'), id('Plate'))).toThrow('two separate parts');
  expect(() => take('clearance', 99, 1)).toThrow('no part with the id 99');
  expect(() => take('length', 'edge')).toThrow(TypeError);
  expect(measurements.stored).toEqual([]);
});
