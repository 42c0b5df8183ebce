import { EMPTY_MODEL } from '../../../src/model/model-builder';
import { atOnce } from '../../../src/model/steps';
import { Densities } from '../../../src/review/bom/densities';
import { NO_DENSITIES } from '../../../src/review/bom/density-data';
import { parseDensity } from '../../../src/review/bom/density-text';
import { massInBrief } from '../../../src/review/bom/mass';
import { materialsIn } from '../../../src/review/bom/materials';
import { massOf, rowsOf } from '../../support/bom';
import { box, glbOf, Gltf } from '../../support/gltf';
import { ifcOf, openIfc } from '../../support/ifc';
import { read } from '../../support/models';
import { plate, stepOf } from '../../support/step';

describe('a typed density', () => {
  test.each([
    '7850',
    ' 7 850 ',
    '7850,0',
    '7.85e3',
    '7,85 g/cm³',
    '7.850g/cc',
    '7.85 kg/dm^3',
    '7.85e-9 t/mm3',
    '7850 KG/M3',
  ])('is read from “%s”', (text) => expect(parseDensity(text)).toBe(7850));
  test('may be in pounds', () => expect(parseDensity('0.284 lb/in3')).toBeCloseTo(7861.09, 2));
  test.each(['', '0', '-5', 'steel', '7850 kg', '7850 kg/m2', '1e999', '7,850.5', '1 constructor/m3'])(
    'is refused as “%s”',
    (text) => expect(() => parseDensity(text)).toThrow('is not a density'),
  );
  test.each(['7,850', '2.700'])('is not guessed from “%s”', (text) =>
    expect(() => parseDensity(text)).toThrow('two ways'),
  );
});

test('the user’s densities survive JSON, and wrong ones change nothing', () => {
  const [densities, copy, changes] = [new Densities(() => EMPTY_MODEL), new Densities(() => EMPTY_MODEL), []];
  densities.changed.listen(() => changes.push(densities.snapshot()));
  densities.setMaterial('__proto__', 10);
  densities.setItem('Bolt', 20);
  densities.setItem('Bolt', 20);
  for (const wrong of [0, -1, NaN, '7850', undefined])
    expect(() => densities.setRest(wrong)).toThrow('above zero');
  expect(() => densities.restore({ ...NO_DENSITIES, items: [{ density: 1 }] })).toThrow('needs the name');
  copy.restore(JSON.parse(JSON.stringify(densities.snapshot())));
  copy.setItem('Bolt', null);
  expect([changes.length, copy.snapshot()]).toEqual([2, changes[0]]);
});

test('an item’s density beats its material’s, that the file’s, and that the default', async () => {
  const gltf = new Gltf();
  const [brass, oak] = ['Brass', 'Oak'].map((name) => gltf.material({ name, extras: { density: 100 } }));
  for (const [name, material] of [
    ['Pin', brass],
    ['Pin', brass],
    ['Leg', oak],
    ['Foot', gltf.material({ name: 'Steel' })],
  ])
    gltf.node({ name, shape: { ...box(), material } });
  const model = await read(gltf.glb());
  const densities = {
    items: [{ name: 'Pin #1', density: 1 }],
    materials: [{ name: 'Brass', density: 20 }],
    rest: 3000,
  };
  expect(rowsOf(model, densities).map(({ mass, densityFrom }) => [mass, densityFrom])).toEqual([
    [1, 'item'],
    [20, 'material'],
    [100, 'file'],
    [3000, 'rest'],
  ]);
  expect(massOf(model, densities).mass).toBe(3121);
  expect(rowsOf(model).at(-1)).toMatchObject({ material: 'Steel', mass: null });
  expect(atOnce(materialsIn(model))[0]).toEqual({ name: 'Brass', quantity: 2, stated: [100] });
});

test('the brief mass is nothing where no density is known', async () => {
  const model = await read(glbOf({ shape: box() }));
  expect(atOnce(massInBrief(model, [0], NO_DENSITIES))).toBeNull();
  expect(atOnce(massInBrief(model, [0], { ...NO_DENSITIES, rest: 5 }))).toMatchObject({
    mass: 5,
    inertia: null,
  });
});

test.each([
  [{ density: 2700 }, 2700, ''],
  [{ Density: '2.7 g/cm3' }, 2700, ''],
  [{ physical: { density: { value: 2.7, unit: 'g/cm³' } } }, 2700, ''],
  [{ density: 2.7 }, 2.7, 'The file’s density, “2.7”, is read as kg/m³.'],
  [{ density: 'high' }, null, 'The file’s density, “high”, is not a clear number in a known unit.'],
  [{ density: 0 }, null, 'No density is known.'],
])('glTF extras of %j give %p', async (extras, mass, note) => {
  expect(rowsOf(await read(glbOf({ shape: box(), extras })))).toMatchObject([{ mass, note }]);
});

