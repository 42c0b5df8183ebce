import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { CORPUS, hasCorpus, truthFor } from '../support/corpus';
import { expect, test } from './harness';

test.skip(!hasCorpus, 'The corpus is not on this machine.');
test.use({ viewport: { width: 200, height: 150 } });

test.beforeEach(async ({ app, page }) => {
  await page.context().route('**/corpus/**', (route) => {
    const path = decodeURIComponent(new URL(route.request().url()).pathname).replace('/corpus/', '');
    return route.fulfill({ path: join(CORPUS, path) });
  });
  await app.visit('?ui=none');
  await page.evaluate(() => inspector.display.set({ antialias: false, edges: false, grid: false }));
});

const open = (page, path) => page.evaluate((url) => inspector.open(url), `/corpus/${path}`);

test('every glTF file of the corpus opens and draws, with no warning', async ({ app, page }) => {
  test.slow();
  const background = String((await app.picture()).at(0, 0));
  expect(truthFor('gltf')).not.toEqual([]);
  for (const [path] of truthFor('gltf')) {
    await open(page, path);
    const opened = await page.evaluate(() => [inspector.part(0).name, inspector.warnings]);
    expect.soft(opened).toEqual([basename(path), []]);
    const drawn = (await app.picture()).where((colour) => String(colour) !== background);
    expect.soft(drawn.length, path).toBeGreaterThan(300);
  }
});

test('every drawing of the corpus opens and paints each of its layouts, and its probes hit', async ({
  page,
}) => {
  test.slow();
  const { files } = JSON.parse(readFileSync(join(CORPUS, 'truth-2d.json'), 'utf8'));
  for (const [name, { probes, layouts }] of Object.entries(files)) {
    await open(page, `dxf/${name}`);
    const types = await page.evaluate(
      (all) => all.map((probe) => inspector.sheet.hitTest(probe, (probe.clearance ?? 1) / 2)?.type),
      probes,
    );
    expect.soft(types, name).toEqual(probes.map(({ type }) => type));
    for (const layout of layouts.slice(1).filter(({ entities }) => entities > 1))
      await page.evaluate((shown) => (inspector.sheet.show(shown), inspector.rendered()), layout.name);
  }
});

test('the duck, whose texture is KTX2, is yellow', async ({ app, page }) => {
  await page.evaluate(() => inspector.display.set({ style: 'materials' }));
  await open(page, 'gltf/Duck-ktx2/Duck.gltf');
  const [red, green, blue] = (await app.picture()).at(100, 95);
  expect(Math.min(red, green)).toBeGreaterThan(blue + 80);
  expect(green).toBeGreaterThan(red * 0.7);
});
