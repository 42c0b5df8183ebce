import { IDENTITY } from '../../../src/geometry/affine';
import { coordinatesIn } from '../../../src/model/files/coordinates';
import { namingProperties } from '../../../src/model/facts/grouping';
import { buildPartTable } from '../../../src/model/model-builder';
import { asRead } from '../../../src/model/files/open-files';
import { describePart } from '../../../src/model/facts/part-info';
import { searchParts } from '../../../src/model/facts/search';
import { atOnce } from '../../../src/model/steps';
import { totalsOf } from '../../../src/model/facts/totals';
import { Workspace } from '../../../src/model/workspace';
import { box, glbOf } from '../../support/gltf';
import { idOf, namesOf, near, read } from '../../support/models';

/** A 1 x 2 x 3 block whose least corner is at (10, 0, 0), in a file that is Y up and in metres unless `more` says otherwise. */
async function block(name, more = {}) {
  const glb = glbOf({ name, shape: box([1, 2, 3]), translation: [10.5, 1, 1.5] });
  return { ...(await read(glb, {}, `${name}.glb`)), ...more };
}

function opened(...models) {
  const workspace = new Workspace();
  workspace.replace(models.map(asRead));
  const part = (name) => describePart(workspace.model, idOf(workspace.model, name));
  return { workspace, part, id: (name) => part(name).id };
}

describe('several files', () => {
  test('a Y-up file stands upright, front to the front, beside a Z-up one', async () => {
    const { workspace, part } = opened(await block('wall', { upAxis: 'z' }), await block('pump'));
    expect(workspace.model.upAxis).toBe('z');
    expect(part('wall').bounds).toEqual({ min: [10, 0, 0], max: [11, 2, 3] });
    expect(part('pump').bounds).toEqual({ min: near([10, -3, 0]), max: near([11, 0, 2]) });
    expect(part('pump').position).toEqual(near([10.5, -1.5, 1]));
    expect(coordinatesIn(workspace.files[1], part('pump').centroid).inFile).toEqual(near([10.5, 1, 1.5]));
  });

  test('another unit scales every figure of that file alone, and going back restores them exactly', async () => {
    const { workspace, part } = opened(await block('wall'), await block('pump'));
    const before = part('pump');
    workspace.alterFile(workspace.files[1], { ...workspace.files[1], unit: 'cm' });
    expect(part('pump')).toMatchObject({
      size: near([0.01, 0.02, 0.03]),
      area: expect.closeTo(22e-4, 9),
      volume: expect.closeTo(6e-6, 12),
    });
    expect(part('pump.glb').bounds.min).toEqual(near([0.1, 0, 0]));
    expect(part('wall').volume).toBeCloseTo(6);
    workspace.alterFile(workspace.files[1], { ...workspace.files[1], unit: null });
    expect(part('pump')).toEqual(before);
  });

  test('a file with no unit is taken from millimetres to the one that is chosen', async () => {
    const { workspace, part } = opened(await block('bracket', { sourceUnit: null }));
    workspace.alterFile(workspace.files[0], { ...workspace.files[0], unit: 'in' });
    expect(part('bracket').size).toEqual(near([25.4, 50.8, 76.2]));
    expect(workspace.model.sourceUnit).toBe('inch');
  });

  test('files on one map lie where it puts them, and one on another map keeps its own coordinates', async () => {
    const onMap = (system, easting, [cos, sin]) => ({
      upAxis: 'z',
      mapConversion: { system, toMap: [cos, -sin, 0, easting, sin, cos, 0, 6e6, 0, 0, 1, 0] },
    });
    const { workspace, part } = opened(
      await block('wall', onMap('EPSG:25832', 500_000, [1, 0])),
      await block('duct', onMap('epsg:25832', 500_100, [0.6, 0.8])),
      await block('pier', onMap('EPSG:2056', 2_600_000, [1, 0])),
    );
    expect(part('duct').bounds).toEqual({ min: near([104.4, 8, 0]), max: near([106.6, 10, 3]) });
    expect(part('pier').bounds.min).toEqual([10, 0, 0]);
    const { centroid } = part('duct');
    for (const file of workspace.files.slice(0, 2))
      expect(coordinatesIn(file, centroid).onMap.point).toEqual(near([500_105.5, 6_000_009, 1.5]));
  });

  test('a file at survey coordinates is left out of the first view of a local one, however large it is', async () => {
    const site = await read(
      glbOf({ name: 'Site', shape: box([500, 2, 200]), translation: [3e5, 0, 6e6] }),
      {},
      'site.glb',
    );
    const { workspace } = opened(await block('wall'), site, await block('pump'));
    expect(namesOf(workspace.model, workspace.mainBody.farFiles)).toEqual(['site.glb']);
    expect(workspace.boxToFrame([], true)).toEqual({ min: [10, 0, 0], max: [11, 2, 3] });
  });

  test('removing a file keeps what is selected and hidden of the others, and frees the axes', async () => {
    const { workspace, part, id } = opened(
      await block('wall', { upAxis: 'z' }),
      await block('pump'),
      await block('valve'),
    );
    workspace.selection.set([id('wall'), id('valve')]);
    workspace.visibility.hide([id('pump')]);
    workspace.removeFile(workspace.files[0]);
    expect(namesOf(workspace.model, workspace.selection.ids)).toEqual(['valve']);
    expect(namesOf(workspace.model, workspace.shownMeshes())).toEqual(['valve']);
    expect(part('valve').bounds.max).toEqual([11, 2, 3]);
  });

  test('the shapes of the files that are open stay the same objects when another is added', async () => {
    const { workspace } = opened(await block('wall'), await block('pump'));
    const before = workspace.model.definitions;
    workspace.update([...workspace.files, asRead(await block('valve'))]);
    expect(before.map((each, at) => each === workspace.model.definitions[at])).toEqual([true, true]);
  });
});

