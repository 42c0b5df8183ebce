import { watchScripts } from './downloads';
import { expect, test } from './harness';
import { button, DESK, showInPage } from './workbench';

test.use({ ...DESK, expectedMessage: /Failed to load resource/ });

test('other formats wait for the file picker, and a panel for its first use, which can be tried again', async ({
  app,
  page,
}) => {
  const scripts = watchScripts(page);
  await showInPage(app);
  const optional = () =>
    scripts.names().filter((name) => /-reader$|-panel$|^rehearsal$|^sheet-gui$/.test(name));
  expect(optional()).toEqual(['gltf-reader']);

  await Promise.all([page.waitForEvent('filechooser'), button(page, 'Open').click()]);
  await expect
    .poll(optional)
    .toEqual(expect.arrayContaining(['dxf-reader', 'step-reader', 'rehearsal', 'sheet-gui']));

  await page.route('**/bom-panel-*', (route) => route.abort(), { times: 1 });
  await button(page, 'BOM').click();
  await expect(
    page.getByRole('alert').filter({ hasText: 'The BOM panel could not be downloaded' }),
  ).toBeVisible();
  await button(page, 'Try again').click();
  await expect(page.locator('partscope-bom').getByRole('row', { name: 'Base' })).toBeVisible();
});
