import { box, glbOf } from '../support/gltf';
import { apart, expectNear, FRONT, isOrange, onScreen, settled, sightOf, spanOf } from './camera-checks';
import { expect, test } from './harness';
import { PageClock } from './page-clock';
import { wheelOf } from './wheel-and-fingers';

const NOTCH = 120;
const ASIDE = [260.5, 110.5];
const wall = (name, z, scale = 1) => ({
  name,
  shape: { ...box([4 * scale, 4 * scale, 0.2 * scale], [0, 0, (z - 0.1) * scale]), color: [0.3, 0.3, 0.3] },
});
const WALLS = glbOf(wall('First', 2), wall('Second', -3));

/** The share of the distance to the surface under the pointer that is left after a gesture. */
async function shareLeft(app, gesture, start = FRONT) {
  await app.setCamera(start);
  const { point } = await app.pick(...ASIDE);
  await gesture();
  return apart((await settled(app)).eye, point) / apart(start.eye, point);
}

test('the wheel flies to the surface under the pointer, which stays there as the pivot @clock', async ({
  app,
  page,
}) => {
  const [clock, wheel] = [await PageClock.install(page), await wheelOf(page)];
  await app.show(WALLS, FRONT);
  const { point } = await app.pick(...ASIDE);
  await clock.pause();
  await wheel(ASIDE, -NOTCH, { times: 3 });
  let before = apart(FRONT.eye, point);
  for (const milliseconds of [50, 200]) {
    await clock.advance(milliseconds);
    const camera = await app.camera();
    expectNear(camera.pivot, point, 0.02);
    expectNear(onScreen(camera, camera.pivot), ASIDE, 0.75);
    expect(apart(camera.eye, point)).toBeLessThan(before * 0.9);
    before = apart(camera.eye, point);
  }
  expect(isOrange(await clock.colourAt(260, 110))).toBe(true);
});

test('a notch covers the same share of the way to a bolt and to a plant', async ({ app, page }) => {
  const wheel = await wheelOf(page);
  await app.show(WALLS);
  const shares = [];
  for (const scale of [0.001, 100]) {
    await app.open(glbOf(wall('Wall', 2, scale)), `wall-${scale}.glb`);
    shares.push(await shareLeft(app, () => wheel(ASIDE, -NOTCH), { ...FRONT, eye: [0, 0, 10 * scale] }));
  }
  expect(shares[0]).toBeCloseTo(0.77, 2);
  expect(shares[1]).toBeCloseTo(shares[0], 5);
});

test('a gesture stops close to a wall, and the next passes through it', async ({ app, page }) => {
  const wheel = await wheelOf(page);
  await app.show(WALLS, FRONT);
  await wheel(ASIDE, -4 * NOTCH, { times: 12 });
  const gap = (await settled(app)).eye[2] - 2;
  expect(gap).toBeGreaterThan(0.01);
  expect(gap).toBeLessThan(0.1);
  expect((await app.pick(...ASIDE)).name).toBe('First');

  await wheel(ASIDE, -NOTCH);
  expect((await settled(app)).eye[2]).toBeLessThan(1.8);
  expect((await app.pick(...ASIDE)).name).toBe('Second');
  await wheel(ASIDE, -4 * NOTCH, { times: 12 });
  const { eye, pivot } = await settled(app);
  expect(pivot[2]).toBeCloseTo(-3, 6);
  expect(eye[2]).toBeGreaterThan(-3);
  expect(eye[2]).toBeLessThan(-2.9);
});

test('over the background a notch zooms about the pointer, and a 5 mm part stays in view', async ({
  app,
  page,
}) => {
  const wheel = await wheelOf(page);
  await app.show(glbOf({ name: 'Pin', shape: box([0.005, 0.005, 0.005]) }), { ...FRONT, eye: [0, 0, 0.04] });
  const pixel = (0.04 * Math.tan((await app.camera()).fov / 2)) / 150;
  expect(await app.pick(300, 100)).toBeNull();
  await wheel([300, 100], -NOTCH);
  const camera = await settled(app);
  expect(camera.eye[2] / 0.04).toBeCloseTo(0.77, 2);
  expectNear(camera.pivot, [0, 0, 0]);
  expectNear(onScreen(camera, [100 * pixel, 50 * pixel, 0]), [300, 100]);
  expect((await app.pick(...onScreen(camera, [0, 0, 0]))).name).toBe('Pin');
});

test('a trackpad, a notch, lines and a pinch cover like distances; the page does not zoom', async ({
  app,
  page,
}) => {
  const wheel = await wheelOf(page);
  await app.show(WALLS);
  await page.evaluate(() => {
    window.leftToBrowser = 0;
    addEventListener('wheel', (event) => (window.leftToBrowser += Number(!event.defaultPrevented)));
  });
  // Chromium never counts in lines, so Firefox's event has to be made by hand.
  const lines = () =>
    page.evaluate(([clientX, clientY]) => {
      inspector.canvas.dispatchEvent(new WheelEvent('wheel', { clientX, clientY, deltaY: -3, deltaMode: 1 }));
    }, ASIDE);
  const notch = await shareLeft(app, () => wheel(ASIDE, -NOTCH));
  expect(notch).toBeLessThan(0.8);
  for (const gesture of [
    () => wheel(ASIDE, -2, { times: 60 }),
    lines,
    () => wheel(ASIDE, -NOTCH, { control: true }),
    () => wheel(ASIDE, -7.5, { times: 4, control: true }),
  ])
    expect(await shareLeft(app, gesture)).toBeCloseTo(notch, 4);
  expect(await page.evaluate(() => [leftToBrowser, visualViewport.scale, devicePixelRatio])).toEqual([
    0, 1, 1,
  ]);
});

test('settings centre the point, unless it is within 5% already, and reverse the wheel', async ({
  app,
  page,
}) => {
  const wheel = await wheelOf(page);
  await app.show(WALLS);
  await page.evaluate(() => inspector.navigation.set({ centreOnWheel: true }));
  // 5% of the range is 23.8 px here.
  for (const [from, to] of [
    [ASIDE, [200, 150]],
    [
      [226, 150],
      [200, 150],
    ],
    [
      [221, 150],
      [221, 150],
    ],
  ]) {
    await app.setCamera(FRONT);
    await wheel(from, -NOTCH);
    const camera = await settled(app);
    expectNear(onScreen(camera, camera.pivot), to, 0.75);
    expectNear(sightOf(camera), [0, 0, -1]);
  }
  await page.evaluate(() => inspector.navigation.set({ centreOnWheel: false, reverseWheel: true }));
  expect(await shareLeft(app, () => wheel(ASIDE, NOTCH))).toBeCloseTo(0.77, 2);
  expect(await shareLeft(app, () => wheel(ASIDE, -NOTCH))).toBeCloseTo(1.3, 2);
});

test('the wheel changes the scale of an orthographic view, about the pointer', async ({ app, page }) => {
  const wheel = await wheelOf(page);
  await app.show(WALLS, { ...FRONT, eye: [0, 0, 20], projection: 'orthographic' });
  const width = async () => spanOf((await app.picture()).where(([red]) => red < 200)).size[0];
  const [before, { point }] = [await width(), await app.pick(220, 140)];
  await wheel([220, 140], -NOTCH, { times: 2 });
  expectNear([await width()], [before / 0.768 ** 2], 2);
  expectNear(onScreen(await app.camera(), point), [220, 140], 0.75);
});