/** A storey with 20 walls, whose property sets are read on demand, and a far larger room. */
async function storey() {
  const base = await block('wall');
  const row = (kind, name, parent, scale, Class) => ({
    kind,
    name,
    parent,
    placement: IDENTITY.map((value) => value * (scale ?? 1)),
    definition: scale && 0,
    properties: Class ? JSON.stringify([['Class', Class]]) : '',
  });
  const walls = Array.from({ length: 20 }, (_, at) =>
    row('part', `Wall ${at + 1}`, 1, 1, at < 15 ? 'IfcWall' : 'IfcSlab'),
  );
  const rows = [
    row('file', 'house.ifc', -1),
    row('assembly', 'Storey', 0),
    ...walls,
    row('void', 'Room', 1, 10, 'IfcSpace'),
  ];
  const propertiesOf = (id) => (rows[id].kind === 'part' ? [['Qto.Width', `${(id - 1) * 5} mm`, 'Qto']] : []);
  return { ...base, parts: buildPartTable(rows, base.definitions), propertySource: { propertiesOf } };
}

describe('spaces and openings', () => {
  test('start hidden, and stay so until they are asked for by themselves', async () => {
    const { workspace, id } = opened(await block('pump'));
    const { visibility } = workspace;
    workspace.update([...workspace.files, asRead(await storey())]);
    expect([visibility.isHidden(id('Room')), visibility.anyHidden]).toEqual([true, false]);
    visibility.isolate([id('Storey')]);
    visibility.showAll();
    visibility.show([id('house.ifc')]);
    expect(visibility.isHidden(id('Room'))).toBe(true);
    visibility.show(workspace.voids);
    expect(visibility.isHidden(id('Room'))).toBe(false);
  });

  test('have figures of their own, and add nothing to their storey', async () => {
    const { workspace, part } = opened(await storey());
    expect(part('Room').volume).toBeCloseTo(6000);
    expect(totalsOf(workspace.model)).toMatchObject({
      occurrences: 20,
      volume: expect.closeTo(120),
      bounds: { max: [0.5, 1, 1.5] },
    });
  });
});

describe('colouring', () => {
  const legendBy = (workspace, key) => {
    workspace.colouring.by = key;
    return workspace.colouring.legend.map(({ value, ids }) => [value, ids.length]);
  };

  test('by file and by class, with the parts that have no value last', async () => {
    const { workspace } = opened(await block('pump'), await storey());
    expect(legendBy(workspace, 'file')).toEqual([
      ['house.ifc', 21],
      ['pump.glb', 1],
    ]);
    expect(legendBy(workspace, 'class')).toEqual([
      ['IfcSlab', 5],
      ['IfcSpace', 1],
      ['IfcWall', 15],
      [null, 1],
    ]);
    expect(new Set(workspace.colouring.legend.map(({ color }) => color)).size).toBe(4);
  });

  test('by a quantity, in ranges from low to high', async () => {
    const { workspace } = opened(await block('pump'), await storey());
    const legend = legendBy(workspace, { property: 'Qto.Width' });
    expect([legend[0], legend[7], legend[8]]).toEqual([
      ['5 to 10 mm', 2],
      ['90 to 100 mm', 3],
      [null, 2],
    ]);
  });

  test('properties that are read on demand reach the panel, the list and the search, in a second file too', async () => {
    const { workspace, part } = opened(await block('pump'), await storey());
    expect(part('Wall 3').properties).toContainEqual(['Qto.Width', '15 mm', 'Qto']);
    expect(atOnce(namingProperties(workspace.model))).toEqual(['Class', 'Qto.Width']);
    expect(namesOf(workspace.model, searchParts(workspace.model, 'width=95'))).toEqual(['Wall 19']);
  });
});
