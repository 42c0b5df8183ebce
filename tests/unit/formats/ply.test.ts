import { cornerColorsOf, cube, figuresOf, readerOf, refusal, UNIT_CUBE, uvsOf } from '../../support/meshes';
import { plyOf, SETTERS } from '../../support/ply';

const readPly = readerOf('ply');
const CUBE = cube();
const XYZ = ['float x', 'float y', 'float z'];
const RGB = ['uchar red', 'uchar green', 'uchar blue'];
const INDICES = 'list uchar int vertex_indices';

const vertices = (rows = CUBE.vertices, more = []) => ['vertex', [...XYZ, ...more], rows];
const faces = (lists = CUBE.faces) => ['face', [INDICES], lists.map((face) => [face])];

describe.each(['ascii', 'binary_little_endian', 'binary_big_endian'])('in %s', (encoding) => {
  test.each(Object.keys(SETTERS))('reads %s values, in any order and among others', async (type) => {
    const model = await readPly(
      plyOf(encoding, [
        ['camera', ['list ushort double view', 'char id'], [[[1, 2], 10]]],
        ['face', ['short flags', `list uint ${type} vertex_index`], CUBE.faces.map((face) => [-1, face])],
        [
          'vertex',
          [`${type} z`, 'double quality', `${type} x`, `${type} y`],
          CUBE.vertices.map(([x, y, z]) => [z, 0.5, x, y]),
        ],
      ]),
    );
    expect(figuresOf(model)).toEqual(UNIT_CUBE);
    expect(model).toMatchObject({ sourceUnit: null, upAxis: 'z', warnings: [] });
  });

  test('a cube 8,000 km out keeps its digits', async () => {
    const far = cube(1000, [8e9 + 0.25, 0, 0]);
    const model = await readPly(
      plyOf(encoding, [['vertex', ['double x', 'double y', 'double z'], far.vertices], faces()]),
    );
    expect(figuresOf(model)).toMatchObject({ volume: 1e9, min: [8e9 + 0.25, 0, 0] });
  });

  test('refuses a file that is cut short, and a count that it has no room for', async () => {
    const bytes = plyOf(encoding, [vertices(), faces()]);
    await expect(readPly(bytes.subarray(0, -6))).rejects.toMatchObject(
      refusal('damaged', /cut short within its 6 “face”/),
    );
    const huge = Buffer.from(bytes.toString('latin1').replace('vertex 8', 'vertex 900000000'), 'latin1');
    await expect(readPly(huge)).rejects.toMatchObject(refusal('damaged', /900,000,000 “vertex”/));
  });
});

test('binary data that starts with a line feed is read after either kind of line end', async () => {
  const bytes = plyOf('binary_little_endian', [['vertex', ['uchar x', 'uchar y', 'uchar z'], [[10, 2, 3]]]]);
  const withReturns = Buffer.concat([
    Buffer.from(String(bytes.subarray(0, -3)).replaceAll('\n', '\r\n')),
    bytes.subarray(-3),
  ]);
  for (const each of [bytes, withReturns]) expect(figuresOf(await readPly(each)).min).toEqual([10, 2, 3]);
});

test.each([
  [RGB, 255],
  [['float r', 'float g', 'float b'], 1],
  [['float red', 'float green', 'float blue'], 255],
  [['ushort diffuse_red', 'ushort diffuse_green', 'ushort diffuse_blue'], 65535],
])('a cloud has the colours %j, which run to %i', async (properties, full) => {
  // prettier-ignore
  const rows = [[0, 0, 0, full, 0, 0], [1, 0, 0, 0, full / 2, full]];
  expect(
    cornerColorsOf(await readPly(plyOf('ascii', [vertices(rows, properties), faces([])])), 'points'),
  ).toEqual(['1,0,0', '0,0.2,1']);
});

