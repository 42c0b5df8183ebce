import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { referencedFiles } from '../../../src/cli/local-files';
import { kindOf } from '../../../src/model/model';
import {
  cornerColorsOf,
  cube,
  figuresOf,
  objFaces,
  objOf,
  objVertices,
  prism,
  readerOf,
  refusal,
  UNIT_CUBE,
  uvsOf,
} from '../../support/meshes';
import { near } from '../../support/models';

const readObj = readerOf('obj');
const CUBE = cube();
const SQUARE = 'v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\n';

test('an L-shaped face, negative indices, a two-vertex face and no library give the true shape', async () => {
  // A fan from the first corner would cover the notch.
  // prettier-ignore
  const shape = prism([[2, 1], [1, 1], [1, 2], [0, 2], [0, 0], [2, 0]], 1);
  const model = await readObj(
    `mtllib gone.mtl\nusemtl steel\n${objVertices(shape)}${objFaces(shape.faces, -12)}f 1 7`,
  );
  expect(figuresOf(model)).toMatchObject({ triangles: 20, area: 14, volume: 3 });
  expect(model.definitions[0].mesh.lines).toHaveLength(2);
  expect(model).toMatchObject({ sourceUnit: null, upAxis: 'y' });
  expect(model.warnings).toEqual([
    'model.obj: Its materials are left out. It needs gone.mtl, but it is absent.',
  ]);
});

test.each([
  ['continued lines', objOf(CUBE).replaceAll(' ', ' \\\r\n ')],
  ['comments after statements', objOf(CUBE).replaceAll('\n', ' # note\n')],
  ['faces before their vertices', objFaces(CUBE.faces) + objVertices(CUBE)],
  ['weights', objOf(CUBE).replace(/^v.*/gm, '$& 1')],
  ['normals and texture coordinates that it never gives', objOf(CUBE).replace(/(?<=^f.*)\d+/gm, '$&/9/9')],
  ['normals that are not numbers', `vn -1.#IND00 nan 0\n${objOf(CUBE).replace(/(?<=^f.*)\d+/gm, '$&//1')}`],
  ['a vertex that nothing uses', `${objOf(CUBE)}v 99 99 99`],
])('reads a cube with %s', async (_, text) => {
  const model = await readObj(text);
  expect([figuresOf(model), model.warnings]).toEqual([UNIT_CUBE, []]);
});

test('objects hold their groups, and a group that is taken up again stays one part', async () => {
  const face = 'f 1 2 3\n';
  const model = await readObj(
    `${SQUARE}${face}o Pump\ng Body #1\n${face}g Lid\n${face}g Body #1\n${face}o Pin\ng Pin\n${face}o Spare\ng Unused`,
  );
  const rows = model.parts.name.map(
    (name, row) => `${model.parts.parent[row]} ${kindOf(model, row)} ${name}`,
  );
  expect(rows.slice(1)).toEqual([
    '0 part model',
    '0 assembly Pump',
    '2 part Body #1',
    '2 part Lid',
    '0 part Pin',
    '0 empty Spare',
  ]);
  expect(figuresOf(model, [3]).triangles).toBe(2);
});

test.each([
  ['groups', '', 'g'],
  ['objects', '', 'o'],
  ['the groups of an object', 'o Whole\n', 'g'],
  ['materials', '', 'usemtl'],
])('a solid that is split by %s has its volume', async (_, start, keyword) => {
  const faces = CUBE.faces.map((face, at) => `${keyword} side${at % 3}\n${objFaces([face])}`);
  const library = [0, 1, 2].map((at) => `newmtl side${at}\nKd ${at / 2} 0 0\n`).join('');
  const model = await readObj(`mtllib a.mtl\n${start}${objVertices(CUBE)}${faces.join('')}`, {
    'a.mtl': library,
  });
  expect(figuresOf(model)).toEqual(UNIT_CUBE);
});

test('a group that faces inward within another is its cavity', async () => {
  const inner = cube(1, [1, 1, 1]);
  const cavity =
    objVertices(inner) +
    objFaces(
      inner.faces.map((face) => face.toReversed()),
      9,
    );
  expect(figuresOf(await readObj(`g Outside\n${objOf(cube(3))}g Inside\n${cavity}`)).volume).toBe(26);
});

test('reads lines and points, and bare vertices as a cloud', async () => {
  const [{ mesh }] = (await readObj(`${SQUARE}l 1 2/1 3\np 4 1`)).definitions;
  expect([[...mesh.lines], [...mesh.points]]).toEqual([
    [0, 1, 1, 2],
    [3, 0],
  ]);
  expect(cornerColorsOf(await readObj('v 0 0 0 255 0 0\nv 1 0 0 0 0 255'), 'points')).toEqual([
    '1,0,0',
    '0,0,1',
  ]);
});

