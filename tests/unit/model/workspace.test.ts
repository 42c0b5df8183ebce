import { asRead } from '../../../src/model/files/open-files';
import { describePart } from '../../../src/model/facts/part-info';
import { searchParts } from '../../../src/model/facts/search';
import { instancesOf } from '../../../src/model/tree';
import { box, glbOf, Gltf } from '../../support/gltf';
import { idOf, namesOf, read, workspaceOf } from '../../support/models';

let workspace;
const id = (name) => idOf(workspace.model, name);
const names = (ids) => namesOf(workspace.model, ids);

beforeEach(async () => {
  const gltf = new Gltf();
  const material = gltf.material({ name: 'Brass', extras: { density: 8500 } });
  const mesh = gltf.mesh({ ...box(), material }, { name: 'Hex bolt', extras: { partNumber: 'B-12' } });
  const bolts = [1, 2].map((number) =>
    gltf.node({ name: `Bolt ${number}`, mesh, translation: [number, 0, 0] }),
  );
  gltf.node({ name: 'Fasteners', children: bolts });
  gltf.node({
    name: 'Gehäuse',
    shape: box(),
    extras: { note: 'bore 12" deep', finish: { paint: ['green', 'matt'] } },
  });
  workspace = await workspaceOf(gltf.glb());
});

test.each([
  ['BOLT 2', ['Bolt 1', 'Bolt 2']], // The part number B-12 has a 2 as well.
  ['"bolt 2"', ['Bolt 2']],
  ['b-12', ['Bolt 1', 'Bolt 2']],
  ['partnumber = 12', ['Bolt 1', 'Bolt 2']],
  ['material=brass', ['Bolt 1', 'Bolt 2']],
  ['finish.paint=matt', ['Gehäuse']],
  ['GEHA\u0308USE', ['Gehäuse']],
  ['note=brass', []],
  ['  ', []],
])('searching for %j finds %j', (query, expected) => {
  expect(names(searchParts(workspace.model, query))).toEqual(expected);
});

test('nested metadata is listed by its dotted name', () => {
  expect(describePart(workspace.model, id('Gehäuse')).properties).toEqual([
    ['note', 'bore 12" deep'],
    ['finish.paint', 'green, matt'],
  ]);
});

test('an assembly is hidden once all within it is, and comes back with any of it', () => {
  const { visibility } = workspace;
  visibility.hide([id('Bolt 1')]);
  expect(visibility.isHidden(id('Fasteners'))).toBe(false);
  visibility.hide([id('Bolt 2')]);
  expect(visibility.isHidden(id('Fasteners'))).toBe(true);
  visibility.isolate([id('Bolt 2')]);
  expect(visibility.isHidden(id('Fasteners'))).toBe(false);
  expect(names(workspace.shownMeshes())).toEqual(['Bolt 2']);
});

test('parts can be hidden in a model that has replaced a larger one', async () => {
  workspace.replace([asRead(await read(glbOf({ name: 'Lid', shape: box() })))]);
  workspace.visibility.hide([id('Lid')]);
  expect(workspace.shownMeshes()).toEqual([]);
});

test('the selection refuses unknown ids, and announces only real changes', () => {
  const { selection } = workspace;
  let changes = 0;
  selection.changed.listen(() => changes++);
  selection.set([2, 3, 2]);
  selection.set([3, 2]);
  expect(() => selection.set([99])).toThrow('There is no part with the id 99.');
  expect([selection.ids, changes]).toEqual([[2, 3], 1]);
  selection.selectParents();
  expect(names(selection.ids)).toEqual(['Fasteners']);
});

test('adding a file keeps ids, selection and hiding, and the new parts keep their own materials', async () => {
  workspace.selection.set([id('Bolt 1')]);
  workspace.visibility.hide([id('Gehäuse')]);
  const lid = await read(glbOf({ name: 'Lid', shape: { ...box(), color: [1, 0, 0] } }), {}, 'lid.glb');
  workspace.update([...workspace.files, asRead(lid)]);
  expect(names(workspace.selection.ids)).toEqual(['Bolt 1']);
  expect(names(workspace.shownMeshes())).toEqual(['Bolt 1', 'Bolt 2', 'Lid']);
  expect(describePart(workspace.model, id('Lid'))).toMatchObject({
    path: ['lid.glb', 'Lid'],
    materials: [{ color: '#ff0000' }],
  });
  expect(names(instancesOf(workspace.model, id('Bolt 2')))).toEqual(['Bolt 1', 'Bolt 2']);
});

describe('the main body of a model', () => {
  const straysOf = async (...nodes) => {
    const { model, mainBody } = await workspaceOf(glbOf(...nodes));
    return namesOf(model, mainBody.strays);
  };
  const stray = { name: 'stray', shape: box(), translation: [640, 0, 0] };
  const walls = [0, 3, 6, 9].map((x) => ({ shape: box([1, 10, 10]), translation: [x, 0, 0] }));

  test('leaves out a part 640 m from a 10 m building, of one part or many', async () => {
    expect(await straysOf(stray, ...walls)).toEqual(['stray']);
    expect(await straysOf(stray, { shape: box([10, 10, 10]) })).toEqual(['stray']);
  });

  test('keeps a second building, and a part that is merely apart', async () => {
    expect(
      await straysOf(
        ...walls,
        ...walls.map((wall) => ({ ...wall, translation: [wall.translation[0], 0, 640] })),
      ),
    ).toEqual([]);
    expect(await straysOf(...walls, { ...stray, translation: [40, 0, 0] })).toEqual([]);
  });
});
