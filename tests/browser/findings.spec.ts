import { unzipSync } from 'fflate';
import { PNG } from 'pngjs';
import { wallIfc } from '../support/reviews';
import { addNote, exported, field, reviewState, settled, titles } from './findings';
import { expect, test } from './harness';
import { button, DESK, hiddenParts, pixelAt, row, showInPage } from './workbench';

test.use(DESK);

const pin = (page, number) => page.getByRole('button', { name: new RegExp(`^Pin ${number}:`) });
const tipOf = async (locator) => {
  const { x, y, height } = await locator.boundingBox();
  return [x, y + height];
};
const isNear = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]) < 1.5;

test('a whole review of the sample is there again after a reload, and goes into a report', async ({
  app,
  page,
}) => {
  test.slow();
  const showSample = async () => {
    await app.visit();
    await page.evaluate(() => inspector.display.set({ antialias: false, grid: false }));
    await button(page, '3D').click();
    await settled(page);
    await app.rendered();
  };
  await showSample();
  await app.setCamera({ eye: [0.6, 0.6, 0.6], target: [-0.1, 0.15, -0.1] });
  const { x, y, width, height } = await page.getByRole('application', { name: '3D view' }).boundingBox();
  const click = async (across, down, options = {}) => {
    await page.mouse.click(x + width / 2 + across, y + height / 2 + down, options);
    await app.rendered();
  };

  await button(page, 'Measure').click();
  await click(-40, 30);
  await click(10, 10);
  await expect(page.getByRole('list', { name: 'Measurements' }).getByRole('listitem')).toHaveCount(1);
  await page.keyboard.press('Escape');

  await button(page, 'Section').click();
  await button(page, 'Add a plane on X').click();
  await page.getByRole('slider', { name: 'Position of plane 1' }).press('PageUp');
  await row(page, 'Jaw coupling').click();
  await page.keyboard.press('h');

  await button(page, 'BOM').click();
  await page.getByRole('tab', { name: 'Densities' }).click();
  await field(page, 'Density of the rest').fill('2700');
  await page.keyboard.press('Enter');

  await button(page, 'Views').click();
  await button(page, 'Save view').click();
  await expect(button(page, 'View 1')).toBeVisible();

  await button(page, 'Findings').click();
  await button(page, 'Pin a note').click();
  await click(-20, 10);
  await expect(field(page, 'Title')).toBeFocused();
  await page.keyboard.type('<i>Thin</i>\nAdd a rib');
  await page.getByRole('combobox', { name: 'Status', exact: true }).selectOption('In progress');
  await expect(page.getByRole('list', { name: 'Notes' }).locator('img')).toBeVisible();
  const tip = await tipOf(pin(page, 1));
  expect(isNear(tip, [x + width / 2 - 20, y + height / 2 + 10])).toBe(true);

  const saved = 'Saved in this browser: 1 note, 1 view, 1 measurement and 1 density';
  await expect(page.getByText(saved)).toBeVisible();
  const before = await reviewState(page);
  expect(before).toMatchObject({
    notes: [{ title: '<i>Thin</i>', text: 'Add a rib', status: 'in-progress', part: expect.any(Number) }],
    measurements: [{ kind: 'distance', problem: null }],
    densities: { rest: 2700 },
    section: { planes: [{ isOn: true }] },
    hidden: [expect.any(Number)],
  });

  await showSample();
  expect(await reviewState(page)).toEqual(before);
  await expect(page.getByText('Your review is back')).toContainText('as you left it');
  const [notice, chip] = await Promise.all(
    ['Show it whole', 'Clear the section'].map((name) => button(page, name).first().boundingBox()),
  );
  expect(notice.y + notice.height).toBeLessThan(chip.y);
  await button(page, 'Show it whole').click();
  expect(await reviewState(page)).toMatchObject({ hidden: [], section: { planes: [] } });
  await page.keyboard.press('n');
  await page.getByRole('list', { name: 'Notes' }).getByRole('button').click();
  await app.rendered();
  expect(await reviewState(page)).toEqual(before);
  expect(isNear(await tipOf(pin(page, 1)), tip)).toBe(true);

  const { text } = (await page.evaluate(() => inspector.measure.describe('mm')))[0];
  const report = await exported(page, 'Report');
  expect(report.name).toBe('gearbox.report.html');
  await page.goto('about:blank');
  await page.setContent(report.bytes.toString());
  await expect(page.getByRole('heading', { level: 3 })).toHaveText('1<i>Thin</i>In progress');
  await expect(page.getByRole('cell', { name: text })).toBeVisible();
  await expect(page.locator('dt:text-is("Mass") + dd')).toHaveText(/\d kg$/);
  expect(
    await page.evaluate(() => [...document.images].map(({ naturalWidth }) => naturalWidth > 100)),
  ).toEqual([true, true, true]);
});

