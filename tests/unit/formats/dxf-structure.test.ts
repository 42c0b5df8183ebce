import { apply2 } from '../../../src/geometry/flat/affine2';
import { pathBox } from '../../../src/geometry/flat/path';
import { INK, type Drawing } from '../../../src/model/drawing/drawing';
import { geometryExtents, shownStyles } from '../../../src/model/drawing/extents';
import { block, line, record, text, type Group, type Groups } from '../../support/dxf';
import { detailsOf, labelsOf, near, read, readEntities, recordsOf, typesIn } from '../../support/dxf-reading';

const stroke = (more: Groups = {}): Group[] => line([0, 0], [1, 1], more);
const stylesOf = (drawing: Drawing): unknown[] => recordsOf(drawing).map(({ style }) => style);
const [RED, GREEN, BLUE] = [0xff0000, 0x00ff00, 0x0000ff];

describe('looks', () => {
  const tables = [
    record('LTYPE', { 2: 'Dashed', 49: [2, -1, 0, -1] }),
    record('LAYER', { 2: 'A', 6: 'DASHED', 62: 1, 370: 50 }),
    record('LAYER', { 2: 'B', 62: 3, 1001: 'AcCmTransparency', 1071: 0x02000033 }),
  ];

  test('in a block, layer 0 follows the reference, another layer does not, and ByBlock takes its own', () => {
    const drawing = read({
      tables,
      blocks: [
        block('K', [
          stroke({ 8: '0' }),
          stroke({ 8: 'b' }),
          stroke({ 6: 'ByBlock', 8: 'B', 62: 0, 370: -2 }),
        ]),
      ],
      entities: [record('INSERT', { 2: 'k', 8: 'A', 62: 5, 370: 13 })],
    });
    expect(stylesOf(drawing)).toMatchObject([
      { layer: 0, within: [0], color: RED, weight: 0.5, linetype: 'Dashed', opacity: 1 },
      { layer: 1, within: [0], color: GREEN, weight: 0, dashes: [], opacity: 0.2 },
      { layer: 1, color: BLUE, weight: 0.13, linetype: 'Dashed' },
    ]);
  });

  test.each([
    [{}, INK],
    [{ 62: 7 }, INK],
    [{ 62: 0 }, INK],
    [{ 62: 30 }, 0xff7f00],
    [{ 62: 141 }, 0x7fdfff],
    [{ 62: 1, 420: 0x123456 }, 0x123456],
  ])('%j has its colour', (groups, color) => {
    expect(stylesOf(readEntities(stroke(groups)))).toMatchObject([{ color }]);
  });

  test("dashes take the drawing's scale and the entity's", () => {
    const drawing = read({
      header: { $LTSCALE: { 40: 10 } },
      tables,
      entities: [stroke({ 8: 'A', 48: 0.5 })],
    });
    expect(stylesOf(drawing)).toMatchObject([{ dashes: [10, 5, 0, 5] }]);
  });

  test('a frozen layer hides all in its references, and one that is off only its own', () => {
    const drawing = read({
      tables: [record('LAYER', { 2: 'Off', 62: -1 }), record('LAYER', { 2: 'Frozen', 70: 1 })],
      blocks: [block('K', [stroke(), stroke({ 8: 'Other' })])],
      entities: ['Off', 'Frozen'].map((layer) => record('INSERT', { 2: 'K', 8: layer })),
    });
    expect([...drawing.records.style].map((style) => shownStyles(drawing)[style])).toEqual([0, 1, 0, 0]);
  });

  test('an invisible entity is counted but not drawn', () => {
    expect(readEntities(stroke({ 60: 1 }))).toMatchObject({
      entities: { count: 1 },
      records: { count: 0 },
      warnings: [],
    });
  });
});

