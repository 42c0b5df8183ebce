import { findChromium } from '../../tools/chromium';
import { line } from '../support/dxf';
import { expect, test } from './harness';
import { clickAt, isBlue, openDrawing, selectedHandles } from './sheet';
import { DESK, property, row, vice } from './workbench';

// With no GPU and none of the flags that ask for a software one, the browser has no adapter to give.
test.use({
  ...DESK,
  launchOptions: { executablePath: findChromium(), args: ['--disable-gpu'] },
  expectedMessage: /No available adapters|WebGPU is experimental|Failed to create WebGPU/,
});

test('without WebGPU the page says how to turn it on, and the tree and properties work', async ({
  app,
  page,
}) => {
  await app.visit();
  await app.open(vice());
  await expect(page.getByRole('alert')).toContainText('The 3D view needs WebGPU');
  await expect(page.getByRole('alert')).toContainText('Turn on graphics acceleration');
  await expect(page.getByText('Drag to orbit')).toBeHidden();
  await row(page, 'Base').dblclick();
  await expect(property(page, 'Volume')).toHaveText('8000000 mm³');
  expect(await app.selected()).toEqual(['Base']);

  // Nothing is drawn, so there is nothing on the canvas to point at.
  await page.mouse.click(300, 380);
  expect(await app.selected()).toEqual(['Base']);
});

test('without WebGPU the sheet still draws and selects', async ({ app, page }) => {
  await app.visit('?ui=none');
  await openDrawing(app, { entities: [line([0, 0], [10, 5], { 5: 'A1' })] });
  await clickAt(app, 4, 2);
  expect(await selectedHandles(app)).toEqual(['A1']);
  expect((await app.picture()).where(isBlue).length).toBeGreaterThan(page.viewportSize().width / 2);
});
