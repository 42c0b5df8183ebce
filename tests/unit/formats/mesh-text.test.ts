import { TextScanner } from '../../../src/formats/mesh/text-scanner';
import { asciiStl, cube, facetsOf, figuresOf, objOf, readerOf } from '../../support/meshes';
import { read } from '../../support/models';
import { seededRandom } from '../../support/random';

function plyText({ vertices, faces }) {
  const header = `ply\nformat ascii 1.0\nelement vertex 8\nproperty float x\nproperty float y\nproperty float z
element face 6\nproperty list uchar int vertex_indices\nend_header\n`;
  return (
    header + [...vertices, ...faces.map((face) => [4, ...face])].map((row) => `${row.join(' ')}\n`).join('')
  );
}

const WRITERS = { stl: (shape) => asciiStl(facetsOf(shape)), obj: objOf, ply: plyText };
const SAVINGS = {
  'Windows line ends': (text) => text.replaceAll('\n', '\r\n'),
  'old Mac line ends': (text) => text.replaceAll('\n', '\r'),
  'a byte order mark': (text) => `\ufeff${text}`,
  tabs: (text) => text.replaceAll(' ', '\t'),
  'upper case': (text) => text.toUpperCase(),
  'blank and indented lines': (text) => `\n${text.replaceAll('\n', ' \n\n  ')}`,
  'no last line end': (text) => text.trimEnd(),
  exponents: (text) => text.replaceAll('1.5', '+15E-001').replaceAll('-0.5', '-.05e1'),
  'decimal commas': (text) => text.replace(/\.5/g, ',5'),
};

describe.each(Object.entries(WRITERS))('%s text', (extension, write) => {
  const text = write(cube(2, [-0.5, -0.5, -0.5]));
  const expected = { triangles: 12, area: 24, volume: 8, min: [-0.5, -0.5, -0.5], max: [1.5, 1.5, 1.5] };

  test.each(Object.keys(SAVINGS))('may have %s', async (name) => {
    const model = await readerOf(extension)(SAVINGS[name](text));
    expect([figuresOf(model), model.warnings]).toEqual([expected, []]);
  });

  test('in UTF-16 is refused, with the remedy', async () => {
    await expect(readerOf(extension)(Buffer.from(`\ufeff${text}`, 'utf16le'))).rejects.toThrow(
      /Save it as UTF-8/,
    );
  });

  test('is known without its extension', async () => {
    expect(figuresOf(await read(text, {}, 'download'))).toEqual(expected);
  });

  test('keeps the digits of a 1 m cube 8,000 km out', async () => {
    const model = await readerOf(extension)(write(cube(1000, [8e9 + 0.01, -8e9, 0.5])));
    expect(figuresOf(model)).toMatchObject({ volume: 1e9, min: [8e9 + 0.01, -8e9, 0.5] });
    // Small numbers are what keeps it steady on the GPU.
    expect(Math.max(...model.definitions[0].mesh.positions)).toBe(500);
  });
});

test.each([1, 2])(
  'numbers are those that the engine parses, to a few of their last bits (seed %i)',
  (seed) => {
    const random = seededRandom(seed);
    const texts = Array.from({ length: 5000 }, (_, at) => {
      const value = random.between(-1, 1) * 10 ** random.between(-30, 20);
      return [String(value), value.toFixed(at % 25), value.toExponential(at % 19)][at % 3];
    });
    const scanner = new TextScanner(Buffer.from(texts.join(' ')));
    expect(texts.filter((text) => !(Math.abs(scanner.number() - text) <= Math.abs(text) * 2e-15))).toEqual(
      [],
    );
  },
);