describe('a block reference', () => {
  const blocks = [
    block('BAR', [line([1, 1], [3, 2])], { 10: [1, 1] }),
    block('OUTER', [record('INSERT', { 2: 'BAR', 10: [1, 0], 41: -1 })]),
    block('POST', [line([0, 0, 0], [0, 0, 5])]),
  ];

  test.each<[string, Groups, number[]]>([
    [
      'is scaled and then turned about its base point',
      { 2: 'BAR', 10: [10, 0], 41: 2, 50: 90 },
      [9, 0, 10, 4],
    ],
    ['is mirrored by its extrusion', { 2: 'BAR', 10: [10, 0], 210: [0, 0, -1] }, [-12, 0, -10, 1]],
    ['nests', { 2: 'OUTER', 42: -3 }, [-1, -3, 1, 0]],
    [
      'is arrayed along its turned axes, unscaled',
      { 2: 'BAR', 41: 2, 44: 10, 45: 20, 50: 90, 70: 3, 71: 2 },
      [-21, 0, 0, 24],
    ],
    ['laid on its side shows its heights', { 2: 'POST', 43: 2, 210: [1, 0, 0] }, [0, 0, 10, 0]],
  ])('%s', (_, groups, extents) => {
    expect(geometryExtents(read({ blocks, entities: [record('INSERT', groups)] }))).toEqual(near(extents));
  });

  test('lists its attributes, and draws those that are visible', () => {
    const attribute = (type: string, tag: string, value: string, flags: number): Group[] =>
      record(type, { 1: value, 2: tag, 40: 1, 70: flags });
    const drawing = read({
      blocks: [
        block('Tag', [attribute('ATTDEF', 'NO', 'default', 0), attribute('ATTDEF', 'MAKER', 'Acme', 2)]),
      ],
      entities: [
        record('INSERT', { 2: 'TAG', 10: [1, 2], 50: 30 }),
        attribute('ATTRIB', 'NO', '%%c8', 0),
        attribute('ATTRIB', 'COST', '5', 1),
        record('SEQEND'),
      ],
    });
    expect(typesIn(drawing, 0)).toEqual(['INSERT']);
    expect(detailsOf(drawing)).toEqual({
      Block: 'Tag',
      Position: [1, 2],
      Scale: [1, 1],
      Rotation: 30,
      NO: 'Ø8',
      COST: '5',
      MAKER: 'Acme',
    });
    expect(labelsOf(drawing).map((label) => label.text)).toEqual(['Acme', 'Ø8', '5']);
    expect(drawing.records.count).toBe(2);
  });
});

describe('layouts', () => {
  const sheet = record('VIEWPORT', { 40: 300, 41: 200, 45: 200, 69: 1 });
  const window = { 10: [100, 50], 12: [0, 0], 17: [7, 3], 40: 80, 41: 40, 45: 20, 68: 2, 69: 2 };
  const paperWith = (...entities: Group[][]): Drawing =>
    read({
      tables: [record('LAYER', { 2: '0' }), record('LAYER', { 2: 'Hidden', 5: 'A1' })],
      layouts: { Sheet: [sheet, ...entities] },
    });

  test('each has only its own entities', () => {
    const drawing = read({
      entities: [stroke()],
      layouts: { Plan: [record('CIRCLE', { 40: 1 })], Notes: [text('a', [0, 0], 1)] },
    });
    expect(drawing.layouts.map(({ name, paper }, at) => [name, paper, typesIn(drawing, at)])).toEqual([
      ['Model', null, ['LINE']],
      ['Plan', near([0, 0, 297, 210]), ['CIRCLE']],
      ['Notes', near([0, 0, 297, 210]), ['TEXT']],
    ]);
  });

  test('a viewport scales and twists model space about its target, and freezes layers', () => {
    const { viewports } = paperWith(record('VIEWPORT', { ...window, 51: 90, 331: 'a1' })).layouts[1];
    expect(viewports).toMatchObject([{ frozenLayers: [1], dashScale: 0.5 }]);
    expect(apply2(viewports[0].modelToPaper, 8, 3)).toEqual(near([100, 52]));
    expect(pathBox(viewports[0].boundary)).toEqual([60, 30, 140, 70]);
  });

  test('a viewport may be clipped by an entity that comes after it', () => {
    const drawing = paperWith(
      record('VIEWPORT', { ...window, 90: 0x10000, 340: 'C1' }),
      record('CIRCLE', { 5: 'C1', 10: [100, 50], 40: 5 }),
    );
    expect(pathBox(drawing.layouts[1].viewports[0].boundary)).toEqual([95, 45, 105, 55]);
  });

  test('a viewport that is off shows nothing, and one that looks aslant is reported', () => {
    const drawing = paperWith(
      ...[{ 68: 0 }, { 90: 0x20000 }, { 16: [1, 1, 1] }].map((more) =>
        record('VIEWPORT', { ...window, ...more }),
      ),
    );
    expect(drawing.layouts[1].viewports).toEqual([]);
    expect(drawing.warnings).toEqual([
      expect.stringContaining('1 VIEWPORT that does not look straight down'),
    ]);
  });

  test('R12 has one sheet, whose viewports keep their views in extended data', () => {
    const view = [
      { 1001: 'ACAD' },
      { 1000: 'MVIEW' },
      { 1010: 0, 1020: 0 },
      { 1010: 0, 1020: 0, 1030: 1 },
      { 1040: [0, 20, 7, 3] },
    ];
    const { layouts } = readEntities(
      record('VIEWPORT', { 67: 1, 69: 1 }),
      record('VIEWPORT', { 10: [100, 50], 40: 80, 41: 40, 67: 1, 69: 2 }, ...view),
    );
    expect(layouts.map(({ name }) => name)).toEqual(['Model', 'Layout1']);
    expect(apply2(layouts[1].viewports[0].modelToPaper, 8, 3)).toEqual([102, 50]);
  });
});
