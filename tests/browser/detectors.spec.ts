import { glbOf } from '../support/gltf';
import { block, expectNear, FLAT, stopGliding } from './front-view';
import { spyOnGpu } from './gpu-spy';
import { expect, test } from './harness';

const MODEL = glbOf(block('Front'), block('Back', [0, 0, -2]), block('Side', [1.04, 0, 0]));

test.use({ hasTouch: true });

/** Shows the model. In the page, `addBox` adds a small target on the view's axis that reports to `events`. */
async function start(app) {
  await app.show(MODEL, FLAT);
  await stopGliding(app.page);
  await app.page.evaluate(() => {
    window.events = [];
    window.reporter = (name) => (event) => events.push(`${name} ${event.type} ${event.probe.source}`);
    window.addBox = (name, rank, z) => {
      const bounds = { min: [-0.2, -0.2, z - 0.1], max: [0.2, 0.2, z] };
      return inspector.detectors.addTarget({ rank, bounds, onEvent: reporter(name) });
    };
  });
}

async function takeEvents(app, pattern) {
  await app.rendered();
  return (await app.page.evaluate(() => events.splice(0))).filter((event) => pattern.test(event));
}

test('controls outrank handles, which outrank the model; within a rank the nearest wins', async ({
  app,
  page,
}) => {
  await start(app);
  await page.evaluate(() => {
    addBox('buried', 'model', 0);
    window.removers = [
      addBox('far handle', 'handle', -4),
      addBox('control', 'control', -5),
      addBox('near handle', 'handle', -3),
      addBox('raised', 'model', 1),
    ];
  });
  for (const [winner, remover] of [
    ['control', 1],
    ['near handle', 2],
    ['far handle', 0],
    ['raised', 3],
  ]) {
    await page.mouse.click(200, 150);
    expect(await takeEvents(app, /click/)).toEqual([`${winner} click mouse`]);
    expect(await app.selected()).toEqual([]);
    await page.evaluate((at) => removers[at](), remover);
  }
  await page.mouse.click(200, 150);
  expect(await takeEvents(app, /click/)).toEqual([]);
  expect(await app.selected()).toEqual(['Front']);
});

test('mouse, pen, touch and the host’s rays and positions all reach the same target', async ({
  app,
  page,
}) => {
  await start(app);
  await page.evaluate(() => void addBox('knob', 'control', 1));
  await page.mouse.click(200, 150);
  const session = await page.context().newCDPSession(page);
  for (const type of ['mousePressed', 'mouseReleased'])
    await session.send('Input.dispatchMouseEvent', {
      type,
      x: 200,
      y: 150,
      button: 'left',
      clickCount: 1,
      pointerType: 'pen',
    });
  await page.touchscreen.tap(200, 150);
  await page.evaluate(async () => {
    await inspector.input.click({ ray: { origin: [0, 0, 5], direction: [0, 0, -2] } });
    await inspector.input.click({ position: [0, 0, 0.95] });
  });
  const sources = ['mouse', 'pen', 'touch', 'host', 'host'];
  expect(await takeEvents(app, /click/)).toEqual(sources.map((source) => `knob click ${source}`));
});

test('a handle takes hovers, drags and the wheel, and the view stays still', async ({ app, page }) => {
  await start(app);
  await page.evaluate(() => void addBox('grip', 'handle', 1));
  const before = await app.camera();
  await page.mouse.move(200, 150);
  expect(await takeEvents(app, /./)).toEqual(['grip hover mouse']);
  await page.mouse.wheel(0, -120);
  await expect.poll(() => takeEvents(app, /wheel/)).toEqual(['grip wheel mouse']);
  await page.mouse.down();
  await page.mouse.move(260, 150, { steps: 2 });
  await page.mouse.up();
  await page.mouse.move(270, 150);
  const types = ['dragstart', 'drag', 'dragend', 'leave'];
  expect(await takeEvents(app, /drag|leave/)).toEqual(types.map((type) => `grip ${type} mouse`));
  expect(await app.camera()).toEqual(before);
});

