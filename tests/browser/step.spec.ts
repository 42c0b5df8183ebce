import { box, glbOf } from '../support/gltf';
import { igesSheet } from '../support/iges';
import { boredPlate, manyPlates, plate, referTo, stepOf } from '../support/step';
import { expect, test } from './harness';

const BLUE = [13, 38, 166];
const isBlue = (pixel) => pixel.every((value, at) => Math.abs(value - BLUE[at]) <= 1);
const panel = (page) => page.getByRole('complementary', { name: 'Properties' });

test.describe('in the whole page', () => {
  test.use({ viewport: { width: 1020, height: 480 } });

  test('the face and edge mode reads a bore’s diameter, a face’s area and an edge’s length', async ({
    app,
    page,
  }) => {
    await app.visit(`?src=${await app.serve('plate.step', boredPlate())}`);
    await expect(page).toHaveTitle(/plate\.step/);
    const [eye, target] = [
      [0.02, -0.05, 0.075],
      [0.02, 0.01, 0.005],
    ];
    await app.setCamera({ eye, target });
    const { x, y, width, height } = await page.locator('canvas').boundingBox();
    const { fov } = await app.camera();
    const onScreen = ([px, py, pz]) => {
      const range = Math.hypot(0.06, 0.07);
      const [dy, dz] = [py / 1000 - eye[1], pz / 1000 - eye[2]];
      const scale = height / 2 / Math.tan(fov / 2) / ((dy * 0.06 - dz * 0.07) / range);
      return [
        x + width / 2 + (px / 1000 - eye[0]) * scale,
        y + height / 2 - ((dy * 0.07 + dz * 0.06) / range) * scale,
      ];
    };
    await page.getByRole('button', { name: 'Select faces and edges' }).click();

    await page.mouse.move(...onScreen([20, 15, 2.5]));
    await expect(page.getByRole('tooltip')).toContainText('Cylindrical face · Ø 10 mm');
    await page.mouse.click(...onScreen([20, 15, 2.5]));
    await expect(panel(page)).toContainText(/Diameter\s*10 mm[^]*Area\s*157\.08 mm²/);

    await page.mouse.click(...onScreen([7, 10, 5]));
    await expect(panel(page)).toContainText(/Planar face[^]*Area\s*721\.46 mm²[^]*Normal\s*0, 0, 1/);
    const picture = await app.picture();
    const blueAt = (point) => isBlue(picture.at(...onScreen(point).map(Math.floor)));
    expect([blueAt([33, 10, 5]), blueAt([33, 0, 2.5])]).toEqual([true, false]);

    await page.mouse.click(...onScreen([10, 0.3, 5]));
    await expect(panel(page)).toContainText(/Straight edge[^]*Length\s*40 mm/);
    expect(isBlue((await app.picture()).at(...onScreen([30, 0, 5]).map(Math.floor)))).toBe(true);
    await page.mouse.click(...onScreen([25.3, 10, 5]));
    await expect(panel(page)).toContainText(/Circular edge[^]*Diameter\s*10 mm[^]*Length\s*31\.4159 mm/);

    await page.keyboard.press('u');
    await expect(panel(page)).toContainText(/Volume\s*3607\.3 mm³[^]*True surfaces/);
  });

  test('annotations are drawn, listed in the tree, and switched off by a key', async ({ app, page }) => {
    const file = stepOf((step) => {
      const { add } = step;
      step.product('Block', [plate(step, [10, 10, 10]).solid]);
      const line = add`POLYLINE('',${[step.point([-5, 0, 20]), step.point([15, 0, 20])]})`;
      const callout = add`DRAUGHTING_CALLOUT('Overall width',(${add`ANNOTATION_CURVE_OCCURRENCE('',(),${line})`}))`;
      add`DRAUGHTING_MODEL('',(${callout}),${step.context()})`;
    });
    await app.visit(`?src=${await app.serve('block.step', file)}`);
    await expect(page.getByRole('treeitem', { name: 'Overall width' })).toBeVisible();
    await app.setCamera({ eye: [0.005, -0.1, 0.02], target: [0.005, 0, 0.02] });
    const { width, height } = await page.locator('canvas').boundingBox();
    expect((await app.pick(width / 2, height / 2)).name).toBe('Overall width');
    await page.keyboard.press('p');
    expect(await app.pick(width / 2, height / 2)).toBeNull();
    await expect(page.getByRole('button', { name: 'Annotations' })).toHaveAttribute('aria-pressed', 'false');
  });

  test('an assembly chosen with its part files opens as one model', async ({ app, page }) => {
    const top = stepOf((step) =>
      step.place(step.product('Top'), referTo(step, step.product('Plate'), 'PLATE.STP')),
    );
    await app.visit();
    const files = Object.entries({ 'plate.stp': boredPlate(), 'top.stp': top });
    await page
      .locator('input[type=file]')
      .setInputFiles(files.map(([name, text]) => ({ name, mimeType: '', buffer: Buffer.from(text) })));
    await expect(page).toHaveTitle('top.stp – Partscope');
    expect(await page.evaluate(() => [inspector.totals().occurrences, inspector.warnings])).toEqual([1, []]);
  });
});

