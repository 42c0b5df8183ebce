import { readFileSync } from 'node:fs';
import { Workspace } from '../../../../src/model/workspace';
import { asRead } from '../../../../src/model/files/open-files';
import { REVIEW_LIMITS } from '../../../../src/review/findings/constants';
import { DENSITIES, densitiesOf } from '../../../../src/review/findings/links/densities';
import { MEASUREMENTS } from '../../../../src/review/findings/links/measurements';
import { VIEWS } from '../../../../src/review/findings/links/views';
import { pointOf } from '../../../../src/review/findings/pins';
import { readReview } from '../../../../src/review/findings/read-review';
import { evaluate } from '../../../../src/review/measure/evaluate';
import { namesOf, near } from '../../../support/models';
import { importInto, placedNotes, pump, reviewOf, wall } from '../../../support/reviews';

// Written by the first release that had reviews. It must never be edited, and must always open.
const VERSION_1 = readFileSync('tests/fixtures/review-v1.json', 'utf8');

const inAnotherZone = (date) => new Date(Date.parse(date) + 3600_000).toISOString().replace('Z', '+01:00');

function edited(edit) {
  const data = JSON.parse(VERSION_1);
  const first = (type) => data.items.find((item) => item.type === type);
  edit({ data, note: first('note'), view: first('view'), density: first('density') });
  return JSON.stringify(data);
}

test('a version 1 file opens with all that it holds', async () => {
  const models = [await pump(), await wall()];
  const review = reviewOf(models);
  await importInto(review, VERSION_1);
  const { model } = review.scope;
  const read = (translation) => translation.read(review, () => undefined).map(({ live }) => live);

  const notes = placedNotes(review);
  expect(notes.map(({ note }) => note)).toMatchObject([
    {
      number: 1,
      title: 'Bolt Ø12 is too short',
      text: 'Use M12 × 50.\nCheck the others.',
      status: 'open',
      author: 'Design office',
    },
    {
      number: 2,
      status: 'in-progress',
      path: ['house.ifc', 'Project', 'Site', 'Building', 'Ground', 'Wall'],
    },
    { number: 3, status: 'resolved', part: null, problem: null },
  ]);
  expect(notes.map(({ pin }) => pin && pointOf(model, pin))).toEqual([
    near([1, 1.1, 0]),
    near([2, 1, 2]),
    null,
  ]);
  expect(notes[0].note.picture).toMatch(/^data:image\/jpeg/);

  const [{ name, viewpoint }] = read(VIEWS);
  expect({ name, ...viewpoint }).toMatchObject({
    name: 'Opened up',
    camera: { eye: near([1, 2, 9]), target: near([1, 0.5, 0]), projection: 'orthographic' },
    section: {
      planes: [{ point: [0, 0, 0.05], normal: [0, 0, 1], isOn: true }],
      box: { size: [8, 8, 8], isOn: false },
    },
    explode: { amount: 0.25, level: 2 },
    xray: true,
  });
  expect([viewpoint.visibility, viewpoint.selection].map(({ parts }) => namesOf(model, parts))).toEqual([
    ['Cover'],
    ['Wall'],
  ]);

  const workspace = new Workspace();
  workspace.replace(models.map(asRead));
  expect(read(MEASUREMENTS).map((stored) => evaluate(workspace, stored))).toMatchObject([
    { stored: { kind: 'clearance' }, value: expect.closeTo(2.85, 6), problem: null },
    { stored: { kind: 'length' }, value: expect.closeTo(4, 6), problem: null },
    {
      stored: { kind: 'length', sheet: { drawing: 'plan.dxf' } },
      value: expect.closeTo(50, 9),
      problem: null,
    },
  ]);
  expect(densitiesOf(read(DENSITIES))).toMatchObject({
    materials: [0, 1].map((file) => ({ name: 'Steel', density: 7850, file })),
    items: [0, 1].map((file) => ({ name: 'Bolt', density: 8000, file })),
    rest: 2700,
  });
});

test('a file’s part names are hashed as in version 1, so that its stored review is still found', async () => {
  const { scope } = reviewOf([await pump(), await wall()]);
  const namesOfFile = ({ signature }) => signature.names;
  expect(scope.files.map(({ record }) => namesOfFile(record))).toEqual(
    JSON.parse(VERSION_1).files.slice(0, 2).map(namesOfFile),
  );
});

