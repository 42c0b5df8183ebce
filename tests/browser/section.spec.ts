import { box, glbOf, Gltf } from '../support/gltf';
import { boredCube } from '../support/solids';
import { boredPlate } from '../support/step';
import { BACKGROUND, block, expectNear, FLAT, FRONT, namesAt, RED, stopGliding } from './front-view';
import { expect, test } from './harness';
import { fingersOn } from './wheel-and-fingers';
import { button, DESK, pixelAt, showInPage } from './workbench';

const GREEN = [0.02, 0.6, 0.02];
const isRed = ([red, green, blue]) => red > 2 * green && red > 2 * blue;
const isGreen = ([red, green, blue]) => green > 2 * red && green > 2 * blue;
const snapshot = (page) => page.evaluate(() => inspector.section.snapshot());

async function drag(app, from, to, beforeRelease = async () => {}) {
  const { mouse } = app.page;
  await mouse.move(...from);
  await mouse.down();
  await mouse.move(...to, { steps: 3 });
  await app.rendered();
  await beforeRelease();
  await mouse.up();
  await app.rendered();
}

test('cut solids get caps in their own colours that take clicks, and a bore stays open', async ({
  app,
  page,
}) => {
  const bored = { name: 'Bored', translation: [1, 0, 0], shape: { ...boredCube(1.6, 0.8), color: GREEN } };
  await app.show(glbOf(block('Solid', [-1, 0, 0], [1.6, 1.6, 1.6], RED), bored), FRONT);
  await stopGliding(page);
  await page.evaluate(() => inspector.section.addPlane('z'));
  const { at, where } = await app.picture();
  expect(where((color, x, y) => Math.abs(x - 100) < 78 && Math.abs(y - 150) < 78 && !isRed(color))).toEqual(
    [],
  );
  expect([at(240, 150), at(360, 150), at(300, 90), at(300, 210)].map(isGreen)).toEqual([
    true,
    true,
    true,
    true,
  ]);
  expect(at(300, 150)).toEqual(BACKGROUND);

  const cap = await app.pick(360, 140);
  expect(cap).toMatchObject({ name: 'Bored', face: null });
  const sunk = 3e-6 * Math.hypot(3.6, 1.6, 1.6);
  expectNear(cap.point, [0.16 * (10 + sunk), 0.01 * (10 + sunk), -sunk], 1e-8);
  expectNear(cap.normal, [0, 0, 1]);
  expect(await app.pick(300, 150)).toBeNull();
  await page.mouse.click(100, 140);
  expect(await app.selected()).toEqual(['Solid']);
});

test('a click finds the box inside a box whose lid is cut away, and a cut at a face does not flicker', async ({
  app,
  page,
}) => {
  const [outer, hollow] = [box([2.4, 2.4, 2.4]), box([2, 2, 2])];
  const shell = {
    positions: [...outer.positions, ...hollow.positions],
    indices: [...outer.indices, ...hollow.indices.toReversed().map((index) => index + 8)],
    color: RED,
  };
  const lid = block('Lid', [0, 0, 1.3], [2.4, 2.4, 0.2], GREEN);
  await app.show(
    glbOf({ name: 'Case', shape: shell }, block('Inner', [0, 0, 0], [1, 1, 1], GREEN), lid),
    FRONT,
  );
  await stopGliding(page);
  await page.evaluate(() => inspector.section.addPlane({ point: [0, 0, 0.8], normal: [0, 0, 1] }));
  expect(await namesAt(app, [210, 140], [320, 140])).toEqual(['Inner', 'Case']);
  await page.mouse.click(210, 140);
  expect(await app.selected()).toEqual(['Inner']);

  // The lid lies on this face of the case.
  await page.evaluate(() => {
    inspector.section.clear();
    inspector.selection.clear();
    inspector.visibility.hide(inspector.search('Lid'));
    inspector.section.addPlane(inspector.section.planeAt(210, 140));
    inspector.visibility.showAll();
  });
  await app.setCamera({ ...FRONT, eye: [2.3, 1.7, 9.1] });
  const { at, where } = await app.picture();
  expect(isRed(at(180, 160))).toBe(true);
  expect(where(isGreen)).toEqual([]);
  expect(
    where(
      (color, x, y) =>
        Math.abs(x - 180) < 60 && Math.abs(y - 160) < 60 && Math.abs(color[0] - at(180, 160)[0]) > 8,
    ),
  ).toEqual([]);
});

