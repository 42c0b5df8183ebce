import { studdedPlate } from '../support/acceptances';
import { downloaded, settled, titles } from './findings';
import { expect, test } from './harness';
import { button, hiddenParts } from './workbench';

test.use({ viewport: { width: 1000, height: 640 }, contextOptions: { reducedMotion: 'reduce' } });

const rows = (page) => page.getByRole('tree', { name: 'Clash results' }).getByRole('treeitem');
const counts = (page) => page.getByRole('group', { name: 'What is listed' }).locator('b');
const viewState = async (app) => ({
  selected: await app.selected(),
  hidden: await hiddenParts(app.page),
  ...(await app.page.evaluate(() => ({
    xray: inspector.xray.isOn,
    by: inspector.colouring.by,
    exploded: inspector.explode.amount,
    undo: inspector.review.history.undoLabel,
  }))),
});

/** How much of the view is in the one part's orange, and how much in the other's teal. */
async function tintedPixels(app) {
  const picture = await app.picture();
  return [([r, , b]) => r > b + 30, ([r, g, b]) => Math.min(g, b) > r + 30].map(
    (isTinted) => picture.where((color, x) => x > 300 && x < 550 && isTinted(color)).length,
  );
}

/** It types a clearance the first time, and finds it remembered on a later visit. */
async function openAndCheck(app, options = null) {
  const { page } = app;
  await app.visit(`?src=${await app.serve('plate.glb', studdedPlate(options ?? {}))}`);
  await page.evaluate(() => inspector.display.set({ antialias: false, grid: false }));
  await settled(page);
  await page.keyboard.press('j');
  const clearance = page.getByLabel('Clearance in mm');
  if (options) await expect(clearance).toHaveValue('60');
  else await clearance.fill('60');
  await clearance.press('Enter');
}

test('a check is run, gone through and judged, and a revision that is worse is not accepted', async ({
  app,
  page,
}) => {
  await openAndCheck(app);
  await expect(counts(page)).toHaveText(['3', '1', '1', '0']);
  await expect(rows(page)).toHaveText([/Stud.*20 mm deep.*3 pairs/s, /50 mm gap/]);

  await app.select('Bar');
  await page.evaluate(() => {
    inspector.visibility.hide(inspector.search('Plate').filter((id) => id > 0));
    inspector.explode.set({ amount: 0.5 });
    inspector.colouring.by = 'file';
  });
  const before = await viewState(app);
  await rows(page).first().click();
  await expect(page.locator('partscope-clash-label .label')).toHaveText('20 mm deep');
  await page.keyboard.press('ArrowDown');
  expect(await viewState(app)).toMatchObject({ hidden: [], exploded: 0 });
  expect(Math.min(...(await tintedPixels(app)))).toBeGreaterThan(2000);

  await page.keyboard.press('Escape');
  await expect(page.locator('partscope-clash-label .label')).toHaveCount(0);
  expect(await viewState(app)).toEqual(before);

  await page.keyboard.press('Space');
  await expect(counts(page)).toHaveText(['2', '1', '1', '1']);
  // The row has gone, and a second press must not fall on its heading.
  await page.keyboard.press('Space');
  await page.keyboard.press('ArrowDown');
  await expect(counts(page)).toHaveText(['2', '1', '1', '1']);
  await page.keyboard.press('Space');
  await expect(counts(page)).toHaveText(['0', '1', '1', '3']);
  await expect(rows(page)).toHaveText([/2 pairs/, /Stud/, /Stud/, /50 mm gap/]);
  await page.keyboard.press('Control+z');
  await rows(page).last().click();
  await button(page, 'Make a finding').click();
  await expect(button(page, 'Open finding 1')).toBeVisible();
  expect(await titles(page)).toEqual([expect.stringMatching(/^(Bar|Plate) is only 50 mm from (Bar|Plate)$/)]);
  const { name, bytes } = await downloaded(page, button(page, 'Save this list as CSV'));
  expect([name, String(bytes).match(/^\w+/gm)]).toEqual([
    'plate clashes.csv',
    ['kind', 'clash', 'clash', 'clearance'],
  ]);
  await button(page, 'Properties').click();
  expect(await viewState(app)).toEqual({ ...before, undo: 'adding a note' });
  await settled(page);

  await button(page, 'Findings').click();
  await page.getByTitle('Go to its view').click();
  expect(Math.min(...(await tintedPixels(app)))).toBeGreaterThan(2000);
  await page.evaluate(() => inspector.selection.set([]));
  expect(await page.evaluate(() => inspector.internals.workspace.blend.cast)).toBeNull();

  await openAndCheck(app, { depth: 0.03 });
  await expect(counts(page)).toHaveText(['3', '1', '1', '0']);
  await expect(page.getByText('1 accepted result has become worse.')).toBeVisible();
  await expect(rows(page).last().getByTitle('It is a finding')).toBeVisible();
  await button(page, 'Accept all 3').click();
  await expect(counts(page)).toHaveText(['0', '1', '1', '3']);
  await page.keyboard.press('Control+z');
  await expect(counts(page)).toHaveText(['3', '1', '1', '0']);

  await page.getByLabel('Against').selectOption('Parts that match a search');
  await page.getByLabel('Against the parts that match').fill('cap');
  await expect(page.getByText('The settings have changed.')).toBeVisible();
  await button(page, 'Run check').click();
  await expect(counts(page)).toHaveText(['0', '0', '1', '0']);
  await expect(page.getByText('The settings have changed.')).toHaveCount(0);

  await page.getByLabel('Check', { exact: true }).selectOption('Parts that match a search');
  await page.getByLabel('Check the parts that match').fill('cap');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Nothing was checked')).toBeVisible();
});

