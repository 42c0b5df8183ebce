import { readDxf } from '../../../src/formats/dxf/dxf-reader';
import { readAsciiGroups } from '../../../src/formats/dxf/groups/ascii-groups';
import {
  binaryDxf,
  block,
  dxf,
  dxfGroups,
  line,
  polyline,
  record,
  text,
  type DxfParts,
  type Group,
} from '../../support/dxf';
import { read, readBytes, readEntities, recordsOf, textsOf } from '../../support/dxf-reading';

const PLATE: DxfParts = {
  header: { $ACADVER: { 1: 'AC1015' }, $INSUNITS: { 70: 1 } },
  tables: [record('LAYER', { 2: 'EDGE', 62: 1 })],
  blocks: [block('HOLE', [record('CIRCLE', { 10: [0, 0], 40: 0.25 })])],
  entities: [
    line([0.5, -1.25], [4, 3], { 5: 'FFFFFFFFFFFFFFF1', 8: 'EDGE', 420: 0x102030, 290: 1 }),
    record('INSERT', { 2: 'HOLE', 10: [2, 1.5], 1001: 'ACAD', 1071: 70000 }),
    text('A1', [0, 0], 0.2),
  ],
};

/** One byte for each letter's code. */
const bytesOf = (source: string): Uint8Array => Buffer.from(source, 'latin1');

function failure(code: string, message: RegExp): unknown {
  return expect.objectContaining({ name: 'ImportError', code, message: expect.stringMatching(message) });
}

describe('a file as people save it', () => {
  const source = dxf(PLATE);
  const pairs = (write: (code: number, value: string | number) => string): string =>
    dxfGroups(PLATE)
      .map(([code, value]) => write(code, value))
      .join('');

  test.each([
    ['CRLF', source.replaceAll('\n', '\r\n')],
    ['CR', source.replaceAll('\n', '\r')],
    ['CR CR LF', source.replaceAll('\n', '\r\r\n')],
    ['a byte order mark', `\ufeff${source}`],
    ['UTF-16', Buffer.from(`\ufeff${source}`, 'utf16le')],
    [
      'padded codes and numbers',
      pairs((code, value) => `\t ${code} \n${typeof value === 'number' ? `  ${value} ` : value}\n`),
    ],
    ['comments', pairs((code, value) => `999\nEOF\n${code}\n${value}\n`)],
    ['blank lines at both ends', `\n\n${source}\n\n\x1a`],
    ['no last line end', source.trimEnd()],
    [
      'lower-case names',
      pairs((code, value) => `${code}\n${[0, 8, 9].includes(code) ? String(value).toLowerCase() : value}\n`),
    ],
    ['decimal commas', source.replace(/(\d)\.(\d)/g, '$1,$2')],
    [
      'exponents',
      pairs((code, value) => `${code}\n${typeof value === 'number' ? value.toExponential() : value}\n`),
    ],
    ['binary, with short codes', binaryDxf(dxfGroups(PLATE), 1)],
    ['binary, with long codes', binaryDxf(dxfGroups(PLATE), 2)],
  ])('reads the same with %s', (_, saved) => {
    const plain = readBytes(source);
    expect(plain).toMatchObject({ unit: 'inch', warnings: [], records: { count: 3 } });
    expect(readBytes(saved)).toEqual(plain);
  });

  test('needs no header and no tables', () => {
    const drawing = readEntities(line([0, 0], [1, 1], { 8: 'Cut' }));
    expect(drawing).toMatchObject({ unit: null, layers: [{ name: 'Cut', isListed: false, state: 'on' }] });
  });

  test('keeps a text whose writer put a raw line break in it', () => {
    expect(textsOf(readEntities(record('MTEXT', { 1: 'one\ntwo', 40: 1 })))).toEqual(['one\ntwo']);
  });

  test('reports progress that rises to 1', () => {
    const fractions: number[] = [];
    const entities = Array.from({ length: 45_000 }, (_, at) => line([at, 0], [at, 1]));
    readDxf(bytesOf(dxf({ entities })), { fileName: 'a.dxf', progress: (done) => fractions.push(done) });
    expect(fractions.length).toBeGreaterThan(2);
    expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
    expect(fractions.at(-1)).toBe(1);
  });
});

