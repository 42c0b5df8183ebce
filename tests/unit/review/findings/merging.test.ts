import { History, MOST_STEPS } from '../../../../src/review/findings/history';
import { Link } from '../../../../src/review/findings/links/link';
import { DENSITIES } from '../../../../src/review/findings/links/densities';
import { VIEWS } from '../../../../src/review/findings/links/views';
import { problemsIn } from '../../../../src/review/findings/problems';
import { areAlike } from '../../../../src/review/findings/naming/signature';
import { reconcile } from '../../../../src/review/findings/versions';
import { SavedViews } from '../../../../src/review/views/saved-views';
import { box, glbOf } from '../../../support/gltf';
import { idOf, read } from '../../../support/models';
import { seededRandom } from '../../../support/random';
import {
  addNote,
  change,
  importInto,
  notesOf,
  pump,
  reviewOf,
  viewpointWith,
  wall,
} from '../../../support/reviews';

const titles = (review) => notesOf(review).map(({ number, title }) => `${number} ${title}`);

/** What a tab does with the browser's storage, which here is a map. */
function save({ ledger }, storage) {
  for (const pending of ledger.unsaved) {
    const { item, copy } = reconcile(pending, storage.get(pending.id));
    for (const each of [item, copy]) if (each) storage.set(each.id, each);
    if (!item) storage.delete(pending.id);
    ledger.markSaved(pending);
  }
}
const fetchInto = (review, storage) =>
  review.receive(
    [...storage.keys(), ...review.items.map(({ id }) => id)].map((id) => [id, storage.get(id) ?? null]),
  );

function viewsOf(review) {
  const views = new SavedViews();
  new Link(
    review,
    { changed: views.changed, snapshot: () => views.list, restore: (list) => views.set(list) },
    VIEWS,
    () => true,
  );
  review.publish();
  return views;
}

describe('two tabs', () => {
  test.each([1, 2, 3, 4])(
    'no text is lost unless someone who has seen it replaces or deletes it (seed %i)',
    async (seed) => {
      const { next } = seededRandom(seed);
      const [model, storage, owed] = [await pump(), new Map(), new Set()];
      const tabs = [reviewOf(model), reviewOf(model), reviewOf(model)];
      const any = (list) => list[Math.floor(next() * list.length)];
      for (let turn = 0; turn < 300; turn++) {
        const [tab, roll, text] = [any(tabs), next(), `text ${turn}`];
        const note = any(tab.items);
        if (roll < 0.2) save(tab, storage);
        else if (roll < 0.4) fetchInto(tab, storage);
        else {
          const isNew = !note || roll < 0.45;
          if (isNew) addNote(tab, { text });
          else change(tab, note.id, roll < 0.9 ? { text } : null);
          if (!isNew) owed.delete(note.text);
          if (isNew || roll < 0.9) owed.add(text);
        }
      }
      for (const tab of tabs) save(tab, storage);
      for (const tab of tabs) fetchInto(tab, storage);
      expect(owed.size).toBeGreaterThan(10);
      expect([...storage.values()].map(({ text }) => text)).toEqual(expect.arrayContaining([...owed]));
      for (const tab of tabs) expect(notesOf(tab)).toEqual(notesOf(tabs[0]));
      expect(new Set(notesOf(tabs[0]).map(({ label }) => label)).size).toBe(storage.size);
    },
  );

  test('undo takes back only this tab’s steps, and not one on a note that the other has changed since', async () => {
    const [model, storage] = [await pump(), new Map()];
    const [here, there] = [reviewOf(model), reviewOf(model)];
    const [, shared] = [addNote(here, { title: 'Mine' }), addNote(here, { title: 'Shared' })];
    save(here, storage);
    fetchInto(there, storage);
    change(there, shared, { title: 'Improved' });
    addNote(there, { title: 'Theirs' });
    save(there, storage);
    fetchInto(here, storage);
    expect([here.history.undo(), here.history.undo()]).toEqual([true, false]);
    here.publish();
    expect(titles(here)).toEqual(['2 Improved', '3 Theirs']);
  });
});

