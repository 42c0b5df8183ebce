import { line, record, text } from '../support/dxf';
import { expect, test } from './harness';
import { clickAt, dragOn, isBlue, isInk, lookAt, pixelOf, selectedHandles, showDrawing } from './sheet';
import { fingersOn } from './wheel-and-fingers';

const PLAN = {
  entities: [
    line([20, 100], [380, 100], { 5: 'A1' }),
    line([100, 20], [100, 280], { 5: 'B2' }),
    record('CIRCLE', { 5: 'C3', 8: 'Holes', 10: [300, 200], 40: 40 }),
    text('HHHH IIII', [150, 30], 20, { 5: 'D4' }),
  ],
};
const camera = (page) => page.evaluate(() => inspector.sheet.camera);

test.beforeEach(({ app }) => showDrawing(app, PLAN));

test('a click within 6 pixels selects at any zoom, and turns the entity blue', async ({ app, page }) => {
  for (const scale of [1, 5000]) {
    await lookAt(app, { x: 200, y: 100, scale });
    await page.mouse.click(200, 155);
    expect(await selectedHandles(app)).toEqual(['A1']);
    const picture = await app.picture();
    expect(picture.where(isBlue).length).toBeGreaterThan(700);
    expect(isBlue(picture.at(300, 150))).toBe(true);
    await page.mouse.click(230, 158);
    expect(await selectedHandles(app)).toEqual([]);
  }
  expect((await app.picture()).where(isBlue)).toEqual([]);
});

test('hovering tints an entity, and leaving restores it', async ({ app, page }) => {
  const tinted = async () => (await app.picture()).where(([red, , blue]) => blue - red > 30).length;
  await page.mouse.move(...(await pixelOf(app, 342, 200)));
  expect(await tinted()).toBeGreaterThan(400);
  await page.mouse.move(...(await pixelOf(app, 300, 200)));
  expect(await tinted()).toBe(0);
});

test('clicking again steps to the next entity and wraps round; Ctrl+click toggles; Esc clears', async ({
  app,
  page,
}) => {
  for (const handle of ['A1', 'B2', 'A1']) {
    await clickAt(app, 103, 101);
    expect(await selectedHandles(app)).toEqual([handle]);
  }
  await page.keyboard.down('Control');
  await clickAt(app, 340, 200);
  expect(await selectedHandles(app)).toEqual(['A1', 'C3']);
  await clickAt(app, 300, 100);
  await page.keyboard.up('Control');
  expect(await selectedHandles(app)).toEqual(['C3']);
  await page.keyboard.press('Escape');
  expect(await selectedHandles(app)).toEqual([]);
});

test('a box encloses from the left and crosses from the right', async ({ app }) => {
  await dragOn(app, [240, 260], [360, 80], 'Control');
  expect(await selectedHandles(app)).toEqual(['C3']);
  await dragOn(app, [360, 260], [240, 80], 'Control');
  expect(await selectedHandles(app)).toEqual(['A1', 'C3']);
});

test('a drag pans, the wheel zooms about the pointer, and F fits', async ({ app, page }) => {
  await dragOn(app, [200, 200], [230, 180]);
  expect(await camera(page)).toEqual({ x: 170, y: 170, scale: 1 });
  const pointer = await pixelOf(app, 340, 200);
  await page.mouse.move(...pointer);
  await page.mouse.wheel(0, -360);
  await expect.poll(async () => (await camera(page)).scale).toBeGreaterThan(2);
  expect(await pixelOf(app, 340, 200)).toEqual(pointer.map((value) => expect.closeTo(value)));
  await page.keyboard.press('f');
  const inked = (await app.picture()).where(isInk).map(([x]) => x);
  expect(Math.min(...inked)).toBeCloseTo(12, -0.5);
  expect(Math.max(...inked)).toBeCloseTo(388, -0.5);
});

test('a double-click frames the entity', async ({ app, page }) => {
  await page.mouse.dblclick(...(await pixelOf(app, 340, 200)));
  expect(await camera(page)).toEqual({ x: 300, y: 200, scale: expect.closeTo(2.25) });
});

test('a text is copied whole, or by the letters that are dragged over', async ({ app, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const copied = async () => {
    await page.keyboard.press('Control+c');
    return page.evaluate(() => navigator.clipboard.readText());
  };
  await clickAt(app, 180, 40);
  expect(await copied()).toBe('HHHH IIII');
  await dragOn(app, [190, 40], [254, 40]);
  expect(await copied()).toBe('HH II');
  expect(await camera(page)).toEqual({ x: 200, y: 150, scale: 1 });
});

test('hitTest answers in model space', async ({ page }) => {
  const hitTest = (x, y, tolerance) =>
    page.evaluate((given) => inspector.sheet.hitTest(...given), [{ x, y }, tolerance]);
  expect(await hitTest(340.5, 200, 1)).toEqual({ handle: 'C3', type: 'CIRCLE', layer: 'Holes' });
  expect(await hitTest(340.5, 200, 0.4)).toBeNull();
});

test.describe('by touch', () => {
  test.use({ hasTouch: true });

  test('a tap selects from further away, and two fingers pinch about their middle', async ({ app, page }) => {
    await page.touchscreen.tap(...(await pixelOf(app, 200, 110)));
    expect(await selectedHandles(app)).toEqual(['A1']);
    const fingers = await fingersOn(page);
    const apart = (by) => [-by, by].map((side) => [300 + side, 100]);
    await fingers.down(...apart(20));
    for (const by of [40, 60]) await fingers.move(...apart(by));
    await fingers.up();
    await expect.poll(async () => (await camera(page)).scale).toBeCloseTo(3);
    expect(await pixelOf(app, 300, 200)).toEqual([expect.closeTo(300), expect.closeTo(100)]);
  });
});
