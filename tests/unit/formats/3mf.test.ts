import { merging } from '../../../src/model/files/merge';
import { atOnce } from '../../../src/model/steps';
import { parseProperties } from '../../../src/model/properties';
import { totalsOf } from '../../../src/model/facts/totals';
import {
  cornerColorsOf,
  cube,
  figuresOf,
  meshXml,
  modelXml,
  readerOf,
  refusal,
  threeMf,
  UNIT_CUBE,
  uvsOf,
} from '../../support/meshes';
import { read } from '../../support/models';
import { seededRandom } from '../../support/random';
import { boredPlate } from '../../support/step';

const readPackage = readerOf('3mf');
const read3mf = (root, others) => readPackage(threeMf(root, others));
const BLOCK = `<object id="1" name="Block">${meshXml(cube())}</object>`;
const holding = (id, ...components) =>
  `<object id="${id}"><components>${components.map((each) => `<component ${each}/>`).join('')}</components></object>`;

test.each([
  ['', 'millimetre', 1],
  ['unit="micron"', 'micrometre', 0.001],
  ['unit="centimeter"', 'centimetre', 10],
  ['unit="foot"', 'foot', 304.8],
  ['unit="meter"', 'metre', 1000],
])('with %j, its unit is the %s', async (attribute, sourceUnit, size) => {
  const model = await read3mf(modelXml(BLOCK, undefined, attribute));
  expect(model).toMatchObject({ sourceUnit, upAxis: 'z', warnings: [] });
  expect(figuresOf(model).max).toEqual([size, size, size]);
});

test('in inches, it has its true size beside a STEP file in millimetres', async () => {
  const plate = await read(boredPlate(), {}, 'plate.step');
  const both = atOnce(merging([plate, await read3mf(modelXml(BLOCK, undefined, 'unit="inch"'))]));
  expect(figuresOf(both).max).toEqual([40, 25.4, 25.4]);
});

test('components are instances, placed through every transform above them', async () => {
  const pair = holding(2, 'objectid="1"', 'objectid="1" transform="-2 0 0 0 1 0 0 0 1 5 0 0"');
  const model = await read3mf(
    modelXml(BLOCK + pair, '<item objectid="2" transform="0 1 0 -1 0 0 0 0 1 8e9 0 0"/>'),
  );
  expect(model.parts.name).toEqual(['model.3mf', 'Object 2', 'Block', 'Block']);
  expect(model.definitions).toHaveLength(1);
  expect(figuresOf(model, [3])).toMatchObject({ volume: 2, min: [8e9 - 1, 3, 0], max: [8e9, 5, 1] });
});

test('components may be in a second model part, whose ids are its own', async () => {
  const root = modelXml(
    holding(1, 'objectid="1" q:path="/3D/Objects/my%20block.model"'),
    undefined,
    'requiredextensions="q"',
  );
  const model = await read3mf(root, { '3D/Objects/My Block.model': modelXml(BLOCK, '') });
  expect([figuresOf(model), model.parts.name]).toEqual([UNIT_CUBE, ['model.3mf', 'Block']]);
});

test('reads the metadata of the file, of an object and of an item', async () => {
  const object = BLOCK.replace(
    '">',
    '" partnumber="B-7"><metadatagroup><metadata name="Finish">Matt</metadata></metadatagroup>',
  );
  const item =
    '<item objectid="1"><metadatagroup><metadata name="Plate"><![CDATA[<2&amp;>]]></metadata></metadatagroup></item>';
  const { parts } = await read3mf(
    modelXml(object, item, '', '<metadata name="Title">Nuts &amp; b&#246;lts</metadata>'),
  );
  expect(parts.properties.map((text) => Object.fromEntries(parseProperties(text)))).toEqual([
    { Unit: 'millimetre', Title: 'Nuts & bölts' },
    { 'Part number': 'B-7', Finish: 'Matt', Plate: '<2&amp;>' },
  ]);
});

const named = (name) => `<metadata key="name" value="${name}"/>`;

