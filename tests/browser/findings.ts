import { readFileSync } from 'node:fs';
import { pumpGlb } from '../support/reviews';
import { button } from './workbench';

export const settled = (page) => page.evaluate(() => inspector.review.settled());
export const field = (page, name) => page.getByRole('textbox', { name, exact: true });
export const titles = (page) => page.evaluate(() => inspector.review.notes.list.map(({ title }) => title));

/** All that the review holds, as the tools have it. */
export async function reviewState(page) {
  await settled(page);
  return page.evaluate(() => {
    const { review, views, measure, bom, section, visibility } = inspector;
    const notes = review.notes.list.map((note) => ({
      ...note,
      point: review.notes.pointOf(note.id),
      viewpoint: review.notes.viewpointOf(note.id),
    }));
    return {
      notes,
      views: views.list,
      measurements: measure.list,
      densities: bom.densities.snapshot(),
      section: section.snapshot(),
      hidden: visibility.snapshot(),
    };
  });
}

/** The whole page with the pump and its review open, and the findings' panel shown. */
export async function showPump(app) {
  await app.visit(`?src=${await app.serve('pump.glb', pumpGlb())}`);
  await app.page.evaluate(() => inspector.display.set({ antialias: false, grid: false }));
  await settled(app.page);
  await button(app.page, 'Findings').click();
}

export const addNote = (page, title, partName = null) =>
  page.evaluate(
    ([title, name]) =>
      inspector.review.notes.add({ title, part: name && inspector.search(name)[0] }).then(({ id }) => id),
    [title, partName],
  );

export async function downloaded(page, control) {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

export async function exported(page, choice) {
  await button(page, 'Export').click();
  return downloaded(page, page.getByRole('button', { name: new RegExp(`^${choice} `) }));
}

export const importFile = (page, name, content) =>
  page
    .locator('partscope-review-footer [type=file]')
    .setInputFiles({ name, mimeType: 'application/json', buffer: Buffer.from(content) });
