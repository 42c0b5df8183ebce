import { encloses, rectAt, unite } from '../../../src/geometry/flat/rect';
import { RECORD } from '../../../src/model/drawing/drawing';
import { boxOfRecords, shownStyles } from '../../../src/model/drawing/extents';
import { hitsAt } from '../../../src/model/drawing/hit-test';
import { layoutView } from '../../../src/model/drawing/layout-view';
import { stringAt } from '../../../src/model/drawing/packed-strings';
import { runOf } from '../../../src/model/drawing/text-metrics';
import { childrenOf, instancesOf } from '../../../src/model/tree';
import { formatScale } from '../../../src/model/units';
import { fitRows } from '../../../src/review/sheet/parts-list';
import { capacityOf, planSheet } from '../../../src/review/sheet/sheet-plan';
import { box, glbOf, Gltf, quad } from '../../support/gltf';
import { idOf, near, read } from '../../support/models';
import { entitiesOf, requestFor, sheetOf } from '../../support/sheets';
import { plate, stepOf } from '../../support/step';

const boxOf = (sheet, range) => boxOfRecords(sheet, range, shownStyles(sheet));
const stringsIn = (packed) => Array.from(packed.ends, (_, at) => stringAt(packed, at));
const dimensionsOf = (sheet) =>
  entitiesOf(sheet, 'DIMENSION').map(({ Width, Height, Depth }) => Width ?? Height ?? Depth);

/** The box of the lines in each view: of all parts, or of one. */
function viewsOf(sheet, part) {
  const outlines = entitiesOf(sheet, 'OUTLINE').filter(
    ({ parts }) => part === undefined || parts[0] === part,
  );
  return ['Front', 'Top', 'Right'].map((view) =>
    outlines
      .filter(({ View }) => View === view)
      .map((each) => boxOf(sheet, each))
      .reduce(unite),
  );
}

function assembly() {
  const gltf = new Gltf();
  gltf.node({ name: 'Base', shape: box([0.4, 0.1, 0.2]), extras: { partNumber: 'B-100' } });
  const mesh = gltf.mesh([box([0.02, 0.02, 0.02]), box([0.01, 0.04, 0.01])]);
  for (const at of [1, 2, 3]) gltf.node({ name: `Pin:${at}`, mesh, translation: [at / 20, 0.07, 0] });
  return read(gltf.glb());
}

test.each([
  ['mm', 'millimetre', 1],
  ['in', 'inch', 1 / 25.4],
  ['m', 'metre', 0.001],
])(
  'the views are full size in %s and aligned, on A3 at a standard scale',
  async (unit, name, perMillimetre) => {
    const sheet = sheetOf(await read(glbOf({ shape: box([0.508, 0.254, 0.127]) })), { unit });
    const inMillimetres = (values) => values.map((value) => value / perMillimetre);
    const [front, top, right] = viewsOf(sheet).map(inMillimetres);
    expect([front[2] - front[0], front[3] - front[1], top[3] - top[1], right[2] - right[0]]).toEqual(
      near([508, 254, 127, 127], 3),
    );
    expect([top[0], top[2], right[1], right[3]]).toEqual(near([front[0], front[2], front[1], front[3]]));
    expect(Math.min(top[1] - front[3], right[0] - front[2])).toBeGreaterThan(0);
    expect(inMillimetres(dimensionsOf(sheet))).toEqual(near([254, 508, 127]));
    expect(inMillimetres(sheet.layouts[0].paper)).toEqual(near([0, 0, 420 * 2.5, 297 * 2.5]));
    expect(sheet.plotScale * perMillimetre).toBeCloseTo(1 / 2.5, 9);
    expect(sheet.unit).toBe(name);
    expect(entitiesOf(sheet, 'TITLE_BLOCK')).toMatchObject([
      { Title: 'Sheet', Scale: '1:2.5', Unit: unit, Size: 'A3', Parts: '1', Date: '2030-05-06' },
    ]);
  },
);