test('a host’s own detector is asked on input, and nothing runs while the pointer rests', async ({
  app,
  page,
}) => {
  const gpu = await spyOnGpu(page);
  await start(app);
  await page.evaluate(() => {
    const detect = async ({ screen }) => {
      events.push('asked');
      return screen.at.x < 50 ? { point: [0, 0, 0], distance: 1, onEvent: reporter('margin') } : null;
    };
    inspector.detectors.register({ rank: 'control', detect });
  });
  await page.mouse.click(20, 150);
  expect(await takeEvents(app, /click/)).toEqual(['margin click mouse']);
  await page.mouse.move(200, 150);
  expect(await takeEvents(app, /asked/)).toEqual(['asked']);
  const calls = await gpu.during(() => page.waitForTimeout(400));
  expect([...calls('submit'), ...(await takeEvents(app, /./))]).toEqual([]);
});

test('a host’s detector that throws is reported, and the model still takes the click', async ({
  app,
  page,
}) => {
  await start(app);
  await page.evaluate(() => {
    addEventListener('error', (event) => {
      event.preventDefault();
      events.push(event.error.message);
    });
    inspector.detectors.register({ rank: 'control', detect: () => Promise.reject(new Error('broken')) });
  });
  await page.mouse.click(200, 150);
  expect(await app.selected()).toEqual(['Front']);
  expect(await takeEvents(app, /./)).toContain('broken');
});

test('a ray finds every part along it, nearest first, and selects the first', async ({ app, page }) => {
  await start(app);
  const hits = await page.evaluate(() => inspector.pickAll(210, 140));
  expect(hits).toHaveLength(2);
  expectNear(hits[0].point, [0.1, 0.1, 0.5]);
  expectNear(hits[1].point, [0.1, 0.1, -1.5]);
  await page.evaluate(() => inspector.input.click({ ray: { origin: [0, 0, -9], direction: [0, 0, 1] } }));
  expect(await app.selected()).toEqual(['Back']);
});

test('each proximity target wakes at its own distance', async ({ app, page }) => {
  await start(app);
  await page.evaluate(async () => {
    for (const [name, x, activationDistance] of [
      ['small', -1.5, 0.05],
      ['large', 1.5, 0.2],
    ]) {
      inspector.detectors.addTarget({
        rank: 'handle',
        position: [x, 1, 0],
        activationDistance,
        onEvent: reporter(name),
      });
      for (const gap of [0.04, 0.19, 0.21]) await inspector.input.click({ position: [x, 1, gap] });
    }
  });
  expect(await takeEvents(app, /click/)).toEqual([
    'small click host',
    'large click host',
    'large click host',
  ]);
  for (const x of [60, 360]) await page.mouse.click(x, 50);
  expect(await takeEvents(app, /click/)).toEqual(['large click mouse']);
});

test('a fingertip reaches a part that a mouse would miss, and a position finds what is near', async ({
  app,
  page,
}) => {
  await start(app);
  await page.touchscreen.tap(304, 92);
  expect(await app.selected()).toEqual(['Side']);
  await page.mouse.click(280, 92);
  expect(await app.selected()).toEqual([]);

  await page.evaluate(() => inspector.input.click({ position: [0, 0.54, -2], reach: 0.05 }));
  expect(await app.selected()).toEqual(['Back']);
  const within = async (distance) => {
    await page.evaluate(
      (reach) => inspector.selection.set(inspector.partsNear([0.51, 0, 0], reach)),
      distance,
    );
    return (await app.selected()).sort();
  };
  expect(await within(0.05)).toEqual(['Front', 'Side']);
  expect(await within(0.02)).toEqual(['Front']);
});

test('a marker is clicked by its box, unless a part covers it', async ({ app, page }) => {
  const datum = (name, translation) => ({ name, translation });
  await app.show(glbOf(block('Block'), datum('Datum', [1, 0, 0]), datum('Covered', [0, 0, -2])), FLAT);
  await stopGliding(page);
  for (const [x, y, names] of [
    [303, 153, ['Datum']],
    [320, 150, []],
    [200, 150, ['Block']],
  ]) {
    await page.mouse.click(x, y);
    expect(await app.selected()).toEqual(names);
  }
});
