import { describePart } from '../../../src/model/facts/part-info';
import { totalsOf } from '../../../src/model/facts/totals';
import { igesSheet } from '../../support/iges';
import { read } from '../../support/models';

test.each([
  ['LF', (text) => text],
  ['CRLF and a byte order mark', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['no line ends', (text) => text.replaceAll('\n', '')],
  ['blank lines', (text) => text.replaceAll('\n', '\n\n')],
])('a sheet saved with %s has its area, marked approximate, and no volume', async (_, save) => {
  const model = await read(save(igesSheet()), {}, 'sheet.IGS');
  expect(totalsOf(model)).toMatchObject({
    area: expect.closeTo(600e-6, 9),
    volume: null,
    accuracy: 'approximate',
  });
  expect(describePart(model, 0).properties).toContainEqual(['System', 'Our CAD']);
});

test('a sheet in inches has its true size', async () => {
  const model = await read(igesSheet(1), {}, 'sheet.igs');
  expect([model.sourceUnit, totalsOf(model).bounds.max[0]]).toEqual(['inch', expect.closeTo(0.762, 6)]);
});

test.each([
  [(text) => text.slice(0, 400), /cut short/],
  [(text) => text.replace(/^0\.,0.*\n/m, ''), /only 1 of its 2 “P” lines/],
  [() => 'hello', /no IGES global section/],
])('a damaged file is refused with the cause', async (spoil, cause) => {
  await expect(read(spoil(igesSheet()), {}, 'sheet.igs')).rejects.toThrow(cause);
});
