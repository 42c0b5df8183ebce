import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { PNG } from 'pngjs';
import { box, glbOf, Gltf, quad } from '../support/gltf';
import { FRONT } from './camera-checks';
import { App, expect, test } from './harness';
import { otherSite } from './other-site';
import { button } from './workbench';

const SHIFT = 8;
const cubeAt = (name, x) => glbOf({ name, shape: box(), translation: [x, 0, 0] });
const openFiles = (page) => page.evaluate(() => inspector.files.map((id) => inspector.part(id).name));

/** A green sign whose buffer and texture are files of their own. */
function sign() {
  const png = new PNG({ width: 1, height: 1 });
  png.data.set([0, 255, 0, 255]);
  const gltf = new Gltf();
  const paint = PNG.sync.write(png);
  gltf.node({ name: 'Sign', shape: { ...quad(4, 4), material: gltf.material({ texture: paint }) } });
  gltf.json.images = [{ uri: 'maps/green%20paint.png' }];
  return { 'sign.gltf': gltf.text('sign.bin'), 'sign.bin': gltf.bin, 'maps/green paint.png': paint };
}

async function expectGreenSign(app) {
  await expect.poll(() => openFiles(app.page)).toEqual(['sign.gltf']);
  await app.page.evaluate(() => inspector.display.set({ style: 'materials' }));
  await app.setCamera(FRONT);
  const [red, green, blue] = (await app.picture()).at(200, 150);
  expect(green).toBeGreaterThan(Math.max(red, blue) + 80);
}

function writeFiles(files) {
  return Object.entries(files).map(([name, bytes]) => {
    const path = test.info().outputPath('job', name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, bytes);
    return path;
  });
}

async function visitWithCube(app) {
  await app.visit(`?src=${await app.serve('first.glb', cubeAt('First', 0))}`);
  await expect(app.page).toHaveTitle('first.glb – Partscope');
}

test('the file dialog opens a model with its buffer and texture, and adds another', async ({ app, page }) => {
  const browse = async (name, files) => {
    const [dialog] = await Promise.all([page.waitForEvent('filechooser'), button(page, name).click()]);
    await dialog.setFiles(writeFiles(files));
  };
  await visitWithCube(app);
  await browse('Open', sign());
  await expectGreenSign(app);
  await button(page, 'Menu').click();
  await browse('Add', { 'cube.glb': cubeAt('Cube', 3) });
  await expect.poll(() => openFiles(page)).toEqual(['sign.gltf', 'cube.glb']);
});

test('several files, or a folder, can be dropped; Shift adds', async ({ app, page }) => {
  const session = await page.context().newCDPSession(page);
  const drop = async (files, modifiers = 0) => {
    const event = { x: 200, y: 150, modifiers, data: { items: [], files, dragOperationsMask: 1 } };
    for (const type of ['dragEnter', 'dragOver'])
      await session.send('Input.dispatchDragEvent', { type, ...event });
    await expect(page.getByText('Drop to open')).toBeVisible();
    await session.send('Input.dispatchDragEvent', { type: 'drop', ...event });
    await expect(page.getByText('Drop to open')).toHaveCount(0);
  };
  await visitWithCube(app);
  await drop([dirname(writeFiles(sign())[0])]);
  await expectGreenSign(app);
  const [a, b, c] = writeFiles({ 'a.glb': cubeAt('A', 0), 'b.glb': cubeAt('B', 2), 'c.glb': cubeAt('C', 4) });
  await drop([a, b]);
  await expect.poll(() => openFiles(page)).toEqual(['a.glb', 'b.glb']);
  await drop([c], SHIFT);
  await expect.poll(() => openFiles(page)).toEqual(['a.glb', 'b.glb', 'c.glb']);
});

