import { box, glbOf, Gltf, quad } from '../support/gltf';
import { block, expectNear, FLAT, FRONT, hide, stopGliding, stripes } from './front-view';
import { expect, test } from './harness';

const ROW = glbOf(block('A', [-1.2, 0, 0]), block('B'), block('C', [1.2, 0, 0]));
/** Three plates behind each other, to the right of the middle. */
const PLATES = ['First', 'Second', 'Third'].map((name, at) => block(name, [1, 0, -at], [0.6, 0.6, 0.2]));

async function click(app, x, y) {
  await app.page.mouse.click(x, y);
  return app.selected();
}

async function drag(app, from, to) {
  await app.page.mouse.move(...from);
  await app.page.mouse.down();
  await app.page.mouse.move(...to);
  await app.page.mouse.up();
  return (await app.selected()).sort();
}

test('a click selects one part and says so; empty space and Esc clear', async ({ app, page }) => {
  await app.show(ROW, FLAT);
  await stopGliding(page);
  await page.evaluate(() => {
    window.sizes = [];
    document
      .querySelector('part-scope')
      .addEventListener('selectionchange', ({ detail }) => sizes.push(detail.ids.length));
  });
  expect(await click(app, 80, 150)).toEqual(['A']);
  expect(await click(app, 200, 150)).toEqual(['B']);
  expect(await click(app, 200, 20)).toEqual([]);
  expect(await click(app, 320, 150)).toEqual(['C']);
  await page.keyboard.press('Escape');
  expect(await app.selected()).toEqual([]);
  expect(await page.evaluate(() => sizes)).toEqual([1, 1, 0, 1, 0]);
});

test('a press that moves under 4 px is a click, and a finger may move further', async ({ app, page }) => {
  await app.show(ROW, FLAT);
  await stopGliding(page);
  expect(await drag(app, [80, 150], [83.9, 150])).toEqual(['A']);
  expect(await drag(app, [200, 150], [204, 150])).toEqual(['A']);
  const session = await page.context().newCDPSession(page);
  for (const [type, ...touchPoints] of [
    ['touchStart', { x: 320, y: 150 }],
    ['touchMove', { x: 328, y: 150 }],
    ['touchEnd'],
  ])
    await session.send('Input.dispatchTouchEvent', { type, touchPoints });
  expect(await app.selected()).toEqual(['C']);
});

test('Ctrl+click and Cmd+click toggle a part, and spare the rest', async ({ app, page }) => {
  await app.show(ROW, FLAT);
  for (const key of ['Control', 'Meta']) {
    await app.select('A');
    await page.keyboard.down(key);
    expect(await click(app, 320, 150)).toEqual(['A', 'C']);
    expect(await click(app, 200, 20)).toEqual(['A', 'C']);
    expect(await click(app, 80, 150)).toEqual(['C']);
    await page.keyboard.up(key);
  }
});

test('a box dragged to the right encloses, and to the left crosses', async ({ app, page }) => {
  await app.show(ROW, FRONT);
  const { eye } = await app.camera();
  for (const key of ['Control', 'Meta']) {
    await page.keyboard.down(key);
    expect(await drag(app, [5, 80], [200, 220])).toEqual(['A']);
    expect(await drag(app, [200, 80], [5, 220])).toEqual(['A', 'B']);
    expect(await drag(app, [330, 160], [310, 140])).toEqual(['C']);
    expect(await drag(app, [310, 160], [330, 140])).toEqual([]);
    await page.keyboard.up(key);
  }
  await hide(page, 'B');
  await page.keyboard.down('Control');
  expect(await drag(app, [395, 80], [5, 220])).toEqual(['A', 'C']);
  expectNear((await app.camera()).eye, eye);
});

test('clicking again steps through the parts behind and wraps round, though the view has glided', async ({
  app,
}) => {
  await app.show(glbOf(...PLATES), FRONT);
  expect(await click(app, 290, 150)).toEqual(['First']);
  expect(await app.pick(290, 150)).toBeNull();
  for (const name of ['Second', 'Third', 'First', 'Second'])
    expect(await click(app, 290, 150)).toEqual([name]);
});

test('a hint says how far the clicks have stepped', async ({ app, page }) => {
  await page.setViewportSize({ width: 640, height: 480 });
  await app.visit(`?src=${await app.serve('plates.glb', glbOf(...PLATES))}`);
  await page.waitForFunction(() => inspector.partCount > 0);
  await app.setCamera({ ...FRONT, eye: [1, 0, 10], target: [1, 0, 0] });
  const { x, y, width, height } = await page.locator('canvas').boundingBox();
  for (const hint of [/First\s*1 of 3/, /Second\s*2 of 3/]) {
    await click(app, x + width / 2, y + height / 2);
    await expect(page.getByRole('tooltip')).toContainText(hint);
  }
});

test('the cycle starts with the part that is drawn, and skips what is hidden or cut out', async ({
  app,
  page,
}) => {
  const gltf = new Gltf();
  const material = gltf.material({ alphaMode: 'MASK', texture: stripes(0, 255) });
  gltf.node({ name: 'Grille', translation: [1.5, 0, -0.5], shape: { ...quad(2, 1), material } });
  gltf.node({ name: 'Wire', shape: { positions: [1, -1, 1, 1, 1, 1], mode: 1 } });
  for (const plate of PLATES) gltf.node(plate);
  await app.show(gltf.glb(), FLAT);
  await hide(page, 'Second');
  for (const name of ['Wire', 'First', 'Third', 'Wire']) expect(await click(app, 302, 150)).toEqual([name]);
});

test('moving over 4 px or navigating ends the cycle', async ({ app, page }) => {
  await app.show(glbOf(...PLATES), FLAT);
  await stopGliding(page);
  expect(await click(app, 300, 150)).toEqual(['First']);
  expect(await click(app, 304, 150)).toEqual(['Second']);
  await page.mouse.move(305, 150);
  expect(await click(app, 300, 150)).toEqual(['First']);
  expect(await click(app, 300, 150)).toEqual(['Second']);
  const { eye } = await app.camera();
  await page.mouse.wheel(0, -30);
  await expect.poll(async () => (await app.camera()).eye).not.toEqual(eye);
  expect(await click(app, 300, 150)).toEqual(['First']);
});

test('a double-click frames the part and does not step', async ({ app, page }) => {
  await app.show(glbOf(...PLATES), FRONT);
  await page.mouse.dblclick(290, 150);
  expect(await app.selected()).toEqual(['First']);
  const { eye, target } = await app.camera();
  expectNear(target, [1, 0, 0], 1e-6);
  expect(eye[2]).toBeLessThan(5);

  await app.setCamera(FRONT);
  await click(app, 290, 150);
  expect(await click(app, 290, 150)).toEqual(['Second']);
  await page.mouse.dblclick(290, 150);
  expect(await app.selected()).toEqual(['Second']);
  expectNear((await app.camera()).target, [1, 0, -1], 1e-6);
});

test('a click names the part, not the helper mesh beneath it', async ({ app, page }) => {
  const gltf = new Gltf();
  gltf.node({ name: 'Bracket', children: [gltf.node({ name: 'mesh_0', shape: box() })] });
  await app.show(gltf.glb(), FLAT);
  await stopGliding(page);
  expect(await click(app, 200, 150)).toEqual(['Bracket']);
  expect(await click(app, 200, 150)).toEqual(['Bracket']);
  await page.keyboard.down('Control');
  expect(await drag(app, [100, 50], [300, 250])).toEqual(['Bracket']);
});