test('the tree comes before the geometry, and a selection made meanwhile is kept', async ({ app, page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, 'hardwareConcurrency', { value: 4 }));
  // Playwright does not see a worker's own workers, but the browser does.
  const [targets, browser] = [[], await page.context().browser().newBrowserCDPSession()];
  browser.on('Target.targetInfoChanged', ({ targetInfo }) => targets.push(targetInfo.url));
  browser.on('Target.targetCreated', ({ targetInfo }) => targets.push(targetInfo.url));
  await browser.send('Target.setDiscoverTargets', { discover: true });
  await app.visit('?ui=none');
  const seen = await page.evaluate(
    async (url) => {
      const stages = [];
      document.querySelector('part-scope').addEventListener('modelchange', () => {
        stages.push([inspector.partCount, inspector.totals().occurrences]);
        if (stages.length === 1) inspector.selection.set([5]);
      });
      await inspector.open(url);
      return { stages, selected: inspector.selection.ids, volume: inspector.totals().volume };
    },
    await app.serve('rack.step', manyPlates(60)),
  );
  expect([seen.stages[0], seen.stages.at(-1), seen.selected]).toEqual([[62, 0], [62, 60], [5]]);
  expect(targets).toContainEqual(expect.stringMatching(/body\.worker/));
  expect(seen.volume * 1e9).toBeCloseTo(60 * (1000 - 24 * Math.PI), 4);
});

test('cancelling after the tree has come brings back the model, its selection and its view', async ({
  app,
  page,
}) => {
  await app.show(glbOf({ name: 'Kept', shape: box() }), { eye: [0, 0, 5], target: [0, 0, 0] });
  await app.select('Kept');
  const before = await app.camera();
  const outcome = await page.evaluate(
    (url) => {
      document
        .querySelector('part-scope')
        .addEventListener('modelchange', () => inspector.cancel(), { once: true });
      return inspector.open(url).catch((error) => error.name);
    },
    await app.serve('rack.step', manyPlates(60)),
  );
  expect([outcome, await app.selected()]).toEqual(['AbortError', ['Kept']]);
  expect((await app.camera()).eye).toEqual(before.eye.map((value) => expect.closeTo(value, 9)));
  expect((await app.pick(200, 150)).name).toBe('Kept');
});

test('Open CASCADE is fetched for IGES, and not for STEP that we can mesh', async ({ app, page }) => {
  const fetched = [];
  page.context().on('request', (request) => /occt.*wasm/.test(request.url()) && fetched.push(request.url()));
  await app.visit('?ui=none');
  await app.open(boredPlate(), 'plate.step');
  expect([fetched.length, (await app.camera()).up]).toEqual([0, [0, 0, 1]]);
  await app.open(igesSheet(), 'sheet.igs');
  expect([fetched.length, (await app.pick(200, 150)).point[2]]).toEqual([1, expect.closeTo(0, 9)]);
});
