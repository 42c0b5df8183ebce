import { box, Gltf } from '../support/gltf';
import { expectNear, settled } from './camera-checks';
import { expect, test } from './harness';
import { button, DESK, hiddenParts, pixelAt, row, showInPage } from './workbench';

test.use(DESK);

/** One triangle, placed many times. */
function heap(count) {
  const gltf = new Gltf();
  const mesh = gltf.mesh({ positions: box([0.001, 0.001, 0.001]).positions, indices: [4, 5, 7] });
  for (let at = 0; at < count; at++)
    gltf.node({ name: `Rivet ${at}`, mesh, translation: [(at % 200) / 500, Math.floor(at / 200) / 500, 0] });
  return gltf.glb();
}

test('the tree and the 3D view share one selection', async ({ app, page }) => {
  await showInPage(app);
  const selectedRows = page.getByRole('treeitem', { selected: true });
  await row(page, 'Base').click();
  expect(await app.selected()).toEqual(['Base']);
  const [x, y] = (await pixelAt(app, 0.1, -0.03)).map(Math.round);
  expect((await app.picture()).at(x, y)).toEqual([13, 38, 166]);

  await row(page, 'Bolt 1').click();
  await row(page, 'Bolt 3').click({ modifiers: ['Shift'] });
  await row(page, 'Bolt 2').click({ modifiers: ['Control'] });
  expect(await app.selected()).toEqual(['Bolt 1', 'Bolt 3']);

  await row(page, 'Clamp').locator('.twisty').click();
  await expect(row(page, 'Bolt 2')).toHaveCount(0);
  await page.mouse.click(...(await pixelAt(app, 0, 0.1)));
  await expect(selectedRows).toHaveText(['Bolt 2']);

  await row(page, 'Base').dblclick();
  expectNear((await settled(app)).target, [0, -0.04, 0]);
});

test('the breadcrumb and U go up to the assemblies', async ({ app, page }) => {
  await showInPage(app);
  await app.select('Jaw');
  const steps = page.getByRole('navigation', { name: 'Assemblies' }).getByRole('button');
  await expect(steps).toHaveText(['vice.glb', 'Clamp', 'Jaw']);
  await steps.nth(1).click();
  expect(await app.selected()).toEqual(['Clamp']);

  await app.select('Jaw');
  for (const name of ['Clamp', 'vice.glb', 'vice.glb']) {
    await page.keyboard.press('u');
    expect(await app.selected()).toEqual([name]);
  }

  // Short of room, it keeps the nearest assembly and the part.
  await app.select('Jaw');
  await page.setViewportSize({ width: 300, height: 440 });
  await expect(steps).toHaveText(['Clamp', 'Jaw']);
});

test('20,000 parts need few rows, and any of them can be reached', async ({ app, page }) => {
  await showInPage(app, heap(20_000));
  const rows = page.getByRole('treeitem');
  await expect(row(page, 'Rivet 0')).toBeInViewport();
  expect(await rows.count()).toBeLessThan(40);
  await page.getByRole('tree').evaluate((tree) => tree.scrollTo(0, tree.scrollHeight));
  await expect(row(page, 'Rivet 19999')).toBeInViewport();
  await app.select('Rivet 12345');
  await expect(row(page, 'Rivet 12345')).toBeInViewport();
  expect(await rows.count()).toBeLessThan(40);

  await button(page, 'Assembly tree').click();
  await app.select('Rivet 777');
  await button(page, 'Assembly tree').click();
  await expect(row(page, 'Rivet 777')).toBeInViewport();

  await page.getByRole('searchbox').fill('rivet 19998');
  await expect(rows).toHaveText(['vice.glb', 'Rivet 19998']);
});

test('search finds names and properties, and selects its matches', async ({ app, page }) => {
  await showInPage(app);
  const [rows, search] = [page.getByRole('treeitem'), page.getByRole('searchbox')];
  await page.keyboard.press('/');
  await page.keyboard.type('jaw');
  await expect(rows).toHaveText(['vice.glb', 'Clamp', 'Jaw']);
  for (const query of ['pn-1042', 'supplier=acme']) {
    await search.fill(query);
    await expect(rows).toHaveText(['vice.glb', 'Base']);
  }
  await search.fill('partNumber=acme');
  await expect(page.getByText('No matches')).toBeVisible();
  await search.fill('BOLT');
  await button(page, 'Select matches').click();
  expect(await app.selected()).toEqual(['Bolt 1', 'Bolt 2', 'Bolt 3']);
  await search.press('Escape');
  await expect(rows).toHaveCount(7);
});

test('hide, isolate and show all change what is drawn', async ({ app, page }) => {
  await showInPage(app);
  const [[x, y], canvas] = [await pixelAt(app, -0.1, 0.1), await page.locator('canvas').boundingBox()];
  const seen = async () => (await app.pick(x - canvas.x, y - canvas.y))?.name;
  expect(await seen()).toBe('Jaw');
  await row(page, 'Jaw').hover();
  await row(page, 'Jaw').getByTitle('Hide').click();
  expect(await seen()).toBe('Bolt 1');
  await expect(row(page, 'Jaw (hidden)')).toBeVisible();
  await expect(page.getByText('1 hidden')).toBeVisible();

  await row(page, 'Base').click();
  await button(page, 'Isolate').click();
  expect(await hiddenParts(page)).toEqual(['Bolt 1', 'Bolt 2', 'Bolt 3', 'Jaw']);
  expect(await seen()).toBeUndefined();
  await button(page, 'Show all').first().click();
  expect(await seen()).toBe('Jaw');
  await button(page, 'Hide').click();
  expect(await hiddenParts(page)).toEqual(['Base']);
});

test('the tree works by keyboard, and its arrows leave the camera alone', async ({ app, page }) => {
  await showInPage(app);
  const { eye } = await app.camera();
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
    return app.selected();
  };
  await page.getByRole('searchbox').focus();
  expect(await press('Tab', 'ArrowDown', 'ArrowRight')).toEqual(['Bolt 1']);
  expect(await press('Shift+ArrowDown', 'h')).toEqual(['Bolt 1', 'Bolt 2']);
  expect(await hiddenParts(page)).toEqual(['Bolt 1', 'Bolt 2']);
  expect(await press('a', 'ArrowLeft', 'ArrowLeft', 'ArrowDown')).toEqual(['Base']);
  expect(await hiddenParts(page)).toEqual([]);
  await expect(row(page, 'Clamp')).toHaveAttribute('aria-expanded', 'false');
  expect(await press('Control+ArrowUp', 'Control+Space')).toEqual(['Base', 'Clamp']);
  expectNear((await app.camera()).eye.slice(0, 2), eye.slice(0, 2));
  expect(await press('End', 'Enter', 'Escape')).toEqual([]);
  expectNear((await app.camera()).target, [0, -0.04, 0]);
});
