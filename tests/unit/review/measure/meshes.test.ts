import { totalsOf } from '../../../../src/model/facts/totals';
import { glbOf } from '../../../support/gltf';
import { bench, primitiveOf, tube } from '../../../support/measuring';
import { asciiStl, binaryStl, cube, cylinder, facetsOf, prism } from '../../../support/meshes';
import { seededRandom } from '../../../support/random';

const stl = (shape) => bench(binaryStl(facetsOf(shape)), 'part.stl');
const about = (value, digits = 4) => ({ value: expect.closeTo(value, digits), accuracy: 'mesh' });
const arc = ([x, y], radius, from, to, sides) =>
  Array.from({ length: sides + 1 }, (_, at) => from + ((to - from) * at) / sides).map((angle) => [
    x + radius * Math.cos(angle),
    y + radius * Math.sin(angle),
  ]);

test('a straight edge that the mesh splits in three has its whole length, and says that it is from a mesh', async () => {
  const { take, at } = await stl(
    prism(
      [
        [30, 10],
        [0, 10],
        [0, 0],
        [7, 0],
        [19, 0],
        [30, 0],
      ],
      5,
    ),
  );
  for (const x of [3, 12, 25])
    expect(take('length', at('edge', [x, 0, 5]))).toMatchObject({ ...about(30), text: '30.000 mm (mesh)' });
  expect(take('distance', at('midpoint', [14, 0, 5]), at('vertex', [7, 0, 5]))).toMatchObject(about(15));
});

test('an STL cube that lacks one triangle has no volume and says why, but its edges and faces can be measured', async () => {
  const { take, at, workspace } = await bench(binaryStl(facetsOf(cube(10)).slice(1)), 'open.stl');
  expect(JSON.stringify(totalsOf(workspace.model))).toMatch(/"volume":null.*open along 3 edges/);
  expect(take('length', at('edge', [5, 0, 10]))).toMatchObject(about(10));
  expect(take('thickness', at('face', [0, 4, 5]))).toMatchObject(about(10));
});

test.each([
  [12, 0],
  [24, 0],
  [360, 0],
  [32, 0.5],
])('a tube of %i sides, twisted by %f, gives its diameters and its wall', async (sides, twist) => {
  const { take, at } = await stl(tube(sides, 10, 8.5, 20, twist));
  expect(take('diameter', at('edge', [7.2, 7.2, 20]))).toMatchObject(about(20));
  expect(take('diameter', at('face', [7.2, 7, 9]))).toMatchObject(about(20));
  expect(take('radius', at('face', [-8.4, 0.5, 9]))).toMatchObject(about(8.5));
  expect(take('thickness', at('face', [7.2, 7, 9]))).toMatchObject(about(1.5));
  expect(take('gap', at('face', [9, 1, 0]), at('face', [1, 9, 20]))).toMatchObject(about(20));
});

test('a circle is found in a text file of few digits, at a slant', async () => {
  const turned = ([x, y, z]) => [x * 0.8 - z * 0.6, y, x * 0.6 + z * 0.8];
  const facets = facetsOf(cylinder(48)).map((corners) =>
    corners.map((corner) => turned(corner).map((value) => value.toFixed(4))),
  );
  const { take, at } = await bench(asciiStl(facets), 'rod.stl');
  expect(take('diameter', at('edge', turned([0, 10, 20])))).toMatchObject(about(20, 3));
  expect(take('diameter', at('face', turned([7, 7, 10])))).toMatchObject(about(20, 3));
});

test('a slot’s outline is two lines and two arcs, and its sides are flat between its round ends', async () => {
  const { take, at } = await stl(
    prism(
      [...arc([20, 0], 4, -Math.PI / 2, Math.PI / 2, 10), ...arc([0, 0], 4, Math.PI / 2, 1.5 * Math.PI, 10)],
      3,
    ),
  );
  expect(take('length', at('edge', [10, 4, 3]))).toMatchObject(about(20));
  expect(take('length', at('edge', [24, 0, 3]))).toMatchObject(about(4 * Math.PI));
  expect(take('spacing', at('face', [23.9, 0.5, 1]), at('edge', [-4, 0, 3]))).toMatchObject(about(20));
  expect(take('gap', at('face', [10, 4, 1]), at('face', [10, -4, 1]))).toMatchObject(about(8));
});

