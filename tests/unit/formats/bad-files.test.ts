import { box, Gltf } from '../../support/gltf';
import { read } from '../../support/models';

const spoiled = (spoil) => {
  const gltf = new Gltf();
  gltf.node({ name: 'block', shape: box() });
  return spoil(gltf, gltf.json) ?? gltf.glb();
};
/** A chain of nodes in which each holds the next so many times. */
const chain = (json, length, copies) => {
  json.nodes = Array.from({ length }, (_, at) =>
    at === length - 1 ? { mesh: 0 } : { children: Array(copies).fill(at + 1) },
  );
};

test.each([
  ['is empty', () => '', 'damaged', /is empty/],
  ['is a web page', () => '<!DOCTYPE html><p>Sign in', 'unknown-format', /web page/],
  [
    'is a Git LFS pointer',
    () => 'version https://git-lfs.github.com/spec/v1',
    'unknown-format',
    /git lfs pull/,
  ],
  ['is not JSON', (gltf) => gltf.text().slice(0, 90), 'damaged', /valid JSON/],
  ['is other JSON', () => '{"name":"x"}', 'damaged', /no glTF “asset”/],
  ['is cut short', (gltf) => gltf.glb().subarray(0, 300), 'damaged', /ends after 300 of its/],
  ['is glTF 1', (_, json) => void (json.asset.version = '1.0'), 'unsupported', /version 1/],
  [
    'needs an unknown extension',
    (_, json) => void (json.extensionsRequired = ['ACME_mesh']),
    'unsupported',
    /ACME_mesh/,
  ],
  ['has an empty scene', (_, json) => void (json.scenes = [{}]), 'unsupported', /scene is empty/],
  ['lacks its buffer', (gltf) => gltf.text('data%201.bin'), 'missing-file', /needs data 1\.bin/],
  ['names a mesh that it lacks', (_, json) => void (json.nodes[0].mesh = 4), 'damaged', /mesh 4/],
  [
    'overruns a buffer view',
    (_, json) => void (json.accessors[0].count = 9),
    'damaged',
    /accessor 0 does not fit/,
  ],
  [
    'indexes past its vertices',
    (_, json) => void (json.accessors[0].count = 7),
    'damaged',
    /refers to vertex 7/,
  ],
  ['has a NaN position', (gltf) => void gltf.bin.writeFloatLE(NaN, 4), 'damaged', /not a number/],
  [
    'has a null in a transform',
    (_, json) => void (json.nodes[0].translation = [0, null, 0]),
    'damaged',
    /node block has a transform/,
  ],
  [
    'has a node within itself',
    (_, json) => void (json.nodes[0].children = [0]),
    'damaged',
    /block contains itself/,
  ],
  ['is nested too deeply', (_, json) => chain(json, 50_000, 1), 'too-large', /1,000 levels of nesting/],
  ['expands to 2^60 nodes', (_, json) => chain(json, 60, 2), 'too-large', /2,000,000 parts/],
  [
    'claims a billion vertices',
    (_, json) => void (json.accessors[0] = { type: 'VEC3', componentType: 5126, count: 1e9 }),
    'too-large',
    /200 bytes unpacked from each byte/,
  ],
])('a file that %s is refused with its name and the cause', async (_, spoil, code, cause) => {
  const error = await read(spoiled(spoil), {}, 'pump.glb').catch((thrown) => thrown);
  expect(error).toMatchObject({
    name: 'ImportError',
    code,
    message: expect.stringMatching(/^Cannot open pump\.glb\. /),
  });
  expect(error.message).toMatch(cause);
});

test('a file in another format is told which are read', async () => {
  await expect(read('hello', {}, 'notes.txt')).rejects.toThrow(
    /notes\.txt.*no format that Partscope reads \(\.gltf, \.glb/,
  );
});