test('numbers of up to 25 digits are the nearest float64, as Number gives (seed 7)', () => {
  let seed = 7;
  const below = (limit: number): number => (seed = (seed * 48271) % 2147483647) % limit;
  const digits = (count: number): string => Array.from({ length: count }, () => below(10)).join('');
  const written = Array.from(
    { length: 200_000 },
    () => `${below(2) ? '-' : ''}${digits(below(9))}.${digits(1 + below(17))}`,
  );
  // Ties, which round to the even neighbour, and their nearest neighbours.
  written.push(
    '9007199254740993',
    '9007199254740995',
    '4503599627370496.5',
    '4503599627370497.5',
    '9007199254740993.000001',
  );
  written.push('0.000000000000000000000000123', '1.000000000000000E+20', '+5', '7.');
  const { numbers } = readAsciiGroups(
    bytesOf(written.map((number) => `40\n${number}\n`).join('')),
    0,
    () => {},
  );
  expect(written.filter((number, at) => numbers[at] !== Number(number))).toEqual([]);
});

describe('letters', () => {
  const inPage = (page: string, value: string, version = 'AC1015'): string[] => {
    const header = { $ACADVER: { 1: version }, $DWGCODEPAGE: { 3: page } };
    return textsOf(readBytes(bytesOf(dxf({ header, entities: [text(value, [0, 0], 1)] }))));
  };

  test.each([
    ['ANSI_1251', '\xcf\xeb\xe0\xed', 'План'],
    ['ansi_1252', 'Ma\xdf', 'Maß'],
    ['ANSI_1252', 'Ma\xc3\x9f', 'Maß'],
    ['ANSI_932', '\x90\x7d\x96\xca', '図面'],
    ['ANSI_936', '\xcd\xbc\xbf\xf2', '图框'],
    ['ANSI_1252', '\\U+220525', '∅25'],
    ['ANSI_1252', '\\M+1907D\\M+5CDBC', '図图'],
    ['ANSI_1252', '%%c5 %%P1%%d 9%%% %%065 2^ 3', 'Ø5 ±1° 9% A 2^3'],
  ])('under %s, %j is %s', (page, written, letters) => {
    expect(inPage(page, written)).toEqual([letters]);
  });

  test('are UTF-8 from 2007 on, whatever the code page', () => {
    expect(inPage('ANSI_1251', '\xd0\x9f', 'AC1021')).toEqual(['П']);
  });

  test.each([
    ['a\\U+00', 'E9b', 'aéb'],
    ['a\\M', '+1907Db', 'a図b'],
    ['a\xc3', '\xa9b', 'aéb'],
  ])('survive a cut between groups 3 and 1, as %j and %j', (first, last, whole) => {
    const entities = [record('MTEXT', { 3: first }, { 1: last, 40: 1 })];
    expect(textsOf(readBytes(bytesOf(dxf({ entities }))))).toEqual([whole]);
  });

  test('in an unknown code page bring a warning, and plain ones do not', () => {
    const warningsFor = (value: string): readonly string[] =>
      read({ header: { $DWGCODEPAGE: { 3: 'DOS850' } }, entities: [text(value, [0, 0], 1)] }).warnings;
    expect(warningsFor('plain')).toEqual([]);
    expect(warningsFor('é')).toEqual([expect.stringContaining('DOS850')]);
  });
});

