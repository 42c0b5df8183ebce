import { line, record } from '../support/dxf';
import { glbOf } from '../support/gltf';
import { boredPlate } from '../support/step';
import { block, expectNear, FLAT } from './front-view';
import { expect, test } from './harness';
import { clickAt, openDrawing, pixelOf } from './sheet';
import { button, DESK } from './workbench';

const MARK = [176, 13, 128];
const isMark = (pixel) => pixel.every((channel, at) => Math.abs(channel - MARK[at]) <= 24);
const texts = (page) => page.evaluate(() => inspector.measure.describe().map(({ text }) => text));

test('code snaps and measures, and the marks follow an explosion that the number ignores', async ({
  app,
  page,
}) => {
  await app.show(glbOf(block('Left', [-0.75, 0, 0]), block('Right', [0.75, 0, 0])), FLAT);
  const corners = await page.evaluate(() =>
    Promise.all([inspector.measure.snap(178, 97), inspector.measure.snap(222, 97)]),
  );
  expect(corners.map(({ kind, accuracy }) => [kind, accuracy])).toEqual([
    ['vertex', 'mesh'],
    ['vertex', 'mesh'],
  ]);
  expectNear(corners[0].point, [-0.25, 0.5, 0.5]);
  expect(await page.evaluate(() => inspector.measure.snap(200, 20))).toBeNull();

  const taken = await page.evaluate((snaps) => inspector.measure.add('distance', ...snaps), corners);
  expect(taken).toMatchObject({ value: 0.5, accuracy: 'mesh', details: { X: 0.5, Y: 0, Z: 0 } });
  const markedAt = async (x) => isMark((await app.picture()).at(x, 100));
  expect([await markedAt(200), await markedAt(240)]).toEqual([true, false]);

  await page.evaluate(() => inspector.explode.set({ amount: 1 }));
  expect(await markedAt(240)).toBe(true);
  expect(
    await page.evaluate(() => inspector.measure.add('clearance', ...inspector.measure.list[0].parts).value),
  ).toBe(0.5);
  await page.evaluate(() => inspector.measure.remove(1));
  expect(await texts(page)).toEqual(['500.000 mm (mesh)']);
  await expect(page.evaluate(() => inspector.measure.add('weight', 1))).rejects.toThrow('one of distance');
  await page.evaluate(() => inspector.measure.clear());
  expect((await app.picture()).where(isMark)).toEqual([]);
});

test.describe('in the page', () => {
  test.use(DESK);

  test('a bore and a diagonal are measured by pointer, on a STEP plate and then on a drawing', async ({
    app,
    page,
  }) => {
    await app.visit(`?src=${await app.serve('plate.step', Buffer.from(boredPlate()))}`);
    await page.waitForFunction(() => inspector.partCount > 0 && !inspector.loads.status);
    await button(page, 'Measure').click();
    // From above, at 6 pixels to a millimetre.
    const canvas = await page.evaluate(() => inspector.canvas.getBoundingClientRect().toJSON());
    const fov = 2 * Math.atan(canvas.height / 12000);
    await app.setCamera({
      eye: [0.02, 0.01, 1],
      target: [0.02, 0.01, 0],
      up: [0, 1, 0],
      fov,
      projection: 'orthographic',
    });
    const beside = (x, y) => [
      canvas.x + canvas.width / 2 + (x - 20) * 6 + 2,
      canvas.y + canvas.height / 2 - (y - 10) * 6 + 2,
    ];
    const click = async (x, y) => {
      await page.mouse.click(...beside(x, y));
      await app.rendered();
    };

    await page.mouse.move(...beside(20, 10));
    await expect(page.getByRole('tooltip')).toHaveText(/^\s*Centre · ⌀10.000 mm\s*Plate\s*$/);
    await click(20, 10);
    await expect(page.getByText('Pick the second point')).toBeVisible();
    await page.keyboard.press('Escape');
    await button(page, 'Distance').click();
    await click(40, 0);
    await page.keyboard.press('Control+z');
    await click(0, 0);
    await click(20, 27);
    await click(40, 20);
    await expect(page.locator('.label.current')).toHaveText('44.721 mm');
    await expect(page.locator('.label.current')).toHaveCSS('background-color', /^rgb\(/);
    await expect(page.getByRole('list', { name: 'Measurements' })).toContainText(
      /X\s*40.000 mm\s*Y\s*20.000 mm\s*Z\s*0.000 mm/,
    );

    await button(page, 'Snap').click();
    await click(1, 1);
    await click(39, 1);
    await button(page, 'Snap').click();
    await button(page, 'Diameter').click();
    await click(25, 10);
    expect(await texts(page)).toEqual(['44.721 mm', '38.000 mm', '⌀10.000 mm']);
    expect(await app.selected()).toEqual([]);
    await button(page, 'Delete this measurement').last().click();

    await openDrawing(app, {
      header: { $INSUNITS: { 70: 1 } },
      entities: [line([0, 0], [40, 0]), line([0, 0], [30, 30]), record('CIRCLE', { 10: [40, 20], 40: 5 })],
    });
    await page.evaluate(() => void (inspector.sheet.arrangement = 'sheet'));
    await button(page, 'Radius').click();
    await app.rendered();
    await page.mouse.move(...(await pixelOf(app, 45, 20)));
    await expect(page.getByRole('tooltip')).toContainText('Circle');
    await clickAt(app, 45, 20);
    await button(page, 'Angle').click();
    await clickAt(app, 12, 0);
    await clickAt(app, 10, 10);
    expect(await texts(page)).toEqual(['44.721 mm', '38.000 mm', 'R5.0000 in', '45.00°']);
    await expect(page.locator('partscope-sheet-pane .label')).toHaveText(['45.00°', 'R5.0000 in']);
    await expect(page.getByText('Angle · plan.dxf · Model')).toBeVisible();

    await page.keyboard.press('Escape');
    await clickAt(app, 12, 0);
    expect(await page.evaluate(() => [inspector.measure.kind, inspector.sheet.selected.length])).toEqual([
      null,
      1,
    ]);
  });
});
