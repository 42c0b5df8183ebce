import { TEXT_FLAGS, type Drawing } from '../../../src/model/drawing/drawing';
import { textWidth } from '../../../src/model/drawing/text-metrics';
import { record, text, type Groups } from '../../support/dxf';
import { near, read, readEntities, recordsOf, runsOf, textsOf } from '../../support/dxf-reading';

const W = textWidth('Hole');

describe('TEXT', () => {
  test.each<[string, Groups, number[]]>([
    ['left', {}, [2, 0, 0, 2, 1, 1]],
    ['centred', { 72: 1 }, [2, 0, 0, 2, 11 - W, 1]],
    ['top right', { 72: 2, 73: 3 }, [2, 0, 0, 2, 11 - 2 * W, -1]],
    ['middle', { 72: 4 }, [2, 0, 0, 2, 11 - W, 0]],
    ['aligned', { 72: 3 }, [10 / W, 0, 0, 10 / W, 1, 1]],
    ['fitted', { 72: 5 }, [10 / W, 0, 0, 2, 1, 1]],
    ['turned', { 50: 90 }, [0, 2, -2, 0, 1, 1]],
    ['narrow and oblique', { 41: 0.5, 51: 45 }, [1, 0, 2, 2, 1, 1]],
    ['backward and upside down', { 71: 6 }, [-2, 0, 0, -2, 1, 1]],
    ['mirrored by its extrusion', { 210: [0, 0, -1] }, [-2, 0, 0, 2, -1, 1]],
  ])('may be %s', (_, groups, frame) => {
    expect(runsOf(readEntities(text('Hole', [1, 1], 2, { 11: [11, 1], ...groups })))[0].frame).toEqual(
      near(frame),
    );
  });

  test('takes weight from its style, and rules from its codes', () => {
    const tables = [record('STYLE', { 2: 'Title', 1001: 'ACAD', 1071: 0x2000022 })];
    const drawing = read({ tables, entities: [text('a%%ub%%Uc', [0, 0], 1, { 7: 'TITLE' })] });
    const { bold, underline } = TEXT_FLAGS;
    expect(runsOf(drawing).map(({ flags }) => flags)).toEqual([bold, bold | underline, bold]);
    expect(textsOf(drawing)).toEqual(['abc']);
  });
});

describe('MTEXT', () => {
  const mtext = (source: string, ...more: Groups[]): Drawing =>
    readEntities(record('MTEXT', { 1: source, 40: 3 }, ...more));
  const places = (drawing: Drawing): unknown[] =>
    runsOf(drawing).map(({ text, frame }) => [text, frame[4], frame[5]]);
  const at = (run: string, x: number, y: number): unknown[] => [run, ...near([x, y])];

  test.each<[string, string, Groups, unknown[]]>([
    ['hangs from its top left', 'Hole\\PHole', {}, [at('Hole', 0, -3), at('Hole', 0, -8)]],
    ['stands on its bottom right', 'Hole\\PHole', { 71: 9 }, [at('Hole', -3 * W, 5), at('Hole', -3 * W, 0)]],
    ['is centred', 'Hole', { 41: 50, 71: 5 }, [at('Hole', -1.5 * W, -1.5)]],
    ['keeps empty lines, at its spacing', 'a\\P^Jb', { 44: 2 }, [at('a', 0, -3), at('b', 0, -23)]],
    ['wraps between words', 'Hole Hole Hole', { 41: 7 * W }, [at('Hole Hole ', 0, -3), at('Hole', 0, -8)]],
    ['does not wrap at a hard space', 'Hole\\~Hole', { 41: 1 }, [at('Hole\u00a0Hole', 0, -3)]],
    ['wraps East Asian text anywhere', '図面', { 41: 5 }, [at('図', 0, -3), at('面', 0, -8)]],
    ['aligns a paragraph', '\\pxqr;Hole', { 41: 50 }, [at('Hole', 50 - 3 * W, -3)]],
    [
      'has tab stops',
      '\\pxt5,r20;a^Ib^IHole',
      {},
      [at('a', 0, -3), at('b', 15, -3), at('Hole', 60 - 3 * W, -3)],
    ],
    ['clears tab stops', '\\pxt9;\\pxtz;a^Ib', {}, [at('a', 0, -3), at('b', 12, -3)]],
    [
      'has hanging indents',
      '\\pxi-2,l2;-^IHole Hole',
      { 41: 20 },
      [at('-', 0, -3), at('Hole ', 6, -3), at('Hole', 6, -8)],
    ],
    ['follows its direction rather than its angle', 'a', { 11: [0, 1], 50: 10 }, [at('a', 3, 0)]],
    ['is turned by its angle', 'a', { 50: 180 }, [at('a', 0, 3)]],
  ])('%s', (_, source, groups, expected) => {
    expect(places(mtext(source, groups))).toEqual(expected);
  });

  test('flows into columns', () => {
    const drawing = mtext(
      'a\\Pb\\Pc',
      { 101: 'Embedded Object' },
      { 11: [9, 9], 41: 9, 44: 20, 45: 2, 71: 1, 72: 2 },
    );
    expect(places(drawing)).toEqual([at('a', 0, -3), at('b', 0, -8), at('c', 22, -3)]);
  });

  test('compounds heights, and restores height and colour after braces', () => {
    const drawing = mtext('{\\H2x;\\C1;a{\\H2x;\\c16711680;b}}\\H1.5;c', { 62: 3 });
    expect(runsOf(drawing).map(({ frame }) => frame[3])).toEqual(near([6, 12, 1.5]));
    expect(recordsOf(drawing).map(({ style }) => style.color)).toEqual([0xff0000, 0x0000ff, 0x00ff00]);
  });

  test('stacks a fraction about its bar', () => {
    const [, upper, lower, bar] = recordsOf(mtext('1{\\H0.5x;\\S3/4;}')).map(({ box }) => box);
    expect(bar[1]).toBeCloseTo(-1.5);
    expect(upper[1] + lower[3] - 2 * bar[1]).toBeCloseTo((0.1 - 0.25) * 1.5);
    expect(upper[1]).toBeGreaterThan(lower[1] + 1.5);
  });

  test.each([
    ['1\\S1#2;"', '1 1/2"'],
    ['m\\S2^ ;', 'm2'],
    ['\\{a\\}\\\\P', '{a}\\P'],
    ['{\\fArial|b1|i0;\\La\\l}\\W0.8;\\Q15;\\T1.1;\\A1;b', 'ab'],
    ['{\\Fgdt;jn}0.1', '⌖Ø0.1'],
    ['}a{{\\', 'a\\'],
  ])('reads %s as %s', (source, plain) => {
    expect(textsOf(mtext(source))).toEqual([plain]);
  });

  test('has its mask beneath it', () => {
    expect(recordsOf(mtext('Hole', { 45: 2, 90: 3 }))).toMatchObject([
      { kind: 'mask', box: near([-3, -6, 3 * W + 3, 3]) },
      { kind: 'text' },
    ]);
  });
});
