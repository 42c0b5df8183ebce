import { boxAt, centre, gap, size } from '../../../../src/geometry/box';
import { subtract, vec3At } from '../../../../src/geometry/vec3';
import { NONE } from '../../../../src/model/model';
import { buildPartTable } from '../../../../src/model/model-builder';
import { boundsOfAll, childrenOf, measuredUnder, rowsOfKind } from '../../../../src/model/tree';
import { levelsOf } from '../../../../src/review/section/levels';
import { spreadOf } from '../../../../src/review/section/spread';
import { box, glbOf } from '../../../support/gltf';
import { idOf, near, read } from '../../../support/models';
import { seededRandom } from '../../../support/random';

let cube;
beforeAll(async () => void (cube = await read(glbOf({ shape: box() }))));

const block = (name, at, sides, kind = 'part') => ({ name, kind, at, sides });
const group = (name, children, kind = 'assembly', more = {}) => ({ name, kind, children, ...more });

/** A model of files that hold these trees of blocks. */
function modelOf(...files) {
  const rows = [];
  const addRow = ({ at: [x, y, z] = [0, 0, 0], sides, children = [], ...row }, parent) => {
    const [a, b, c] = sides ?? [1, 1, 1];
    const self =
      rows.push({ ...row, parent, definition: sides && 0, placement: [a, 0, 0, x, 0, b, 0, y, 0, 0, c, z] }) -
      1;
    for (const child of children) addRow(child, self);
  };
  files.forEach((children, at) => addRow(group(`File ${at + 1}`, children, 'file'), NONE));
  return { ...cube, parts: buildPartTable(rows, cube.definitions) };
}

function exploded(model, level) {
  const spread = spreadOf(model, level);
  return {
    offset: (name) => vec3At(spread.offsets, idOf(model, name) * 3),
    box: (name) => boxAt(spread.bounds, idOf(model, name)),
  };
}

const PLATE = block('Plate', [0, 0, 0], [10, 1, 7]);
const JOINT = [block('Bolt', [3, 0.5, 0], [0.5, 3, 0.5]), block('Washer', [3, 0.6, 0], [0.9, 0.2, 0.9])];

test('a level opens one more depth of assemblies, and one with a single child is no level', () => {
  const model = modelOf([
    group('Top', [
      group('Wrapper', [PLATE, group('Outer', [group('Joint', JOINT)])]),
      { name: 'Lamp', kind: 'light' },
    ]),
  ]);
  expect(levelsOf(model).count).toBe(2);
  const [first, second] = [exploded(model, 1), exploded(model, 2)];
  expect(first.offset('Plate')).toEqual([0, 0, 0]);
  expect(gap(first.box('Joint'), first.box('Plate'))).toBeGreaterThan(0);
  expect(first.offset('Washer')).toEqual(first.offset('Bolt'));
  expect(gap(second.box('Washer'), second.box('Bolt'))).toBeGreaterThan(0);
});

test('a single part has no level, however many bodies it has', () => {
  const bodies = [block('A', [0, 0, 0], [1, 1, 1], 'body'), block('B', [2, 0, 0], [1, 1, 1], 'body')];
  expect(levelsOf(modelOf([group('Casting', bodies, 'part')])).count).toBe(0);
});

test('bodies, markers and annotations go with what they belong to', () => {
  const notes = (name) =>
    group(`${name} notes`, [block(`${name} note`, [3, 4, 0], [1, 1, 0], 'annotation')], 'annotations');
  const casting = group(
    'Casting',
    [block('A', [3, 1, 0], [1, 1, 2], 'body'), block('B', [4, 1, 0], [1, 1, 2], 'body')],
    'part',
  );
  const unit = group('Unit', [
    notes('Unit'),
    block('Bed', [0, 1, 0], [5, 1, 3]),
    casting,
    notes('Casting'),
    { name: 'Datum', kind: 'empty' },
  ]);
  const { offset } = exploded(modelOf([PLATE, unit]), 2);
  expect(offset('Unit')).not.toEqual([0, 0, 0]);
  expect(offset('Casting')).not.toEqual(offset('Unit'));
  for (const name of ['A', 'B', 'Casting note']) expect(offset(name)).toEqual(offset('Casting'));
  for (const name of ['Unit note', 'Datum']) expect(offset(name)).toEqual(offset('Unit'));
});

test('concentric parts line up on their axis', () => {
  const rings = [
    ['Hub', 2],
    ['Bearing', 4],
    ['Gear', 6],
  ].map(([name, across]) => block(name, [1, 2, 3], [across, across, 1]));
  const { box: boxOf } = exploded(modelOf([block('Shaft', [1, 2, 3], [1, 1, 12]), ...rings]), 1);
  const boxes = ['Shaft', 'Hub', 'Bearing', 'Gear'].map(boxOf);
  for (const each of boxes) {
    expect(centre(each).slice(0, 2)).toEqual([1, 2]);
    for (const other of boxes) if (other !== each) expect(gap(each, other)).toBeGreaterThan(0.5);
  }
});

