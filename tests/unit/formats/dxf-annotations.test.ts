import type { Drawing } from '../../../src/model/drawing/drawing';
import { geometryExtents } from '../../../src/model/drawing/extents';
import { block, line, record, type Groups } from '../../support/dxf';
import {
  detailsOf,
  isHit,
  near,
  read,
  readEntities,
  recordsOf,
  runsOf,
  textsOf,
} from '../../support/dxf-reading';

const LINEAR = { 10: [0, 20], 13: [0, 0], 14: [30.5, 10] };
const overrides = (...pairs: [number, Groups][]): Groups[] => [
  { 1001: 'ACAD' },
  { 1000: 'DSTYLE', 1002: '{' },
  ...pairs.flatMap(([code, value]) => [{ 1070: code }, value]),
  { 1002: '}' },
];

describe('a DIMENSION', () => {
  test('is drawn from its block where it has one', () => {
    const drawing = read({
      blocks: [block('*D1', [line([1, 2], [3, 4])])],
      entities: [record('DIMENSION', { 2: '*D1', ...LINEAR })],
    });
    expect(geometryExtents(drawing)).toEqual([1, 2, 3, 4]);
    expect(detailsOf(drawing)).toEqual({ Kind: 'Linear', Measurement: 30.5 });
  });

  test.each<[string, Groups, string, number, [number, number]]>([
    ['linear', LINEAR, '30.5', 30.5, [8, 20]],
    ['vertical', { ...LINEAR, 10: [40, 0], 50: 90 }, '10', 10, [40, 5]],
    ['aligned', { 10: [-4, 3], 13: [0, 0], 14: [30, 40], 70: 1 }, '50', 50, [2, 11]],
    [
      'between two lines',
      { 10: [20, 20], 13: [1, 0], 14: [20, 0], 15: [1, 1], 16: [0, 50], 70: 2 },
      '135°',
      135,
      [-40, 30],
    ],
    ['of diameter', { 10: [-20, 0], 15: [20, 0], 70: 3 }, 'Ø40', 40, [-12, 0]],
    ['of radius', { 10: [0, 0], 15: [30, 40], 70: 4 }, 'R50', 50, [6, 8]],
    [
      'by three points',
      { 10: [-50, 0], 13: [10, 0], 14: [0, 10], 15: [0, 0], 70: 5 },
      '270°',
      270,
      [30, -40],
    ],
    ['ordinate', { 10: [1, 1], 13: [8, 3], 14: [8, 30], 70: 6 | 64 }, '7', 7, [8, 20]],
  ])('with no block is constructed: %s', (_, groups, caption, measurement, onLine) => {
    const drawing = readEntities(record('DIMENSION', groups));
    expect(textsOf(drawing)).toEqual([caption]);
    expect(detailsOf(drawing).Measurement).toBeCloseTo(measurement, 9);
    expect(isHit(drawing, onLine)).toBe(true);
    expect(drawing.warnings).toEqual([]);
  });

  const styled = (style: Groups, ...more: Groups[]): Drawing =>
    read({
      tables: [record('DIMSTYLE', { 2: 'S', ...style })],
      entities: [record('DIMENSION', { 3: 'S', ...LINEAR }, ...more)],
    });

  test.each<[Groups, string]>([
    [{}, '30.5000'],
    [{ 144: 2, 271: 1, 278: 44 }, '61,0'],
    [{ 3: '<> mm', 45: 4, 78: 8 }, '32 mm'],
    [{ 277: 4 }, `2'-6 1/2"`],
    [{ 47: 0.1, 48: 0.1, 71: 1, 78: 8, 272: 2 }, '30.5±0.10'],
    [{ 47: 0.2, 48: 0.1, 72: 1, 284: 8 }, '30.7/30.4'],
  ])('in the style %j reads %s', (style, caption) => {
    expect(textsOf(styled(style))).toEqual([caption]);
  });

  test('puts its own settings before its style, and its measurement into its own text', () => {
    const drawing = styled(
      { 40: 10, 140: 0.2 },
      { 1: '2x <>' },
      ...overrides([271, { 1070: 1 }], [140, { 1040: 0.3 }]),
    );
    expect(runsOf(drawing)).toMatchObject([{ text: '2x 30.5', frame: { 3: expect.closeTo(3) } }]);
  });

  test('has arrowheads and extension lines of the sizes in its style, and a gap for its text', () => {
    const records = recordsOf(styled({ 41: 3, 42: 1, 44: 2 }));
    expect(records[0].box).toEqual([0, 1, 30.5, 22]);
    expect(records[1].verbs).toHaveLength(4);
    expect(records.filter(({ kind }) => kind === 'fill').map(({ box }) => box)).toEqual([
      near([0, 19.5, 3, 20.5]),
      near([27.5, 19.5, 30.5, 20.5]),
    ]);
  });
});

test("a LEADER's arrowhead may be a block", () => {
  const drawing = read({
    tables: [record('BLOCK_RECORD', { 2: 'Ring', 5: 'B1' })],
    blocks: [block('Ring', [record('CIRCLE', { 10: [-1, 0], 40: 1 })])],
    entities: [
      record(
        'LEADER',
        {
          10: [
            [0, 0],
            [0, 10],
            [5, 10],
          ],
        },
        ...overrides([41, { 1040: 2 }], [341, { 1005: 'B1' }]),
      ),
    ],
  });
  expect(recordsOf(drawing).map(({ box }) => box)).toEqual([[0, 0, 5, 10], near([-2, 0, 2, 4])]);
});

test('a MULTILEADER has its line, its arrowhead, its landing and its text', () => {
  const drawing = readEntities(
    record(
      'MULTILEADER',
      { 300: 'CONTEXT_DATA{' },
      { 12: [16, 11], 41: 2, 140: 3, 304: 'Weld' },
      { 302: 'LEADER{' },
      { 10: [10, 10], 11: [1, 0], 40: 5, 304: 'LEADER_LINE{' },
      { 10: [10, 0], 305: '}' },
      { 303: '}' },
      { 301: '}' },
    ),
  );
  expect(runsOf(drawing)).toMatchObject([{ text: 'Weld', frame: near([2, 0, 0, 2, 16, 9]) }]);
  expect(
    recordsOf(drawing)
      .slice(1)
      .map(({ box }) => box),
  ).toEqual([[10, 0, 10, 10], near([9.5, 0, 10.5, 3]), [10, 10, 15, 10]]);
});

test('a TOLERANCE is rows of boxes, with its signs', () => {
  const drawing = readEntities(
    record('TOLERANCE', { 1: '{\\Fgdt;j}%%v0.1{\\Fgdt;m}%%v%%vA^JB', 10: [10, 0] }),
  );
  expect(textsOf(drawing)).toEqual(['⌖', '0.1Ⓜ', 'A', 'B']);
  expect(recordsOf(drawing).findLast(({ kind }) => kind === 'stroke')?.box).toEqual([10, -7.5, 15, -2.5]);
});