test('notes keep their numbers beside another file’s review, opened or imported, and letters tell them apart', async () => {
  const models = [await pump(), await wall()];
  const [ofPump, ofWall] = models.map((model) => reviewOf(model));
  addNote(ofPump, { title: 'Leak' });
  for (const title of ['Crack', 'Damp']) addNote(ofWall, { title });
  const [opened, imported] = [reviewOf(models, ofPump), reviewOf(models, ofPump)];
  opened.receive(ofWall.items.map((item) => [item.id, item]));
  await importInto(imported, ofWall.toText());
  for (const review of [opened, imported]) {
    expect(titles(review).sort()).toEqual(['1 Crack', '1 Leak', '2 Damp']);
    expect(notesOf(review).map(({ label }) => label)).toEqual(['1a', '1b', '2']);
  }
});

describe('importing', () => {
  async function pumpReview() {
    const review = reviewOf(await pump());
    for (const name of ['Cover', 'Shaft']) addNote(review, { part: idOf(review.scope.model, name) });
    const steel = DENSITIES.write(review.scope, { of: 'rest', name: '', density: 7850, file: 0 });
    review.adopt('setting a density', [steel]);
    return review.toText();
  }

  test('another model’s review is said to be so, and its densities are left out', async () => {
    const house = reviewOf(await wall());
    expect(await importInto(house, await pumpReview())).toMatchObject({
      added: 2,
      ofClosedFiles: 3,
      closedFiles: ['pump.glb'],
      leftOut: 1,
    });
    expect(house.itemsOf('density')).toEqual([]);
  });

  test('a model that only shares some common part names does not take the review', async () => {
    const bolted = reviewOf(
      await read(glbOf(...['Bolt', 'Base'].map((name) => ({ name, shape: box([4, 1, 2]) }))), {}, 'rig.glb'),
    );
    const text = await pumpReview();
    expect(areAlike(JSON.parse(text).files[0].signature, bolted.scope.files[0].record.signature)).toBe(true);
    expect(await importInto(bolted, text)).toMatchObject({ ofClosedFiles: 3 });
  });

  test('a file of another name and size takes a review whose parts it has, and tells of those it lacks', async () => {
    const longer = reviewOf(await pump({ bolts: [0, 1, 90], cover: false }, 'mark 2.glb'));
    expect(await importInto(longer, await pumpReview())).toMatchObject({
      added: 3,
      ofClosedFiles: 0,
      withMissingParts: 1,
    });
  });

  test('adds what is new, takes later versions, keeps both sides of a conflict, and is the same a second time', async () => {
    const [mine, theirs] = [reviewOf(await pump()), reviewOf(await pump({}, 'copy.glb'))];
    const ids = ['Theirs to resolve', 'Mine to change', 'Disputed'].map((title) => addNote(mine, { title }));
    await importInto(theirs, mine.toText());
    change(theirs, ids[0], { status: 'resolved' });
    change(mine, ids[1], { title: 'Changed here' });
    change(mine, ids[2], { text: 'Weld it' });
    change(theirs, ids[2], { text: 'Bolt it' });
    addNote(mine, { title: 'New here' });
    addNote(theirs, { title: 'New there' });
    const before = notesOf(mine);

    expect(await importInto(mine, theirs.toText())).toMatchObject({
      added: 1,
      updated: 1,
      conflicts: 1,
      unchanged: 1,
    });
    expect(notesOf(mine).map(({ number, title, text, status }) => [number, title, text, status])).toEqual([
      [1, 'Theirs to resolve', '', 'resolved'],
      [2, 'Changed here', '', 'open'],
      [3, 'Disputed', 'Weld it', 'open'],
      [4, 'New here', '', 'open'],
      [5, 'Disputed (other version)', 'Bolt it', 'open'],
      [6, 'New there', '', 'open'],
    ]);
    expect(await importInto(mine, theirs.toText())).toMatchObject({ added: 0, updated: 0, conflicts: 0 });
    mine.history.undo();
    mine.publish();
    expect(notesOf(mine)).toEqual(before);
  });

  test('notes whose numbers are too high to count on from get low ones', async () => {
    const [mine, theirs] = [reviewOf(await pump()), reviewOf(await pump())];
    addNote(mine);
    for (const number of [7, 7, 7, ...Array(3).fill(Number.MAX_SAFE_INTEGER)]) addNote(theirs, { number });
    await importInto(mine, theirs.toText());
    expect(notesOf(mine).map(({ number }) => number)).toEqual([1, 2, 3, 4, 7, 8, 9]);
  });

  test('a note whose part is not in the model is marked, and finds it again after a further export', async () => {
    const first = reviewOf(await pump());
    addNote(first, { part: idOf(first.scope.model, 'Cover') });
    const chair = reviewOf(await read(glbOf({ name: 'Seat', shape: box() }), {}, 'chair.glb'));
    await importInto(chair, first.toText());
    change(chair, chair.items[0].id, { text: 'Edited meanwhile' });
    expect(notesOf(chair)).toMatchObject([{ part: null, problem: 'pump.glb is not open' }]);
    const last = reviewOf(await pump());
    await importInto(last, chair.toText());
    expect(notesOf(last)).toMatchObject([
      { part: idOf(last.scope.model, 'Cover'), text: 'Edited meanwhile' },
    ]);
  });
});