test('a bolt comes out above its washer, in line with the hole of the cover that it held', () => {
  const { offset, box: boxOf } = exploded(
    modelOf([block('Case', [0, -3, -2], [12, 5, 16]), PLATE, ...JOINT]),
    1,
  );
  const heights = ['Case', 'Plate', 'Washer', 'Bolt'].map((name) => boxOf(name).min[1]);
  expect(heights).toEqual(heights.toSorted((a, b) => a - b));
  expect(offset('Plate')[2]).not.toBe(0);
  expect(subtract(offset('Bolt'), offset('Plate'))).toEqual([0, expect.any(Number), 0]);
});

test('storeys rise straight up in the order of their floors, with their rooms, and the site stays', () => {
  const properties = '[["Class","IfcBuildingStorey"]]';
  const storey = (name, floor) => {
    const within = [
      block(`${name} slab`, [0, floor, 0], [9, 0.2, 7]),
      group('Spaces', [block(`${name} room`, [1, floor + 1, 0], [2, 2, 2], 'void')]),
    ];
    return group(name, within, 'assembly', { properties, at: [0, floor, 0] });
  };
  const site = group('Site', [
    block('Ground', [0, -1, 0], [30, 1, 30]),
    group('House', [storey('Attic', 6), storey('Lower', 0), storey('Upper', 3)]),
  ]);
  const model = { ...modelOf([site]), propertySource: { propertiesOf: () => [] } };
  expect(levelsOf(model).count).toBe(1);
  const { offset } = exploded(model, 1);
  expect([offset('Ground'), offset('Lower')]).toEqual([
    [0, 0, 0],
    [0, 0, 0],
  ]);
  const lifts = ['Upper', 'Attic'].map(offset);
  expect(lifts.map(([x, , z]) => [x, z])).toEqual([
    [0, 0],
    [0, 0],
  ]);
  expect(lifts[0][1]).toBeGreaterThan(0);
  expect(lifts[1][1]).toBeGreaterThan(lifts[0][1]);
  expect(offset('Attic room')).toEqual(lifts[1]);
});

test.each([1, 2])('level %i moves a file’s parts the same whatever else is open', (level) => {
  const tree = [PLATE, group('Joint', JOINT)];
  const other = [block('Slab', [0, 0, 0], [30, 2, 30]), block('Post', [0, 0, 0], [1, 9, 1])];
  const offsets = (...files) => ['Plate', 'Bolt', 'Washer'].map(exploded(modelOf(...files), level).offset);
  expect(offsets(tree).flat().some(Boolean)).toBe(true);
  for (const files of [
    [tree, other],
    [other, tree],
    [[other[0]], tree, [other[1]]],
  ])
    expect(offsets(...files)).toEqual(offsets(tree));
});

test('files of one part each that lie in each other part at the first level', () => {
  const model = modelOf([PLATE], [PLATE]);
  const { box: boxOf } = exploded(model, 1);
  expect(gap(boxOf('File 1'), boxOf('File 2'))).toBeGreaterThan(0);
});

test('thousands of parts that touch in a row all come apart', () => {
  const model = modelOf(Array.from({ length: 2000 }, (_, at) => block(`Link ${at}`, [at, 0, 0], [1, 1, 1])));
  const { bounds } = spreadOf(model, 1);
  const gaps = childrenOf(model, 0)
    .slice(1)
    .map((row) => gap(boxAt(bounds, row - 1), boxAt(bounds, row)));
  expect(Math.min(...gaps)).toBeGreaterThan(1);
});

test.each([1, 2, 3])('no two parts overlap, and each box is that of its moved parts (seed %i)', (seed) => {
  const random = seededRandom(seed);
  const tree = (depth) =>
    depth === 0 || random.next() < 0.2
      ? block(
          'Part',
          random.vector(2),
          random.vector(2).map((side) => Math.abs(side) + 0.5),
        )
      : group(
          'Group',
          Array.from({ length: Math.ceil(random.between(0, 5)) }, () => tree(depth - 1)),
        );
  const model = modelOf([tree(3), tree(3), tree(2)]);
  const spread = spreadOf(model, levelsOf(model).count);
  const drawn = { ...model, explosion: { spread, amount: 1 } };
  const parts = rowsOfKind(model, 'part');
  for (const row of parts) {
    const [before, after] = [boxAt(model.parts.bounds, row), boxAt(spread.bounds, row)];
    expect([subtract(after.min, before.min), size(after)]).toEqual([
      near(vec3At(spread.offsets, row * 3), 9),
      near(size(before), 9),
    ]);
    const depthIn = ({ min, max }) => Math.min(...subtract(after.max, min), ...subtract(max, after.min));
    const depths = parts
      .filter((other) => other !== row)
      .map((other) => depthIn(boxAt(spread.bounds, other)));
    expect(Math.max(...depths)).toBeLessThan(0.02);
  }
  for (const row of [...rowsOfKind(model, 'assembly'), ...childrenOf(model)]) {
    const { min, max } = boundsOfAll(drawn, measuredUnder(model, [row]));
    expect(boxAt(spread.bounds, row)).toEqual({ min: near(min, 4), max: near(max, 4) });
  }
});