describe('a bad file', () => {
  test.each([
    ['', 'damaged', /empty/],
    ['<html>\n<body>\n', 'unknown-format', /not a DXF file/],
    ['1\n2\n3\n4\n', 'unknown-format', /not a DXF file/],
    [
      '0\nSECTION\n2\nENTITIES\n0\nLINE\n10\nabc\n0\nENDSEC\n0\nEOF\n',
      'damaged',
      /line 8 should be a number, but is "abc"/,
    ],
    [
      '0\nSECTION\n2\nENTITIES\n0\nLINE\n10\n1\n2.5\n0\nEOF\n',
      'damaged',
      /line 9 should be a group code, but is "2.5"/,
    ],
  ])('%j is refused with its cause', (source, code, message) => {
    expect(() => readBytes(source)).toThrow(failure(code, message) as Error);
  });

  test.each([
    ['ASCII', bytesOf(dxf(PLATE).trimEnd())],
    ['binary', binaryDxf(dxfGroups(PLATE), 2).subarray(0, -1)],
  ])('in %s, cut at any byte, never passes as whole', (_, whole) => {
    for (let length = 0; length < whole.length; length++) {
      let outcome: string;
      try {
        const drawing = readBytes(whole.subarray(0, length));
        outcome = `${drawing.entities.count} entities; ${drawing.warnings.join()}`;
      } catch (error) {
        outcome = (error as Error).name;
      }
      expect(outcome).toMatch(/^ImportError$|^3 entities; test\.dxf: it has no end mark/);
    }
  });

  test('has what cannot be drawn counted in one warning, within blocks too', () => {
    const drawing = read({
      blocks: [block('B', [record('3DSOLID')]), block('X', [], { 70: 4 })],
      entities: [
        record('INSERT', { 2: 'B', 70: 2, 44: 1 }),
        record('INSERT', { 2: 'X' }),
        record('INSERT', { 2: 'GONE' }),
        record('REGION'),
        record('LINE', { 10: '1.#QNAN' }),
        polyline([
          [0, 0],
          [1, 1],
        ]),
      ],
    });
    expect(drawing.entities.count).toBe(6);
    expect(recordsOf(drawing)).toHaveLength(1);
    expect(drawing.warnings).toEqual([
      'test.dxf: 6 entities are not drawn (2 3DSOLID, 1 INSERT of another file, 1 INSERT whose block is missing, ' +
        '1 REGION, 1 LINE with numbers out of range).',
    ]);
  });
});

describe('limits', () => {
  const stroke = line([0, 0], [1, 1]);
  const chain = (depth: number, copies: number, type = 'INSERT'): DxfParts => ({
    blocks: Array.from({ length: depth }, (_, at) =>
      block(`B${at}`, at === 0 ? [stroke] : Array(copies).fill(record(type, { 2: `B${at - 1}` }))),
    ),
    entities: [record(type, { 2: `B${depth - 1}` })],
  });
  const array = (content: Group[][], side: number): DxfParts => ({
    blocks: [block('B', content)],
    entities: [record('INSERT', { 2: 'B', 44: 1, 45: 1, 70: side, 71: side })],
  });
  const longLine = polyline(Array.from({ length: 5000 }, (_, at) => [at, 0]));

  test.each([
    ['blocks that double forty times', chain(40, 2), /placed by blocks/],
    ['dimensions that double forty times', chain(40, 2, 'DIMENSION'), /placed by blocks/],
    ['blocks nested 5,000 deep', chain(5000, 1), /levels of nested blocks/],
    ['a huge array', array([stroke], 30_000), /placed by blocks/],
    ['a huge array of nothing', array([], 30_000), /placed by blocks/],
    ['a modest array of a long polyline', array([longLine], 100), /placed by blocks/],
  ])('refuse %s', (_, parts, message) => {
    expect(() => read(parts)).toThrow(failure('too-large', message) as Error);
  });

  test('name a block that contains itself, if it is used', () => {
    const blocks = [block('A', [record('INSERT', { 2: 'B' })]), block('B', [record('INSERT', { 2: 'a' })])];
    expect(() => read({ blocks, entities: [record('INSERT', { 2: 'A' })] })).toThrow(
      'block "A" contains itself',
    );
    expect(read({ blocks, entities: [stroke] }).records.count).toBe(1);
  });

  test('let through deep nesting and large arrays of the kind that people make', () => {
    expect(read(chain(100, 1)).records.count).toBe(1);
    expect(read(array([stroke], 300)).records.count).toBe(90_000);
  });
});
