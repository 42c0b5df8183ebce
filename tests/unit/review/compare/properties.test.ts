import { differencesOf } from '../../../../src/review/compare/properties/differences';
import { areSameValue } from '../../../../src/review/compare/properties/values';
import { ifcOf } from '../../../support/ifc';
import { compareFiles, NO_CHANGE } from '../../../support/revisions';

test.each([
  ['2100 mm', '2.1 m'],
  ['1 in', '25.4 mm'],
  ['10.7639 ft²', '1 m²'],
  ['7.85 g/cm³', '7850 kg/m³'],
  ['20 °C', '68 °F'],
  ['90°', '1.5707963268 rad'],
  ['235 MPa', '235 N/mm²'],
  ['Brick, 0.1 m to 0.2 m', 'Brick, 100 mm to 200 mm'],
  ['0.30000000001', '0.3'],
])('%s is the same as %s', (a, b) => expect(areSameValue(a, b)).toBe(true));

test.each([
  ['2100 mm', '2101 mm'],
  ['1 m', '1 m²'],
  ['1 m', '1 kg'],
  ['1 m', '1'],
  ['1.10', '1.1'],
  ['100000000001', '100000000002'],
  ['S235', 'S355'],
  ['20 °C', '20 K'],
  ['2 oak', '2 ash'],
])('%s is not %s', (a, b) => expect(areSameValue(a, b)).toBe(false));

test('what an export writes of itself is no change, but a date of the design is', () => {
  const names = [
    'Instance',
    'GlobalId',
    'Stated volume',
    'Other.ElementId',
    'timestamp',
    'Created By',
    'Asset ID',
    'Pset.InstallationDate',
  ];
  const [old, next] = ['1', '2'].map((value) => names.map((name) => [name, value]));
  expect(differencesOf(old, next.reverse()).map(({ name }) => name)).toEqual([
    'Pset.InstallationDate',
    'Asset ID',
  ]);
});

describe('an IFC building', () => {
  const WALLS = [0, 1, 2, 3, 4].map((at) => ({
    name: `Wall ${at}`,
    id: `${at}`,
    y: at * 3,
    length: 4,
    rating: 'F30',
    color: [1, 1, 1],
  }));
  const building = (walls, unit = 'm') => {
    const k = unit === 'm' ? 1 : 1000;
    return ifcOf((ifc) => {
      for (const { name, id, y, length, rating, color, hasDoor } of walls) {
        const body = ifc.box([length * k, 0.25 * k, 3 * k]);
        const wall = ifc.product('IFCWALL', name, { items: [body], at: [0, y * k, 0] });
        ifc.paint(body, color);
        ifc.propertySet(
          'Pset_WallCommon',
          { FireRating: `IFCLABEL('${rating}')`, Width: `IFCLENGTHMEASURE(${(0.25 * k).toFixed(2)})` },
          wall,
        );
        ifc.propertySet('Exporter', { 'Own key': `IFCLABEL('${id.padStart(22, 'W')}')` }, wall);
        if (hasDoor) ifc.opening(wall, [ifc.box([k, k, 2 * k])], { at: [k, (y - 0.5) * k, 0] });
      }
    }, unit).replace(/IFCWALL\('\w+'(,[^,]*,)'([^']*)'/g, (_, between, name) => {
      const { id } = walls.find((wall) => wall.name === name);
      return `IFCWALL('${id.padStart(22, 'W')}'${between}'${name}'`;
    });
  };
  const compare = (walls, unit?) => compareFiles(building(WALLS), building(walls, unit), 'ifc');

  test('is the same in millimetres and another order, even with new GlobalIds', async () => {
    expect((await compare(WALLS.toReversed(), 'mm')).names).toEqual(NO_CHANGE);
    expect((await compare(WALLS.map((wall) => ({ ...wall, id: `N${wall.id}` })))).names).toEqual(NO_CHANGE);
  });

  test('follows GlobalIds through any edit', async () => {
    const edits = [
      { name: 'Screen', y: 40, length: 5 },
      { rating: 'F90', color: [1, 0, 0] },
      { hasDoor: true },
      { id: 'X', y: 50 },
    ];
    const { names, changes } = await compare(
      WALLS.map((wall, at) => ({ ...wall, ...edits[at] })),
      'mm',
    );
    expect(names).toEqual({
      added: ['Wall 3'],
      removed: ['Wall 3'],
      moved: ['Screen'],
      reshaped: ['Screen', 'Wall 2'],
      changed: ['Screen', 'Wall 1'],
    });
    expect(changes[0]).toMatchObject({
      motion: { distance: expect.closeTo(40) },
      deviation: expect.closeTo(1),
    });
    expect(changes.flatMap(({ properties }) => properties)).toEqual([
      { name: 'Name', before: 'Wall 0', after: 'Screen' },
      { name: 'Colour', before: '#ffffff', after: '#ff0000' },
      { name: 'Pset_WallCommon.FireRating', before: 'F30', after: 'F90' },
    ]);
  });
});
