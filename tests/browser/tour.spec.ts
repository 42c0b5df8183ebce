import { apart, expectNear, FRONT, settled } from './camera-checks';
import { spyOnGpu } from './gpu-spy';
import { expect, test } from './harness';
import { PageClock } from './page-clock';
import { EYES, saveThreeViews, threeCubes } from './views-scene';
import { drag, wheelOf } from './wheel-and-fingers';
import { hiddenParts } from './workbench';

const tourOf = (page) =>
  page.evaluate(() => {
    const { position, isPlaying } = inspector.views.tour;
    return { position, isPlaying, cut: inspector.section.snapshot().planes[0]?.point[0] };
  });

test('the wheel scrubs along a tour, which draws nothing at rest, until Esc or a drag', async ({
  app,
  page,
}) => {
  const gpu = await spyOnGpu(page);
  await app.show(threeCubes());
  await saveThreeViews(page);
  const wheel = await wheelOf(page);
  await page.evaluate(() => inspector.views.tour.open());
  expectNear((await settled(app)).eye, EYES[0]);

  await wheel([200, 150], 120, { times: 2 });
  const { eye } = await settled(app);
  const early = await tourOf(page);
  expect(early.position).toBeCloseTo(1 / 3);
  expect(eye[0] > 0 && eye[2] > eye[0]).toBe(true);
  expect(early.cut).toBeGreaterThan(1);
  expect(early.cut).toBeLessThan(2.5);
  expect(await hiddenParts(page)).toEqual([]);

  await wheel([200, 150], 24, { times: 20 });
  expectNear((await settled(app)).eye, EYES[1]);
  expect(await tourOf(page)).toMatchObject({ position: 1, cut: 0 });
  expect(await hiddenParts(page)).toEqual(['Left']);
  expect((await gpu.during(() => page.waitForTimeout(200)))('submit')).toEqual([]);

  await app.select('Middle');
  await page.keyboard.press('Escape');
  expect((await tourOf(page)).position).toBeNull();
  expect(await app.selected()).toEqual(['Middle']);
  await wheel([200, 150], 120);
  expect((await settled(app)).eye[0]).toBeGreaterThan(11);

  await page.evaluate(() => inspector.views.tour.seek(2));
  expectNear((await settled(app)).eye, EYES[2]);
  await drag(page, [100, 40], [140, 40]);
  expect(apart((await settled(app)).eye, EYES[2])).toBeGreaterThan(1);
  expect((await tourOf(page)).position).toBeNull();
});

test('a tour plays by the clock, pauses, and with reduced motion cuts from view to view @clock', async ({
  app,
  page,
}) => {
  const clock = await PageClock.install(page);
  await app.show(threeCubes());
  await saveThreeViews(page);
  await page.evaluate(() => (inspector.views.tour.seek(0), inspector.rendered()));
  await clock.pause();
  await page.keyboard.press('t');
  await clock.advance(1000);
  await page.keyboard.press('Space');
  const paused = await tourOf(page);
  expect(paused.isPlaying).toBe(false);
  expect(paused.position).toBeGreaterThan(0.2);
  expect(paused.position).toBeLessThan(0.5);
  await clock.advance(5000);
  expect(await tourOf(page)).toMatchObject({ position: paused.position });
  await page.keyboard.press('Space');
  await clock.advance(20_000);
  expect(await tourOf(page)).toMatchObject({ position: 2, isPlaying: false });
  expectNear((await app.camera()).eye, EYES[2]);

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.keyboard.press('t');
  await clock.advance(32);
  expectNear((await app.camera()).eye, EYES[0]);
  await clock.advance(3100);
  expectNear((await app.camera()).eye, EYES[1]);
});

test('[ and ] and the side buttons step through gestures, and back from a saved view with its scene', async ({
  app,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await app.show(threeCubes());
  await saveThreeViews(page);
  await app.setCamera(FRONT);
  const eyeAfter = async (action) => (await action(), (await settled(app)).eye);
  const session = await page.context().newCDPSession(page);
  const clickSide = async (button) => {
    for (const type of ['mousePressed', 'mouseReleased'])
      await session.send('Input.dispatchMouseEvent', { type, button, x: 200, y: 150, clickCount: 1 });
  };

  const dragged = await eyeAfter(() => drag(page, [100, 40], [160, 60]));
  const wheeled = await eyeAfter(async () => (await wheelOf(page))([200, 150], -120, { times: 3 }));
  await page.evaluate(() => inspector.views.goTo(inspector.views.list[1].id));
  expect(await hiddenParts(page)).toEqual(['Left']);

  expectNear(await eyeAfter(() => page.keyboard.press('[')), wheeled);
  expect(await hiddenParts(page)).toEqual([]);
  expectNear(await eyeAfter(() => page.keyboard.press('[')), dragged);
  expectNear(await eyeAfter(() => clickSide('back')), FRONT.eye);
  expectNear(await eyeAfter(() => clickSide('forward')), dragged);
  await page.keyboard.press(']');
  expectNear(await eyeAfter(() => page.keyboard.press(']')), EYES[1]);
  expect(await hiddenParts(page)).toEqual(['Left']);
});
