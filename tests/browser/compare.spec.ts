import { readFile } from 'node:fs/promises';
import { dxf, line } from '../support/dxf';
import { glbOf, sphere } from '../support/gltf';
import { binaryStl, cube, facetsOf } from '../support/meshes';
import { NEWER, OLDER } from '../support/two-revisions';
import { BACKGROUND, FLAT, isSame, namesAt, stopGliding } from './front-view';
import { spyOnGpu } from './gpu-spy';
import { expect, test } from './harness';

/** A metre covers 30 pixels. */
const CAMERA = { ...FLAT, fov: 2 * Math.atan(0.5) };
const AT = {
  same: [50, 150],
  from: [118, 150],
  to: [118, 90],
  block: [170, 150],
  gone: [290, 150],
  fresh: [350, 150],
};

const direct = (app, changes) =>
  app.page.evaluate((to) => void Object.assign(inspector.compare.current, to), changes);
const differences = (a, b) => a.where((color, x, y) => !isSame(color, b.at(x, y))).length;
const chosenName = (page) =>
  page.evaluate(async () => {
    await inspector.rendered();
    const { current } = inspector.compare;
    return current.chosen === null ? null : current.change(current.chosen).name;
  });

test('fades from exactly the older model to exactly the newer, and picks what it draws', async ({
  app,
  page,
}) => {
  const gpu = await spyOnGpu(page);
  await app.show(OLDER, CAMERA);
  const older = await app.picture();
  await app.open(NEWER);
  await app.setCamera(CAMERA);
  await stopGliding(page);
  const newer = await app.picture();
  await page.evaluate(
    async (url) => void (await inspector.compare.start({ older: url })),
    await app.serve('a.glb', OLDER),
  );

  const both = await app.picture();
  const strongest = (name) => both.at(...AT[name]).indexOf(Math.max(...both.at(...AT[name])));
  expect(['gone', 'fresh', 'to'].map(strongest)).toEqual([0, 1, 2]);
  expect(await namesAt(app, AT.same, AT.from, AT.to, AT.fresh)).toEqual([null, null, 'Slider', '=Fresh']);
  await page.mouse.click(...AT.gone);
  expect([await chosenName(page), await app.selected()]).toEqual(['Gone', []]);
  await page.mouse.click(...AT.fresh);
  expect([await chosenName(page), await app.selected()]).toEqual(['=Fresh', ['=Fresh']]);

  await page.mouse.click(...AT.block);
  expect(await chosenName(page)).toBe('Block');
  const map = await app.picture();
  const lightness = (y) => map.at(170, y).reduce((sum, value) => sum + value);
  expect(lightness(123)).toBeLessThan(lightness(160) - 200);

  await direct(app, { look: 'natural', position: 1 });
  await page.mouse.click(...AT.gone);
  expect(await chosenName(page)).toBe(null);
  await app.setCamera(CAMERA);
  const withoutPivot = async () => {
    await page.waitForFunction(() => inspector.internals.navigator.nextFrame().pivotOpacity === 0);
    return app.picture();
  };
  expect(differences(await withoutPivot(), newer)).toBe(0);
  await direct(app, { position: 0 });
  expect(differences(await app.picture(), older)).toBe(0);
  expect(await namesAt(app, AT.same, AT.to, AT.fresh)).toEqual(['Same', null, null]);

  await direct(app, { position: 0.1 });
  const calls = await gpu.during(() => direct(app, { position: 0.2 }));
  const work = [...calls('createBuffer'), ...calls('draw')];
  expect(work, 'one triangle mixes the two pictures').toMatchObject([{ vertices: 3 }]);
  const faded = (await app.picture()).at(...AT.fresh);
  faded.forEach((value, channel) =>
    expect(Math.abs(value - (0.6 * BACKGROUND[channel] + 0.4 * newer.at(...AT.fresh)[channel]))).toBeLessThan(
      1.5,
    ),
  );

  await page.evaluate(() => inspector.compare.end());
  expect(differences(await app.picture(), newer)).toBe(0);
});

test('draws and cuts a large comparison the same with culling as without', async ({ app, page }) => {
  const balls = (y) =>
    glbOf(
      ...[-3, 0, 3].map((x) => ({ name: `Ball ${x}`, shape: sphere(1, 80), translation: [x, x ? 0 : y, 0] })),
    );
  await app.show(balls(0), CAMERA);
  await page.evaluate(
    async (newer) => {
      await inspector.compare.start({ newer });
      Object.assign(inspector.compare.current, { look: 'solid', position: 0.2 });
      inspector.section.addPlane({ point: [0, 0, 0.5], normal: [0, 0, 1] });
      await inspector.idle();
    },
    await app.serve('b.glb', balls(3)),
  );
  await app.setCamera(CAMERA);
  const culled = await app.picture();
  expect([culled.at(200, 60), culled.at(200, 150)]).not.toContainEqual(BACKGROUND);
  await page.evaluate(() => inspector.display.set({ culling: false }));
  expect(differences(culled, await app.picture())).toBe(0);
});

