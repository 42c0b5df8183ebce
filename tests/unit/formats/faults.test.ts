// One case of each kind of fault that fuzzing has found.
import { gzipSync, zipSync } from 'fflate';
import { withinSeconds } from '../../../src/cli/within-seconds';
import { loadWasm } from '../../../src/cli/local-files';
import { readContent } from '../../../src/formats/read-content';
import { outOfTime } from '../../../src/formats/time-limit';
import { describeEntity } from '../../../src/model/drawing/entity-info';
import { block, record } from '../../support/dxf';
import { read as readDxf } from '../../support/dxf-reading';
import { box, Gltf, quad } from '../../support/gltf';
import { ifcOf, openIfc, propertiesOf, turnedRing } from '../../support/ifc';
import { igesSheet } from '../../support/iges';
import { cube, meshXml, modelXml, readerOf, refusal, threeMf } from '../../support/meshes';
import { idOf, read } from '../../support/models';
import { boredPlate, plate, stepOf } from '../../support/step';

function glb(spoil) {
  const gltf = new Gltf();
  gltf.node({ name: 'Block', shape: box() });
  return spoil(gltf.json, gltf) ?? gltf.glb();
}

const PLATE = Buffer.from(boredPlate());
const STRETCHED = '<item objectid="1" transform="1e200 0 0 0 1e200 0 0 0 1 0 0 0"/>';

test.each([
  [
    'a list that is a number',
    'glb',
    glb((json) => void (json.nodes[0].children = 1)),
    /“nodes.0.children” is not what/,
  ],
  ['a null accessor', 'glb', glb((json) => void json.accessors.push(null)), /“accessors.2” is not what/],
  ['a negative count', 'glb', glb((json) => void (json.accessors[0].count = -1)), /accessor 0 has a count/],
  [
    'a view past its buffer',
    'glb',
    glb((json) => void (json.bufferViews[0].byteOffset = 1e6)),
    /buffer views does not lie/,
  ],
  ['a chunk past its end', 'glb', glb((_, gltf) => gltf.glb().fill(9, 13, 14)), /its chunks are not/],
  [
    'broken base64',
    'gltf',
    glb((_, gltf) => gltf.text('data:application/octet-stream;base64,*')),
    /not valid base64/,
  ],
  [
    'a corrupt zip',
    'stpZ',
    zipSync({ 'a.step': PLATE }).fill(255, 36, 46),
    /zip archive is cut short or corrupt\.$/,
  ],
  ['a corrupt gzip', 'stpZ', gzipSync(PLATE).fill(255, 10, 20), /gzip archive is cut short or corrupt\.$/],
  ['a unit of no size', 'step', boredPlate('Plate', 'inch').replace('25.4', '0.'), /units has no real size/],
  [
    'an absurd placement',
    '3mf',
    threeMf(modelXml(`<object id="1">${meshXml(cube())}</object>`, STRETCHED)),
    /placement that is absurdly large/,
  ],
])('%s is refused in plain words', async (_, extension, bytes, cause) => {
  await expect(readerOf(extension)(bytes)).rejects.toMatchObject(refusal('damaged', cause));
});

test('a finish or a texture coordinate that is no number does not cost the model', async () => {
  const gltf = new Gltf();
  const material = gltf.material({ color: ['red', 0, 0], texture: Buffer.alloc(4), emissiveFactor: [1] });
  gltf.node({ shape: { ...quad(), uvs: Array(8).fill(NaN), material } });
  const { materials, definitions } = await read(gltf.glb());
  expect(materials[0]).toMatchObject({ color: [1, 0, 0, 1], emissive: [1, 0, 0] });
  expect([...definitions[0].mesh.paint.subarray(0, 2)]).toEqual([0, 0]);
});

test('a face whose edge is no curve is not given to another mesher', async () => {
  const { warnings } = await readerOf('step')(boredPlate().replace('CIRCLE', 'VERTEX_POINT'));
  expect(warnings).toEqual([expect.stringMatching(/entity #\d+ is not a curve/)]);
});

test('a group of properties that holds itself many times is opened once', async () => {
  const text = ifcOf((ifc) => {
    const slab = ifc.product('IFCSLAB', 'Slab', { items: [ifc.box([1, 1, 1])] });
    const value = ifc.add`IFCPROPERTYSINGLEVALUE('Fire',$,IFCLABEL('A'),$)`;
    const group = ifc.add`IFCCOMPLEXPROPERTY('Group',$,'',(${value}${`,#${ifc.records.length + 1}`.repeat(500)}))`;
    ifc.relate('DEFINESBYPROPERTIES', [slab], ifc.root('IFCPROPERTYSET', 'Set', `(${group})`));
  });
  const model = await openIfc(text);
  expect(
    Object.keys(propertiesOf(model, idOf(model, 'Slab'))).filter((name) => name.startsWith('Set')),
  ).toEqual(['Set.Group.Fire']);
});

test('what is too large to measure is left out of a drawing, and counted', () => {
  const { warnings, records } = readDxf({
    blocks: [block('B', [record('CIRCLE', { 40: 1 })])],
    entities: [record('INSERT', { 2: 'B', 41: 1e200, 42: 1e200 })],
    layouts: { Sheet: [record('VIEWPORT', { 12: [1e308, 0], 40: 80, 41: 80, 45: 1, 69: 2 })] },
  });
  expect(records.boxes.every(Number.isFinite)).toBe(true);
  expect(warnings[0]).toMatch(/1 CIRCLE with numbers out of range, 1 VIEWPORT with numbers out of range/);
});

test('a tilted arc that is finer than its coordinates can be measured', () => {
  const drawing = readDxf({
    entities: [record('ARC', { 10: [1, 1], 40: 1e-160, 51: 200, 210: [0, 0.6, 0.8] })],
  });
  expect(describeEntity(drawing, 0)).toMatchObject({ type: 'ARC' });
});

test('a linetype with an absurd dash is drawn solid', () => {
  const tables = [record('LTYPE', { 2: 'D', 49: [1e308, -1] })];
  expect(readDxf({ tables, entities: [record('CIRCLE', { 6: 'D', 40: 1 })] }).styles[0].dashes).toEqual([]);
});

test('a colour that lacks a channel is passed over', async () => {
  const text = stepOf((step) => {
    const { solid } = plate(step, [1, 1, 1]);
    step.paint(solid, [1, 0, 0]);
    step.product('Plate', [solid]);
  }).replace(/COLOUR_RGB.*\)/, "COLOUR_RGB('',1.)");
  expect((await readerOf('step')(text)).materials.flatMap(({ color }) => color)).not.toContainEqual(NaN);
});

describe('work that never returns', () => {
  test('is stopped by the command', () => {
    expect(withinSeconds(20, () => 7)).toBe(7);
    expect(() =>
      withinSeconds(0.01, () => {
        for (;;);
      }),
    ).toThrow(outOfTime(0.01));
  });

  test.each([
    ['model.igs', igesSheet()],
    ['model.ifc', ifcOf((ifc) => ifc.product('IFCWALL', 'Ring', { items: [turnedRing(ifc)] }))],
  ])('in the mesher of %s ends the read', async (fileName, text) => {
    const expire = (seconds) => {
      throw outOfTime(seconds);
    };
    const reading = readContent(Buffer.from(text), {
      fileName,
      loadWasm,
      withinSeconds: expire,
      progress: () => {},
    });
    await expect(reading).rejects.toMatchObject(refusal('too-large', /not meshed within 20 seconds/));
  });
});