test.each([
  [
    'Metadata/model_settings.config',
    `<object id="3">${named('Hinge')}<part id="1">${named('Leaf')}</part><part id="2" subtype="negative_part">${named('Hole')}</part></object><plate>${named('Plate')}</plate>`,
    ['Hinge', 'Leaf', 'Hole'],
  ],
  [
    'Metadata/Slic3r_PE_model.config',
    `<object id="3">${named('Hinge')}<volume>${named('Leaf')}</volume></object>`,
    ['Hinge', 'Object 1', 'Object 2'],
  ],
])('takes names from %s', async (path, settings, names) => {
  const meshes = [1, 2].map((id) => `<object id="${id}">${meshXml(cube())}</object>`).join('');
  const root = modelXml(meshes + holding(3, 'objectid="1"', 'objectid="2"'), '<item objectid="3"/>');
  expect((await read3mf(root, { [path]: `<config>${settings}</config>` })).parts.name.slice(1)).toEqual(
    names,
  );
});

const GROUPS = `<basematerials id="5"><base name="PLA" displaycolor="#FF0000"/><base name="Clear" displaycolor="#0000ff80"/></basematerials>
  <m:colorgroup id="6"><m:color color="#00FF00"/><m:color color="#FFFFFF"/></m:colorgroup>
  <m:compositematerials id="7" matid="5" matindices="0 1"><m:composite values="0.5 0.5"/></m:compositematerials>
  <m:multiproperties id="8" pids="6"><m:multi pindices="1"/></m:multiproperties>`;
const TRIANGLE = { vertices: cube().vertices, faces: [[0, 1, 2]] };
const painted = (attributes, groups = GROUPS) =>
  modelXml(`${groups}<object id="1" pid="5" pindex="0">${meshXml(TRIANGLE, () => attributes)}</object>`);

test.each([
  ['', ['1,0,0', '1,0,0', '1,0,0']],
  ['p1="1"', ['0,0,1', '0,0,1', '0,0,1']],
  ['pid="6" p1="0" p2="1" p3="0"', ['0,1,0', '1,1,1', '0,1,0']],
  ['pid="7" p1="0"', ['0.2,0,0.2', '0.2,0,0.2', '0.2,0,0.2']],
  ['pid="8" p1="0"', ['1,1,1', '1,1,1', '1,1,1']],
])('a triangle with %j has the colours %j', async (attributes, colors) => {
  expect(cornerColorsOf(await read3mf(painted(attributes)))).toEqual(colors);
});

test('a mesh takes the colour of the object that holds it, and is still one distinct part', async () => {
  const holders = [0, 1, 0].map((index, at) =>
    holding(at + 2, 'objectid="1"').replace('>', ` pid="6" pindex="${index}">`),
  );
  const model = await read3mf(
    modelXml(GROUPS + BLOCK + holders.join(''), [2, 3, 4].map((id) => `<item objectid="${id}"/>`).join('')),
  );
  const colors = [...model.parts.definition.subarray(1)].map(
    (definition) => cornerColorsOf(model, 'triangles', definition)[0],
  );
  expect([colors, model.definitions.length, totalsOf(model).definitions]).toEqual([
    ['0,1,0', '1,1,1', '0,1,0'],
    2,
    1,
  ]);
});

test('a base material has its name and its transparency', async () => {
  const { materials, definitions } = await read3mf(painted('p1="1"'));
  expect(materials[definitions[0].mesh.groups[0].material]).toMatchObject({
    name: 'Clear',
    alphaMode: 'blend',
    color: [0, 0, 1, 128 / 255],
  });
});

const TEXTURED = painted(
  'pid="9" p1="0" p2="1" p3="2"',
  `${GROUPS}<m:texture2d id="4" path="/3D/a.png" tilestyleu="mirror"/><m:texture2dgroup id="9" texid="4">
  <m:tex2coord u="0" v="0"/><m:tex2coord u="0.5" v="0"/><m:tex2coord u="0.5" v="1"/></m:texture2dgroup>`,
);

test('reads a texture', async () => {
  const model = await read3mf(TEXTURED, { '3D/a.png': 'image' });
  expect(model.materials[model.definitions[0].mesh.groups[0].material].textures.color).toMatchObject({
    image: 0,
    wrap: ['mirror', 'repeat'],
  });
  expect(uvsOf(model).map(String)).toEqual(['0,0,0,0', '1,0,0.5,0', '1,1,0.5,1']);
});

