import { box, glbOf } from '../support/gltf';
import { apart, expectNear, FRONT, isOrange, onScreen, settled, sightOf, spanOf } from './camera-checks';
import { expect, test } from './harness';
import { PageClock } from './page-clock';
import { drag } from './wheel-and-fingers';

const GREY = [0.3, 0.3, 0.3];
const cube = (name, translation, size = 1) => ({
  name,
  translation,
  shape: { ...box([size, size, size]), color: GREY },
});
const NEAR = [2, 1, 2];
const BEHIND = [3, 1.5, -2];
const MODEL = glbOf(cube('Middle', [0, 0, 0]), cube('Near', NEAR), cube('Behind', BEHIND));
const isDark = ([red]) => red < 200;

test('a left drag orbits, with or without Alt; a middle, right or Shift drag pans', async ({ app, page }) => {
  await app.show(MODEL);
  for (const key of [null, 'Alt']) {
    await app.setCamera(FRONT);
    await drag(page, [200, 150], [260, 180], { key });
    const { eye, pivot } = await settled(app);
    expectNear(pivot, [0, 0, 0]);
    expect(apart(eye, pivot)).toBeCloseTo(10, 6);
    // The model follows the hand, so the eye goes left and up.
    expect(eye[0]).toBeLessThan(-2);
    expect(eye[1]).toBeGreaterThan(1);
  }
  for (const how of [{ button: 'middle' }, { button: 'right' }, { key: 'Shift' }]) {
    await app.setCamera(FRONT);
    await drag(page, [200, 150], [260, 180], how);
    const camera = await settled(app);
    expectNear(sightOf(camera), [0, 0, -1]);
    expectNear(onScreen(camera, [0, 0, 0]), [260, 180]);
  }
  expect(await app.selected()).toEqual([]);
});

test('orbiting over a pole does not flip the view, and comes back from it', async ({ app, page }) => {
  await app.show(MODEL);
  for (const way of [1, -1]) {
    await app.setCamera(FRONT);
    await drag(page, [200, 150 - 145 * way], [200, 150 + 145 * way]);
    const atPole = await settled(app);
    expectNear(sightOf(atPole), [0, -way, 0], 0.002);
    expect(onScreen(atPole, [1, 0, 0])[0]).toBeGreaterThan(240);
    await drag(page, [200, 150], [200, 150 - 100 * way]);
    const { eye, up } = await settled(app);
    expect(eye[2]).toBeGreaterThan(5);
    expectNear(up, [0, 1, 0]);
  }
});

test('a drag ends when it is released outside the window, or by Esc', async ({ app, page }) => {
  await app.show(MODEL, FRONT);
  await drag(page, [350, 150], [500, 150]);
  const released = await settled(app);
  expect(released.eye[0]).toBeLessThan(-8);
  await page.mouse.move(100, 100);
  expect(await settled(app)).toEqual(released);

  await page.mouse.down();
  await page.mouse.move(120, 100);
  await page.keyboard.press('Escape');
  const escaped = await settled(app);
  await page.mouse.move(200, 200);
  await page.mouse.up();
  expect(await settled(app)).toEqual(escaped);
});

test('F frames the selection, or everything, in either projection', async ({ app, page }) => {
  await app.show(glbOf(cube('Left', [-4, 0, 0]), cube('Right', [4, 0, 0])));
  for (const projection of ['perspective', 'orthographic']) {
    await app.setCamera({ eye: [0, 0, 60], target: [0, 0, 0], projection });
    await page.keyboard.press('f');
    const whole = spanOf((await app.picture()).where(isDark));
    expectNear([whole.size[0], ...whole.middle], [368, 200, 150], 1.5);

    await app.select('Right');
    await page.keyboard.press('f');
    await app.select();
    const one = spanOf((await app.picture()).where(isDark));
    expectNear([...one.size, ...one.middle], [276, 276, 200, 150], 1.5);
  }
});

test('a selected part is the pivot, wherever it is on screen', async ({ app, page }) => {
  await app.show(MODEL, FRONT);
  await app.select('Near');
  const before = await app.camera();
  expectNear(before.pivot, NEAR);
  expectNear(before.eye, FRONT.eye);
  expectNear(before.target, [0, 0, 2]);

  await drag(page, [100, 200], [160, 230]);
  const after = await settled(app);
  expect(apart(after.eye, before.eye)).toBeGreaterThan(2);
  expectNear(onScreen(after, NEAR), onScreen(before, NEAR));
  expect((await app.pick(...onScreen(before, NEAR))).name).toBe('Near');
});

test('a click centres the part; a step, Ctrl+click and the setting leave the view', async ({ app, page }) => {
  await app.show(MODEL, FRONT);
  const place = onScreen(await app.camera(), NEAR);
  await page.mouse.click(...place);
  const centred = await settled(app);
  expectNear(centred.eye, [2, 1, 10]);
  expectNear(centred.target, NEAR);

  await page.mouse.click(...place);
  expect(await app.selected()).toEqual(['Behind']);
  expectNear((await app.camera()).eye, centred.eye);
  expectNear((await app.camera()).pivot, BEHIND);

  const expectPivotAlone = async () => {
    const camera = await settled(app);
    expectNear(camera.pivot, NEAR);
    expectNear(camera.eye, FRONT.eye);
    expectNear(sightOf(camera), [0, 0, -1]);
    await app.select();
    await app.setCamera(FRONT);
  };
  await app.select();
  await app.setCamera(FRONT);
  await page.keyboard.down('Control');
  await page.mouse.click(...place);
  await page.keyboard.up('Control');
  await expectPivotAlone();

  await page.evaluate(() => inspector.navigation.set({ glideToSelection: false }));
  await page.mouse.click(...place);
  await expectPivotAlone();
});

