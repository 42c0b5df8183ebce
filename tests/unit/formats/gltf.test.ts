import { MeshoptEncoder } from 'meshoptimizer/encoder';
import { kindOf } from '../../../src/model/model';
import { describePart } from '../../../src/model/facts/part-info';
import { totalsOf } from '../../../src/model/facts/totals';
import { ownerOf } from '../../../src/model/tree';
import { dracoOf } from '../../support/draco';
import { box, glbOf, Gltf, quad } from '../../support/gltf';
import { idOf, near, read } from '../../support/models';

const totals = async (...args) => totalsOf(await read(...args));
const oneBox = () => {
  const gltf = new Gltf();
  gltf.node({ name: 'block', shape: box([1, 2, 3]) });
  return gltf;
};
const BOX_FIGURES = { triangles: 12, area: expect.closeTo(22, 2), volume: expect.closeTo(6, 2) };

describe('the same box is read from', () => {
  test.each([
    ['a GLB', (gltf) => [gltf.glb()]],
    ['a GLB with bytes after its end', (gltf) => [Buffer.concat([gltf.glb(), Buffer.alloc(7)])]],
    ['a GLB named .gltf', (gltf) => [gltf.glb(), {}, 'BOX.GLTF']],
    ['a GLB with no extension', (gltf) => [gltf.glb(), {}, 'download']],
    ['an embedded buffer', (gltf) => [gltf.text(), {}, 'box.gltf']],
    ['an external buffer', (gltf) => [gltf.text('a%20b.bin'), { 'a%20b.bin': gltf.bin }, 'box.gltf']],
    [
      'text with a byte order mark and CRLF',
      (gltf) => [`\ufeff${gltf.text().replaceAll('\n', '\r\n')}`, {}, 'box.gltf'],
    ],
  ])('%s', async (_, save) => {
    expect(await totals(...save(oneBox()))).toMatchObject(BOX_FIGURES);
  });

  test('Draco', async () => {
    expect(await totals(await dracoOf(oneBox().glb()))).toMatchObject(BOX_FIGURES);
  });

  test.each([
    ['EXT_meshopt_compression', 0],
    ['KHR_meshopt_compression', 1],
  ])('%s, stream version %i', async (extension, version) => {
    await MeshoptEncoder.ready;
    const gltf = oneBox();
    const packed = MeshoptEncoder.encodeGltfBuffer(gltf.bin.subarray(0, 96), 8, 12, 'ATTRIBUTES', version);
    const source = gltf.json.bufferViews[gltf.view(packed)];
    gltf.json.bufferViews[0] = {
      buffer: 1,
      byteLength: 96,
      extensions: { [extension]: { ...source, byteStride: 12, count: 8, mode: 'ATTRIBUTES' } },
    };
    Object.assign(gltf.json, {
      extensionsRequired: [extension],
      buffers: [{ byteLength: gltf.bin.length }, { byteLength: 96 }],
    });
    expect(await totals(gltf.glb())).toMatchObject(BOX_FIGURES);
  });

  test('quantised positions', async () => {
    const gltf = oneBox();
    const quantised = Int16Array.from(box([2, 2, 2]).positions, (part) => part * 32767);
    gltf.json.meshes[0].primitives[0].attributes.POSITION = gltf.accessor(quantised, 'VEC3', {
      normalized: true,
    });
    gltf.json.nodes[0].scale = [0.5, 1, 1.5];
    expect(await totals(gltf.glb())).toMatchObject(BOX_FIGURES);
  });
});

test('a sparse accessor does not change another that shares its view', async () => {
  const gltf = new Gltf();
  const [moved, plain] = [gltf.mesh(quad()), gltf.mesh(quad())];
  const [first, second] = [moved, plain].map(
    (mesh) => gltf.json.accessors[gltf.json.meshes[mesh].primitives[0].attributes.POSITION],
  );
  second.bufferView = first.bufferView;
  first.sparse = {
    count: 1,
    indices: { bufferView: gltf.view(new Uint32Array([2])), componentType: 5125 },
    values: { bufferView: gltf.view(new Float32Array([7, 0.5, 0])) },
  };
  for (const mesh of [moved, plain]) gltf.node({ mesh });
  const model = await read(gltf.glb());
  expect([1, 2].map((id) => describePart(model, id).bounds.max[0])).toEqual([7, 0.5]);
});

test('vertices that a primitive does not use count for nothing', async () => {
  const shape = { ...quad(), positions: [...quad().positions, 100, 100, 100], uvs: undefined };
  expect((await totals(glbOf({ shape }))).bounds.max).toEqual([0.5, 0.5, 0]);
});

test.each([
  [0, 'points', 4],
  [1, 'lines', 2],
  [2, 'lines', 4],
  [3, 'lines', 3],
  [4, 'triangles', 1],
  [5, 'triangles', 2],
  [6, 'triangles', 2],
])('four vertices in mode %i make %s: %i', async (mode, kind, count) => {
  const { definitions } = await read(glbOf({ shape: { positions: quad().positions, mode } }));
  expect(definitions[0].mesh.groups).toMatchObject([{ kind, count }]);
});

