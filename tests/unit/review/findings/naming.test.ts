import { NONE } from '../../../../src/model/model';
import { asRead } from '../../../../src/model/files/open-files';
import { findParts, referToParts } from '../../../../src/review/findings/naming/part-sets';
import { pointOf } from '../../../../src/review/findings/pins';
import { findViewpoint } from '../../../../src/review/findings/viewpoints';
import { box, glbOf, Gltf } from '../../../support/gltf';
import { ifcOf, openIfc } from '../../../support/ifc';
import { binaryStl, cube, facetsOf } from '../../../support/meshes';
import { idOf, near, read } from '../../../support/models';
import { seededRandom } from '../../../support/random';
import { addNote, notesOf, placedNotes, pump, reviewOf } from '../../../support/reviews';

const stl = (size, name) => read(binaryStl(facetsOf(cube(size))), {}, name);
const pinPoints = (review) => placedNotes(review).map(({ pin }) => pin && pointOf(review.scope.model, pin));

/** A note on each of the three bolts, and one on the cover. */
async function reviewedPump() {
  const review = reviewOf(await pump());
  const { model } = review.scope;
  for (const x of [0, 1, 2]) addNote(review, { part: idOf(model, 'Fasteners') + 1 + x, point: [x, 1.1, 0] });
  addNote(review, { part: idOf(model, 'Cover'), point: [-0.75, 1.25, 0] });
  return review;
}

test.each([1, 2, 3])(
  'every row, and any set of rows, is found again among siblings of equal name (seed %i)',
  async (seed) => {
    const { next } = seededRandom(seed);
    const gltf = new Gltf();
    const mesh = gltf.mesh(box());
    const grow = (depth) =>
      gltf.node({
        name: ['A', 'B', '', 'A/B'][Math.floor(next() * 4)],
        ...(depth > 0 && next() < 0.7
          ? { children: Array.from({ length: 1 + next() * 6 }, () => grow(depth - 1)) }
          : { mesh }),
      });
    for (let top = 0; top < 5; top++) grow(3);
    const open = async () => reviewOf([await pump(), await read(gltf.glb()), await read(gltf.glb())]).scope;
    const [first, second] = [await open(), await open()];
    const rows = [...Array(first.model.parts.count).keys()];
    const asStored = (value) => JSON.parse(JSON.stringify(value));
    expect(rows.map((row) => second.find(asStored(first.refer(row))))).toEqual(rows);
    const some = rows.filter((row) => row < 2 || next() < 0.4);
    const { parts, missing } = findParts(second, asStored(referToParts(first, some)));
    expect([parts.sort((a, b) => a - b), missing]).toEqual([some, 0]);
  },
);

test('when the first of three like bolts goes, its note is marked and the others stay on their own bolts', async () => {
  const revised = reviewOf(await pump({ bolts: [1, 2] }), await reviewedPump());
  expect(pinPoints(revised)).toEqual([null, near([1, 1.1, 0]), near([2, 1.1, 0]), near([-0.75, 1.25, 0])]);
  expect(notesOf(revised)[0]).toMatchObject({
    part: null,
    path: ['pump.glb', 'Pump', 'Fasteners', 'Bolt'],
    problem: 'Its part is no longer in the model',
  });
});

test('a pin stays with its bolt when the bolts are listed in another order, and follows one that has moved', async () => {
  const revised = reviewOf(await pump({ bolts: [1, 0, 2.5] }), await reviewedPump());
  expect(pinPoints(revised).slice(0, 3)).toEqual([near([0, 1.1, 0]), near([1, 1.1, 0]), near([2.5, 1.1, 0])]);
});

test('notes outlast a new name for the top assembly, and for a mesh that is named after its file', async () => {
  expect(pinPoints(reviewOf(await pump({ top: 'Pump v12' }), await reviewedPump()))).not.toContain(null);
  const first = reviewOf(await stl(10, 'bracket.stl'));
  const part = first.scope.model.parts.count - 1;
  addNote(first, { part, view: { selection: { parts: [part] } } });
  const copy = reviewOf(await stl(10, 'bracket (1).stl'), first);
  expect(notesOf(copy)).toMatchObject([{ part, problem: null }]);
  expect(findViewpoint(copy.scope, copy.items[0]).missing).toBe(0);
});

