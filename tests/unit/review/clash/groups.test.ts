import { groupClashes, groupingClashes } from '../../../../src/review/clash/groups';
import { block, modelOf } from '../../../support/clashes';
import { ifcOf, openIfc } from '../../../support/ifc';
import { idOf } from '../../../support/models';

const shapeNamed = (name) => ({ ...block([0, 0, 0], [1, 1, 1]), name });
const resultIn = (model) => (a, b, kind, distance) => ({
  a: idOf(model, a),
  b: idOf(model, b),
  kind,
  distance,
});
const outline = (groups) =>
  groups.map(({ kind, names, clashes }) => [kind, ...names, clashes.map(({ distance }) => distance)]);

const [bolt, flange, otherFlange] = ['', 'Flange', 'Flange'].map(shapeNamed);
const model = modelOf([
  ...['Bolt:1', 'Bolt:2', 'Bolt:3'].map((name) => ({ name, shape: bolt })),
  ...['Inlet', 'Outlet'].map((name) => ({ name, shape: flange })),
  { name: 'Drain', shape: otherFlange },
]);
const result = resultIn(model);

test('groups by kind and pair of definitions, in either order, worst first', () => {
  const groups = groupClashes(model, [
    result('Bolt:1', 'Outlet', 'contact', 0),
    result('Bolt:1', 'Inlet', 'clash', -1),
    result('Bolt:3', 'Inlet', 'clearance', 4),
    result('Bolt:3', 'Drain', 'clash', -2),
    result('Outlet', 'Bolt:2', 'clash', -3),
  ]);
  expect(outline(groups)).toEqual([
    ['clash', 'Flange', 'Bolt', [-3, -1]],
    ['clash', 'Bolt', 'Drain', [-2]],
    ['clearance', 'Bolt', 'Flange', [4]],
    ['contact', 'Bolt', 'Flange', [0]],
  ]);
  expect(new Set(groups.map(({ key }) => key)).size).toBe(4);
});

test('a group keeps its key as more results come in', () => {
  const first = result('Bolt:1', 'Inlet', 'clash', -1);
  const [[early], [late]] = [[first], [first, result('Outlet', 'Bolt:2', 'clash', -3)]].map((list) =>
    groupClashes(model, list),
  );
  expect(late.key).toBe(early.key);
});

test('IFC elements go by class and name, whatever their meshes', async () => {
  const building = await openIfc(
    ifcOf((ifc) => {
      const add = (type, name, length) => ifc.product(type, name, { items: [ifc.box([length, 1, 1])] });
      add('IFCBEAM', 'Rafter-1', 2);
      add('IFCBEAM', 'Rafter-2', 3);
      add('IFCBEAM', 'Purlin', 3);
      add('IFCWALL', 'Gable', 2);
    }),
  );
  const clashes = ['Rafter-1', 'Rafter-2', 'Purlin'].map((name, at) =>
    resultIn(building)(name, 'Gable', 'clash', at - 3),
  );
  expect(outline(groupClashes(building, clashes))).toEqual([
    ['clash', 'Rafter (IfcBeam)', 'Gable (IfcWall)', [-3, -2]],
    ['clash', 'Purlin (IfcBeam)', 'Gable (IfcWall)', [-1]],
  ]);
});

test('a long list is grouped in many steps', () => {
  const clashes = Array.from({ length: 20_000 }, (_, at) =>
    result('Bolt:1', 'Inlet', 'clash', -1 - (at % 97)),
  );
  expect([...groupingClashes(model, clashes)].length).toBeGreaterThan(100);
});
