import { box, glbOf } from '../support/gltf';
import { expect, test } from './harness';
import { button, DESK, property, row, showInPage } from './workbench';

test.use({ ...DESK, permissions: ['clipboard-read', 'clipboard-write'] });

async function expectProperties(page, values) {
  for (const [label, value] of Object.entries(values)) await expect(property(page, label)).toHaveText(value);
}

test('a part shows its identity, and its measures in each unit', async ({ app, page }) => {
  await showInPage(app);
  await app.select('Base');
  await expectProperties(page, {
    Name: ['Base', 'Steel'],
    Path: 'vice.glb',
    Instances: '1',
    Colour: '#808080',
    Position: '0, -50, 0 mm',
    Centroid: '0, -40, 0 mm',
    partNumber: 'PN-1042',
  });
  for (const [unit, Size, Area, Volume] of [
    ['mm', '400 × 100 × 200 mm', '280000 mm²', '8000000 mm³'],
    ['cm', '40 × 10 × 20 cm', '2800 cm²', '8000 cm³'],
    ['m', '0.4 × 0.1 × 0.2 m', '0.28 m²', '0.008 m³'],
    ['in', '15.748 × 3.93701 × 7.87402 in', '434.001 in²', '488.19 in³'],
    ['ft', '1.31234 × 0.328084 × 0.656168 ft', '3.01389 ft²', '0.282517 ft³'],
  ]) {
    await page.getByLabel('Units').selectOption(unit);
    await expectProperties(page, { Size, Area, Volume });
  }
});

test('an assembly, several parts and all the instances of one show totals', async ({ app, page }) => {
  await showInPage(app);
  await row(page, 'Clamp').click();
  await expectProperties(page, { Parts: '4 (2 distinct)', Area: '19200 mm²', Volume: '96000 mm³' });
  // A part that is selected along with its assembly counts once.
  await app.select('Clamp', 'Jaw');
  await expectProperties(page, { Parts: '4 (2 distinct)', Volume: '96000 mm³' });

  await app.select('Jaw');
  await expectProperties(page, { Size: '60 × 60 × 20 mm', Path: 'vice.glb / Clamp' });
  await app.select('Bolt 1');
  await expectProperties(page, { Instances: '3', Definition: 'M8' });
  await button(page, 'Select all').click();
  expect(await app.selected()).toEqual(['Bolt 1', 'Bolt 2', 'Bolt 3']);
  await expectProperties(page, { Size: '220 × 20 × 20 mm', Volume: '24000 mm³', Centroid: '0, 100, 0 mm' });
});

test('a cube that lacks a triangle has no volume, and says why', async ({ app, page }) => {
  const holed = { ...box(), indices: box().indices.slice(3) };
  await showInPage(app, glbOf({ name: 'Holed', shape: holed }, { name: 'Whole', shape: box() }));
  await expectProperties(page, { Volume: 'None. “Holed” is not a closed solid.' });
  await app.select('Holed');
  await expectProperties(page, { Area: '5500000 mm²', Volume: /^None\..*3 edges/, Centroid: /^None/ });
});

test('one value, or all of them, can be copied', async ({ app, page }) => {
  await showInPage(app);
  await app.select('Base');
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  await button(page, 'Copy Volume').click();
  await expect.poll(clipboard).toBe('8000000 mm³');
  await button(page, 'Copy all properties').click();
  await expect.poll(clipboard).toContain('Geometry\tSize\t400 × 100 × 200 mm\n');
  expect(await clipboard()).toContain('Metadata\tsupplier\tAcme');
});