test.each([
  [
    'glTF',
    () =>
      read(
        glbOf(
          { shape: box([0.1, 0.1, 0.1]) },
          { name: 'Tag', shape: box([0.01, 0.01, 0.01], [0.06, 0.06, 0.06]) },
        ),
      ),
  ],
  [
    'STEP',
    () =>
      read(
        stepOf((step) => {
          const both = step.product('Both');
          step.place(both, step.product('Cube', [plate(step, [100, 100, 100]).solid]));
          step.place(both, step.product('Tag', [plate(step, [10, 10, 10]).solid]), { at: [105, -15, 105] });
        }),
        {},
        'model.step',
      ),
  ],
])('in third angle, what is in front is drawn next to the front view (%s)', async (_, open) => {
  const model = await open();
  const sheet = sheetOf(model);
  const [[front, top, right], tag] = [viewsOf(sheet), viewsOf(sheet, idOf(model, 'Tag'))];
  expect([tag[0][2], tag[0][3], tag[1][2], tag[1][1], tag[2][0], tag[2][3]]).toEqual(
    near([front[2], front[3], top[2], top[1], right[0], right[3]]),
  );
});

test('a round bar measures its true diameter, however its facets are turned', async () => {
  const text = stepOf((step) => {
    const { add } = step;
    const rims = [0, 50].map((z) => {
      const vertex = add`VERTEX_POINT('',${step.point([10, 0, z])})`;
      return add`EDGE_CURVE('',${vertex},${vertex},${add`CIRCLE('',${step.frame({ at: [0, 0, z] })},10.)`},.T.)`;
    });
    const bound = (rim, forward) =>
      add`FACE_BOUND('',${add`EDGE_LOOP('',(${add`ORIENTED_EDGE('',*,*,${rim},${forward})`}))`},.T.)`;
    const side = add`ADVANCED_FACE('',${[bound(rims[0], true), bound(rims[1], false)]},${add`CYLINDRICAL_SURFACE('',${step.frame()},10.)`},.T.)`;
    const bar = step.product('Bar', [add`SHELL_BASED_SURFACE_MODEL('',(${add`OPEN_SHELL('',(${side}))`}))`]);
    step.place(step.product('Turned'), bar, { towardX: [Math.cos(0.1), Math.sin(0.1), 0] });
  });
  const model = await read(text, {}, 'model.step');
  expect(requestFor(model).scene.bounds.max[0]).toBeLessThan(0.00999);
  expect(dimensionsOf(sheetOf(model))).toEqual([50, 20, 20]);
});

test('a row counts all instances of a part, and a click anywhere in it finds them', async () => {
  const model = await assembly();
  const sheet = sheetOf(model);
  const rows = entitiesOf(sheet, 'ROW');
  expect(rows).toMatchObject([
    { Item: '1', Qty: '1', Name: 'Base', 'Part number': 'B-100', parts: [idOf(model, 'Base')] },
    { Item: '2', Qty: '3', Name: 'Pin', parts: instancesOf(model, idOf(model, 'Pin:1')) },
  ]);
  const [left, bottom, right, top] = boxOf(sheet, rows[1]);
  const [hit] = hitsAt(layoutView(sheet, 0), [left + (right - left) * 0.6, (bottom + top) / 2], 0.01);
  expect(hit.entity).toBe(rows[1].entity);
});

test('a line is linked to the part that a person would name, and only chosen parts are drawn', async () => {
  const model = await assembly();
  const pin = idOf(model, 'Pin:2');
  const sheet = sheetOf(model, { ids: [pin] });
  expect(sheet.links.map(({ parts }) => parts)).toEqual([[pin], [pin], [pin], [pin]]);
  expect(dimensionsOf(sheet)).toEqual([40, 20, 20]);
  const { scene } = requestFor(model);
  expect(
    scene.shapes.map(({ positions }) =>
      model.definitions.findIndex(({ mesh }) => mesh.positions === positions),
    ),
  ).toEqual([...model.definitions.keys()]);
});

test('every entity and string has a handle of its own, and every string can be found', async () => {
  const { entities, labels, runs } = sheetOf(await assembly());
  const handles = [...stringsIn(entities.handle), ...stringsIn(labels.handle)];
  expect(new Set(handles).size).toBe(handles.length);
  expect(handles.join('')).toMatch(/^[\dA-F]+$/);
  expect(stringsIn(labels.text)).toEqual(stringsIn(runs.text));
});

