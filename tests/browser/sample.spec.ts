import { BUDGET_BYTES, watchScripts } from './downloads';
import { expect, test } from './harness';

test('the app opens with the sample, ready to be picked, and its sheet, in under 1 MB of script', async ({
  app,
  page,
}) => {
  const scripts = watchScripts(page);
  await app.visit();
  await expect(page).toHaveTitle('gearbox.glb – Partscope');
  await app.rendered();
  const { occurrences, definitions } = await page.evaluate(() => inspector.totals());
  expect(occurrences).toBeGreaterThanOrEqual(100);
  expect(definitions).toBeLessThan(occurrences);
  const { width, height } = await page.getByRole('application', { name: '3D view' }).boundingBox();
  expect(await app.pick(width / 2, height / 2)).not.toBeNull();
  await expect.poll(() => page.evaluate(() => inspector.sheet.drawings)).toEqual(['gearbox.glb']);
  expect(scripts.names()).toEqual(expect.arrayContaining(['babylon', 'gltf-reader', 'sheet.worker']));
  expect(scripts.gzippedBytes()).toBeLessThan(BUDGET_BYTES);
});
