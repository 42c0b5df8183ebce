import { readFileSync } from 'node:fs';
import { box, glbOf, Gltf } from '../support/gltf';
import { expect, test } from './harness';
import { DESK } from './workbench';

// High enough for the panel to have its foot.
test.use({ viewport: { ...DESK.viewport, height: 500 } });

/** Three steel blocks on a base of no known density, after 300 spacers that each have a size of their own. */
function stand() {
  const gltf = new Gltf();
  const material = gltf.material({ name: 'Steel', extras: { density: 8000 } });
  const [block, spacer] = [
    gltf.mesh({ ...box([0.5, 0.5, 0.5]), material }),
    gltf.mesh(box([0.01, 0.01, 0.01])),
  ];
  const blocks = [0, 1, 2].map((x) =>
    gltf.node({ name: `Block:${x + 1}`, mesh: block, translation: [x, 1, 0] }),
  );
  gltf.node({ name: 'Stand', children: [...blocks, gltf.node({ name: 'Base', shape: box([4, 0.25, 1]) })] });
  for (let at = 1; at <= 300; at++) gltf.node({ name: `Spacer ${at}`, mesh: spacer, scale: [1, 1, at / 10] });
  return gltf.glb();
}

test('the bill follows the selection both ways, takes densities, marks the centre of gravity and is saved', async ({
  app,
  page,
}) => {
  await app.visit(`?src=${await app.serve('stand.glb', stand())}`);
  await page.evaluate(() => inspector.display.set({ antialias: false, grid: false }));
  await page.getByRole('button', { name: 'BOM' }).click();
  const panel = page.locator('partscope-bom');
  const [summary, row] = [
    panel.locator('partscope-mass-summary'),
    (name) => panel.getByRole('row', { name }),
  ];
  await expect(summary).toContainText('≥ 3000 kg');
  await expect(summary).toContainText('Leaves out 301 parts of unknown density.');
  await expect(row('Base')).toContainText('unknown');
  expect(await panel.getByRole('row').count()).toBeLessThan(50);

  await row('Block').click();
  expect(await app.selected()).toEqual(['Block:1', 'Block:2', 'Block:3']);
  await expect(summary).toContainText('1000, 1000, 0 mm');
  const isMark = ([red, green, blue]) => red > 180 && green < 110 && blue > 100 && blue < red;
  expect((await app.picture()).where(isMark).length).toBeGreaterThan(10);

  await page.keyboard.press('ArrowDown');
  expect(await app.selected()).toEqual(['Base']);
  const field = panel.getByRole('textbox', { name: 'Density of Base' });
  await field.fill('7,850');
  await field.press('Enter');
  await expect(panel.getByRole('alert')).toContainText('two ways');
  await field.fill('0,5 g/cm3');
  await field.press('Enter');
  await expect(summary).toContainText('500 kg');

  await app.select('Spacer 250');
  await expect(row('Spacer 250')).toHaveAttribute('aria-selected', 'true');
  await expect(row('Spacer 250')).toBeInViewport();

  await page.evaluate(() => inspector.selection.clear());
  await panel.getByRole('tab', { name: 'Indented' }).click();
  await panel.getByRole('button', { name: /^Total mass/ }).click();
  await expect(panel.getByRole('row').nth(1)).toContainText(/Stand[^]*3500/);
  await expect(panel.getByRole('row').nth(2)).toContainText('Base');
  await row('Stand').locator('.twisty').click();
  await expect(row('Base')).toHaveCount(0);

  const saving = page.waitForEvent('download');
  await panel.getByRole('button', { name: 'CSV' }).click();
  const saved = await saving;
  expect(saved.suggestedFilename()).toBe('stand BOM.csv');
  expect(readFileSync(await saved.path(), 'utf8')).toContain('\r\n1_2,1,Base,1,,,,false,1000000000,500,');

  await panel.getByRole('tab', { name: 'Densities' }).click();
  await panel.getByRole('combobox', { name: 'Density of the rest' }).selectOption('1000');
  await expect(summary).not.toContainText('Leaves out');
  expect(await page.evaluate(() => inspector.bom.massProperties())).toMatchObject({
    parts: 304,
    mass: expect.closeTo(3504.515, 3),
  });

  await panel.getByRole('tab', { name: 'Indented' }).click();
  await page.setViewportSize({ width: 390, height: 760 });
  await expect(panel).toBeHidden();
  await page.getByRole('button', { name: 'BOM' }).click();
  await expect(panel.getByRole('row').nth(5)).toBeInViewport({ ratio: 1 });
  await expect(panel.getByRole('columnheader', { name: /^Total mass/ })).toBeInViewport({ ratio: 1 });
  await panel.getByRole('tab', { name: 'Mass' }).click();
  await expect(summary).toContainText('3504.5');

  await app.open(glbOf({ name: 'Base', shape: box() }));
  expect(await page.evaluate(() => inspector.bom.densities.snapshot())).toEqual({
    materials: [],
    items: [],
    rest: null,
  });
});