test('faces have their own colours, unless those are all alike and the vertices’ are not', async () => {
  const painted = vertices(
    CUBE.vertices.map((xyz, at) => [...xyz, 0, at % 2 ? 255 : 0, 0]),
    RGB,
  );
  const colorsWith = async (blue) => {
    const rows = [
      [[0, 1, 2], 255, 0, 0],
      [[0, 2, 3], 255, 0, blue],
    ];
    return [
      ...new Set(cornerColorsOf(await readPly(plyOf('ascii', [painted, ['face', [INDICES, ...RGB], rows]])))),
    ];
  };
  expect([await colorsWith(255), await colorsWith(0)]).toEqual([
    ['1,0,0', '1,0,1'],
    ['0,0,0', '0,1,0'],
  ]);
});

test.each([
  [
    'vertices',
    [
      vertices(
        CUBE.vertices.map(([x, y, z]) => [x, y, z, x / 2, y]),
        ['float s', 'float t'],
      ),
      faces([[0, 1, 2, 3]]),
    ],
  ],
  [
    'faces',
    [
      vertices(),
      [
        'face',
        [INDICES, 'list uchar float texcoord'],
        [
          [
            [1, 2, 3],
            [0.5, 0, 0.5, 1, 0, 1],
          ],
          [
            [3, 0, 1],
            [0, 1, 0, 0, 0.5, 0],
          ],
        ],
      ],
    ],
  ],
])('reads texture coordinates on %s', async (_, elements) => {
  const model = await readPly(plyOf('ascii', elements, ['comment TextureFile My Scan.png']), {
    'My Scan.png': 'image',
  });
  expect(model.materials[model.definitions[0].mesh.groups[0].material].textures.color.image).toBe(0);
  expect(uvsOf(model).map(String)).toEqual(['0,0,0,0', '0,1,0,1', '1,0,0.5,0', '1,1,0.5,1']);
});

test('reads strips and edges', async () => {
  const strips = [
    'tristrips',
    ['list int int vertex_indices'],
    [[[4, 0, 5, 1, 6, 2, 7, 3, 4, 0, -1, 1, 0, 2, 3, -1, 4, 5, 7, 6]]],
  ];
  const model = await readPly(
    plyOf('ascii', [vertices(), strips, ['edge', ['int vertex1', 'int vertex2'], [[0, 6]]]]),
  );
  expect([figuresOf(model), model.definitions[0].mesh.lines.length]).toEqual([UNIT_CUBE, 2]);
});

test.each([
  [
    plyOf('ascii', [
      vertices([
        [0, 0, 0],
        [NaN, NaN, NaN],
      ]),
    ]),
    /not a number are left out: 1/,
  ],
  [`${plyOf('ascii', [vertices(), faces()])}3 0 1 2\n`, /more than its header declares/],
])('warns of what it leaves out (%#)', async (bytes, warning) => {
  expect((await readPly(bytes)).warnings).toEqual([expect.stringMatching(warning)]);
});

test.each([
  [
    'an index past the end',
    plyOf('ascii', [vertices(), faces([[0, 1, 8]])]),
    /8 vertices refers to vertex 8/,
  ],
  ['a negative index', plyOf('ascii', [vertices(), faces([[0, 1, -1]])]), /refers to vertex -1/],
  ['NaN in a mesh', plyOf('ascii', [vertices([[NaN, 0, 0], ...CUBE.vertices]), faces()]), /not a number/],
  ['no coordinates', plyOf('ascii', [['vertex', RGB, [[1, 2, 3]]]]), /no x, y and z/],
  [
    'an unknown type',
    'ply\nformat ascii 1.0\nelement vertex 1\nproperty real x\nend_header\n',
    /line 4 .*unknown type/,
  ],
  [
    'a misspelt keyword',
    'ply\nformat ascii 1.0\nelement vertex 1\nproprety float x\n',
    /line 4 is not a part/,
  ],
  ['a header with no end', 'ply\nformat ascii 1.0\nelement vertex 1', /no “end_header”/],
])('refuses %s', async (_, bytes, cause) => {
  await expect(readPly(bytes)).rejects.toMatchObject(refusal('damaged', cause));
});