test('one solid in two materials has no density until the user gives it one', async () => {
  const [gltf, { positions, indices }] = [new Gltf(), box()];
  const half = (name, density, from) => ({
    positions,
    indices: indices.slice(from, from + 18),
    material: gltf.material({ name, extras: { density } }),
  });
  gltf.node({ shape: [half('Steel', 7850, 0), half('Paint', 1200, 18)] });
  const model = await read(gltf.glb());
  expect(rowsOf(model)).toMatchObject([
    { material: 'Steel, Paint', mass: null, note: expect.stringContaining('different densities') },
  ]);
  expect(massOf(model, { materials: [{ name: 'Steel, Paint', density: 7000 }] }).mass).toBe(7000);
});

test.each([
  ['kg/dm³', '.DECI.', -3, 7.85, 7850, ''],
  ['a power of the wrong sign', '$', 3, 7850, 7850, 'is read as kg/m³'],
  ['no unit', null, 0, 7850, null, 'known unit'],
])('a STEP density with %s', async (_, prefix, power, value, mass, note) => {
  const text = stepOf((step) => {
    const { add } = step;
    const { definition } = step.product('Block', [plate(step, [1, 1, 1]).solid], 'm');
    const element = (unit, exponent) => add`DERIVED_UNIT_ELEMENT(${add`(${unit})`},${exponent})`;
    const item = prefix
      ? add`MEASURE_REPRESENTATION_ITEM('density measure',POSITIVE_RATIO_MEASURE(${value}),${add`DERIVED_UNIT(${[
          element('MASS_UNIT()NAMED_UNIT(*)SI_UNIT(.KILO.,.GRAM.)', 1),
          element(`LENGTH_UNIT()NAMED_UNIT(*)SI_UNIT(${prefix},.METRE.)`, power),
        ]})`})`
      : add`REAL_REPRESENTATION_ITEM('DENSITY',${value})`;
    add`PROPERTY_DEFINITION_REPRESENTATION(${add`PROPERTY_DEFINITION('material property','',${definition})`},${add`REPRESENTATION('density',(${item}),${step.context()})`})`;
  });
  expect(rowsOf(await read(text, {}, 'block.step'))).toMatchObject([
    { mass: mass && expect.closeTo(mass, 6), note: expect.stringContaining(note) },
  ]);
});

test('IFC materials give their densities in their units, and layers count by their thickness', async () => {
  const text = ifcOf((ifc) => {
    const { add } = ifc;
    const gramsPerCc = add`IFCDERIVEDUNIT(${[
      add`IFCDERIVEDUNITELEMENT(${add`IFCSIUNIT(*,.MASSUNIT.,$,.GRAM.)`},1)`,
      add`IFCDERIVEDUNITELEMENT(${add`IFCSIUNIT(*,.VOLUMEUNIT.,.CENTI.,.CUBIC_METRE.)`},-1)`,
    ]},.MASSDENSITYUNIT.,$)`;
    const material = (name, density, unit = '$') => {
      const id = add`IFCMATERIAL('${name}',$,$)`;
      add`IFCMATERIALPROPERTIES('Pset_MaterialCommon',$,(${add`IFCPROPERTYSINGLEVALUE('MassDensity',$,IFCMASSDENSITYMEASURE(${density}),${unit})`}),${id})`;
      return id;
    };
    const [concrete, wool, blank] = [
      material('Concrete', 2.4, gramsPerCc),
      material('Wool', 40),
      material('Brick', 0),
    ];
    const layers = (...list) =>
      add`IFCMATERIALLAYERSET(${list.map(([each, depth]) => add`IFCMATERIALLAYER(${each},${depth},$)`)},$)`;
    const old = add`IFCMATERIAL('Oak')`;
    add`IFCGENERALMATERIALPROPERTIES(${old},$,$,700.)`;
    const uses = [
      concrete,
      layers([concrete, 0.2], ['$', 0.1], [wool, 0.1]),
      layers([concrete, 0.2], [blank, 0.1]),
      old,
    ];
    for (const use of uses)
      ifc.relate(
        'ASSOCIATESMATERIAL',
        [ifc.product('IFCWALL', 'Wall', { items: [ifc.box([1, 1, 1])] })],
        use,
      );
  });
  expect(rowsOf(await openIfc(text)).map(({ material, mass }) => [material, mass])).toEqual([
    ['Concrete', 2400],
    ['Concrete, Wool', 1210],
    ['Concrete, Brick', null],
    ['Oak', 700],
  ]);
});
