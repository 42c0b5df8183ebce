import { expectNear, settled, sightOf } from './camera-checks';
import { expect, test } from './harness';
import { DESK, hiddenParts, pixelAt, showInPage } from './workbench';

test.use(DESK);

async function openMenu(app, x, y) {
  await app.page.mouse.click(...(await pixelAt(app, x, y)), { button: 'right' });
  await expect(app.page.getByRole('menu')).toBeVisible();
}

async function choose(app, [x, y], name) {
  await openMenu(app, x, y);
  await app.page.getByRole('menuitem', { name }).click();
  await expect(app.page.getByRole('menu')).toHaveCount(0);
}

const [JAW, BOLT, NOTHING] = [
  [-0.1, 0.1],
  [0.1, 0.1],
  [0.25, 0],
];

test('a right click offers the parts under the pointer, and what to do with the first', async ({
  app,
  page,
}) => {
  await showInPage(app);
  await openMenu(app, ...JAW);
  const under = page.getByRole('group', { name: 'Under the pointer', exact: true }).getByRole('menuitem');
  await expect(under).toHaveText(['Jaw', 'Bolt 1']);
  await expect(page.getByRole('tooltip')).toHaveCount(0);
  await under.last().click();
  expect(await app.selected()).toEqual(['Bolt 1']);

  await choose(app, BOLT, 'Add to the selection');
  expect(await app.selected()).toEqual(['Bolt 1', 'Bolt 3']);

  await choose(app, JAW, 'Hide');
  expect(await hiddenParts(page)).toEqual(['Jaw']);
  await choose(app, BOLT, 'Select all instances (3)');
  expect(await app.selected()).toEqual(['Bolt 1', 'Bolt 2', 'Bolt 3']);
  await choose(app, BOLT, 'Isolate 3 selected');
  expect(await hiddenParts(page)).toEqual(['Jaw', 'Base']);
  await choose(app, NOTHING, 'Show all');
  expect(await hiddenParts(page)).toEqual([]);

  await choose(app, JAW, 'Look square at this face');
  const camera = await settled(app);
  expectNear(sightOf(camera), [-0.5, 0, -Math.sqrt(0.75)]);
  expectNear(camera.target.slice(0, 2), JAW, 0.002);
  await choose(app, [0.25, 0.12], 'Frame everything');
  expectNear((await settled(app)).target, [0, 0.02, 0]);
});

test('the menu takes keys, and Esc, the wheel or a click elsewhere closes it', async ({ app, page }) => {
  await showInPage(app);
  const menu = page.getByRole('menu');
  await app.select('Base');
  await openMenu(app, ...JAW);
  await page.keyboard.press('Escape');
  await expect(menu).toHaveCount(0);
  expect(await app.selected()).toEqual(['Base']);

  await openMenu(app, ...JAW);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  expect(await hiddenParts(page)).toEqual(['Jaw']);

  await openMenu(app, ...BOLT);
  await page.getByRole('heading', { name: 'Partscope' }).click();
  await expect(menu).toHaveCount(0);

  await openMenu(app, ...BOLT);
  await page.mouse.move(...(await pixelAt(app, -0.2, 0)));
  await page.mouse.wheel(0, 120);
  await expect(menu).toHaveCount(0);
});
