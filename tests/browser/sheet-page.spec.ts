import { readFileSync } from 'node:fs';
import { block, dxf, line, record, text } from '../support/dxf';
import { asciiStl, cube, facetsOf } from '../support/meshes';
import { expect, test } from './harness';
import { clickAt, openDrawing, pixelOf, selectedHandles } from './sheet';
import { button, DESK, property, row, showInPage, vice } from './workbench';

test.use(DESK);

const PLAN = {
  header: { $INSUNITS: { 70: 4 } },
  tables: [record('LAYER', { 2: 'Walls', 62: 1 }), record('LAYER', { 2: 'Old notes', 62: -3 })],
  blocks: [block('Tag', [record('CIRCLE', { 10: [0, 0], 40: 12 })])],
  entities: [
    line([0, 0], [120, 90], { 5: '2F', 8: 'Walls' }),
    [
      ...record('INSERT', { 5: '30', 2: 'Tag', 10: [100, 20], 66: 1 }),
      ...record('ATTRIB', { 1: 'PN-1042', 2: 'NUMBER', 10: [90, 18], 40: 3 }),
      ...record('SEQEND'),
    ],
    text('<i>Check</i> the weld', [0, 80], 4, { 5: '31', 8: 'Old notes' }),
  ],
  layouts: { Title: [text('Weld map', [20, 20], 5, { 5: '40' })] },
};

const tab = (page, name) => page.getByRole('tab', { name, exact: true });
const hitAt = (page, x, y) => page.evaluate((point) => inspector.sheet.hitTest(point, 1)?.handle, { x, y });

async function blueOnSheet(app) {
  const { left, right, top } = await app.page.evaluate(() =>
    inspector.sheet.element.getBoundingClientRect().toJSON(),
  );
  return (await app.picture()).where(
    (pixel, x, y) => x > left && x < right && y > top && pixel[2] - pixel[0] > 100,
  ).length;
}

test.describe('an imported drawing beside a model', () => {
  test.beforeEach(async ({ app }) => {
    await showInPage(app);
    await openDrawing(app, PLAN);
  });

  test('shows the type, layer, handle and geometry of what is clicked', async ({ app, page }) => {
    await expect(page).toHaveTitle('vice.glb, plan.dxf – Partscope');
    await clickAt(app, 40, 30);
    for (const [label, value] of Object.entries({
      Type: 'LINE',
      Layer: 'Walls',
      Handle: '2F',
      End: '120, 90 mm',
      Length: '150 mm',
    }))
      await expect(property(page, label)).toHaveText(value);
  });

  test('an attribute that is a part number links both ways', async ({ app, page }) => {
    await clickAt(app, 112, 20);
    await expect(property(page, 'NUMBER')).toHaveText('PN-1042');
    expect(await app.selected()).toEqual(['Base']);
    await row(page, 'Clamp').click();
    expect(await blueOnSheet(app)).toBe(0);
    await row(page, 'Base').click();
    expect(await blueOnSheet(app)).toBeGreaterThan(100);
  });

  test('layers are switched in the panel, and can be put back', async ({ page }) => {
    await button(page, 'Layers').click();
    await page.getByRole('checkbox', { name: 'Walls' }).uncheck();
    await page.getByRole('checkbox', { name: 'Old notes' }).check();
    expect([await hitAt(page, 40, 30), await hitAt(page, 10, 82)]).toEqual([undefined, '31']);
    await button(page, 'Layers as saved').click();
    expect([await hitAt(page, 40, 30), await hitAt(page, 10, 82)]).toEqual(['2F', undefined]);
  });

  test('search goes to each match, in its own tab and on a layer that was off', async ({ app, page }) => {
    await button(page, 'Find text').click();
    await expect(page.getByLabel('Find text on the sheet')).toBeFocused();
    await page.keyboard.type('WELD');
    await page.keyboard.press('Enter');
    await expect(tab(page, 'Title')).toHaveAttribute('aria-selected', 'true');
    expect(await selectedHandles(app)).toEqual(['40']);
    await page.getByRole('button', { name: '<i>Check</i> the weld' }).click();
    await expect(tab(page, 'plan.dxf')).toHaveAttribute('aria-selected', 'true');
    expect(await selectedHandles(app)).toEqual(['31']);
    expect(await blueOnSheet(app)).toBeGreaterThan(20);
  });

  test('a DWG gets advice, and what was open stays open', async ({ app, page }) => {
    await page
      .locator('input[type=file]')
      .setInputFiles({ name: 'site.dwg', mimeType: 'image/vnd.dwg', buffer: Buffer.from('AC1032\0\0\0\0') });
    await expect(page.getByRole('alert')).toContainText(
      /Cannot open site.dwg. It is a DWG file. Save it as DXF/,
    );
    expect(await hitAt(page, 40, 30)).toBe('2F');
    await app.open(vice(), 'next.glb');
    await expect(page).toHaveTitle('next.glb, plan.dxf – Partscope');
  });

  test('what cannot be drawn is counted for the user', async ({ app, page }) => {
    await openDrawing(
      app,
      { entities: [line([0, 0], [1, 1]), record('3DSOLID'), record('3DSOLID')] },
      'solid.dxf',
    );
    await expect(page.locator('partscope-notices')).toContainText(/solid.dxf.*2.*3DSOLID/);
    await expect(tab(page, 'plan.dxf')).toHaveCount(0);
  });

  test('either view can fill the window, and closing the drawing gives the model its room back', async ({
    page,
  }) => {
    const widths = () =>
      page.evaluate(() => [inspector.canvas.clientWidth, inspector.sheet.element.clientWidth]);
    await button(page, 'Sheet').click();
    const besideRail = 331;
    expect((await widths())[1]).toBe(besideRail);
    await button(page, 'Close this drawing').click();
    expect(await widths()).toEqual([besideRail, 0]);
  });
});