describe('saved views', () => {
  test('one keeps the name of a part that has gone, though it is renamed and moved meanwhile', async () => {
    const first = reviewOf(await pump());
    const parts = ['Shaft', 'Cover'].map((name) => idOf(first.scope.model, name));
    const views = viewsOf(first);
    views.add(viewpointWith(), null, 'Whole');
    const { id } = views.add(
      viewpointWith({ visibility: { mode: 'hide', parts, voids: { parts: [] } } }),
      null,
    );

    const revised = reviewOf(await pump({ cover: false }), first);
    const revisedViews = viewsOf(revised);
    expect(revisedViews.get(id).viewpoint.visibility.parts).toEqual([parts[0]]);
    expect(problemsIn(revised)).toMatchObject([{ id, problem: '1 of its parts is no longer in the model' }]);
    revisedViews.change(id, { name: 'Opened' });
    revisedViews.move(id, 0);

    const { list } = viewsOf(reviewOf(await pump(), revised));
    expect(list.map(({ name }) => name)).toEqual(['Opened', 'Whole']);
    expect(list[0].viewpoint.visibility.parts).toEqual(parts);
  });

  test('undo puts a deleted one back in its place', async () => {
    const review = reviewOf(await pump());
    const views = viewsOf(review);
    const before = ['A', 'B', 'C'].map((name) => views.add(viewpointWith(), null, name));
    views.remove(before[1].id);
    expect(review.history.undoLabel).toBe('deleting a view');
    review.history.undo();
    review.publish();
    expect(views.list).toEqual(before);
  });
});

test('a gesture is one step, a new step ends redo, and the oldest steps are forgotten', () => {
  const history = new History();
  let value = 0;
  const reversalTo = (earlier) => () => {
    const back = reversalTo(value);
    value = earlier;
    return back;
  };
  const set = (to, gesture = null) => history.record('setting', 'value', reversalTo(to)(), gesture);
  const drag = {};
  set(1);
  for (const to of [2, 3, 4]) set(to, drag);
  expect([history.undo(), value, history.redo(), value]).toEqual([true, 1, true, 4]);
  history.undo();
  set(5, drag);
  expect([history.redo(), history.undo(), value]).toEqual([false, true, 1]);
  for (let to = 1; to <= MOST_STEPS + 7; to++) set(to);
  while (history.undo());
  expect(value).toBe(7);
});
