import { expectNear, settled, sightOf } from './camera-checks';
import { expect, test } from './harness';
import { fingersOn } from './wheel-and-fingers';
import { button, DESK, pixelAt, property, row, showInPage } from './workbench';

test.use(DESK);

test('hovering shows the part’s name and the coordinates', async ({ app, page }) => {
  await showInPage(app);
  const coordinates = page.getByRole('group', { name: 'Coordinates under the pointer' });
  await page.mouse.move(...(await pixelAt(app, 0.15, -0.05)));
  await expect(page.getByRole('tooltip')).toHaveText('Base');
  await expect(coordinates).toContainText('mm');
  // A pixel is 1.7 mm wide.
  expectNear((await coordinates.locator('b').allTextContents()).map(Number), [150, -50, 100], 1.7);
  await page.mouse.move(...(await pixelAt(app, 0.25, 0)));
  await expect(page.getByRole('tooltip')).toHaveCount(0);
  await expect(coordinates).toHaveCount(0);
});

test('? lists the controls, and keys do nothing else while it is open', async ({ app, page }) => {
  await showInPage(app);
  await app.select('Base');
  const help = page.getByRole('dialog', { name: 'Controls' });
  await page.keyboard.press('?');
  await expect(help).toBeVisible();
  await expect(help).toContainText('Frame the selection');
  await page.keyboard.press('u');
  await page.keyboard.press('Escape');
  await expect(help).toBeHidden();
  expect(await app.selected()).toEqual(['Base']);
});

test('the view cube and the number keys turn to a side', async ({ app, page }) => {
  await showInPage(app);
  await expect(button(page, 'Top view')).toHaveCount(0);
  await page.keyboard.press('7');
  await app.rendered();
  await button(page, 'Top view').click();
  const top = await settled(app);
  expectNear(sightOf(top), [0, -1, 0]);
  expectNear(top.up, [0, 0, -1]);

  // Seen from above, the strip along the cube's lower edge lies between the top and the front.
  const face = await button(page, 'Top view').boundingBox();
  await page.mouse.click(face.x + face.width / 2, face.y + face.height + 5);
  expectNear(sightOf(await settled(app)), [0, -Math.SQRT1_2, -Math.SQRT1_2]);
  await button(page, 'Front view').press('Enter');
  expectNear(sightOf(await settled(app)), [0, 0, -1]);
});

test('the theme follows the system until one is chosen; choices survive a reload', async ({ app, page }) => {
  await showInPage(app);
  const brightness = async () => {
    const { at } = await app.picture();
    return [at(500, 10), at(300, 250)].map(([red]) => (red < 60 ? 'dark' : red > 220 ? 'light' : 'neither'));
  };
  expect(await brightness()).toEqual(['light', 'light']);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect.poll(brightness).toEqual(['dark', 'dark']);
  await page.emulateMedia({ colorScheme: 'light' });

  await button(page, 'Use the dark theme').click();
  await page.getByLabel('Units').selectOption('in');
  await button(page, 'Materials').click();
  await button(page, 'Settings').click();
  await page.getByLabel('Reverse the wheel').check();
  await showInPage(app);
  expect(await brightness()).toEqual(['dark', 'dark']);
  await expect(property(page, 'Volume')).toContainText('in³');
  await expect(page.getByLabel('Units')).toHaveValue('in');
  await expect(button(page, 'Materials')).toHaveAttribute('aria-pressed', 'true');
  expect(await page.evaluate(() => inspector.navigation.get().reverseWheel)).toBe(true);
});

test('keys alone select, measure and open the menu, and the focus is never lost', async ({ app, page }) => {
  await showInPage(app);
  const view = page.getByRole('application', { name: '3D view' });
  const press = async (...keys) => {
    for (const key of keys) {
      await page.keyboard.press(key);
      await settled(app);
    }
  };
  await page.getByRole('separator', { name: 'Resize assembly tree' }).focus();
  await press('Tab', 'Shift+ArrowUp', 'Enter');
  expect(await app.selected()).toEqual(['Base']);
  await press('Shift+F10', 'ArrowDown', 'Enter');
  await expect(row(page, 'Base (hidden)')).toBeVisible();
  await page.locator('partscope-status-bar').getByRole('button').press('Enter');
  await expect(view).toBeFocused();

  // A list is one stop for Tab, however long it is.
  await button(page, 'Copy all properties').press('Tab');
  await press('ArrowDown');
  await expect(button(page, 'Copy Path')).toBeFocused();
  await press('Tab');
  await expect(page.locator('partscope-properties dd .icon:focus')).toHaveCount(0);

  await button(page, 'Measure').press('Enter');
  await expect(button(page, 'Snap')).toBeVisible();
  await press('Tab');
  await expect(button(page, 'Snap')).toBeFocused();
  await press('Enter');
  await view.focus();
  await press('Enter', 'Enter', 'Shift+ArrowLeft', 'Enter');
  // An arrow pans by 25 pixels, of 1.7 mm each.
  await expect(page.getByRole('list', { name: 'Measurements' })).toContainText(/^\s*4[23]\.\d+ mm/);
  await button(page, 'Clear').press('Enter');
  await expect(page.getByRole('complementary', { name: 'Measure' })).toBeFocused();
  await page.getByRole('button', { name: /^Undo/ }).press('Enter');
  await press('Enter', 'Enter', 'Enter');
  await expect(button(page, 'Undo')).toBeDisabled();
  await expect(button(page, 'Undo')).toBeFocused();
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true, viewport: { width: 820, height: 500 } });

  test('a tablet shows one panel at a time, and a phone puts it under the model', async ({ app, page }) => {
    await showInPage(app);
    const panels = page.getByRole('complementary');
    const canvasWidth = () => page.evaluate(() => inspector.canvas.clientWidth);
    await expect(panels).toHaveAccessibleName('Properties');
    await button(page, 'Assembly tree').tap();
    await expect(panels).toHaveAccessibleName('Assembly tree');
    expect(await canvasWidth()).toBe(471);
    expect((await row(page, 'Jaw').boundingBox()).height).toBeGreaterThanOrEqual(36);
    await row(page, 'Jaw').getByTitle('Hide').tap();
    await expect(row(page, 'Jaw (hidden)')).toBeVisible();

    await page.setViewportSize({ width: 360, height: 500 });
    await expect(panels).toHaveCount(0);
    for (const control of await page.getByRole('button').all())
      await expect(control).toBeInViewport({ ratio: 1 });
    await button(page, 'Properties').tap();
    await expect(property(page, 'Volume')).toBeVisible();
    expect(await canvasWidth()).toBe(360);

    // What has no room on the bars is in their menus.
    expect((await page.getByRole('group', { name: 'View', exact: true }).boundingBox()).height).toBeLessThan(
      50,
    );
    await button(page, 'Settings').tap();
    await page.getByRole('checkbox', { name: 'Show bounds' }).tap();
    await button(page, 'Menu').tap();
    await button(page, 'Use the dark theme').tap();
    expect(await page.evaluate(() => inspector.display.get())).toMatchObject({ bounds: true, theme: 'dark' });

    const handle = await page.getByRole('separator', { name: 'Resize properties' }).boundingBox();
    const [y, { height }] = [handle.y + handle.height / 2, await panels.boundingBox()];
    const fingers = await fingersOn(page);
    await fingers.down([180, y]);
    await fingers.move([180, y - 80]);
    await fingers.up();
    await expect.poll(async () => (await panels.boundingBox()).height).toBe(height + 80);
  });
});