test.describe('with a touch screen too', () => {
  test.use({ hasTouch: true });

  test('handles move and tilt a plane and move a side of the box, and leave the view still', async ({
    app,
    page,
  }) => {
    await app.show(glbOf(block('Block', [0, 0, 0], [3, 2, 2], RED)), FLAT);
    const [camera, clean] = [await app.camera(), await app.picture()];
    await page.evaluate(() => {
      const { section } = inspector;
      section.addPlane('x');
      section.handles.areShown = true;
      window.settled = [];
      section.changed.listen(() => section.isAdjusting || settled.push(section.planes[0]?.point[0]));
    });
    const before = (await app.picture()).at(240, 150);
    await page.mouse.move(240, 150);
    expect((await app.picture()).at(240, 150)).not.toEqual(before);
    expect(await page.evaluate(() => inspector.canvas.style.cursor)).toBe('grab');

    await drag(app, [240, 150], [290, 170]);
    expect(await page.evaluate(() => settled)).toEqual([expect.closeTo(0.5, 9)]);
    expect(await namesAt(app, [245, 200], [255, 200])).toEqual(['Block', null]);
    await drag(app, [290, 150], [200, 150], () => page.evaluate(() => inspector.internals.cancelDrag()));
    expectNear((await snapshot(page)).planes[0].point, [0.5, 0, 0]);

    const fingers = await fingersOn(page);
    await fingers.down([315, 166]);
    for (const x of [290, 265]) await fingers.move([x, 166]);
    await fingers.up();
    await app.rendered();
    expectNear((await snapshot(page)).planes[0].point, [0, 0, 0]);

    await drag(app, [247, 103], [200, 80]);
    expectNear((await snapshot(page)).planes[0].normal, [Math.SQRT1_2, Math.SQRT1_2, 0]);

    await page.evaluate(() => {
      inspector.section.clear();
      inspector.section.setBox({ centre: [0, 0, 0], size: [2, 1.6, 4] });
    });
    await drag(app, [80, 150], [140, 150]);
    expect(await namesAt(app, [150, 180], [170, 180], [290, 180], [310, 180])).toEqual([
      null,
      'Block',
      'Block',
      null,
    ]);
    expect(await app.camera()).toEqual(camera);

    await page.evaluate(() => {
      inspector.section.handles.areShown = false;
      inspector.section.setBox({ size: [9, 9, 9] });
    });
    expect((await app.picture()).where((color, x, y) => color.join() !== clean.at(x, y).join())).toEqual([]);
  });
});

test('in x-ray the selection is plain, and ghosts let clicks through', async ({ app, page }) => {
  await app.show(
    glbOf(block('Wall', [0, 0, 1], [3, 2, 0.1], RED), block('Gear', [0, 0, 0], [1, 1, 1], GREEN)),
    FLAT,
  );
  await stopGliding(page);
  const solid = (await app.picture()).at(80, 150);
  await app.select('Gear');
  await page.evaluate(() => void (inspector.xray.isOn = true));
  const { at } = await app.picture();
  expect(at(210, 140)).toEqual([13, 38, 166]);
  expect(at(80, 150)[1]).toBeGreaterThan(solid[1] + 60);
  expect(at(80, 150)).not.toEqual(BACKGROUND);
  expect(await namesAt(app, [210, 140], [80, 150])).toEqual(['Gear', null]);
  await page.mouse.click(80, 150);
  expect(await app.selected()).toEqual([]);
  await page.mouse.click(90, 120);
  expect(await app.selected()).toEqual(['Wall']);
});

