import Papa from 'papaparse';
import { merging } from '../../../src/model/files/merge';
import { atOnce } from '../../../src/model/steps';
import { meshesUnder } from '../../../src/model/tree';
import { bomCsv } from '../../../src/review/bom/csv';
import { copiesAmong } from '../../../src/review/bom/table';
import { sheetRequest } from '../../../src/review/sheet/sheet-request';
import { expectClose, massOf, rowsOf, tableOf } from '../../support/bom';
import { box, glbOf, Gltf, quad } from '../../support/gltf';
import { ifcOf, openIfc } from '../../support/ifc';
import { idOf, read } from '../../support/models';
import { seededRandom } from '../../support/random';
import { plate, referTo, stepOf } from '../../support/step';

const brief = (rows, ...fields) => rows.map((row) => fields.map((field) => row[field]));

/** Two axles of two wheels each, a third with one, and a frame. */
function cart() {
  const gltf = new Gltf();
  const material = gltf.material({ name: 'Rubber', extras: { density: 1200 } });
  const mesh = gltf.mesh({ ...box([1, 1, 0.5]), material }, { name: 'Wheel', extras: { partNumber: 'W-1' } });
  const axles = [2, 2, 1].map((wheels, at) =>
    gltf.node({
      name: `Axle:${at + 1}`,
      children: Array.from({ length: wheels }, (_, side) => gltf.node({ name: `Wheel:${side + 1}`, mesh })),
    }),
  );
  gltf.node({ name: 'Cart', children: [...axles, gltf.node({ name: 'Frame', shape: box([4, 2, 1]) })] });
  return read(gltf.glb());
}

test('the flat list counts the copies of each item, and gives the figures of one', async () => {
  expect(rowsOf(await cart())).toMatchObject([
    {
      name: 'Wheel',
      partNumber: 'W-1',
      material: 'Rubber',
      quantity: 5,
      volume: 0.5,
      mass: 600,
      totalMass: 3000,
      note: '',
    },
    { name: 'Frame', quantity: 1, volume: 8, mass: null, totalMass: null, note: 'No density is known.' },
  ]);
});

test('the indented list joins like assemblies, counts per parent, and says what a sum leaves out', async () => {
  const rows = rowsOf(await cart(), {}, { indented: true });
  expect(brief(rows, 'number', 'name', 'quantity', 'totalQuantity', 'mass', 'withoutMass')).toEqual([
    ['1', 'Cart', 1, 1, 3000, 1],
    ['1.1', 'Axle', 2, 2, 1200, 0],
    ['1.1.1', 'Wheel', 2, 4, 600, 0],
    ['1.2', 'Axle:3', 1, 1, 600, 0],
    ['1.2.1', 'Wheel', 1, 1, 600, 0],
    ['1.3', 'Frame', 1, 1, null, 1],
  ]);
  expect(rows[0].note).toBe('Leaves out 1 part of unknown density.');
});

test('sorting keeps contents under their assembly, and the unknown last', async () => {
  const model = await cart();
  const numbers = (options) =>
    rowsOf(model, {}, { indented: true, ...options })
      .map(({ number }) => number)
      .join(' ');
  expect(numbers({ sortBy: 'mass' })).toBe('1 1.2 1.2.1 1.1 1.1.1 1.3');
  expect(numbers({ sortBy: 'mass', descending: true })).toBe('1 1.1 1.1.1 1.2 1.2.1 1.3');
  expect(numbers({ sortBy: 'name', descending: true })).toBe('1 1.3 1.2 1.2.1 1.1 1.1.1');
  expect(() => numbers({ sortBy: 'colour' })).toThrow('sorted by one of');
});

test('a selection counts each copy once, however it overlaps', async () => {
  const model = await cart();
  const { lines } = tableOf(model);
  const axle = idOf(model, 'Axle:2');
  expect([...atOnce(copiesAmong(lines, model, [axle + 1, axle, axle + 2]))]).toEqual([2, 0]);
  expect([...atOnce(copiesAmong(lines, model, [axle, 0]))]).toEqual([5, 1]);
});

test('a copy at another scale, of the other hand or with another part number is another item, on the sheet too', async () => {
  const [gltf, random] = [new Gltf(), seededRandom(4)];
  const mesh = gltf.mesh(box([1, 2, 3]), { name: 'Clip' });
  // prettier-ignore
  for (const scale of [[1, 1, 1], [2, 2, 2], [-1, 1, 1], [2, 1, 1], [1, 2, 1], [1, -1, 1], [-1, -1, 1], [2, 2, 2.000001]])
    gltf.node({ mesh, scale, rotation: [...random.vector(1), 1].map(Math.fround) });
  gltf.node({ mesh, extras: { partNumber: 'C-2' } });
  const model = await read(gltf.glb());
  const rows = rowsOf(model);
  expect(brief(rows, 'key', 'quantity', 'mirrored')).toEqual([
    ['Clip #1', 2, false],
    ['Clip #2', 2, false],
    ['Clip #3', 2, true],
    ['Clip #4', 1, false],
    ['Clip #5', 1, false],
    ['Clip #6', 1, false],
  ]);
  expectClose(
    rows.map(({ volume }) => volume),
    [6, 48, 6, 12, 12, 6],
  );
  const sheet = sheetRequest(model, meshesUnder(model, [0]), {});
  expect(brief(sheet.rows, 'name', 'parts')).toEqual(brief(rows, 'name', 'parts'));
});