test('each GPU instance is a part of one definition, placed within its node', async () => {
  const gltf = new Gltf();
  const attributes = {
    TRANSLATION: gltf.accessor([0, 0, 0, 5, 0, 0], 'VEC3'),
    SCALE: gltf.accessor([1, 1, 1, 2, 2, 2], 'VEC3'),
  };
  gltf.node({
    name: 'rivet',
    shape: box(),
    translation: [0, 10, 0],
    extensions: { EXT_mesh_gpu_instancing: { attributes } },
  });
  const model = await read(gltf.glb());
  expect(totalsOf(model)).toMatchObject({ occurrences: 2, definitions: 1, volume: expect.closeTo(9) });
  expect(describePart(model, idOf(model, 'rivet (2)')).centroid).toEqual(near([5, 10, 0]));
});

test('morphs take the weights of the node, or else of the mesh', async () => {
  const gltf = new Gltf();
  const mesh = gltf.mesh(box(), { weights: [1] });
  gltf.json.meshes[mesh].primitives[0].targets = [{ POSITION: gltf.accessor(box().positions, 'VEC3') }];
  gltf.node({ mesh });
  gltf.node({ mesh, weights: [2] });
  const model = await read(gltf.glb());
  expect([1, 2].map((id) => describePart(model, id).volume)).toEqual(near([8, 27]));
  expect(totalsOf(model).definitions).toBe(1);
});

test('a skin is posed by its joints, and not by its own node', async () => {
  const gltf = new Gltf();
  const mesh = gltf.mesh(box());
  const eachVertex = (fields) => [0, 1, 2, 3, 4, 5, 6, 7].flatMap(fields);
  Object.assign(gltf.json.meshes[mesh].primitives[0].attributes, {
    JOINTS_0: gltf.accessor(new Uint8Array(eachVertex(() => [0, 1, 0, 0])), 'VEC4'),
    WEIGHTS_0: gltf.accessor(
      eachVertex((corner) => (corner & 1 ? [0.5, 0.5, 0, 0] : [1, 0, 0, 0])),
      'VEC4',
    ),
  });
  gltf.json.skins = [{ joints: [gltf.node({}), gltf.node({ translation: [4, 0, 0] })] }];
  gltf.node({ mesh, skin: 0, translation: [100, 0, 0] });
  expect((await totals(gltf.glb())).bounds).toEqual({ min: [-0.5, -0.5, -0.5], max: [2.5, 0.5, 0.5] });
});

test('a node with both a mesh and children is an assembly that holds its own part', async () => {
  const gltf = new Gltf();
  gltf.node({ name: 'arm', shape: box(), children: [gltf.node({ name: 'hand', shape: box([2, 2, 2]) })] });
  const model = await read(gltf.glb());
  expect([1, 2, 3].map((id) => describePart(model, id))).toMatchObject([
    { name: 'arm', kind: 'assembly', occurrences: 2 },
    { name: 'arm', kind: 'part', volume: expect.closeTo(1) },
    { name: 'hand', kind: 'part', parent: 1 },
  ]);
});

test.each([
  [[undefined], 'Valve'],
  [['Object_12'], 'Valve'],
  [['Valve_primitive0', 'Valve_primitive1'], 'Valve'],
  [['Valve_Steel_0', 'Valve_Rubber_0'], 'Valve'],
  [['Stem'], 'Stem'],
  [['Valve_body', 'Valve_seat'], 'Valve_body'],
])('with meshes named %j under "Valve", the first belongs to %s', async (childNames, owner) => {
  const gltf = new Gltf();
  gltf.node({ name: 'Valve', children: childNames.map((name) => gltf.node({ name, shape: box() })) });
  const model = await read(gltf.glb());
  expect(model.parts.name[ownerOf(model, 2)]).toBe(owner);
});

test('cameras, lights and empties are listed but not measured', async () => {
  const light = { extensions: { KHR_lights_punctual: { light: 0 } } };
  const model = await read(glbOf({ shape: box() }, { camera: 0, translation: [9, 9, 9] }, light, {}));
  expect([2, 3, 4].map((id) => kindOf(model, id))).toEqual(['camera', 'light', 'empty']);
  expect(totalsOf(model)).toMatchObject({ occurrences: 1, bounds: { max: [0.5, 0.5, 0.5] } });
});

test('a missing texture and an empty mesh are named, and the rest opens', async () => {
  const gltf = new Gltf();
  gltf.node({ shape: { ...quad(), material: gltf.material({ texture: new Uint8Array(4) }) } });
  gltf.node({ mesh: gltf.mesh([], { name: 'Gasket' }) });
  gltf.json.images[0] = { uri: 'paint.png' };
  expect((await read(gltf.glb())).warnings).toEqual([
    'model.glb: The mesh “Gasket” holds no geometry.',
    'model.glb: A texture is left out. It needs paint.png, but it is absent.',
  ]);
});