test('a check ends clearly, and frees its workers, when it is refused, cancelled, outdated or broken', async ({
  app,
  page,
}) => {
  await app.visit(`?src=${await app.serve('plate.glb', studdedPlate())}`);
  await settled(page);
  const checkAnd = (interruption, request = {}) =>
    page.evaluate(
      async ([interruption, request]) => {
        const { clashes } = inspector;
        const controller = new AbortController();
        const actions = {
          abort: () => controller.abort(),
          cancel: () => clashes.cancel(),
          remodel: () => inspector.setFile(0, { upAxis: 'z' }),
        };
        const checking = clashes.check(request, { signal: controller.signal });
        // The last results are dropped just before the workers start.
        const stop = clashes.changed.listen(() => {
          stop();
          setTimeout(() => actions[interruption]?.());
        });
        const outcome = await checking.then(() => 'found', String);
        return [outcome, clashes.status.state, clashes.results.length];
      },
      [interruption, request],
    );
  expect(await checkAnd(null)).toEqual(['found', 'done', 4]);
  expect(await checkAnd(null, { a: [99] })).toEqual([expect.stringMatching(/^RangeError/), 'done', 4]);

  const answerWorkers = (body) =>
    page.context().route(/clash\.worker/, (route) => route.fulfill({ contentType: 'text/javascript', body }));
  await answerWorkers('/* It never answers. */');
  const aborted = expect.stringMatching(/^AbortError/);
  expect(await checkAnd('cancel')).toEqual([aborted, 'cancelled', 0]);
  expect(await checkAnd('abort')).toEqual([aborted, 'cancelled', 0]);
  await page.keyboard.press('j');
  const run = await button(page, 'Run check').boundingBox();
  await button(page, 'Run check').click();
  // Nothing takes the place of Cancel, so a click that comes too late starts no check.
  const cancel = await button(page, 'Cancel').boundingBox();
  expect(cancel.x + cancel.width).toBeLessThan(run.x);
  await button(page, 'Cancel').dblclick();
  await expect(page.getByText('Cancelled at 0%')).toBeVisible();
  expect(await checkAnd('remodel')).toEqual([aborted, 'stale', 0]);
  await answerWorkers('throw new Error("Out of memory")');
  expect(await checkAnd(null)).toEqual([
    expect.stringMatching(/clash check failed.*not enough memory/),
    'failed',
    0,
  ]);
  await expect.poll(() => page.workers().filter((worker) => /clash/.test(worker.url()))).toEqual([]);
});
