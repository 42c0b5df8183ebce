import { box, glbOf } from '../support/gltf';
import { apart, expectNear, FRONT, onScreen, settled, sightOf } from './camera-checks';
import { expect, test } from './harness';
import { PageClock } from './page-clock';
import { fingersOn } from './wheel-and-fingers';

test.use({ hasTouch: true });

const MODEL = glbOf({ name: 'Block', shape: box([4, 4, 4]) });

// Gestures are made with the clock stopped, or a slow machine would turn each into a long press.
let clock, fingers;
test.beforeEach(async ({ page }) => {
  [clock, fingers] = [await PageClock.install(page), await fingersOn(page)];
});

test('one finger orbits, and a cancelled touch leaves no drag behind @clock', async ({ app }) => {
  await app.show(MODEL, FRONT);
  await clock.instantly(async () => {
    await fingers.down([200, 150]);
    await fingers.move([260, 150]);
    await fingers.cancel();
  });
  const { eye } = await settled(app);
  expect(eye[0]).toBeLessThan(-2);
  expect(apart(eye, [0, 0, 0])).toBeCloseTo(10, 6);
  expect(await app.selected()).toEqual([]);

  // Had the first finger stuck, this one would pinch.
  await clock.instantly(async () => {
    await fingers.down([260, 200]);
    await fingers.move([200, 200]);
    await fingers.up();
  });
  expectNear((await settled(app)).eye, FRONT.eye);
});

test('two fingers pan and pinch, and the surface between them follows @clock', async ({ app, page }) => {
  await app.show(MODEL, FRONT);
  const { point } = await app.pick(240, 120);
  await clock.instantly(async () => {
    await fingers.down([210, 120], [270, 120]);
    await fingers.move([160, 140], [250, 140]);
    await fingers.move([120, 170], [240, 170]);
    await fingers.up();
  });
  const camera = await settled(app);
  expectNear(onScreen(camera, point), [180, 170], 1.5);
  expect(camera.eye[2] - 2).toBeCloseTo(4, 5);
  expectNear(sightOf(camera), [0, 0, -1]);
  expect(await app.selected()).toEqual([]);
  expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
});

test('double-tap-and-drag zooms about the tapped point @clock', async ({ app }) => {
  await app.show(MODEL, FRONT);
  const { point } = await app.pick(240, 120);
  await clock.instantly(async () => {
    await fingers.down([240, 120]);
    await fingers.up();
    await fingers.down([240, 120]);
    await fingers.move([240, 170]);
    await fingers.move([240, 220]);
    await fingers.up();
  });
  const camera = await settled(app);
  expect((camera.eye[2] - 2) / 8).toBeCloseTo(0.5, 2);
  expectNear(sightOf(camera), [0, 0, -1]);
  expectNear(onScreen(camera, point), [240, 120], 1.5);
});

test('a resting finger opens the menu, whose items take a tap @clock', async ({ app, page }) => {
  await app.visit(`?src=${await app.serve('block.glb', MODEL)}`);
  await expect(page).toHaveTitle(/block/);
  await fingers.down([150, 150]);
  await expect(page.getByRole('menu')).toBeVisible();
  await fingers.up();
  expect(await app.selected()).toEqual([]);
  await page.getByRole('menuitem', { name: 'Block' }).tap();
  expect(await app.selected()).toEqual(['Block']);
});
