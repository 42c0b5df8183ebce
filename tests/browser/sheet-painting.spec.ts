import { line, record, text } from '../support/dxf';
import { expect, test } from './harness';
import { isBlue, isInk, isPaper, lookAt, openDrawing, showDrawing } from './sheet';

const column = (picture, x) => Array.from({ length: picture.height }, (_, y) => picture.at(x, y));
const runsAlong = (picture, y) =>
  Array.from({ length: picture.width }, (_, x) => Number(isInk(picture.at(x, y))))
    .join('')
    .match(/1+/g) ?? [];

for (const ratio of [1, 1.5, 2]) {
  test.describe(`at pixel ratio ${ratio}`, () => {
    test.use({ deviceScaleFactor: ratio });

    test('a level line covers one whole row of pixels, wherever it lies', async ({ app }) => {
      await showDrawing(app, { entities: [line([0, 100.3], [400, 100.3])] });
      expect(column(await app.picture(), 50).filter((pixel) => !isPaper(pixel))).toEqual([[20, 23, 28]]);
    });

    test('a letter keeps a sharp edge a thousand times closer', async ({ app }) => {
      await showDrawing(app, { entities: [text('I', [0, 0], 1)] });
      await lookAt(app, { x: 0.2, y: 0.5, scale: 1000 });
      const picture = await app.picture();
      const row = Array.from({ length: picture.width }, (_, x) => picture.at(x, 50));
      expect(row.filter(isInk).length).toBeGreaterThan(100 * ratio);
      expect(row.filter((pixel) => !isPaper(pixel) && pixel[0] > 24).length).toBeLessThanOrEqual(2);
    });
  });
}

test('at survey coordinates, a view a millimetre wide shows a circle and a line where they are', async ({
  app,
}) => {
  const [x, y, radius] = [3_220_000.123, 540_000.456, 5000];
  await showDrawing(app, {
    entities: [
      record('CIRCLE', { 10: [x - radius * 0.6, y - radius * 0.8], 40: radius }),
      line([x - 900, y - 900], [x + 900, y + 900]),
    ],
  });
  await lookAt(app, { x, y, scale: 400_000 });
  const inked = (await app.picture())
    .where((pixel) => pixel[0] < 200)
    .map(([left, top]) => [left + 0.5 - 200, 150 - top - 0.5]);
  const onCircle = ([dx, dy]) => Math.abs(0.6 * dx + 0.8 * dy) < 1;
  const onLine = ([dx, dy]) => Math.abs(dx - dy) < 1.5;
  expect(inked.filter(onCircle).length).toBeGreaterThan(380);
  expect(inked.filter(onLine).length).toBeGreaterThan(280);
  expect(inked.filter((point) => !onCircle(point) && !onLine(point))).toEqual([]);
});

test('dashes and lineweights are drawn', async ({ app }) => {
  await showDrawing(app, {
    tables: [record('LTYPE', { 2: 'DASHED', 73: 2, 40: 40 }, { 49: 30 }, { 49: -10 })],
    entities: [line([0.3, 200.5], [400, 200.5], { 6: 'DASHED' }), line([0, 100], [400, 100], { 370: 211 })],
  });
  const picture = await app.picture();
  expect(runsAlong(picture, 99).map(({ length }) => length)).toEqual(Array(10).fill(31));
  expect(column(picture, 50).slice(150).filter(isInk)).toHaveLength(3);
});

const square = (low, high) => [
  { 92: 2, 72: 0, 73: 1, 93: 4 },
  ...[
    [low, low],
    [high, low],
    [high, high],
    [low, high],
  ].map((at) => ({ 10: at })),
  { 97: 0 },
];
const hatch = (head, ...tail) =>
  record(
    'HATCH',
    { 10: [0, 0], ...head, 91: 2 },
    ...square(50, 250),
    ...square(120, 180),
    { 75: 0, 76: 1 },
    ...tail,
  );