test('a glide follows the clock, and is a jump for those who want less motion @clock', async ({
  app,
  page,
}) => {
  const clock = await PageClock.install(page);
  await app.show(MODEL, FRONT);
  const place = onScreen(await app.camera(), NEAR);
  await clock.pause();
  await page.mouse.click(...place);
  await clock.advance(160);
  // Half the time, in two frames, is most of the way: it eases out.
  const share = (await app.camera()).eye[0] / NEAR[0];
  expect(share).toBeGreaterThan(0.8);
  expect(share).toBeLessThan(0.9);
  await clock.advance(180);
  expectNear((await app.camera()).eye, [2, 1, 10]);

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.evaluate((camera) => inspector.camera.set(camera), FRONT);
  await page.mouse.click(...place);
  await clock.inputTaken();
  expectNear((await app.camera()).eye, [2, 1, 10]);
});

for (const ratio of [1, 2]) {
  test.describe(`at pixel ratio ${ratio}`, () => {
    test.use({ deviceScaleFactor: ratio });

    test('an orange cube of 26 px marks the pivot at any distance', async ({ app, page }) => {
      await app.show(MODEL);
      for (const distance of [3, 300]) {
        await app.setCamera({ eye: [0, 0, distance], target: [0, 0, 0] });
        expect((await app.picture()).where(isOrange)).toEqual([]);
        await page.mouse.move(100, 100);
        await page.mouse.down({ button: 'middle' });
        await page.mouse.move(160, 130);
        const { size, middle } = spanOf((await app.picture()).where(isOrange));
        expectNear(size, [26 * ratio, 26 * ratio], 1.5);
        expectNear(middle, [260 * ratio, 180 * ratio], 1);
        await page.mouse.up({ button: 'middle' });
        await app.rendered();
      }
    });
  });
}

test('the cube stays 700 ms after a drag or a key, fading over the last 250 @clock', async ({
  app,
  page,
}) => {
  const clock = await PageClock.install(page);
  await app.show(MODEL, FRONT);
  await clock.pause();
  const redAfter = async (milliseconds) => {
    await clock.advance(milliseconds);
    return (await clock.colourAt(200, 150))[0];
  };
  const bare = await redAfter(20);
  // Neither turns the view, so the same colour lies behind the cube throughout.
  const moves = [
    () => drag(page, [100, 100], [105, 100], { button: 'middle' }),
    () => page.keyboard.press('+'),
  ];
  for (const move of moves) {
    await move();
    const full = await redAfter(40);
    expect(full).toBeGreaterThan(bare + 40);
    expect(await redAfter(405)).toBe(full);
    expect(((await redAfter(138)) - bare) / (full - bare)).toBeCloseTo(0.5, 1);
    expect(await redAfter(133)).toBe(bare);
  }
});

test('the first view shows a building, and says that a part lies 640 m outside', async ({ app, page }) => {
  const url = await app.serve(
    'site.glb',
    glbOf(cube('Building', [0, 5, 0], 10), cube('Peg', [640, 0, 0], 0.2)),
  );
  await app.visit(`?src=${url}`);
  await expect(page.getByText('One part, “Peg”, lies far outside this view.')).toBeVisible();
  const first = await settled(app);
  expectNear(first.target, [0, 5, 0]);
  expect(apart(first.eye, first.target)).toBeLessThan(40);
  await page.getByRole('button', { name: 'Frame everything' }).click();
  expect((await settled(app)).target[0]).toBeCloseTo(317.55, 3);
});

test('camera.set jumps to what camera.get then gives, and refuses nonsense', async ({ app, page }) => {
  const placed = { eye: [5, -6, 7], target: NEAR, up: [0, 0, 1], fov: 0.9 };
  await app.show(MODEL);
  const camera = await page.evaluate((to) => (inspector.camera.set(to), inspector.camera.get()), placed);
  for (const name of ['eye', 'target', 'up']) expectNear(camera[name], placed[name]);
  expectNear(camera.pivot, NEAR);
  expect(camera.fov).toBe(0.9);
  expect((await app.pick(...onScreen(camera, BEHIND))).name).toBe('Behind');

  await app.setCamera({ eye: [0, 9, 0], target: [0, 0, 0] });
  expectNear((await app.pick(200, 150)).point, [0, 0.5, 0], 0.03);
  await expect(app.setCamera({ eye: NEAR, target: NEAR })).rejects.toThrow('a different target');
  await expect(app.setCamera({ ...FRONT, fov: 45 })).rejects.toThrow('radians');

  await app.setCamera({ ...FRONT, up: [0, 0, 0] });
  expectNear((await app.camera()).up, [0, 1, 0]);
});