test.describe(() => {
  test.use({ viewport: { width: 900, height: 640 } });

  test('lists the changes in the panel, and leaves the open model and its review as they were', async ({
    app,
    page,
  }) => {
    await app.visit('?src=');
    await app.open(NEWER, 'b.glb');
    const state = () =>
      page.evaluate(() => [inspector.partCount, inspector.totals().volume, inspector.visibility.snapshot()]);
    await page.evaluate(() => {
      inspector.visibility.hide(inspector.search('Same'));
      inspector.xray.isOn = true;
      inspector.canvas.focus();
    });
    const before = await state();
    await page.keyboard.press('r');
    const choose = (name, buffer) =>
      page.locator('partscope-revision-chooser [type=file]').setInputFiles({ name, mimeType: '', buffer });
    await choose('broken.glb', OLDER.subarray(0, 100));
    await expect(page.getByRole('alert')).toContainText('broken.glb');
    await choose('plan.dxf', Buffer.from(dxf({ entities: [line([0, 0], [1, 1])] })));
    await expect(page.getByRole('alert')).toContainText('plan.dxf is a drawing');
    await choose('a.glb', OLDER);

    const rows = page.getByRole('listbox', { name: 'Changes' }).getByRole('option');
    await expect(rows).toHaveText([
      /Slider\s+moved 2/,
      /Block\s+reshaped/,
      /Tag\s+finish/,
      /Fresh\s+added/,
      /Gone\s+removed/,
    ]);
    await expect(page.getByRole('alert')).toHaveCount(0);
    expect(await state()).toEqual(before);
    await rows.first().click();
    await page.keyboard.press('ArrowDown');
    await expect(page.getByRole('tooltip')).toContainText(/(500 mm|0.5 m)\s+Largest/);
    await page.keyboard.press('ArrowDown');
    await expect(page.getByRole('region', { name: 'Chosen change' })).toContainText(
      /finish\s*painted\s*plated/,
    );

    await page.getByRole('button', { name: '1 removed' }).click();
    await expect(rows).toHaveText([/Gone/]);
    const download = page.waitForEvent('download');
    await page.getByRole('button', { name: 'as CSV' }).click();
    expect(await readFile(await (await download).path(), 'utf8')).toMatch(
      /properties\r\nremoved,Gone,Gone,,,,\r\n$/,
    );
    await page.getByRole('button', { name: 'Swap' }).click();
    await rows.filter({ hasText: /Fresh\s+removed/ }).click();
    await page.getByRole('button', { name: 'Make a finding' }).click();
    await expect(page.locator('partscope-findings')).toBeVisible();

    await page.getByRole('slider', { name: 'older revision' }).press('ArrowLeft');
    expect(await page.evaluate(() => inspector.compare.current.position)).toBe(0.4);
    await page.getByRole('button', { name: 'End the comparison' }).click();
    expect(await state()).toEqual(before);
    expect(
      await page.evaluate(() => [inspector.xray.isOn, inspector.review.notes.list.map(({ title }) => title)]),
    ).toEqual([true, ['=Fresh: removed']]);

    const outcomes = await page.evaluate(async () => {
      const { compare } = inspector;
      const outcome = (starting) =>
        starting.then(
          ({ count }) => count,
          ({ name }) => name,
        );
      const cancelled = outcome(compare.start({ older: '/models/b.glb' }));
      compare.cancel();
      const refused = [await cancelled];
      for (const bad of [{}, { older: 0, newer: 0 }, { older: 1 }, { older: true }, 'a.glb'])
        refused.push(await outcome(compare.start(bad)));
      await inspector.add('/models/b.glb');
      return [...refused, await outcome(compare.start({}))];
    });
    expect(outcomes).toEqual([
      'AbortError',
      'RangeError',
      'RangeError',
      'RangeError',
      'TypeError',
      'TypeError',
      0,
    ]);
    await expect(page.getByRole('region', { name: 'Comparison' })).toContainText(
      /No differences\s+Both files are open/,
    );
    await app.open(OLDER);
    expect(await page.evaluate(() => [inspector.compare.current, inspector.xray.isOn])).toEqual([
      null,
      false,
    ]);

    await app.open(binaryStl(facetsOf(cube(25.4))), 'mm.stl');
    await page.evaluate(() => inspector.canvas.focus());
    await page.keyboard.press('r');
    await choose('inch.stl', Buffer.from(binaryStl(facetsOf(cube(1)))));
    await expect(page.getByRole('note')).toContainText('inch.stl is read with “in”');
    await expect(page.getByRole('heading', { name: 'No differences' })).toBeVisible();
  });
});
