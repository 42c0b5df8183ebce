import { readFileSync } from 'node:fs';
import { atOnce } from '../../../../src/model/steps';
import { MOST_ACCEPTED } from '../../../../src/review/clash/accepting';
import { clashCsv } from '../../../../src/review/clash/clash-csv';
import { listing } from '../../../../src/review/clash/listing';
import { Outline } from '../../../../src/review/clash/outline';
import { Verdicts } from '../../../../src/review/clash/verdicts';
import { countAccepted } from '../../../../src/review/findings/acceptances';
import { reconcile } from '../../../../src/review/findings/versions';
import { accept, studClash, studdedPlate, unaccept, verdictOn } from '../../../support/acceptances';
import { read } from '../../../support/models';
import { addNote, importInto, notesOf, reviewOf } from '../../../support/reviews';

// Written by the first release that had clashes. It must never be edited, and must always open.
const VERSION_2 = readFileSync('tests/fixtures/review-v2.json', 'utf8');

const plate = async (options = {}, earlier = null) =>
  reviewOf(await read(studdedPlate(options), {}, 'plate.glb'), earlier);
const statuses = (review) => [0, 1, 2].map((x) => verdictOn(review, studClash(review, x)).status);
const GAP = { kind: 'clearance', cause: null, distance: 0.01 };
const CONTACT = { kind: 'contact', cause: null, distance: 0 };

test('a version 2 file opens with its acceptances and its finding', async () => {
  const review = await plate();
  await importInto(review, VERSION_2);
  expect(statuses(review)).toEqual(['accepted', 'accepted', 'open']);
  expect(verdictOn(review, studClash(review, 0)).accepted).toMatchObject({
    author: 'Design office',
    distance: -0.02,
  });
  expect(notesOf(review)).toMatchObject([
    { id: verdictOn(review, studClash(review, 2)).note, title: 'Stud 3 cuts 20 mm into Plate' },
  ]);
  expect(await importInto(review, review.toText())).toMatchObject({ added: 0, unchanged: 2 });
});

test('a review is written as version 1 unless it holds something of a clash', async () => {
  const review = await plate();
  addNote(review);
  expect(JSON.parse(review.toText()).version).toBe(1);
  accept(review, studClash(review, 0));
  expect(JSON.parse(review.toText()).version).toBe(2);
});

test('one of a group can be un-accepted, and undo takes back each step', async () => {
  const review = await plate();
  accept(review, ...[0, 1, 2].map((x) => studClash(review, x)));
  unaccept(review, studClash(review, 1));
  const seen = [statuses(review)];
  while (review.history.undo()) {
    review.publish();
    seen.push(statuses(review));
  }
  expect(seen).toEqual([['accepted', 'open', 'accepted'], Array(3).fill('accepted'), Array(3).fill('open')]);
});

test.each([
  ['in another order', { studs: [2, 0, 1], nameOf: (at) => `Stud ${[3, 1, 2][at]}` }],
  ['with its instances numbered anew', { studs: [2, 0, 1] }],
  ['with other suffixes', { nameOf: (at) => `Stud.00${at + 7}` }],
  ['with a further stud', { studs: [3, 0, 1, 2] }],
])('an acceptance stays with its own stud in an export %s', async (_, options) => {
  const first = await plate();
  accept(first, studClash(first, 0));
  expect(statuses(await plate(options, first))).toEqual(['accepted', 'open', 'open']);
});

