import { dxf, line } from '../support/dxf';
import { box, glbOf } from '../support/gltf';
import { binaryStl, cube, facetsOf } from '../support/meshes';
import { pumpGlb } from '../support/reviews';
import { manyPlates } from '../support/step';
import {
  addNote,
  downloaded,
  exported,
  field,
  importFile,
  reviewState,
  settled,
  showPump,
  titles,
} from './findings';
import { App, expect, test } from './harness';
import { button, DESK } from './workbench';

test.use(DESK);

async function open(app, files, how = 'open') {
  const urls = [];
  for (const [name, bytes] of Object.entries(files)) urls.push(await app.serve(name, Buffer.from(bytes)));
  await app.page.evaluate(([how, urls]) => inspector[how](urls), [how, urls]);
  await settled(app.page);
}

test('a damaged or newer review file is refused with the reason, and a good one comes back after starting afresh', async ({
  app,
  page,
}) => {
  await showPump(app);
  await addNote(page, 'Keep me', 'Cover');
  await page.evaluate(() => inspector.views.add());
  const before = await reviewState(page);
  const { name, bytes } = await exported(page, 'Review file');
  expect(name).toBe('pump.review.json');

  const text = bytes.toString();
  for (const [content, reason] of [
    [text.slice(0, -200), 'It is not valid JSON, and may be cut short'],
    [text.replace('"version": 1', '"version": 99'), 'It is version 99, from a newer Partscope'],
    [
      text.replace(/data:image\/webp[^"]*/, '/tracker.png').replace('Keep me', 'Lost'),
      'At items[1].picture: It is not the data URL',
    ],
  ]) {
    await importFile(page, 'theirs.json', content);
    await expect(page.getByRole('alert')).toContainText('Cannot import theirs.json.');
    await expect(page.getByRole('alert')).toContainText(reason);
    expect(await reviewState(page)).toEqual(before);
  }

  await button(page, 'More').click();
  await button(page, 'Start afresh').click();
  await expect(page.getByText('Deleted 1 note and 1 view.')).toBeVisible();
  await open(app, { 'pump.glb': pumpGlb() });
  expect(await reviewState(page)).toMatchObject({ notes: [], views: [] });
  await page.locator('partscope-app-bar [type=file]').setInputFiles({ name, mimeType: '', buffer: bytes });
  await expect(page.getByText('Imported pump.review.json: 2 items added.')).toBeVisible();
  expect(await reviewState(page)).toEqual(before);
});

test('a review follows its files through another order, a failed load, a revision and a namesake', async ({
  app,
  page,
}) => {
  await showPump(app);
  const bracket = binaryStl(facetsOf(cube(10)));
  await addNote(page, 'Cracked', 'Cover');
  await open(app, { 'bracket.stl': bracket }, 'add');
  await page.evaluate(() => inspector.setFile(inspector.files[1], { unit: 'in' }));
  await addNote(page, 'Too small', 'bracket');
  await page.evaluate(() => {
    inspector.measure.add('clearance', ...['Cover', 'Shaft'].map((name) => inspector.search(name)[0]));
    inspector.section.addPlane('y');
  });
  const before = await reviewState(page);

  const urls = [
    await app.serve('rack.step', manyPlates(34)),
    await app.serve('broken.glb', Buffer.from('glTF')),
  ];
  const previews = await page.evaluate(async (urls) => {
    const seen = [];
    const stop = inspector.internals.workspace.modelChanged.listen(() =>
      seen.push(inspector.review.notes.list.length),
    );
    await inspector.open(urls).catch(stop);
    return seen;
  }, urls);
  expect([previews[0], previews.at(-1)]).toEqual([0, 2]);
  expect(await reviewState(page)).toEqual(before);

  await open(app, { 'bracket.stl': bracket, 'pump.glb': pumpGlb() });
  expect(await page.evaluate(() => inspector.file(0).unit)).toBe('in');
  const swapped = await reviewState(page);
  expect(swapped.notes.map(({ path }) => path)).toEqual(before.notes.map(({ path }) => path));
  expect(swapped.measurements[0].value).toBeCloseTo(2.85, 6);
  expect(swapped.section.planes[0].normal.map(Math.abs)).toEqual([0, 0, 1]);
  await expect(page.getByText('Your review is back')).toBeVisible();
  await page.evaluate(() => inspector.section.clear());
  expect(await page.getByText('Your review is back').count()).toBe(0);
  await page.evaluate(() => inspector.remove(0));
  expect((await reviewState(page)).notes).toMatchObject([
    { problem: null },
    { problem: 'bracket.stl is not open' },
  ]);

  await open(app, { 'pump.glb': glbOf({ name: 'Seat', shape: box() }) });
  expect(await titles(page)).toEqual([]);

  await open(app, { 'pump.glb': pumpGlb({ cover: false }) });
  await expect(page.getByText('The review of an earlier pump.glb is carried over')).toBeVisible();
  await expect(page.getByRole('list', { name: 'Notes' }).getByRole('listitem').first()).toContainText(
    'Part missing',
  );
  await expect(page.getByText('Least distance: “Cover” is no longer in the model')).toBeVisible();
  await button(page, 'It is another model').click();
  expect(await titles(page)).toEqual([]);
  await open(app, { 'pump.glb': pumpGlb() });
  expect(await reviewState(page)).toMatchObject({
    notes: [{ problem: null }, {}],
    measurements: [{ problem: null }],
  });

  const plan = dxf({ entities: [line([0, 0], [30, 40])] });
  const lengths = () =>
    page.evaluate(() => inspector.measure.list.filter(({ kind }) => kind === 'length').length);
  await open(app, { 'plan.dxf': plan });
  await page.evaluate(() =>
    inspector.measure.add('length', inspector.measure.snapOnSheet({ x: 6, y: 8 }, 'length', 1)),
  );
  await open(app, { 'other.dxf': dxf({ entities: [line([0, 0], [900, 1])] }) });
  expect(await lengths()).toBe(0);
  await open(app, { 'plan (1).dxf': plan });
  expect(await page.evaluate(() => inspector.measure.describe().at(-1))).toMatchObject({
    text: expect.stringMatching(/^50/),
    problem: null,
  });
});

test('two tabs see each other’s work, and both versions of a note that they change at once are kept', async ({
  app,
  page,
  context,
  origin,
}) => {
  const other = new App(await context.newPage(), origin);
  // So that a test can make two changes cross, it is able to keep the news from one tab.
  await other.page.addInitScript(() => {
    const { addEventListener } = BroadcastChannel.prototype;
    BroadcastChannel.prototype.addEventListener = function (type, listener) {
      addEventListener.call(this, type, (event) => window.isDeaf || listener(event));
    };
  });
  await Promise.all([showPump(app), showPump(other)]);
  await Promise.all([
    addNote(page, 'First tab', 'Cover'),
    other.page.evaluate(() => inspector.bom.densities.setRest(1000)),
  ]);
  await expect.poll(() => titles(other.page)).toEqual(['First tab']);
  await expect.poll(() => page.evaluate(() => inspector.bom.densities.snapshot().rest)).toBe(1000);
  await expect(other.page.getByRole('list', { name: 'Notes' }).locator('img')).toBeVisible();

  await other.page.evaluate(() => (window.isDeaf = true));
  for (const [tab, text] of [
    [page, 'Weld it'],
    [other.page, 'Bolt it'],
  ]) {
    await tab.getByRole('list', { name: 'Notes' }).getByRole('button').click();
    await field(tab, 'Text').fill(text);
    await settled(tab);
  }
  await expect(other.page.getByText('Both versions are kept')).toBeVisible();
  await expect.poll(() => titles(page)).toHaveLength(2);
  const state = await reviewState(page);
  expect(state.notes.map(({ title, text }) => [title, text]).sort()).toEqual([
    ['First tab (other version)', 'Weld it'],
    ['First tab', 'Bolt it'],
  ]);
  expect(await reviewState(other.page)).toEqual(state);
});

test('full storage is announced for as long as it lasts, and the work can be exported and is saved once there is room', async ({
  app,
  page,
  context,
  origin,
}) => {
  const browser = await context.newCDPSession(page);
  await browser.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await showPump(app);
  await addNote(page, 'Precious', 'Cover');
  const alert = page.getByRole('alert');
  await expect(alert).toContainText('Your review is not being saved. The browser’s storage is full.');
  await expect(page.locator('partscope-review-footer')).toContainText('Not saved');
  expect(await page.evaluate(() => dispatchEvent(new Event('beforeunload', { cancelable: true })))).toBe(
    false,
  );

  await open(app, { 'chair.glb': glbOf({ name: 'Seat', shape: box() }) });
  await expect(alert).toContainText('Some is on files that are closed');
  await open(app, { 'pump.glb': pumpGlb() });
  const { bytes } = await downloaded(page, alert.getByRole('button', { name: 'Export' }));
  expect(JSON.parse(bytes).items).toMatchObject([{ title: 'Precious' }]);

  await browser.send('Storage.overrideQuotaForOrigin', { origin });
  await alert.getByRole('button', { name: 'Try again' }).click();
  await expect(alert).toBeHidden();
  await open(app, { 'pump.glb': pumpGlb() });
  expect(await titles(page)).toEqual(['Precious']);
});

test('the canvas alone stores nothing until its host asks, and then tells of storage that is blocked', async ({
  app,
  page,
}) => {
  await app.show(pumpGlb());
  await addNote(page, 'Passing');
  expect(
    await page.evaluate(async () => [inspector.review.status.state, await indexedDB.databases()]),
  ).toEqual(['off', []]);
  await app.open(pumpGlb());
  expect(await titles(page)).toEqual([]);

  const status = await page.evaluate(async () => {
    indexedDB.open = () => {
      throw new DOMException('Access is denied.', 'SecurityError');
    };
    inspector.review.autosave = true;
    await inspector.review.notes.add({ title: 'Lasting' });
    await inspector.review.settled();
    delete indexedDB.open;
    return inspector.review.status;
  });
  expect(status).toEqual({ state: 'failed', problem: expect.stringContaining('blocked') });
  await open(app, { 'model.glb': pumpGlb() });
  await open(app, { 'model.glb': pumpGlb() });
  expect([await titles(page), await page.evaluate(() => inspector.review.status.state)]).toEqual([
    ['Lasting'],
    'saved',
  ]);
});
