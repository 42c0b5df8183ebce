import AxeBuilder from '@axe-core/playwright';
import { box, Gltf } from '../support/gltf';
import { expect, test } from './harness';
import { button, pixelAt, row, showInPage } from './workbench';

/** Every name in the model, and all that is typed, is this. It would make elements if it were taken for markup. */
const NAME = '=1+<img src=x><u>Nut</u>';
const DRAWING = `0\nSECTION\n2\nENTITIES\n0\nTEXT\n8\n${NAME}\n10\n0\n20\n0\n40\n1\n1\n${NAME}\n0\nENDSEC\n0\nEOF\n`;

/** Two cubes that clash, the second at `x`. */
function cubes(x) {
  const gltf = new Gltf();
  const shape = { ...box([0.2, 0.2, 0.2]), material: gltf.material({ name: NAME, color: [1, 0, 0] }) };
  gltf.node({ name: NAME, shape, extras: { [NAME]: NAME } });
  gltf.node({ name: `${NAME} 2`, shape, translation: [x, 0.02, -0.02] });
  return gltf.glb();
}

/** Opens every panel, menu and dialog with something in it. `check` runs at each. */
async function goThrough(app, check) {
  const { page } = app;
  const panel = page.getByRole('complementary').last();
  const tab = (name) => page.getByRole('tab', { name });
  const visit = async (place, showsName = true) => {
    await expect(place).toContainText(showsName ? NAME : /\w/);
    await check();
  };
  const visitPopover = async (opener) => {
    await button(page, opener).last().click();
    await visit(page.locator(':popover-open'), false);
    await page.keyboard.press('Escape');
  };
  await showInPage(app, cubes(0.15));
  await page.mouse.move(...(await pixelAt(app, -0.05, 0)));
  await visit(page.getByRole('tooltip'));
  await page.mouse.click(...(await pixelAt(app, -0.05, 0)), { button: 'right' });
  await visit(page.getByRole('menu'));
  await page.getByRole('menuitem', { name: 'Add a note here' }).click();
  await page.getByPlaceholder('Title').fill(NAME);
  await visit(panel);
  for (const opener of ['Export', 'More', 'Settings']) await visitPopover(opener);
  if (await button(page, 'Menu').isVisible()) await visitPopover('Menu');

  await page.keyboard.press('/');
  await page.getByRole('searchbox').fill('Nut');
  await row(page, NAME).click();
  await page.evaluate((property) => void (inspector.colouring.by = { property }), NAME);
  await expect(page.getByRole('navigation')).toContainText(NAME);
  await visit(page.getByRole('region', { name: 'Legend' }));
  await page.keyboard.press('c');
  await button(page, 'Properties').click();
  await visit(panel);

  await page.evaluate(() => inspector.measure.add('clearance', 1, 2));
  await button(page, 'Measure').click();
  await visit(panel);
  await button(page, 'Section').click();
  for (const name of ['Add a plane on X', 'Box']) await button(page, name).click();
  await visit(panel, false);
  await button(page, 'BOM').click();
  await visit(panel);
  await tab('Densities').click();
  await visit(panel);

  await page.evaluate(async (name) => {
    for (const each of [name, 'Second']) inspector.views.rename((await inspector.views.add()).id, each);
    inspector.views.tour.open(0);
  }, NAME);
  await button(page, 'Views').click();
  await visit(page.getByRole('group', { name: 'Tour' }));
  await page.keyboard.press('g');
  await button(page, 'Clashes').click();
  await visit(page.getByRole('group', { name: 'Fly mode' }), false);
  await button(page, 'Run check').click();
  await panel.getByRole('treeitem').click();
  await visit(panel);

  await button(page, 'Compare').click();
  await expect(button(page, 'Choose a file…')).toBeVisible();
  await check();
  await panel
    .locator('[type=file]')
    .setInputFiles({ name: `${NAME}.glb`, mimeType: '', buffer: Buffer.from(cubes(0.1)) });
  await panel.getByRole('listbox').getByRole('option').click();
  await visit(panel);
  await button(page, 'End the comparison').first().click();

  const open = (text, name) =>
    page.evaluate(([text, name]) => inspector.open(new File([text], name)).catch(() => {}), [text, name]);
  await open(DRAWING, `${NAME}.dxf`);
  await expect(page).toHaveTitle(`vice.glb, ${NAME}.dxf – Partscope`);
  await open('?', `${NAME}.glb`);
  await expect(page.getByRole('alert')).toContainText(NAME);
  await button(page, 'Find text').click();
  await page.getByRole('searchbox').fill('Nut');
  await visit(page.getByRole('group', { name: 'Layers' }));
  await page.getByRole('searchbox').blur();
  await page.keyboard.press('?');
  await visit(page.getByRole('dialog'), false);
}

async function expectNoViolations(page) {
  // The other mode opens a page of its own for each run, to gather the results of frames.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
  const { violations } = await axe.analyze();
  expect
    .soft(
      violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary }) => [id, html, failureSummary]),
      ),
    )
    .toEqual([]);
}

test.describe.configure({ timeout: 180_000 });
test.use({ viewport: { width: 1000, height: 640 }, contextOptions: { reducedMotion: 'reduce' } });

test('axe finds no fault in any panel, menu or dialog, and names with markup stay text', async ({
  app,
  page,
}) => {
  await goThrough(app, async () => {
    await expect(page.locator('u, img[src=x]')).toHaveCount(0);
    await expectNoViolations(page);
  });
});

test('nor does it on a phone in the dark theme, where nothing spills from the window', async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 760 });
  await page.emulateMedia({ colorScheme: 'dark' });
  await goThrough(app, async () => {
    const isWithin = (element) =>
      element.getBoundingClientRect().left >= 0 && element.getBoundingClientRect().right <= 390;
    for (const card of await page.locator('.card:visible').all())
      expect(await card.evaluate(isWithin)).toBe(true);
    await expectNoViolations(page);
  });
});