test.describe('a sheet of the model', () => {
  const entityOf = (page, query) =>
    page.evaluate((words) => inspector.sheet.entity(inspector.sheet.search(words)[0]), query);

  test.beforeEach(async ({ app, page }) => {
    await showInPage(app);
    await button(page, 'Make a sheet').click();
    await expect(tab(page, 'Sheet of vice.glb')).toBeVisible();
    await button(page, 'Sheet').click();
  });

  test('a row selects its parts, and a line its part', async ({ app, page }) => {
    const { box } = await entityOf(page, 'M8');
    await clickAt(app, (box[0] + box[2]) / 2, (box[1] + box[3]) / 2);
    expect(await app.selected()).toEqual(['Bolt 1', 'Bolt 2', 'Bolt 3']);

    const corner = await page.evaluate(() => {
      const all = Array.from({ length: inspector.sheet.info.entities }, (_, id) =>
        inspector.sheet.entity(id),
      );
      const lines = all.filter(
        ({ parts, texts }) =>
          texts.length === 0 && parts.length === 1 && inspector.part(parts[0]).name === 'Base',
      );
      return lines.map(({ box }) => box).sort((a, b) => a[1] - b[1] || a[0] - b[0])[0];
    });
    await page.mouse.move(...(await pixelOf(app, corner[0] + 50, corner[1])));
    await expect(page.getByRole('tooltip')).toHaveText('Base');
    await clickAt(app, corner[0] + 50, corner[1]);
    expect(await app.selected()).toEqual(['Base']);
    await expect(property(page, 'partNumber')).toHaveText('PN-1042');
  });

  test('a selection in 3D turns its lines blue', async ({ app }) => {
    expect(await blueOnSheet(app)).toBe(0);
    await app.select('Jaw');
    const ofJaw = await blueOnSheet(app);
    await app.select('Clamp');
    expect(ofJaw).toBeGreaterThan(50);
    expect(await blueOnSheet(app)).toBeGreaterThan(ofJaw);
  });

  test('with a selection, it shows and measures only that', async ({ app, page }) => {
    await app.select('Base');
    await page.keyboard.press('d');
    await expect(tab(page, 'Sheet of Base')).toBeVisible();
    expect(
      await page.evaluate(() => ['400', 'Jaw'].map((words) => inspector.sheet.search(words).length)),
    ).toEqual([1, 0]);
  });

  test('exports as SVG, and as a DXF that opens again with its links', async ({ app, page }) => {
    const exported = async (format) => {
      await button(page, 'Export').click();
      const [download] = await Promise.all([
        page.waitForEvent('download'),
        button(page, `Export as ${format}`).click(),
      ]);
      expect(download.suggestedFilename()).toBe(`vice.${format.toLowerCase()}`);
      return readFileSync(await download.path());
    };
    expect(String(await exported('SVG'))).toMatch(/^<svg[^>]* width="420mm" height="297mm"[^]*>Jaw</);
    await app.open(await exported('DXF'), 'vice.dxf');
    expect((await entityOf(page, 'Jaw')).parts).toEqual(await page.evaluate(() => inspector.search('Jaw')));
  });

  test('closes with its model', async ({ app, page }) => {
    await app.open(vice(), 'next.glb');
    await expect(page.getByRole('tab')).toHaveCount(0);
  });
});

test('a drawing that is dropped during a load waits for it, and for a model that is dropped later', async ({
  app,
  page,
}) => {
  await showInPage(app);
  await page.evaluate(
    async ([plan, model]) => {
      const drop = async (name, content) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([content], name));
        const options = { dataTransfer, bubbles: true, composed: true, cancelable: true };
        inspector.canvas.dispatchEvent(new DragEvent('drop', options));
        await new Promise((resolve) => setTimeout(resolve));
      };
      // It is still being read when the others come, as its reader has to be fetched.
      await drop('first.stl', model);
      await drop('plan.dxf', plan);
      await drop('second.stl', model);
    },
    [dxf(PLAN), asciiStl(facetsOf(cube()))],
  );
  await expect(page).toHaveTitle('second.stl, plan.dxf – Partscope');
});