test('picks, cages, the pivot, framing and the wheel follow an explosion, also when files are added and scaled', async ({
  app,
  page,
}) => {
  const gltf = new Gltf();
  const parts = [
    block('Base', [0, -1, 0], [2, 0.4, 1], RED),
    block('Pad', [0, -0.6, 0], [0.8, 0.4, 0.6], GREEN),
  ];
  gltf.node({ name: 'Stack', children: parts.map((part) => gltf.node(part)) });
  await app.show(gltf.glb(), FLAT);
  await app.select('Pad');
  const offsetOf = (name) =>
    page.evaluate((name) => inspector.explode.offsetOf(inspector.search(name)[0]), name);
  await page.evaluate(() => inspector.explode.set({ amount: 1 }));
  const [, lift] = await offsetOf('Pad');
  const [middle, row] = [[0, lift - 0.6, 0], Math.round(210 - lift * 100)];
  expect(lift).toBeGreaterThan(0.25);
  expectNear((await app.camera()).pivot, middle, 1e-6);
  expect(await namesAt(app, [200, row], [200, 222], [200, 250])).toEqual(['Pad', null, 'Base']);
  const blueRows = (await app.picture()).where(([red, , blue]) => blue > red + 100).map(([, y]) => y);
  expect(Math.abs(Math.min(...blueRows) - (row - 25))).toBeLessThan(2);
  expect(Math.abs(Math.max(...blueRows) - (row + 24))).toBeLessThan(2);

  await page.mouse.move(210, row);
  await page.mouse.wheel(0, -120);
  await expect.poll(async () => (await app.camera()).pivot[2]).toBeCloseTo(0.3, 6);
  await page.evaluate(() => inspector.camera.frame());
  await app.rendered();
  expectNear((await app.camera()).target, middle, 1e-6);

  await page.evaluate(() => inspector.setFile(0, { unit: 'cm' }));
  expect((await offsetOf('Pad'))[1]).toBeCloseTo(lift / 100, 8);
  await page.evaluate(
    (url) => inspector.add(url),
    await app.serve('more.glb', glbOf(block('Crate', [0, 0, 0], [0.01, 0.01, 0.005]))),
  );
  expect(await page.evaluate(() => inspector.explode.levels)).toBe(1);
  expect((await offsetOf('Pad'))[1]).toBeCloseTo(lift / 100, 8);
  await app.open(gltf.glb());
  expect(await page.evaluate(() => inspector.explode.amount)).toBe(0);
});

test.describe('in the page', () => {
  test.use(DESK);

  test('the panel cuts, explodes and x-rays, and the bar says so once it is closed', async ({
    app,
    page,
  }) => {
    await showInPage(app);
    await page.keyboard.press('k');
    await button(page, 'Add a plane on X').click();
    const position = page.getByRole('spinbutton', { name: 'Position of plane 1 in mm' });
    await position.fill('-50');
    await position.press('Enter');
    await button(page, 'Flip').click();
    expect((await snapshot(page)).planes).toMatchObject([{ point: { 0: -0.05 }, normal: [-1, 0, 0] }]);
    await position.fill('');
    await position.blur();
    await expect(position).toHaveValue('-50');
    await button(page, 'Look at the cut').click();
    await app.rendered();
    const { eye, target } = await app.camera();
    expectNear([Math.sign(eye[0] - target[0]), eye[1] - target[1], eye[2] - target[2]], [-1, 0, 0]);

    const slide = async (name) => {
      const slider = page.getByRole('slider', { name });
      await slider.scrollIntoViewIfNeeded();
      const { x, y, width, height } = await slider.boundingBox();
      await drag(app, [x + 6, y + height / 2], [x + width + 20, y + height / 2]);
    };
    await slide('Position of plane 1');
    await expect(position).toHaveValue('200');
    await page.keyboard.press('Control+z');
    await expect(position).toHaveValue('-50');
    await slide('Explode');
    expect(await page.evaluate(() => [inspector.explode.amount, inspector.explode.isAdjusting])).toEqual([
      1,
      false,
    ]);

    await page.keyboard.press('x');
    await page.keyboard.press('k');
    expect(await page.evaluate(() => inspector.section.handles.areShown)).toBe(false);
    for (const name of ['Clear the section', 'Assemble', 'Turn x-ray off']) await button(page, name).click();
    expect(
      await page.evaluate(() => [inspector.section.isOn, inspector.explode.amount, inspector.xray.isOn]),
    ).toEqual([false, 0, false]);
  });

  test('the menu cuts through the axis of a bore, and the tool at a face', async ({ app, page }) => {
    await showInPage(app);
    await app.open(Buffer.from(boredPlate()), 'plate.step');
    // From above and in front, so that the far wall of the bore shows in the middle.
    await app.setCamera({ eye: [0.02, -0.035, 0.0525], target: [0.02, 0.015, 0.0025] });
    const [x, y] = await pixelAt(app, 0, 0);
    await page.mouse.click(x, y, { button: 'right' });
    await page.getByRole('menuitem', { name: 'Section through this axis' }).click();
    await expect(page.getByRole('spinbutton', { name: 'Position of plane 1 in mm' })).toHaveValue('10');

    await button(page, 'Face').click();
    await button(page, 'Findings').click();
    expect(await page.evaluate(() => inspector.section.faceTool.isOn)).toBe(false);
    await page.keyboard.press('k');
    await button(page, 'Face').click();
    await page.mouse.click(x - 100, y - 20);
    await expect(page.getByRole('spinbutton', { name: 'Position of plane 2 in mm' })).toHaveValue('5');
    expect((await snapshot(page)).planes.map(({ normal }) => normal)).toEqual([
      [0, -1, 0],
      [0, 0, 1],
    ]);
    expect(await app.selected()).toEqual([]);
  });
});