test('reads vertex colours, with grey where there is none', async () => {
  const model = await readObj('v 0 0 0\nv 1 0 0 1 0 0\nv 0 1 0 0 0.5 1\nf 1 2 3');
  expect(cornerColorsOf(model)).toEqual(['0.6,0.6,0.6', '1,0,0', '0,0.2,1']);
});

test.each([
  ['d 0.25', 0.25],
  ['Tr 0.25', 0.75],
  ['d 1\nTr 1', 1],
  ['d 0', 1],
])('a material with %j has the alpha %d', async (statements, alpha) => {
  const library = `\ufeffNEWMTL Red glass\r\n\tKD 1,0 0.5 0\r\n${statements}`;
  const model = await readObj(`mtllib my parts.mtl\n${SQUARE}usemtl Red glass\nf 1 2 3`, {
    'my parts.mtl': library,
  });
  expect(model.materials[model.definitions[0].mesh.groups[0].material]).toMatchObject({
    name: 'Red glass',
    color: near([1, 0.214, 0, alpha], 3),
    alphaMode: alpha < 1 ? 'blend' : 'opaque',
  });
});

const TEXTURED = `mtllib lib\\a.mtl\n${SQUARE}vt 0 0\nvt 0.5 0\nvt 0.5 1\nusemtl Wood\nf 1/1 2/2 3/3\nf 1/3 3/3 4/1`;

test.each([
  ['.\\maps\\old oak.png', 'lib/maps/old oak.png'],
  ['-s 1 1 1 -bm 0.5 -o 0 0 0 2 oak.png', 'lib/2 oak.png'],
  ['C:\\Users\\Ann\\oak.png', 'lib/oak.png'],
  ['"moved/oak.png"', 'lib/oak.png'],
])('finds the texture %s', async (written, path) => {
  const model = await readObj(TEXTURED, {
    'lib/a.mtl': `newmtl Wood\nKd 0 0 0\nmap_Kd ${written}`,
    [path]: 'image',
  });
  expect(model).toMatchObject({ images: [{ name: path }], warnings: [] });
  expect(model.materials[1]).toMatchObject({
    color: [1, 1, 1, 1],
    textures: { color: { image: 0, transform: [1, 0, 0, 0, -1, 1] } },
  });
  expect(uvsOf(model).map(String)).toEqual(['0,0,0,0', '0,0,0.5,1', '0,1,0,0', '1,0,0.5,0', '1,1,0.5,1']);
});

test('the command serves the library and the textures that it names', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'partscope-obj-'));
  await mkdir(join(folder, 'lib'));
  const files = { 'a.obj': TEXTURED, 'lib/a.mtl': 'newmtl Wood\nmap_Kd .\\oak.png', 'lib/oak.png': 'image' };
  for (const [path, text] of Object.entries(files)) await writeFile(join(folder, path), text);
  const found = await referencedFiles(join(folder, 'a.obj')).finally(() => rm(folder, { recursive: true }));
  // A library is also looked for beside the model, by its bare name.
  expect(found).toEqual(['lib/a.mtl', 'a.mtl', 'lib/oak.png']);
});

test.each([
  [TEXTURED, 'newmtl Wood\nmap_Kd oak.png', /texture is left out. It needs lib\/oak.png/],
  [TEXTURED, 'newmtl Steel', /lack the material “Wood”/],
  [
    `${objOf(CUBE)}cstype bspline\nsurf 0 1 0 1 1 2 3 4\nend`,
    '',
    /free-form curves and surfaces are left out: 1/,
  ],
  [`${objOf(CUBE)}call other.obj`, '', /not OBJ.*"call other.obj"/],
])('warns of what it leaves out (%#)', async (text, library, warning) => {
  expect((await readObj(text, { 'lib/a.mtl': library })).warnings).toEqual([expect.stringMatching(warning)]);
});

test.each([
  ['an index past the end', `${SQUARE}f 1 2 5`, 'damaged', /vertex 5, but has only 4/],
  ['an index before the start', `${SQUARE}f -1 -2 -5`, 'damaged', /line 5 .*names no vertex/],
  ['the index 0', `${SQUARE}f 0 1 2\n`, 'damaged', /line 5 .*names no vertex/],
  ['NaN', 'v 0 0 0\nv 1 nan 0\nv 0 1 0\nf 1 2 3', 'damaged', /not a number/],
  ['a vertex at 1e30', 'v 0 0 0\nv 1e30 0 0\nv 0 1 0\nf 1 2 3', 'damaged', /absurdly large/],
  ['a file that is cut short', `${SQUARE}v 1 2`, 'damaged', /cut short/],
  ['only surfaces', `${SQUARE}surf 0 1 0 1 1 2 3 4`, 'unsupported', /only free-form/],
  ['a compiler’s object file', '\x64\x86\x03\x00.text\x00\x00', 'unknown-format', /no vertices/],
])('refuses %s', async (_, text, code, cause) => {
  await expect(readObj(text)).rejects.toMatchObject(refusal(code, cause));
});