test('a solid hatch leaves its island clear, from near and from very near', async ({ app }) => {
  await showDrawing(app, { entities: [hatch({ 2: 'SOLID', 70: 1 })] });
  expect(runsAlong(await app.picture(), 150).map(({ length }) => length)).toEqual([70, 70]);
  await lookAt(app, { x: 120, y: 120, scale: 1e8 });
  expect((await app.picture()).where(isPaper)).toHaveLength(200 * 150);
});

test('an area that was sent to the back does not cover what comes before it in the file', async ({ app }) => {
  const table = record('SORTENTSTABLE', { 100: 'AcDbSortentsTable', 330: '1F' }, { 331: 'A0' }, { 5: '2' });
  await showDrawing(app, {
    tables: [record('BLOCK_RECORD', { 2: '*Model_Space', 5: '1F' })],
    entities: [line([0, 80.5], [400, 80.5], { 5: '9' }), hatch({ 2: 'SOLID', 5: 'A0', 62: 2, 70: 1 })],
    objects: [table],
  });
  expect(runsAlong(await app.picture(), 219).map(({ length }) => length)).toEqual([400]);
});

test('a pattern is drawn within its boundary only', async ({ app }) => {
  const upright = [{ 78: 1 }, { 53: 90 }, { 43: 5, 44: 0, 45: 20, 46: 0, 79: 0 }];
  await showDrawing(app, { entities: [hatch({ 2: 'LINE', 70: 0 }, ...upright)] });
  const picture = await app.picture();
  expect([20, 80, 150].map((y) => runsAlong(picture, y).length)).toEqual([0, 10, 7]);
});

test('a drawing that takes many frames to paint ends up whole, after a move too', async ({ app, page }) => {
  const entities = Array.from({ length: 60_000 }, (_, at) =>
    line([at % 400, Math.floor(at / 400) * 2], [(at % 400) + 1.5, Math.floor(at / 400) * 2 + 1.5]),
  );
  await showDrawing(app, { entities });
  await lookAt(app, { x: 100, y: 150, scale: 1 });
  const picture = await app.picture();
  expect(picture.where((pixel, x) => x < 98 && !isPaper(pixel))).toEqual([]);
  expect(picture.where((pixel, x) => x > 102 && isPaper(pixel))).toEqual([]);
  await page.evaluate(() => inspector.sheet.select(Array.from({ length: 60_000 }, (_, id) => id)));
  expect((await app.picture()).where(isBlue).length).toBeGreaterThan(298 * 298);
});

test('an exported SVG looks like the sheet, and keeps markup as text', async ({ app, page }) => {
  await app.visit('?ui=none');
  const ellipse = record('ELLIPSE', { 10: [300, 100], 11: [60, 40], 40: 0.3, 41: 1, 42: 5, 370: 200 });
  await openDrawing(app, {
    entities: [hatch({ 2: 'SOLID', 70: 1 }), ellipse, text('<b>&"x"</b>', [50, 260], 12)],
  });
  const found = await page.evaluate(async () => {
    const svg = new DOMParser().parseFromString(
      await inspector.sheet.export('svg'),
      'image/svg+xml',
    ).documentElement;
    document.body.append(svg);
    const [area, curve] = svg.querySelectorAll('path');
    const { x, y, width } = area.getBBox();
    const inDrawing = (point) => ({
      x: 50 + ((point.x - x) * 200) / width,
      y: 250 - ((point.y - y) * 200) / width,
    });
    const along = [0, 0.2, 0.5, 0.7, 1].map((part) =>
      inDrawing(curve.getPointAtLength(curve.getTotalLength() * part)),
    );
    return {
      text: svg.querySelector('text').textContent,
      types: along.map((point) => inspector.sheet.hitTest(point, 0.1)?.type),
    };
  });
  expect(found).toEqual({ text: '<b>&"x"</b>', types: Array(5).fill('ELLIPSE') });
});
