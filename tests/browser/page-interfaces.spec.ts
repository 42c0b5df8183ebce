import { readFileSync } from 'node:fs';
import { box, glbOf } from '../support/gltf';
import { expectNear, FRONT } from './camera-checks';
import { expect, test } from './harness';
import { vice } from './workbench';

const CANVAS = { x: 0, y: 0, width: 400, height: 300 };

test('ui=none, as query or attribute, is the canvas alone with no sample', async ({ app, page }) => {
  const models = [];
  page.context().on('request', (request) => request.url().endsWith('.glb') && models.push(request.url()));
  const html = readFileSync('dist/app/index.html', 'utf8').replace('<part-scope', '<part-scope ui="none"');
  await page.route('**/bare.html', (route) => route.fulfill({ body: html, contentType: 'text/html' }));
  for (const address of ['?ui=none', 'bare.html']) {
    await app.visit(address);
    await app.rendered();
    expect(await page.locator('canvas').boundingBox()).toEqual(CANVAS);
    await expect(page.getByRole('button')).toHaveCount(0);
    expect(await page.evaluate(() => [inspector.partCount, inspector.loads.status])).toEqual([0, null]);
  }
  expect(models).toEqual([]);
});

test('part describes a part, and selectionchange fires once for each change', async ({ app, page }) => {
  await app.show(vice());
  const [bolt, parent] = await page.evaluate(() => {
    const part = inspector.part(inspector.search('"Bolt 3"')[0]);
    return [part, inspector.part(part.parent)];
  });
  expect([bolt.name, parent.name]).toEqual(['Bolt 3', 'Clamp']);
  expectNear(bolt.bounds.min, [0.09, 0.09, -0.01]);
  expectNear(bolt.bounds.max, [0.11, 0.11, 0.01]);
  await expect(page.evaluate(() => inspector.part(99))).rejects.toThrow('99');

  await page.evaluate(() => {
    window.heard = [];
    const element = document.querySelector('part-scope');
    element.addEventListener('selectionchange', () => heard.push(inspector.selection.ids));
    for (const ids of [[2, 3], [2, 3], [4]]) inspector.selection.set(ids);
    inspector.selection.clear();
    inspector.selection.clear();
  });
  await app.setCamera({ eye: [0.1, 0.1, 1], target: [0.1, 0.1, 0] });
  await page.mouse.click(200, 150);
  await app.rendered();
  expect(await page.evaluate(() => heard)).toEqual([[2, 3], [4], [], [bolt.id]]);
});

test('display.set changes the options that it is given, and only those', async ({ app, page }) => {
  await app.show(glbOf({ name: 'Block', shape: box([3, 3, 3]) }), { ...FRONT, eye: [5, 4, 8] });
  const plain = await app.picture();
  const changedBy = async (options) => {
    await page.evaluate((to) => inspector.display.set(to), options);
    return (await app.picture()).where((colour, x, y) => String(colour) !== String(plain.at(x, y))).length;
  };
  for (const name of ['antialias', 'edges', 'grid']) {
    expect(await changedBy({ [name]: true }), name).toBeGreaterThan(100);
    expect(await changedBy({ [name]: false }), name).toBe(0);
  }
  await expect(changedBy({ grid: 'yes' })).rejects.toThrow('cannot be "yes"');
});

test('an element keeps its model when it is moved in the page', async ({ app, page }) => {
  await app.show(glbOf({ name: 'Block', shape: box() }), FRONT);
  await page.evaluate(async () => {
    document.body.append(document.querySelector('part-scope'));
    await new Promise((resolve) => setTimeout(resolve, 150));
  });
  await page.mouse.click(200, 150);
  expect(await app.selected()).toEqual(['Block']);
});
