import { expectNear, FRONT, settled, sightOf } from './camera-checks';
import { expect, test } from './harness';
import { PageClock } from './page-clock';
import { threeCubes } from './views-scene';
import { drag, wheelOf } from './wheel-and-fingers';
import { hiddenParts } from './workbench';

test('G flies by the keys’ places and by the clock, and takes those keys from their commands @clock', async ({
  app,
  page,
}) => {
  const clock = await PageClock.install(page);
  await app.show(threeCubes(), FRONT);
  await page.evaluate(() => inspector.visibility.hide(inspector.search('Left')));
  const session = await page.context().newCDPSession(page);
  const key = (type, code, key, modifiers = 0) =>
    session.send('Input.dispatchKeyEvent', { type, code, key, modifiers });
  const holdForASecond = async (...which) => {
    await key('keyDown', ...which);
    await clock.advance(1000);
    await key('keyUp', ...which);
    await clock.advance(1000);
    return app.camera();
  };
  await clock.pause();
  await page.keyboard.press('g');
  await page.evaluate(() => void (inspector.views.fly.speed = 1));

  // An AZERTY keyboard has Z and A in the places of W and Q.
  expectNear((await holdForASecond('KeyW', 'z')).eye, [0, 0, 9], 0.002);
  expectNear((await holdForASecond('KeyQ', 'a')).eye, [0, -1, 9], 0.002);
  const { eye } = await holdForASecond('KeyE', 'E', 8);
  expectNear(eye, [0, 3, 9], 0.002);
  expect(await hiddenParts(page)).toEqual(['Left']);

  await drag(page, [100, 150], [200, 150]);
  await clock.advance(32);
  expectNear(sightOf(await app.camera()), [Math.sin(0.4), 0, -Math.cos(0.4)]);
  const turned = await holdForASecond('ArrowLeft', 'ArrowLeft');
  expectNear(sightOf(turned), [-Math.sin(1.1), 0, -Math.cos(1.1)], 0.002);
  expectNear(turned.eye, eye);

  await (
    await wheelOf(page)
  )([200, 150], -120);
  expect(await page.evaluate(() => inspector.views.fly.speed)).toBeCloseTo(1.3);
  await key('keyDown', 'KeyW', 'w');
  await page.evaluate(() => window.dispatchEvent(new Event('blur')));
  await clock.advance(1000);
  expectNear((await app.camera()).eye, eye);

  await page.keyboard.press('Escape');
  await page.keyboard.press('a');
  expect(await hiddenParts(page)).toEqual([]);
  expectNear((await app.camera()).eye, eye);
});

test('in flight a wall 2 mm away is whole, a click does not move the view, and framing ends it', async ({
  app,
  page,
}) => {
  await app.show(threeCubes(), { eye: [0.2, 0, 0.502], target: [0.2, 0, -50] });
  const { fov } = await app.camera();
  await page.keyboard.press('g');
  await app.rendered();
  expect((await app.pick(2, 2)).point[2]).toBeCloseTo(0.5, 6);
  await page.mouse.click(100, 100);
  expect(await app.selected()).toEqual(['Middle']);
  expectNear((await settled(app)).eye, [0.2, 0, 0.502]);
  expect((await app.camera()).fov).toBeCloseTo(Math.PI / 3);

  await page.keyboard.press('f');
  expect((await settled(app)).fov).toBe(fov);
  expect(await page.evaluate(() => inspector.views.fly.isOn)).toBe(false);
});
