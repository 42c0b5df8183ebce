import { expectNear, settled } from './camera-checks';
import { expect, test } from './harness';
import { saveThreeViews, threeCubes } from './views-scene';
import { drag } from './wheel-and-fingers';
import { button, DESK, hiddenParts, showInPage } from './workbench';

test.use(DESK);

const names = (page) => page.evaluate(() => inspector.views.list.map(({ name }) => name));
const middleOf = async (locator) => {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
};

test('views are saved, returned to, renamed, reordered, updated and deleted', async ({ app, page }) => {
  await showInPage(app);
  await page.keyboard.press('v');
  await app.select('Jaw');
  await page.evaluate(() => {
    inspector.visibility.isolate(inspector.search('Clamp'));
    inspector.section.restore({ planes: [{ point: [0, 0, 0], normal: [1, 0, 0] }], box: null });
    inspector.explode.restore({ amount: 0.5, level: 1 });
    inspector.xray.isOn = true;
  });
  await button(page, 'Save view').click();
  await expect(button(page, 'View 1')).toContainText('Section · Exploded · X-ray · 1 hidden · 1 selected');
  const [{ viewpoint, thumbnail }] = await page.evaluate(() => inspector.views.snapshot());
  expect(thumbnail.length).toBeLessThan(8000);
  await expect(button(page, 'View 1').locator('img')).toHaveJSProperty('naturalWidth', 192);

  await page.evaluate(() => {
    inspector.visibility.showAll();
    inspector.selection.clear();
    inspector.section.restore({ planes: [], box: null });
    inspector.explode.restore({ amount: 0, level: 1 });
    inspector.xray.isOn = false;
  });
  await app.setCamera({ eye: [1, 1, -1], target: [0, 0, 0], projection: 'perspective' });
  await button(page, 'Save view').click();
  await expect(button(page, 'View 2')).toBeVisible();
  await button(page, 'View 1').click();
  await app.rendered();
  const { camera, ...scene } = await page.evaluate(() => inspector.views.capture());
  expect({ ...scene, camera: viewpoint.camera }).toEqual(viewpoint);
  for (const point of ['eye', 'target', 'pivot']) expectNear(camera[point], viewpoint.camera[point]);
  expect(camera.projection).toBe('orthographic');

  await page.keyboard.press('F2');
  await page.keyboard.type('<b>Jaw</b>\n');
  await expect(button(page, '<b>Jaw</b>')).toBeFocused();
  await page.keyboard.press('Alt+ArrowDown');
  expect(await names(page)).toEqual(['View 2', '<b>Jaw</b>']);
  await expect(button(page, '<b>Jaw</b>')).toBeFocused();
  await drag(page, await middleOf(button(page, 'View 2')), await middleOf(button(page, '<b>Jaw</b>')));
  expect(await names(page)).toEqual(['<b>Jaw</b>', 'View 2']);
  await app.rendered();
  expect(await hiddenParts(page), 'a drag is no click').toEqual(['Base']);

  await button(page, 'Update to the present view').last().click();
  await expect(button(page, 'View 2')).toContainText('Section');
  await button(page, 'View 2').press('Delete');
  expect(await names(page)).toEqual(['<b>Jaw</b>']);

  const unfit = { ...viewpoint, xray: false, selection: { parts: [999] } };
  await expect(page.evaluate((view) => inspector.views.show(view), unfit)).rejects.toThrow(/id 999/);
  expect(await page.evaluate(() => inspector.xray.isOn)).toBe(true);
  await app.open(threeCubes());
  expect(await page.evaluate(() => [inspector.views.list, inspector.views.history.canGoBack])).toEqual([
    [],
    false,
  ]);
});

test('the tour bar plays, steps and scrubs, and names the view', async ({ app, page }) => {
  await showInPage(app, threeCubes());
  await saveThreeViews(page);
  const bar = page.getByRole('group', { name: 'Tour' });
  const position = async () => (await app.rendered(), page.evaluate(() => inspector.views.tour.position));

  await page.keyboard.press('t');
  await expect(bar.getByRole('status')).toHaveText('Front1 of 3');
  await button(bar, 'Pause').click();
  await bar.getByRole('slider').click();
  expect(await position()).toBe(1);
  await expect(bar.getByRole('status')).toHaveText('Side2 of 3');
  await page.mouse.wheel(0, 360);
  await expect.poll(position).toBeCloseTo(1.5);
  await button(bar, 'Next view').click();
  expect(await position()).toBe(2);
  expectNear((await settled(app)).eye, [0, 0, -10]);

  await page.evaluate(() => inspector.views.remove(inspector.views.list[2].id));
  await expect(bar).toBeHidden();
  await button(page, 'Back to the view before').click();
  await expect(button(page, 'Forward again')).toBeEnabled();
});
