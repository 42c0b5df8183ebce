import { IDENTITY_2D } from '../../../../src/geometry/flat/affine2';
import { recordsOfEntity } from '../../../../src/model/drawing/drawing';
import { describeEntity } from '../../../../src/model/drawing/entity-info';
import { lengthOfEntity } from '../../../../src/model/drawing/entity-measures';
import { textWidth } from '../../../../src/model/drawing/text-metrics';
import { searchTexts } from '../../../../src/model/drawing/text-search';
import { caretNear, textOfSpan } from '../../../../src/model/drawing/text-selection';
import { drawingOf } from '../../../support/drawings';
import { block, line, polyline, record, text } from '../../../support/dxf';
import { box, Gltf } from '../../../support/gltf';
import { idOf, namesOf, near, workspaceOf } from '../../../support/models';

const [BY_NAME, BY_NUMBER, IN_A_SENTENCE, BALLOON, PLAIN_LINE] = [0, 1, 2, 3, 4];

async function linked() {
  const gltf = new Gltf();
  const mesh = gltf.mesh(box([1, 1, 1]), { name: 'M8 bolt' });
  gltf.node({ name: 'Clamp', children: [1, 2].map((number) => gltf.node({ name: `Bolt ${number}`, mesh })) });
  gltf.node({ name: 'Base', shape: box([4, 1, 2]), extras: { partNumber: 'PN-1042' } });
  const workspace = await workspaceOf(gltf.glb());
  const balloon = [
    ...record('INSERT', { 2: 'Balloon', 10: [0, 30], 66: 1 }),
    ...record('ATTRIB', { 1: 'm8  BOLT', 2: 'ITEM', 10: [0, 30], 40: 2 }),
    ...record('SEQEND'),
  ];
  const drawing = drawingOf({
    blocks: [block('Balloon', [record('CIRCLE', { 10: [0, 0], 40: 5 })])],
    entities: [
      text('Base', [0, 0], 2),
      text(' pn-1042 ', [0, 10], 2),
      text('Paint the Base', [0, 20], 2),
      balloon,
      line([0, 0], [9, 9]),
    ],
  });
  workspace.drawings.open([drawing], false, () => true);
  const { entities, selection } = workspace;
  return {
    workspace,
    entities,
    parts: () => namesOf(workspace.model, selection.ids),
    select: (name) => selection.set([idOf(workspace.model, name)]),
    blue: () =>
      [...new Set(entities.highlighted.map(({ firstRecord }) => drawing.records.entity[firstRecord]))].sort(),
  };
}

describe('links between an imported drawing and the model', () => {
  test.each([
    [BY_NAME, ['Base']],
    [BY_NUMBER, ['Base']],
    [IN_A_SENTENCE, []],
    [BALLOON, ['Bolt 1', 'Bolt 2']],
    [PLAIN_LINE, []],
  ])('selecting entity %i selects %j', async (entity, names) => {
    const { entities, parts, select } = await linked();
    select('Clamp');
    entities.set([{ entity }]);
    expect(parts()).toEqual(names);
    expect(entities.ids).toEqual([entity]);
  });

  test('selecting a part or its assembly turns its texts blue, in place of the selected entities', async () => {
    const { entities, select, blue } = await linked();
    entities.set([{ entity: PLAIN_LINE }]);
    select('Base');
    expect(blue()).toEqual([BY_NAME, BY_NUMBER]);
    select('Clamp');
    expect(blue()).toEqual([BALLOON]);
    expect(entities.ids).toEqual([]);
  });

  test('toggling a linked text toggles its parts, and leaves the rest', async () => {
    const { entities, parts, select, blue } = await linked();
    select('Bolt 1');
    entities.toggle({ entity: PLAIN_LINE });
    entities.toggle({ entity: BY_NAME });
    expect(parts()).toEqual(['Bolt 1', 'Base']);
    entities.toggle({ entity: BY_NUMBER });
    expect(parts()).toEqual(['Bolt 1']);
    expect(blue()).toEqual([BALLOON, PLAIN_LINE]);
  });

  test('switching a layer off takes its entities out of the selection', async () => {
    const { workspace, entities } = await linked();
    entities.set([{ entity: PLAIN_LINE }]);
    workspace.drawings.switchLayers(() => true);
    expect(entities.ids).toEqual([PLAIN_LINE]);
    workspace.drawings.switchLayers(() => false);
    expect(entities.ids).toEqual([]);
  });

  test('another model keeps the drawing open, with none of the old links', async () => {
    const { workspace, entities } = await linked();
    expect(entities.links).toHaveLength(3);
    const gltf = new Gltf();
    gltf.node({ name: 'Lid', shape: box([1, 1, 1]) });
    workspace.replace((await workspaceOf(gltf.glb())).files);
    expect(workspace.drawings.list).toHaveLength(1);
    expect(entities.links).toEqual([]);
  });

  test('a sheet of the model closes with it, and comes back if the next one fails to load', async () => {
    const { workspace } = await linked();
    workspace.drawings.open([drawingOf({})], true, () => false);
    const restore = workspace.checkpoint();
    workspace.replace(workspace.files);
    expect(workspace.drawings.list.map(({ isFromModel }) => isFromModel)).toEqual([false]);
    restore();
    expect(workspace.drawings.current.isFromModel).toBe(true);
  });
});