test('a note does not move to the one part that is left', async () => {
  const [left, right] = [-1, 1].map((x) => ({ name: `Side ${x}`, shape: box(), translation: [x, 0, 0] }));
  const both = reviewOf(await read(glbOf(left, right))).scope;
  const { names } = reviewOf(await read(glbOf(right))).scope.models[0];
  expect(names.find(both.refer(idOf(both.model, 'Side -1')))).toBe(NONE);
});

test('an IFC element is found by its GlobalId, whatever its name, place and length now are', async () => {
  const building = (name, at, length) =>
    openIfc(
      ifcOf((ifc) => {
        ifc.product('IFCWALL', name, { items: [ifc.box([length, 0.2, 3])], at });
        ifc.product('IFCSLAB', 'Floor', { items: [ifc.box([9, 9, 0.2])] });
      }),
    );
  const first = reviewOf(await building('Wall', [0, 0, 0], 4));
  const part = idOf(first.scope.model, 'Wall');
  addNote(first, {
    part,
    point: [1, 0, 2],
    view: { visibility: { mode: 'isolate', parts: [part], voids: { parts: [] } } },
  });
  const revised = reviewOf(await building('North wall', [0, 5, 0], 6), first);
  expect(notesOf(revised)[0].path.at(-1)).toBe('North wall');
  expect(pinPoints(revised)).toEqual([near([1, 5, 2])]);
  expect(findViewpoint(revised.scope, revised.items[0]).found.visibility.parts).toEqual([
    idOf(revised.scope.model, 'North wall'),
  ]);
});

describe('which files have the same review', () => {
  const count = async (model, earlier) => reviewOf(await model, earlier).items.length;

  test('a copy under another name, and a revision under the same name, have it', async () => {
    const earlier = await reviewedPump();
    expect(await count(pump({}, 'pump (1).glb'), earlier)).toBe(4);
    expect(await count(pump({ cover: false }, 'PUMP.glb'), earlier)).toBe(4);
  });

  test('another model of the same name, and a variant under another name, do not', async () => {
    const earlier = await reviewedPump();
    const chair = glbOf(...['Seat', 'Back', 'Leg'].map((name) => ({ name, shape: box([4, 1.5, 2]) })));
    expect(await count(read(chair, {}, 'pump.glb'), earlier)).toBe(0);
    expect(await count(pump({ cover: false }, 'bare pump.glb'), earlier)).toBe(0);
  });

  test('meshes with no names are told apart by their size', async () => {
    const earlier = reviewOf(await stl(10, 'part.stl'));
    addNote(earlier);
    expect([await count(stl(11, 'part.stl'), earlier), await count(stl(30, 'part.stl'), earlier)]).toEqual([
      1, 0,
    ]);
  });

  test('a revision that the user has disowned does not', async () => {
    const earlier = await reviewedPump();
    const revised = reviewOf(await pump({ cover: false }), earlier);
    revised.revise({ ...revised.scope.files[0].record, unrelated: [earlier.scope.files[0].record.key] });
    expect([await count(pump({ cover: false }), revised), await count(pump(), revised)]).toEqual([0, 4]);
  });
});

test('a view shows the same when its files are opened in the other order, or in another unit', async () => {
  const [yUp, zUp] = [await pump(), await stl(10, 'bracket.stl')];
  const first = reviewOf([yUp, zUp]);
  const section = { planes: [{ point: [0, 1, 0], normal: [0, 1, 0], isOn: true }], box: null };
  addNote(first, { part: idOf(first.scope.model, 'Cover'), point: [-0.75, 1.25, 0], view: { section } });

  const swapped = reviewOf([zUp, yUp], first);
  const { camera, section: cut } = findViewpoint(swapped.scope, swapped.items[0]).found;
  expect(pinPoints(swapped)).toEqual([near([-0.75, 0, 1.25])]);
  expect([camera.eye, camera.up, cut.planes[0].normal]).toEqual([
    near([1, -9, 2]),
    near([0, 0, 1]),
    near([0, 0, 1]),
  ]);

  const small = reviewOf({ ...asRead(yUp), unit: 'cm' }, first);
  expect(findViewpoint(small.scope, small.items[0]).found.camera.eye).toEqual(near([0.01, 0.02, 0.09]));
  expect(notesOf(reviewOf(zUp, first))).toMatchObject([{ part: null, problem: 'pump.glb is not open' }]);
});