test.each([
  ['a hexagon', cylinder(6), [7.5, 4.3]],
  [
    'a chamfered square',
    prism(
      [
        [1, 0],
        [9, 0],
        [10, 1],
        [10, 9],
        [9, 10],
        [1, 10],
        [0, 9],
        [0, 1],
      ],
      20,
    ),
    [5, 0],
  ],
  [
    'an ellipse',
    prism(
      arc([0, 0], 1, 0, 2 * Math.PI, 64)
        .slice(1)
        .map(([x, y]) => [12 * x, 10 * y]),
      20,
    ),
    [0.3, 10],
  ],
])('%s is not taken for a circle', async (_, shape, [x, y]) => {
  const { take, at } = await stl(shape);
  expect(() => take('diameter', at('edge', [x, y, 20]))).toThrow('takes a circle');
  expect(() => take('diameter', at('face', [x, y, 10]))).toThrow('takes a circle');
});

test('placements count: scaled, stretched, mirrored and far away', async () => {
  const shape = primitiveOf(tube(24, 1, 0.75, 1));
  const { take, at, id } = await bench(
    glbOf(
      { name: 'Large', shape, scale: [3, 3, 3] },
      { name: 'Long', shape, scale: [2, 2, 9], translation: [10, 0, 0] },
      { name: 'Oval', shape, scale: [2, 1, 1], translation: [20, 0, 0] },
      { name: 'Mirrored', shape, scale: [-1, 1, 1], translation: [8e6, 0, 0] },
    ),
    'tubes.glb',
    1,
  );
  expect(take('diameter', at('face', [3, 0.2, 1]))).toMatchObject(about(6, 5));
  expect(take('diameter', at('face', [12, 0.2, 4]))).toMatchObject(about(4, 5));
  expect(take('thickness', at('face', [11.8, 0.1, 9]))).toMatchObject(about(9, 5));
  expect(() => take('diameter', at('edge', [22, 0, 1]))).toThrow('not a curved edge');
  expect(take('thickness', at('face', [8e6 + 1, 0.1, 0.5]))).toMatchObject(about(0.25, 5));
  expect(take('clearance', id('Large'), id('Long'))).toMatchObject(about(5, 5));
});

test('a mesh of many parts is searched only about the place that is asked for', async () => {
  const one = facetsOf(cylinder(32, 2, 5));
  const facets = Array.from({ length: 500 }, (_, copy) =>
    one.map((corners) => corners.map(([x, y, z]) => [x + 6 * (copy % 25), y + 6 * Math.floor(copy / 25), z])),
  ).flat();
  const { take, at, snap } = await bench(binaryStl(facets), 'pins.stl');
  expect(take('diameter', at('face', [62, 60.1, 2]))).toMatchObject(about(4));
  expect(snap([60, 60, 5], { beside: [2, 2] })).toMatchObject({ name: 'Centre' });
});

test('a number on a rough mesh is the same whatever the pointer passed over first (seed 5)', async () => {
  const random = seededRandom(5);
  const { vertices, faces } = tube(200, 10, 8, 20);
  const rough = {
    faces,
    vertices: vertices.map((vertex) => vertex.map((value) => value + random.between(-1e-4, 1e-4))),
  };
  const [hovered, untouched] = [await stl(rough), await stl(rough)];
  const around = [0, 1, 2, 3, 4, 5].map((angle) => [Math.cos(angle), Math.sin(angle), 0]);
  for (const from of around) {
    const { pick } = hovered.snap([10 * from[0], 10 * from[1], 9], { from, kind: 'thickness' });
    hovered.measurements.add('thickness', [pick]);
  }
  untouched.measurements.restore(hovered.measurements.stored.toReversed());
  const values = untouched.measurements.all.map(({ value }) => value).reverse();
  expect(values).toEqual(hovered.measurements.stored.map(({ value }) => value));
});
