import { glbOf, Gltf, sphere } from '../support/gltf';
import { block, expectNear, FLAT, FRONT, stopGliding } from './front-view';
import { spyOnGpu } from './gpu-spy';
import { expect, test } from './harness';

const ROW = glbOf(block('A', [-1.2, 0, -0.5]), block('B', [0, 0, -0.5]), block('C', [1.2, 0, -0.5]));

test('a pick draws 5 x 5 pixels of an id and depth target, and reads back only those', async ({
  app,
  page,
}) => {
  const gpu = await spyOnGpu(page);
  await app.show(ROW, FRONT);
  const calls = await gpu.during(() => app.pick(210, 150));
  const whole = { width: 400, height: 300 };
  expect(calls('draw').length).toBeGreaterThan(0);
  for (const { targets, depth, scissor } of calls('draw')) {
    expect(targets).toEqual([
      { format: 'r32uint', ...whole },
      { format: 'r32float', ...whole },
    ]);
    expect(depth).toEqual({ format: 'depth32float', ...whole });
    // Babylon stores a target's rows from the bottom up.
    expect(scissor).toEqual([208, 147, 5, 5]);
  }
  expect(calls('readBack')).toMatchObject([
    { format: 'r32uint', size: [5, 5] },
    { format: 'r32float', size: [5, 5] },
  ]);
});

test('the pick target is made again only when the canvas is resized', async ({ app, page }) => {
  const gpu = await spyOnGpu(page);
  await app.show(ROW, FRONT);
  const targetsMadeBy = async (change) => {
    const calls = await gpu.during(() => change().then(() => app.pick(150, 100)));
    return calls('createTexture').filter(({ format }) => format === 'r32uint');
  };
  await app.pick(150, 100);
  expect((await gpu.take())('createTexture').filter(({ format }) => format === 'r32uint')).toHaveLength(1);
  expect(await targetsMadeBy(() => app.setCamera(FLAT))).toEqual([]);
  expect(await targetsMadeBy(() => app.open(glbOf(block('D'))))).toEqual([]);
  const size = { width: 320, height: 240 };
  expect(await targetsMadeBy(() => page.setViewportSize(size))).toMatchObject([size]);
});

test('a pick submits only the geometry near the pointer', async ({ app, page }) => {
  const gpu = await spyOnGpu(page);
  const [gltf, ball] = [new Gltf(), sphere(0.5, 48)];
  const mesh = gltf.mesh(ball);
  for (const x of [-1.2, 0, 1.2]) gltf.node({ name: 'Ball', mesh, translation: [x, 0, 0] });
  await app.show(gltf.glb(), FLAT);
  const verticesAt = async (x, y) =>
    (await gpu.during(() => app.pick(x, y)))('draw').reduce((sum, { vertices }) => sum + vertices, 0);
  expect(await verticesAt(210, 140)).toBeLessThan(ball.indices.length / 10);
  // One triangle empties the box.
  expect(await verticesAt(200, 20)).toBe(3);
});

test('a pick answers for the view that it was made in, though the camera has moved', async ({
  app,
  page,
}) => {
  const gpu = await spyOnGpu(page);
  await app.show(ROW, FRONT);
  await gpu.holdReadbacks();
  const picked = app.pick(90, 125);
  await gpu.untilHeld(1);
  await page.mouse.click(310, 150);
  await page.evaluate(() => inspector.camera.set({ eye: [0, 3, -8], target: [0, 0, 0] }));
  await gpu.release();
  expectNear((await picked).point, [-1.1, 0.25, 0]);
  expect(await app.selected()).toEqual(['C']);
});

test('hover, click and wheel picks overlap, and each gets its own answer', async ({ app, page }) => {
  const gpu = await spyOnGpu(page);
  await app.show(ROW, FRONT);
  await stopGliding(page);
  await gpu.holdReadbacks();
  await page.keyboard.down('Control');
  await page.mouse.click(200, 150);
  await page.mouse.click(80, 150);
  await page.keyboard.up('Control');
  await page.mouse.move(330, 130);
  await page.mouse.wheel(0, -60);
  await gpu.untilHeld(4);
  const picked = app.pick(70, 170);
  await gpu.untilHeld(5);
  await gpu.release();
  expect((await app.selected()).sort()).toEqual(['A', 'B']);
  expectNear((await picked).point, [-1.3, -0.2, 0]);
  expectNear((await app.camera()).pivot, [1.3, 0.2, 0]);
});

test('a newer hover replaces one that still waits', async ({ app, page }) => {
  const gpu = await spyOnGpu(page);
  await app.show(ROW, FRONT);
  await page.evaluate(() => {
    window.hovered = [];
    inspector.internals.hovered.listen((hover) => hovered.push(hover && inspector.part(hover.hit.part).name));
  });
  await gpu.holdReadbacks();
  for (const x of [80, 190, 210, 320]) await page.mouse.move(x, 150);
  expect(await gpu.release()).toBe(1);
  await app.rendered();
  expect(await page.evaluate(() => hovered)).toEqual(['A', 'C']);
});

test.describe('while a pick is in flight', () => {
  test.use({ hasTouch: true });

  /** `open` and `add` wait for pending input, so this waits only until the new parts are there. */
  async function load(app, method, glb) {
    const url = await app.serve('second.glb', glb);
    await app.page.evaluate(([method, url]) => void inspector[method](url), [method, url]);
    await app.page.waitForFunction(() => inspector.search('Second').length > 1);
  }

  test('opening another file leaves no stale id', async ({ app, page }) => {
    const gpu = await spyOnGpu(page);
    const first = glbOf(block('A'), { name: 'Datum', translation: [1.5, 0, 0] }, block('B', [-1.5, 0, 0]));
    const second = glbOf(...[0, 1, 2, 3].map((at) => block(`Second ${at}`, [0, 0, -at], [1, 1, 0.5])));
    await app.show(first);
    // A surface, a marker and a fingertip's near miss each come from a detector of their own.
    for (const press of [
      () => page.mouse.click(200, 150),
      () => page.mouse.click(350, 150),
      () => page.touchscreen.tap(200, 92),
    ]) {
      await app.open(first);
      await app.setCamera(FLAT);
      await gpu.holdReadbacks();
      await press();
      const picked = app.pick(200, 150);
      await gpu.untilHeld(2);
      await load(app, 'open', second);
      await gpu.release();
      expect(await app.selected()).toEqual([]);
      expect((await picked).name).toBe((await app.pick(200, 150)).name);
    }
  });

  test('adding a file keeps the answer, and both files pick', async ({ app, page }) => {
    const gpu = await spyOnGpu(page);
    await app.show(ROW, FLAT);
    await stopGliding(page);
    await gpu.holdReadbacks();
    await page.mouse.click(320, 150);
    await load(app, 'add', glbOf(block('Second', [0, 1.2, 0])));
    await gpu.release();
    expect(await app.selected()).toEqual(['C']);
    expect([(await app.pick(200, 30)).name, (await app.pick(80, 150)).name]).toEqual(['Second', 'A']);
  });
});
