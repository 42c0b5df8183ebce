import { shareCorners } from '../../../src/formats/stl/shared-corners';
import { totalsOf } from '../../../src/model/facts/totals';
import {
  asciiStl,
  binaryStl,
  cornerColorsOf,
  cube,
  facetsOf,
  figuresOf,
  readerOf,
  refusal,
  UNIT_CUBE,
} from '../../support/meshes';
import { seededRandom } from '../../support/random';

const readStl = readerOf('stl');
const CUBE = facetsOf(cube());
const TEXT = asciiStl(CUBE, 'Block');

test.each([
  ['ASCII', TEXT],
  ['ASCII with no first line', TEXT.slice(TEXT.indexOf('\n'))],
  ['ASCII with "end facet"', TEXT.replace(/end(facet|solid|loop)/g, 'end $1')],
  ['ASCII with normals that are not numbers', TEXT.replaceAll('normal 0 0 0', 'normal -1.#IND nan inf')],
  [
    'ASCII with four corners to a facet',
    asciiStl(cube().faces.map((face) => face.map((at) => cube().vertices[at]))),
  ],
  ['binary', binaryStl(CUBE)],
  [
    'binary whose header starts with "solid"',
    binaryStl(CUBE, { header: 'solid Block\nfacet normal\nouter loop' }),
  ],
  [
    'binary whose header starts with "solid", padded',
    Buffer.concat([binaryStl(CUBE, { header: 'solid A' }), Buffer.alloc(99)]),
  ],
  ['binary whose count was never filled in', binaryStl(CUBE, { count: 0 })],
])('reads %s, in millimetres with Z up', async (_, bytes) => {
  const model = await readStl(bytes);
  expect(figuresOf(model)).toEqual(UNIT_CUBE);
  expect(model).toMatchObject({ sourceUnit: null, upAxis: 'z', warnings: [] });
});

test('each solid is a part with its name', async () => {
  const model = await readStl(
    TEXT + asciiStl(facetsOf(cube(2, [5, 0, 0])), 'Große Platte') + asciiStl(facetsOf(cube(1, [9, 0, 0]))),
  );
  expect(model.parts.name).toEqual(['model.stl', 'Block', 'Große Platte', 'model 3']);
  expect(figuresOf(model).volume).toBe(10);
});

test('solids that are patches of one surface have a volume together', async () => {
  const model = await readStl(asciiStl(CUBE.slice(0, 2), 'inlet') + asciiStl(CUBE.slice(2), 'walls'));
  expect([figuresOf(model), figuresOf(model, [1]).volume]).toEqual([UNIT_CUBE, null]);
});

test('a cube that lacks one triangle has no volume, and says why', async () => {
  expect(totalsOf(await readStl(binaryStl(CUBE.slice(1))))).toMatchObject({
    volume: null,
    whyNoVolume: 'The mesh is not closed: it is open along 3 edges.',
  });
});

test.each([
  ['VisCAM’s', '', [0x8000 | (31 << 10), 0x8000 | 31, 0], ['1,0,0', '0,0,1', '0.6,0.6,0.6']],
  ['Magics’', 'COLOR=\x00\xff\x00\xff', [31, 31 << 10, 0x8000], ['1,0,0', '0,0,1', '0,1,0']],
  ['Magics’ header’s', 'COLOR=\x00\xff\x00\xff', [0, 0, 0], ['0,1,0', '0,1,0', '0,1,0']],
])('reads %s colours', async (_, header, spares, colors) => {
  const model = await readStl(binaryStl(CUBE, { header, spare: (at) => spares[at % 3] }));
  expect(cornerColorsOf(model).slice(0, 9)).toEqual(colors.flatMap((color) => [color, color, color]));
});

test.each([
  [binaryStl(CUBE, { count: 10 }), /states 10 triangles but has room for 12/],
  [TEXT.slice(0, TEXT.indexOf('endsolid')), /may be cut short/],
])('warns of what may be missing (%#)', async (bytes, warning) => {
  expect((await readStl(bytes)).warnings).toEqual([expect.stringMatching(warning)]);
});

test.each([
  [
    'binary that is cut short',
    binaryStl(CUBE, { header: 'solid' }).subarray(0, 400),
    'damaged',
    /after 6 of its 12 triangles/,
  ],
  ['a huge count', binaryStl(CUBE, { count: 4e9 }), 'damaged', /12 of its 4,000,000,000/],
  ['half a header', Buffer.alloc(40), 'damaged', /within its header/],
  ['no triangles', binaryStl([]), 'unsupported', /holds no triangles/],
  ['NaN in binary', binaryStl([[[NaN, 0, 0], ...CUBE[0].slice(1)]]), 'damaged', /not a number/],
  ['NaN in text', TEXT.replace('vertex 0 1 0', 'vertex 0 1 1.#QNAN'), 'damaged', /not a number/],
  [
    'a word for a number',
    TEXT.replace('vertex 0 1 0', 'vertex 0 one 0'),
    'damaged',
    /line 4 .*"vertex 0 one 0"/,
  ],
  ['text that is cut short', TEXT.slice(0, TEXT.lastIndexOf('vertex') + 8), 'damaged', /cut short/],
  ['text that ends within a facet', TEXT.slice(0, TEXT.lastIndexOf('vertex')), 'damaged', /cut short/],
  ['other text', 'Dear customer, '.repeat(20), 'unknown-format', /not an STL file/],
])('refuses %s', async (_, bytes, code, cause) => {
  await expect(readStl(bytes)).rejects.toMatchObject(refusal(code, cause));
});

test.each([1, 2])('corners are shared as a map of their coordinates would share them (seed %i)', (seed) => {
  const random = seededRandom(seed);
  // More distinct corners than the table of recent ones holds, with zeros of both signs.
  const corners = Float32Array.from({ length: 9 * 20_000 }, () => Math.round(random.between(-16, 16)));
  const numbers = new Map();
  const expected = Array.from({ length: corners.length / 3 }, (_, at) => {
    const key = corners.subarray(at * 3, at * 3 + 3).join();
    return numbers.get(key) ?? numbers.set(key, numbers.size).get(key);
  });
  const { positions, triangles } = shareCorners(new DataView(corners.buffer), 20_000, 36);
  expect(triangles.join()).toBe(expected.join());
  expect(positions.join()).toBe([...numbers.keys()].join());
});