test('a long name is cut short to fit its cell, and stays whole for search', async () => {
  const name = `Start ${'of a very long name '.repeat(12)}end`;
  const sheet = sheetOf(await read(glbOf({ name, shape: box() })));
  const [row] = entitiesOf(sheet, 'ROW');
  expect(runOf(sheet, row.endRecord - 1).text).toMatch(/^Start .*….* end$/);
  expect(
    encloses(rectAt(sheet.records.boxes, row.firstRecord), rectAt(sheet.records.boxes, row.endRecord - 1)),
  ).toBe(true);
  expect(stringsIn(sheet.labels.text)).toContain(name);
});

test.each([
  ['a flat sheet', quad(0.3, 0.2), 2, 1],
  ['a long wire', box([123.456, 0.00123, 0.00123]), 3, 1],
  ['a tall wire', box([0.00123, 123.456, 0.00123]), 3, 1],
  ['a deep wire', box([0.00123, 0.00123, 123.456]), 3, 1],
  ['a grain', box([1e-4, 1e-4, 1e-4]), 3, 1],
  ['a list of several columns', box(), 3, 250],
])('with %s, all is on the paper and no text runs into other text', async (_, shape, dimensions, kinds) => {
  const sheet = sheetOf(
    await read(glbOf(...Array.from({ length: kinds }, (_, at) => ({ name: `Part ${at}`, shape })))),
  );
  const { records, layouts } = sheet;
  const [frame] = entitiesOf(sheet, 'FRAME');
  expect(encloses(layouts[0].paper, boxOf(sheet, frame))).toBe(true);
  const drawn = ['OUTLINE', 'DIMENSION', 'TEXT'].flatMap((type) =>
    entitiesOf(sheet, type).map((each) => boxOf(sheet, each)),
  );
  expect(encloses(rectAt(records.boxes, frame.firstRecord), drawn.reduce(unite))).toBe(true);
  const overlap = (a, b) => a !== b && a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];
  const texts = [...records.kind.keys()]
    .filter((at) => records.kind[at] === RECORD.text)
    .map((at) => rectAt(records.boxes, at));
  expect(texts.filter((a) => texts.some((b) => overlap(a, b)))).toEqual([]);
  const rows = entitiesOf(sheet, 'ROW').map((row) => boxOf(sheet, row));
  expect(rows.filter((a) => drawn.some((b) => overlap(a, b)))).toEqual([]);
  expect([dimensionsOf(sheet).length, rows.length]).toEqual([dimensions, kinds]);
});

test('the paper grows with the parts list, and a list that outgrows all paper says so', () => {
  const plans = [47, 48, 100, 600, 50_000].map((rows) => planSheet([100, 100, 100], rows));
  expect(plans.map(({ paper }) => paper.name)).toEqual(['A3', 'A2', 'A1', '2A0', '4A0']);
  expect(plans.slice(0, -1).map(({ listColumns }) => capacityOf(listColumns))).toEqual([47, 48, 100, 600]);
  expect(formatScale(planSheet([1, 1, 1], 1).reduction)).toBe('100:1');
  const rows = [1, 2, 3, 4].map((item) => ({ item, name: 'Part', partNumber: '', parts: [item] }));
  expect(fitRows(rows, 2)).toEqual([
    rows[0],
    { item: null, name: '3 more items, not listed', partNumber: '', parts: [2, 3, 4] },
  ]);
});

test('with nothing to draw, there is a blank sheet and a warning', async () => {
  const model = await read(glbOf({ shape: box() }, { name: 'Empty' }));
  const sheet = sheetOf(model, { ids: childrenOf(model, 0).slice(1) });
  expect(sheet).toMatchObject({ links: [], warnings: ['Sheet: There is nothing to draw.'] });
  expect(entitiesOf(sheet, 'TITLE_BLOCK')).toMatchObject([{ Scale: '1:1', Parts: '0' }]);
});