test.each([
  ['a clash that is as deep but for rounding', {}, { distance: -0.0201 }, 'accepted'],
  ['a shallower clash', {}, { distance: -0.01 }, 'accepted'],
  ['a deeper clash', {}, { distance: -0.021 }, 'worse'],
  ['a wider clash', {}, { box: { min: [0, 0, 0], max: [0.4, 0.02, 0.2] } }, 'worse'],
  ['a part that is now inside', {}, { cause: 'inside' }, 'worse'],
  ['a clash that is now a gap', {}, GAP, 'accepted'],
  ['a narrower gap', GAP, { ...GAP, distance: 0.005 }, 'worse'],
  ['a gap that has closed', GAP, CONTACT, 'worse'],
  ['a contact that now clashes', CONTACT, {}, 'worse'],
  ['a contact that has opened', CONTACT, GAP, 'accepted'],
])('judges %s', async (_, then, now, status) => {
  const review = await plate();
  accept(review, studClash(review, 0, then));
  const later = studClash(review, 0, now);
  expect(verdictOn(review, { ...later, a: later.b, b: later.a }).status).toBe(status);
  accept(review, later);
  expect([verdictOn(review, later).status, countAccepted(review)]).toEqual(['accepted', 1]);
});

test('what two people un-accept stays open when their reviews meet, by import or in storage', async () => {
  const mine = await plate();
  accept(mine, ...[0, 1, 2].map((x) => studClash(mine, x)));
  const theirs = await plate({}, mine);
  unaccept(mine, studClash(mine, 0));
  unaccept(theirs, studClash(theirs, 1));
  const { item, copy } = reconcile(mine.ledger.unsaved[0], theirs.items[0]);
  expect([item.pairs.map(({ a }) => a.path.at(-1)), copy]).toEqual([['Stud 3'], undefined]);
  await importInto(mine, theirs.toText());
  await importInto(theirs, mine.toText());
  for (const review of [mine, theirs]) expect(statuses(review)).toEqual(['open', 'open', 'accepted']);
});

test('accepting more than a review holds is refused, and changes nothing', async () => {
  const review = await plate();
  const tooMany = Array(MOST_ACCEPTED + 1).fill(studClash(review, 0));
  expect(() => accept(review, ...tooMany)).toThrow('up to 20,000');
  expect(review.items).toEqual([]);
});

test('the list leaves out what is accepted, but shows a gap that has closed though contacts are off', async () => {
  const review = await plate({ studs: [0, 1, 2, 3] });
  accept(review, studClash(review, 0), studClash(review, 3, GAP));
  const results = [0, 1, 2, 3].map((x) => studClash(review, x, x === 3 ? CONTACT : {}));
  const { counts, groups } = atOnce(listing(review.scope.model, results, review, ['clash', 'clearance']));
  expect(counts).toEqual({ clash: 2, clearance: 0, contact: 1, accepted: 1, worse: 1 });
  const rowsOf = (outline) => Array.from({ length: outline.length }, (_, at) => outline.at(at).clash);
  const [folded, open] = [false, true].map((isOpen) => new Outline(groups, () => isOpen));
  expect(rowsOf(folded)).toEqual([null, results[3]]);
  expect(rowsOf(open)).toEqual([null, ...results.slice(1)]);
  expect([folded, open].map((outline) => outline.rowOf(groups[0].key, results[2]))).toEqual([0, 2]);
  expect(open.rowOf(groups[0].key, results[0])).toBe(-1);
  expect(results.map((clash) => open.rowFrom(clash))).toEqual([0, 0, 3, 3]);
});

test('in the CSV a name stays text, and a depth stays a number', async () => {
  const review = await plate();
  const { model } = review.scope;
  const clash = studClash(review, 1, { b: model.parts.name.indexOf('=Cap'), distance: -0.0205 });
  const csv = clashCsv(model, [clash], atOnce(Verdicts.reading(review)), { unit: 'mm', decimalComma: true });
  expect(atOnce(csv).split('\r\n')).toEqual([
    'kind;cause;distance (mm);status;acceptedBy;a;b;pathOfA;pathOfB;x (mm);y (mm);z (mm)',
    `clash;overlap;-20,5;open;;Stud 2;"'=Cap";plate.glb / Studs / Stud 2;plate.glb / =Cap;1000;-10;0`,
    '',
  ]);
});