test('?src= may be repeated, and a URL brings the files that it refers to', async ({ app, page }) => {
  const urls = [await app.serve('a.glb', cubeAt('A', 0)), await app.serve('b.glb', cubeAt('B', 2))];
  await app.visit(`?ui=none&src=${urls[0]}&src=${urls[1]}`);
  await expect.poll(() => openFiles(page)).toEqual(['a.glb', 'b.glb']);
  for (const [name, bytes] of Object.entries(sign())) await app.serve(name, bytes);
  await page.evaluate(() => inspector.open(new URL('/models/sign.gltf', location.href)));
  await expectGreenSign(app);
});

test('add keeps the model, view and selection; open replaces them', async ({ app, page }) => {
  await app.show(cubeAt('First', 0), FRONT);
  await app.select('First');
  const bytes = [...cubeAt('Second', 2)];
  await page.evaluate((bytes) => inspector.add(new File([new Uint8Array(bytes)], 'second.glb')), bytes);
  expect([(await app.pick(200, 150)).name, (await app.pick(295, 150)).name]).toEqual(['First', 'Second']);
  expect(await app.selected()).toEqual(['First']);

  await app.open(cubeAt('Third', 50), 'third.glb');
  expect((await app.pick(200, 150)).name).toBe('Third');
  expect(await openFiles(page)).toEqual(['third.glb']);
  expect(await app.selected()).toEqual([]);
});

test('open aborts the loads that are still pending', async ({ app, page }) => {
  await app.visit('?ui=none');
  let noteRequest;
  const requested = new Promise((resolve) => (noteRequest = resolve));
  await page.context().route('**/never.glb', () => noteRequest());
  await page.evaluate(
    (url) => {
      const loads = [inspector.open('/never.glb'), inspector.add(url)];
      window.outcomes = Promise.all(loads.map((load) => load.catch(({ name }) => name)));
    },
    await app.serve('queued.glb', cubeAt('Queued', 0)),
  );
  await requested;
  await app.open(cubeAt('Last', 0), 'last.glb');
  expect(await page.evaluate(() => outcomes)).toEqual(['AbortError', 'AbortError']);
  expect(await openFiles(page)).toEqual(['last.glb']);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a slow download shows its progress, and Cancel keeps the open model', async ({ page, origin }) => {
  let isAbandoned = false;
  const site = await otherSite((response) => {
    response.on('close', () => (isAbandoned = true));
    response.writeHead(200, { 'content-length': 40_000, 'content-type': 'model/gltf-binary' });
    response.write(Buffer.alloc(10_000));
  });
  try {
    // The usual fixture forbids a second origin, which here the user asks for.
    await visitWithCube(new App(page, origin));
    await page.evaluate((url) => void inspector.open(url).catch(() => {}), `${site.origin}/plant.glb`);
    const progress = page.getByRole('progressbar', { name: 'Downloading plant.glb' });
    await expect(progress).toHaveJSProperty('value', 0.25);
    await button(page, 'Cancel').click();
    await expect(progress).toHaveCount(0);
    await expect.poll(() => isAbandoned).toBe(true);
    await expect(page.getByRole('alert')).toHaveCount(0);
    expect(await openFiles(page)).toEqual(['first.glb']);
  } finally {
    site.close();
  }
});

test('a bad file gets a message that names the cause, and the open model stays', async ({ app, page }) => {
  await visitWithCube(app);
  await app.select('First');
  for (const [files, message] of [
    [{ 'cut.glb': cubeAt('Cut', 0).subarray(0, 600) }, /cut\.glb.*(ends|cut short|incomplete)/],
    [{ 'empty.glb': '' }, /empty\.glb.*is empty/],
    [{ 'sign.gltf': sign()['sign.gltf'] }, /sign\.gltf.*needs sign\.bin.*drop their folder/],
    [{ 'a.txt': 'a', 'b.txt': 'b' }, /None of these files is a model or a drawing: a\.txt, b\.txt/],
  ]) {
    await page.locator('input[type=file]').setInputFiles(writeFiles(files));
    await expect(page.getByRole('alert')).toHaveText(message);
  }
  expect(await app.selected()).toEqual(['First']);
  await button(page, 'Dismiss').click();
  await expect(page.getByRole('alert')).toHaveCount(0);
});