const LATTICE = BLOCK.replace('</mesh>', '<b:beamlattice><b:beams/></b:beamlattice></mesh>');

test.each([
  [TEXTURED, /texture is left out. It needs \/3D\/a.png/],
  [painted('pid="6" p1="2"'), /colour that it does not define/],
  [painted('pid="8" p1="0"', GROUPS.replace('pids="6"', 'pids="8"')), /colour that it does not define/],
  [modelXml(BLOCK, ''), /build is empty/],
  [modelXml(LATTICE), /“Block” is incomplete, since Partscope does not read beam lattices/],
])('warns of what it cannot show as meant (%#)', async (root, warning) => {
  const model = await read3mf(root);
  expect(model.warnings).toEqual([expect.stringMatching(warning)]);
  expect(totalsOf(model).occurrences).toBe(1);
});

const chain = (length, copies) =>
  modelXml(
    BLOCK +
      Array.from({ length }, (_, at) => holding(at + 2, ...Array(copies).fill(`objectid="${at + 1}"`))).join(
        '',
      ),
    `<item objectid="${length + 1}"/>`,
  );

function seededBytes(length) {
  const { next } = seededRandom(1);
  return new Uint8Array(length).map(() => next() * 256);
}

/** An archive whose root model claims to unpack to that many bytes. */
function claiming(size, root = seededBytes(2e6)) {
  const bytes = Buffer.from(threeMf(root));
  bytes.writeUInt32LE(size, bytes.lastIndexOf('PK\x01\x02') + 24);
  return bytes;
}

test.each([
  [
    'a required extension',
    threeMf(modelXml(LATTICE, undefined, 'requiredextensions="q b"')),
    'unsupported',
    /requires the beamlattice extension/,
  ],
  [
    'a cycle',
    threeMf(modelXml(holding(1, 'objectid="2"') + holding(2, 'objectid="1"'))),
    'damaged',
    /object 1 contains itself/,
  ],
  ['a component bomb', threeMf(chain(40, 10)), 'too-large', /2,000,000 parts/],
  ['endless nesting', threeMf(chain(5000, 1)), 'too-large', /levels of nesting/],
  ['a zip bomb', claiming(1e9), 'too-large', /bytes unpacked from each byte/],
  ['a huge archive', claiming(2e9), 'too-large', /unpacked bytes/],
  ['a size that is too small', claiming(500, modelXml(BLOCK)), 'damaged', /not well-formed|corrupt/],
  ['an archive that is cut short', threeMf(modelXml(BLOCK)).subarray(0, 300), 'damaged', /cut short/],
  ['XML that is cut short', threeMf(modelXml(BLOCK).slice(0, -200)), 'damaged', /not well-formed/],
  [
    'a missing object',
    threeMf(modelXml(BLOCK, '<item objectid="2"/>')),
    'damaged',
    /object 2, which .* does not define/,
  ],
  [
    'a missing part',
    threeMf(modelXml('', '<item objectid="1" q:path="/a.model"/>')),
    'damaged',
    /needs \/a.model/,
  ],
  [
    'an index past the end',
    threeMf(modelXml(BLOCK.replace('v1="3"', 'v1="8"'))),
    'damaged',
    /refers to vertex 8/,
  ],
  ['NaN', threeMf(modelXml(BLOCK.replace('x="1"', 'x="NaN"'))), 'damaged', /not a number/],
  [
    'a short transform',
    threeMf(modelXml(BLOCK, '<item objectid="1" transform="1 0 0"/>')),
    'damaged',
    /twelve numbers/,
  ],
  ['an unknown unit', threeMf(modelXml(BLOCK, undefined, 'unit="ell"')), 'damaged', /“ell”/],
  ['something else', 'plain text', 'unknown-format', /not a zip archive/],
])('refuses %s', async (_, bytes, code, cause) => {
  await expect(readPackage(bytes)).rejects.toMatchObject(refusal(code, cause));
});