test('what is exported after an import is what was imported', async () => {
  const review = reviewOf([await pump(), await wall()]);
  await importInto(review, VERSION_1);
  const substance = async (text) =>
    (await readReview(text)).items.map((item) =>
      JSON.parse(JSON.stringify(item, (key, value) => (/^files?$/.test(key) ? undefined : value))),
    );
  expect(await substance(review.toText())).toEqual(await substance(VERSION_1));
});

test.each([
  ['a byte order mark and CRLF', Buffer.from(`\ufeff${VERSION_1.replaceAll('\n', '\r\n')}`)],
  [
    'a date in another zone',
    VERSION_1.replace(JSON.parse(VERSION_1).exported, inAnotherZone(JSON.parse(VERSION_1).exported)),
  ],
  ['UTF-16', Buffer.from(`\ufeff${VERSION_1}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${VERSION_1}`, 'utf16le').swap16()],
])('reads the same with %s', async (_, bytes) => {
  expect(await readReview(new Blob([bytes]))).toEqual(await readReview(VERSION_1));
});

test.each([
  ['an empty file', '', 'not-a-review', 'It is empty'],
  ['other JSON', '{"asset":{}}', 'not-a-review', 'not a Partscope review'],
  ['a report', '<!doctype html>', 'not-a-review', 'not a Partscope review'],
  ['a BCF file', 'PK\u0003\u0004', 'not-a-review', 'BCF'],
  ['half a file', VERSION_1.slice(0, 900), 'damaged', 'cut short'],
  ['a Windows code page', Buffer.from(VERSION_1, 'latin1'), 'damaged', 'save it as UTF-8'],
  ['UTF-16 with no mark', Buffer.from('{"format":1}', 'utf16le'), 'damaged', 'save it as UTF-8'],
  [
    'a newer version',
    edited(({ data }) => Object.assign(data, { version: 3, items: 'other' })),
    'newer',
    'version 3',
  ],
  ['no version', edited(({ data }) => delete data.version), 'damaged', 'version is missing'],
  [
    'a missing field',
    edited(({ note }) => delete note.viewpoint.camera.eye),
    'damaged',
    'viewpoint.camera.eye is missing',
  ],
  ['an unknown status', edited(({ note }) => (note.status = 'done')), 'damaged', '.status'],
  ['no such date', edited(({ note }) => (note.created = '01/02/2027')), 'damaged', '.created'],
  ['an endless number', VERSION_1.replace('7850', '1e999'), 'damaged', '.density'],
  ['a density of nothing', edited(({ density }) => (density.density = 0)), 'damaged', '.density'],
  [
    'a picture to fetch',
    edited(({ note }) => (note.picture = '/picture.png')),
    'damaged',
    'not the data URL',
  ],
  [
    'an SVG picture',
    edited(({ view }) => (view.picture = 'data:image/svg+xml;base64,AAAA')),
    'damaged',
    'not the data URL',
  ],
  ['markup after a picture', edited(({ note }) => (note.picture += '"><b>')), 'damaged', 'not the data URL'],
  [
    'a plane that faces nowhere',
    edited(({ view }) => view.viewpoint.section.planes[0].normal.fill(0)),
    'damaged',
    'normal',
  ],
  [
    'a camera that looks nowhere',
    edited(({ view: { viewpoint } }) => (viewpoint.camera.eye = viewpoint.camera.target)),
    'damaged',
    'looks nowhere',
  ],
  [
    'a flat world',
    edited(({ view }) => (view.files[0].placement = Array(12).fill(0))),
    'damaged',
    'placement',
  ],
  ['one id twice', edited(({ data, note }) => data.items.push(note)), 'damaged', 'same id'],
  [
    'too many items',
    edited(({ data }) => (data.items = Array(REVIEW_LIMITS.items + 1).fill(0))),
    'too-large',
    '20,000 items',
  ],
])('refuses %s, with the reason', async (_, content, code, reason) => {
  await expect(readReview(new Blob([content]))).rejects.toMatchObject({
    code,
    message: expect.stringContaining(reason),
  });
});

test('refuses a file that is too large before it reads any of it', async () => {
  await expect(readReview({ size: REVIEW_LIMITS.bytes + 1 })).rejects.toMatchObject({ code: 'too-large' });
});