describe('text', () => {
  const drawing = drawingOf({
    tables: [record('LAYER', { 2: 'Old', 62: -1 })],
    entities: [
      record('MTEXT', { 1: 'Drill %%c10 H7\\Pthen ream', 10: [0, 1], 40: 1, 71: 1 }),
      text('DRILL', [0, 9], 1, { 8: 'Old' }),
    ],
    layouts: { Title: [text('Drill jig', [0, 0], 1)] },
  });
  const states = drawing.layers.map(({ state }) => state);

  test('search looks in every layout, in any case, and says what is hidden', () => {
    expect(searchTexts(drawing, states, 'drill').map(({ layout, isShown }) => [layout, isShown])).toEqual([
      [0, true],
      [0, false],
      [1, true],
    ]);
    expect(searchTexts(drawing, states, '⌀10 h7 THEN')).toHaveLength(1);
    expect(searchTexts(drawing, states, ' ')).toEqual([]);
  });

  test('a dimension is found by all that it reads, though its pieces are set apart', () => {
    const pieces = ['26.05', '%%p', '0.20'].map((piece, at) => text(piece, [at * 4, 0], 1));
    const dimensioned = drawingOf({
      blocks: [block('*D1', pieces)],
      entities: [record('DIMENSION', { 2: '*D1' })],
    });
    expect(searchTexts(dimensioned, ['on'], '26.05 ± 0.20')).toMatchObject([{ text: '26.05 ± 0.20' }]);
  });

  test('a drag selects the characters between its ends, across lines and in either direction', () => {
    const range = recordsOfEntity(drawing, 0);
    const ends = [
      [textWidth('then') + 0.05, -1.2],
      [textWidth('Drill ') - 0.05, 0.5],
    ].map((point) => caretNear(drawing, range, point));
    expect(textOfSpan(drawing, { ends, toLayout: IDENTITY_2D })).toBe('Ø10 H7\nthen');
  });
});

describe('the geometry of an entity', () => {
  const geometryOf = (entity) =>
    Object.fromEntries(
      describeEntity(drawingOf({ entities: [entity] }), 0).geometry.map(({ label, value }) => [label, value]),
    );
  const close = (value) => expect.closeTo(value, 6);

  test('a line has its ends, its length and its angle', () => {
    expect(geometryOf(line([1, 1], [-2, -3]))).toEqual({
      Start: [1, 1],
      End: [-2, -3],
      Length: 5,
      Angle: close(233.130102),
    });
  });

  test('an arc across the x axis has its own sweep, not the rest of the turn', () => {
    expect(geometryOf(record('ARC', { 10: [5, 6], 40: 2, 50: 300, 51: 30 }))).toMatchObject({
      Centre: [5, 6],
      Radius: 2,
      Sweep: close(90),
      Length: close(Math.PI),
    });
  });

  test('a slot whose round ends are bulges has its exact figures, far from the origin', () => {
    const corners = [
      [0, 0],
      [10, 0, 1],
      [10, 4],
      [0, 4, 1],
    ].map(([x, y, bulge]) => [x + 3e6, y + 5e5, bulge]);
    expect(geometryOf(polyline(corners, { 70: 1 }))).toMatchObject({
      Perimeter: close(20 + 4 * Math.PI),
      Area: close(40 + 4 * Math.PI),
    });
  });

  test('a wide polyline is measured along its middle', () => {
    expect(
      geometryOf(
        polyline(
          [
            [0, 0],
            [10, 0],
            [10, 5],
          ],
          { 43: 2 },
        ),
      ),
    ).toMatchObject({ Length: 15, Segments: 2 });
  });

  test('a polyline that does not lie flat has its true length, and says which figures are only as drawn', () => {
    const vertices = [
      [0, 0, 0],
      [30, 0, 40],
      [60, 0, 0],
    ].flatMap((at) => record('VERTEX', { 10: at }));
    const spatial = [...record('POLYLINE', { 70: 8 }), ...vertices, ...record('SEQEND')];
    const tilted = polyline(
      [
        [0, 0],
        [40, 0],
        [40, 30],
        [0, 30],
      ],
      { 70: 1, 210: [0, 0.6, 0.8] },
    );
    expect(geometryOf(spatial)).toMatchObject({ 'True length': 100, 'Length as drawn': 60 });
    expect(geometryOf(tilted)).toMatchObject({ 'True length': 140, 'Area as drawn': close(960) });
    expect([0, 1].map((id) => lengthOfEntity(drawingOf({ entities: [spatial, tilted] }), id))).toEqual([
      100, 140,
    ]);
  });

  test("a hatch's area leaves out its island, and counts what lies within that", () => {
    const square = (half) => [
      { 92: 2, 72: 0, 73: 1, 93: 4 },
      ...[
        [-1, -1],
        [1, -1],
        [1, 1],
        [-1, 1],
      ].map((at) => ({ 10: at.map((side) => side * half) })),
      { 97: 0 },
    ];
    const hatch = record('HATCH', { 2: 'SOLID', 10: [0, 0], 70: 1, 91: 3 }, ...[5, 3, 1].flatMap(square), {
      75: 0,
    });
    expect(geometryOf(hatch).Area).toBe(100 - 36 + 4);
  });

  test('an ellipse has its semi-axes', () => {
    const ellipse = record('ELLIPSE', { 10: [0, 0], 11: [3, 4], 40: 0.6, 41: 0, 42: 2 * Math.PI });
    expect(geometryOf(ellipse)).toMatchObject({
      'Semi-axes': near([5, 3]),
      Area: close(15 * Math.PI),
      Perimeter: close(25.526999),
    });
  });
});
