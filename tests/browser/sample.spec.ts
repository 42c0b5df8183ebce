import { expect, test } from './harness';

test('the app opens with the sample, ready to be picked, and its sheet', async ({ app, page }) => {
  await app.visit();
  await expect(page).toHaveTitle('gearbox.glb – Partscope');
  await app.rendered();
  const { occurrences, definitions } = await page.evaluate(() => inspector.totals());
  expect(occurrences).toBeGreaterThanOrEqual(100);
  expect(definitions).toBeLessThan(occurrences);
  const { width, height } = await page.getByRole('application', { name: '3D view' }).boundingBox();
  expect(await app.pick(width / 2, height / 2)).not.toBeNull();
  await expect.poll(() => page.evaluate(() => inspector.sheet.drawings)).toEqual(['gearbox.glb']);
});