test('pins follow their parts, are filtered by status, and are drawn into the picture', async ({
  app,
  page,
}) => {
  await showInPage(app);
  const spot = await pixelAt(app, 0.1, 0.1);
  await page.mouse.click(...spot, { button: 'right' });
  await page.getByRole('menuitem', { name: 'Add a note here' }).click();
  await expect(field(page, 'Title')).toBeFocused();
  await page.keyboard.press('Escape');
  await app.select('Bolt 1');
  await button(page, 'Note on selection').click();
  await page.getByRole('combobox', { name: 'Status', exact: true }).selectOption('Resolved');
  await expect(pin(page, 2)).toHaveCSS('opacity', '1');
  await field(page, 'Title').press('Escape');
  // The jaw stands before the first bolt.
  await expect(pin(page, 2)).toHaveCSS('opacity', '0.5');
  await expect(pin(page, 1)).toHaveCSS('opacity', '1');
  expect(isNear(await tipOf(pin(page, 1)), spot)).toBe(true);

  const canvas = await page.getByRole('application', { name: '3D view' }).boundingBox();
  const { data, width } = PNG.sync.read((await exported(page, 'Picture')).bytes);
  const start = (Math.round(spot[1] - canvas.y - 5) * width + Math.round(spot[0] - canvas.x + 4)) * 4;
  expect([width, ...data.subarray(start, start + 3)]).toEqual([canvas.width, 0xc9, 0x30, 0x2c]);

  await page.getByRole('combobox', { name: 'Show notes by status' }).selectOption('open');
  await expect(pin(page, 2)).toBeHidden();
  await expect(page.getByRole('list', { name: 'Notes' }).getByRole('listitem')).toHaveText([
    /Note 1\s+Open · Bolt 3/,
  ]);

  const shift = await page.evaluate(() => {
    inspector.explode.restore({ amount: 0.3, level: 2 });
    const [{ id }] = inspector.review.notes.list;
    return inspector.review.notes.pointOf(id);
  });
  const moved = await pixelAt(app, shift[0], shift[1]);
  expect(isNear(moved, spot)).toBe(false);
  await expect.poll(async () => isNear(await tipOf(pin(page, 1)), moved)).toBe(true);
  expect((await app.pick(moved[0] - canvas.x, moved[1] - canvas.y)).name).toBe('Bolt 3');

  await pin(page, 1).click();
  await app.rendered();
  expect(isNear(await tipOf(pin(page, 1)), spot)).toBe(true);
  await page.evaluate(() => inspector.visibility.hide(inspector.search('Clamp')));
  await expect(pin(page, 1)).toBeHidden();

  await app.open(Buffer.from(wallIfc()), 'house.ifc');
  const id = await addNote(page, 'Too high', 'Wall');
  const archive = unzipSync((await exported(page, 'BCF')).bytes);
  expect(PNG.sync.read(Buffer.from(archive[`${id}/snapshot.png`])).width).toBe(canvas.width);
});

test('a drag, a burst of typing, a hiding and a deletion are each one step of undo, and a tour is none', async ({
  app,
  page,
}) => {
  await showInPage(app);
  const press = async (...keys) => {
    await page.getByRole('application', { name: '3D view' }).focus();
    for (const key of keys) await page.keyboard.press(key);
  };
  const states = [await reviewState(page)];
  const step = async (action) => {
    await action();
    states.push(await reviewState(page));
    expect(states.at(-1)).not.toEqual(states.at(-2));
  };

  await step(() => page.evaluate(() => inspector.views.add('Whole')));
  await app.select('Jaw');
  await step(() => press('h'));
  await button(page, 'Section').click();
  await step(() => button(page, 'Add a plane on X').click());
  await step(async () => {
    const { x, y, width, height } = await page
      .getByRole('slider', { name: 'Position of plane 1' })
      .boundingBox();
    await page.mouse.move(x + width * 0.5, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width * 0.9, y + height / 2, { steps: 4 });
    await page.mouse.up();
  });
  await step(() => page.evaluate(() => void inspector.measure.add('distance', [0, 0, 0], [0.1, 0, 0])));
  await step(() => addNote(page, ''));
  await press('n');
  await page.getByRole('list', { name: 'Notes' }).getByRole('button').click();
  await app.rendered();
  // The page's clock stands still, or a slow machine would make pauses of its own.
  await page.evaluate(
    () =>
      void (performance.now = (
        (now) => () =>
          now
      )(performance.now())),
  );
  await step(() => field(page, 'Title').pressSequentially('Burr'));
  await page.evaluate(() => delete performance.now);
  await step(() => button(page, 'Delete the note').click());
  await step(() => page.evaluate(() => inspector.views.add('Cut')));

  await page.evaluate(() => inspector.views.tour.play());
  await expect.poll(() => hiddenParts(page)).toEqual([]);
  await page.waitForFunction(() => !inspector.views.tour.isPlaying);
  await press('Escape');
  await step(() => page.evaluate(() => inspector.views.remove(inspector.views.list[0].id)));

  await button(page, 'Undo deleting a view').click();
  for (const state of states.slice(1, -1).reverse()) {
    expect(await reviewState(page)).toEqual(state);
    await press('Control+z');
  }
  expect(await reviewState(page)).toEqual(states[0]);
  await expect(button(page, 'Undo')).toBeDisabled();
  await press(...Array(6).fill('Control+y'), 'Control+Shift+z');
  expect(await titles(page)).toEqual(['Burr']);
  expect(await reviewState(page)).toEqual(states[7]);
});