test.each([
  [['Bolt <1>', 'Bolt <2>'], 'Bolt'],
  [['Rafter-9', 'Rafter-10'], 'Rafter'],
  [['Shim 0.125'], 'Shim 0.125'],
  [['Left', 'Right'], 'Left, Right'],
  [['a', 'b', 'c', 'd'], 'a, b, c, …'],
])('copies named %j are listed as “%s”', async (names, name) => {
  const gltf = new Gltf();
  const mesh = gltf.mesh(box());
  for (const name of names) gltf.node({ name, mesh });
  expect(rowsOf(await read(gltf.glb()))).toMatchObject([{ name, quantity: names.length }]);
});

test('IFC elements are one item if they have one shape, class, type and name, and openings are none', async () => {
  const text = ifcOf((ifc) => {
    const add = (type, name, length) => ifc.product(type, name, { items: [ifc.box([length, 1, 1])] });
    const beams = [add('IFCBEAM', 'HEA:101', 2), add('IFCBEAM', 'HEA:102', 2), add('IFCBEAM', 'HEA:103', 3)];
    ifc.relate('DEFINESBYTYPE', beams, ifc.root('IFCBEAMTYPE', 'HEA', '$,$,$,$,$,.BEAM.'));
    for (const name of ['Post 1', 'Post 2', 'Strut']) add('IFCCOLUMN', name, 2);
    ifc.opening(add('IFCWALL', 'Wall', 5), [ifc.box([1, 1, 1], { at: [1, 0, 0] })]);
  });
  expect(brief(rowsOf(await openIfc(text)), 'name', 'type', 'quantity', 'volume')).toEqual([
    ['HEA', 'HEA', 2, 2],
    ['HEA', 'HEA', 1, 3],
    ['Post', 'IfcColumn', 2, 2],
    ['Strut', 'IfcColumn', 1, 2],
    ['Wall', 'IfcWall', 1, expect.closeTo(4, 6)],
  ]);
});

test('a part whose file is missing, and one that is no solid, are listed with no volume and the reason', async () => {
  const text = stepOf((step) => {
    const [top, lost] = [step.product('Top'), referTo(step, step.product('Motor'), 'motor.step')];
    for (const child of [lost, lost, step.product('Base', [plate(step, [1, 1, 1]).solid])])
      step.place(top, child);
  });
  const model = atOnce(
    merging([await read(text, {}, 'top.step'), await read(glbOf({ name: 'Label', shape: quad() }))]),
  );
  expect(brief(rowsOf(model, { rest: 1000 }), 'name', 'quantity', 'mass', 'note')).toEqual([
    ['Motor', 2, null, 'It is incomplete.'],
    ['Base', 1, expect.closeTo(1e-6, 12), ''],
    ['Label', 1, null, expect.stringContaining('not closed')],
  ]);
  expect(massOf(model, { rest: 1000 })).toMatchObject({ parts: 4, withoutVolume: 3 });
  const files = rowsOf(model, {}, { indented: true }).filter(({ level }) => level === 0);
  expect(brief(files, 'name', 'withoutVolume')).toEqual([
    ['top.step', 2],
    ['model.glb', 1],
  ]);
});

test('a surface that is written once for each side has no volume', async () => {
  const positions = [0.1, 0.2, 0.3, 1.7, 0.3, 0.9, 1.3, 1.1, 0.2, 0.2, 1.9, 0.7];
  const shape = { positions, indices: [0, 1, 2, 0, 2, 3, 2, 1, 0, 3, 2, 0] };
  expect(rowsOf(await read(glbOf({ shape })), { rest: 1 })).toMatchObject([{ volume: null, mass: null }]);
});

describe('CSV', () => {
  const csvOf = async (names, options) =>
    atOnce(
      bomCsv(
        tableOf(await read(glbOf(...names.map((name) => ({ name, shape: box([1, 1, 0.5]) }))))),
        options,
      ),
    );

  test('keeps names as text, and leaves an unknown mass empty', async () => {
    const text = await csvOf(['=SUM(A1)', '-2+3\nx', '@a', 'Pipe 2", bent']);
    const { data } = Papa.parse(text, { header: true, skipEmptyLines: true });
    expect(data.map(({ name }) => name)).toEqual(["'=SUM(A1)", "'-2+3\nx", "'@a", 'Pipe 2", bent']);
    expect(data[0]).toMatchObject({ quantity: '1', volume: '0.5', volumeUnit: 'm3', mass: '' });
    expect(text).toMatch(/^number,.*\r\n/);
  });

  test('can be in the page’s unit, which its headings then name', async () => {
    const [row] = Papa.parse(await csvOf(['Slab'], { unit: 'in' }), { header: true }).data;
    expect(Number(row['volume (in3)'])).toBeCloseTo(0.5 / 0.0254 ** 3, 5);
    expect(row).toMatchObject({ 'totalMass (lb)': '', 'density (kg/m3)': '' });
    expect(row).not.toHaveProperty('volumeUnit');
    await expect(csvOf(['Slab'], { unit: 'yd' })).rejects.toThrow('A unit is one of');
  });

  test('tells a spreadsheet its encoding, and can have decimal commas', async () => {
    expect(await csvOf(['Größe'], { decimalComma: true })).toMatch(/^\ufeffnumber;.*\r\n1;0;Größe;1;.*;0,5;/);
  });
});
