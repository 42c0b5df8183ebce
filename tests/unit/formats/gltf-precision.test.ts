import { MeshoptEncoder } from 'meshoptimizer/encoder';
import { packDefinitions, unpackDefinitions } from '../../../src/formats/worker/packed-definitions';
import { dracoOf } from '../../support/draco';
import { box, glbOf, Gltf, sphere } from '../../support/gltf';
import { binaryStl } from '../../support/meshes';
import { read } from '../../support/models';

const BALL = sphere(0.9, 8);
const shapeIn = async (bytes) => (await read(bytes)).definitions[0];

/** The precision covers the vertex that moved most, and is not much more than that. */
function expectToCover({ mesh, precision }, scale = 1) {
  const errors = Array.from(mesh.normals, (_, vertex) => {
    const found = mesh.positions.subarray(vertex * 3, vertex * 3 + 3);
    const from = (at) => Math.hypot(...[0, 1, 2].map((c) => found[c] / scale - BALL.positions[at * 3 + c]));
    return Math.min(...BALL.indices.map(from));
  });
  expect(Math.max(...errors)).toBeLessThanOrEqual(precision / scale);
  expect(Math.max(...errors)).toBeGreaterThan(precision / scale / 4);
}

function withPositions(values, more, shape = BALL) {
  const gltf = new Gltf();
  gltf.node({ shape });
  gltf.json.meshes[0].primitives[0].attributes.POSITION = gltf.accessor(values, 'VEC3', more);
  return gltf;
}

test('plain floats are taken as they are', async () => {
  expect((await shapeIn(glbOf({ shape: BALL }))).precision).toBe(0);
});

test('floats that lie far from zero are as coarse as they were there, in STL too', async () => {
  const far = { ...BALL, positions: BALL.positions.map((value) => value + 3000) };
  const corners = far.indices.map((vertex) => far.positions.slice(vertex * 3, vertex * 3 + 3));
  const facets = Array.from({ length: corners.length / 3 }, (_, at) => corners.slice(at * 3, at * 3 + 3));
  for (const model of [await read(glbOf({ shape: far })), await read(binaryStl(facets), {}, 'far.stl')]) {
    const [{ mesh, shift, precision }] = model.definitions;
    const positions = mesh.positions.map((value, at) => value + shift[at % 3] - 3000);
    expectToCover({ mesh: { ...mesh, positions }, precision });
  }
});

test.each([
  [8, 'mesh'],
  [14, 'mesh'],
  [11, 'scene'],
])('Draco with %i bits over the %s', async (bits, quantizationVolume) => {
  const bytes = glbOf({ shape: BALL }, { shape: box([7, 7, 7]) });
  const options = { quantizationBits: { POSITION: bits }, quantizationVolume };
  expectToCover(await shapeIn(await dracoOf(bytes, options)));
});

test('Draco keeps colours that are fractions of a byte', async () => {
  const gltf = new Gltf();
  gltf.node({ shape: box() });
  const colors = gltf.accessor(new Uint8Array(32).fill(51), 'VEC4', { normalized: true });
  gltf.json.meshes[0].primitives[0].attributes.COLOR_0 = colors;
  expect((await shapeIn(await dracoOf(gltf.glb()))).mesh.paint[4]).toBeCloseTo(0.2, 6);
});

test.each([8, 10, 14, 16])('fractions of %i bits, stretched to fill a short', async (bits) => {
  const steps = 2 ** (bits - 1) - 1;
  const values = Int16Array.from(BALL.positions, (x) => Math.round((Math.round(x * steps) / steps) * 32767));
  const shape = await shapeIn(withPositions(values, { normalized: true }).glb());
  if (bits < 16) expectToCover(shape);
  else expect(shape.precision).toBeLessThan(1 / 32767 / 0.5);
});

describe('whole numbers', () => {
  const onGrid = () =>
    withPositions(
      Int16Array.from(BALL.positions, (x) => Math.round(x * 1000)),
      { min: [-900, -900, -900], max: [900, 900, 900] },
    );

  test('are rounded to the nearest, which the page learns from the worker', async () => {
    const [shape] = unpackDefinitions(packDefinitions([await shapeIn(onGrid().glb())]));
    expectToCover(shape, 1000);
  });

  test('are scaled back by the joints of a skin', async () => {
    const gltf = onGrid();
    const eachVertex = (fields) => Array.from({ length: BALL.positions.length / 3 }, () => fields).flat();
    Object.assign(gltf.json.meshes[0].primitives[0].attributes, {
      JOINTS_0: gltf.accessor(new Uint8Array(eachVertex([0, 0, 0, 0])), 'VEC4'),
      WEIGHTS_0: gltf.accessor(eachVertex([1, 0, 0, 0]), 'VEC4'),
    });
    gltf.json.skins = [{ joints: [gltf.node({ scale: [0.001, 0.001, 0.001] })] }];
    gltf.json.nodes[0].skin = 0;
    expectToCover(await shapeIn(gltf.glb()));
  });

  test('are exact in a file of a few voxels', async () => {
    const cube = box([2, 2, 2]);
    const gltf = withPositions(Int16Array.from(cube.positions), { min: [-1, -1, -1], max: [1, 1, 1] }, cube);
    expect((await shapeIn(gltf.glb())).precision).toBe(0);
  });
});

test('meshopt’s exponential filter', async () => {
  await MeshoptEncoder.ready;
  const gltf = new Gltf();
  gltf.node({ shape: BALL });
  const count = BALL.positions.length / 3;
  const filtered = MeshoptEncoder.encodeFilterExp(new Float32Array(BALL.positions), count, 12, 10);
  const source =
    gltf.json.bufferViews[gltf.view(MeshoptEncoder.encodeGltfBuffer(filtered, count, 12, 'ATTRIBUTES'))];
  const packed = { ...source, byteStride: 12, count, mode: 'ATTRIBUTES', filter: 'EXPONENTIAL' };
  gltf.json.bufferViews[0] = {
    buffer: 1,
    byteLength: count * 12,
    extensions: { EXT_meshopt_compression: packed },
  };
  gltf.json.buffers = [{ byteLength: gltf.bin.length }, { byteLength: count * 12 }];
  expectToCover(await shapeIn(gltf.glb()));
});
