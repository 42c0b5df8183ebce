import { box, glbOf } from '../support/gltf';
import { expect, test } from './harness';
import { button, DESK, pixelAt, property, row, showInPage } from './workbench';

test.use(DESK);

const FRONT = { eye: [0, 0, 1], target: [0, 0, 0] };
const rgb = (hex) => [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));
/** Shading changes a colour's brightness, but hardly its proportions. */
const hue = (color) => color.map((channel) => channel / Math.max(...color));

test.beforeEach(async ({ app, page }) => {
  await showInPage(app);
  const guard = glbOf({
    name: 'Guard',
    shape: box([0.08, 0.04, 0.02]),
    translation: [0.1, 0.18, 0],
    extras: { supplier: 'Bolt & <Co>' },
  });
  await page.evaluate((url) => inspector.add(url), await app.serve('guard.glb', guard));
});

test('a file is given another unit and up axis, and is then picked where it is drawn', async ({
  app,
  page,
}) => {
  await row(page, 'guard.glb').click();
  await page.getByLabel('Unit of guard.glb').selectOption('ft');
  await page.getByLabel('Up axis of guard.glb').selectOption('z');
  await expect(property(page, 'Size')).toHaveText('24.384 × 12.192 × 6.096 mm');
  await app.setCamera({ eye: [0.03048, 0.5, -0.054864], target: [0.03048, 0, -0.054864], up: [0, 0, -1] });
  await page.evaluate(() => inspector.visibility.hide([inspector.files[0]]));
  const { width, height } = await page.evaluate(() => inspector.canvas.getBoundingClientRect().toJSON());
  expect(await app.pick(width / 2, height / 2)).toMatchObject({
    name: 'Guard',
    point: { 1: expect.closeTo(0.003048, 7) },
  });
});

test('a change that is asked for between two loads is kept', async ({ page }) => {
  const units = await page.evaluate(async () => {
    await Promise.all([
      inspector.add('/models/guard.glb'),
      inspector.setFile(0, { unit: 'in' }),
      inspector.add('/models/guard.glb'),
    ]);
    return inspector.files.map((file) => inspector.file(file).unit);
  });
  expect(units).toEqual(['in', null, null, null]);
});

test('a file is removed, and the other still picks', async ({ app, page }) => {
  await row(page, 'vice.glb').click();
  await button(page, 'Remove this file').click();
  await expect(page).toHaveTitle('guard.glb – Partscope');
  await app.setCamera(FRONT);
  await page.mouse.click(...(await pixelAt(app, 0.1, 0.18)));
  expect(await app.selected()).toEqual(['Guard']);
  await page.evaluate(() => inspector.remove(inspector.files[0]));
  await expect(page.getByText('Drop a model')).toBeVisible();
});

test('parts take the colours of the legend, whose rows select them', async ({ app, page }) => {
  const colourAt = async (x, y) => (await app.picture()).at(...(await pixelAt(app, x, y)).map(Math.round));
  const own = await colourAt(0.15, -0.04);
  await button(page, 'Colour by file, class or property').click();
  const legend = page.getByRole('region', { name: 'Legend' });
  await legend.getByLabel('Colour by').focus();
  await legend.getByLabel('Colour by').selectOption({ label: 'supplier' });
  await expect(legend.locator('.rows button')).toHaveText([/Acme\s+1/, /Bolt & <Co>\s+1/, /No value\s+4/]);
  const { color } = await page.evaluate(() => inspector.colouring.legend[0]);
  expect(hue(await colourAt(0.15, -0.04))).toEqual(hue(rgb(color)).map((part) => expect.closeTo(part, 0.5)));
  await legend.getByRole('button', { name: 'No value' }).click();
  expect(await app.selected()).toEqual(['Bolt 1', 'Bolt 2', 'Bolt 3', 'Jaw']);
  await legend.getByTitle('Fold the legend away').click();
  await expect(legend.getByRole('button')).toHaveCount(1);
  await page.keyboard.press('Enter');
  await button(page, 'Use the parts’ own colours').click();
  expect(await colourAt(0.15, -0.04)).toEqual(own);
});

test('the tree is grouped by type, and a group selects and hides its parts', async ({ app, page }) => {
  await page.getByLabel('Group parts by').selectOption('type');
  await row(page, 'M8 (3)').click();
  expect(await app.selected()).toEqual(['Bolt 1', 'Bolt 2', 'Bolt 3']);
  await row(page, 'M8 (3)').getByTitle('Hide').click();
  await expect(row(page, 'Bolt 2 (hidden)')).toBeVisible();
  await app.select('Guard');
  await expect(row(page, 'Guard')).toHaveAttribute('aria-selected', 'true');
});
