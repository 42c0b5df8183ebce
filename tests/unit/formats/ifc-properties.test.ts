import { propertySourceOf } from '../../../src/formats/ifc/properties/property-source';
import { transformPoint } from '../../../src/geometry/affine';
import { parseProperties } from '../../../src/model/properties';
import { ifcOf, openIfc, propertiesOf } from '../../support/ifc';
import { idOf, near } from '../../support/models';

/** A file in millimetres with one door, which `describe` says more about. */
const withDoor = (describe, schema?) =>
  openIfc(
    ifcOf(
      (ifc) =>
        describe(
          ifc,
          ifc.product('IFCDOOR', 'Door', { items: [ifc.box([1, 1, 1])], rest: "'D1',2100.,900.,.GATE.,$,$" }),
        ),
      'mm',
      schema,
    ),
  );

async function doorProperties(describe) {
  const model = await withDoor(describe);
  return propertiesOf(model, idOf(model, 'Door'));
}

test('a row has its class, id and type at once, and its attributes and container on demand', async () => {
  const model = await withDoor((ifc, door) =>
    ifc.relate('DEFINESBYTYPE', [door], ifc.root('IFCDOORTYPE', 'Single', '$,$,$,$,$,.DOOR.,$,$,$')),
  );
  const row = idOf(model, 'Door');
  expect(parseProperties(model.parts.properties[row])).toEqual([
    ['Class', 'IfcDoor'],
    ['GlobalId', expect.stringMatching(/^\d{22}$/)],
    ['Type', 'Single'],
  ]);
  expect(model.propertySource.propertiesOf(row)).toEqual([
    ['Tag', 'D1'],
    ['OverallHeight', '2100 mm'],
    ['OverallWidth', '900 mm'],
    ['PredefinedType', 'GATE'],
    ['Container', 'Ground'],
    ['IfcDoorType.PredefinedType', 'DOOR', 'IfcDoorType'],
  ]);
  expect(propertiesOf(model, 0)).toMatchObject({
    Schema: 'IFC4',
    Unit: 'millimetre',
    'Authoring tool': 'Partscope tools',
  });
});

test('every kind of value is read, with its unit', async () => {
  const properties = await doorProperties((ifc, door) => {
    const { add } = ifc;
    const [watt, kelvin, metre] = [
      '.POWERUNIT.,.KILO.,.WATT.',
      '.THERMODYNAMICTEMPERATUREUNIT.,$,.KELVIN.',
      '.LENGTHUNIT.,$,.METRE.',
    ].map((unit) => add`IFCSIUNIT(*,${unit})`);
    const factors = [
      [watt, '1'],
      [metre, '-2'],
      [kelvin, '-1'],
    ].map(([unit, power]) => add`IFCDERIVEDUNITELEMENT(${unit},${power})`);
    const single = (name, value, unit = '$') => add`IFCPROPERTYSINGLEVALUE('${name}',$,${value},${unit})`;
    const members = [
      single('Text', "IFCLABEL('T\\X2\\00FC\\X0\\r')"),
      single('None', "IFCLABEL('None')"),
      single('Flag', 'IFCBOOLEAN(.F.)'),
      single('Doubt', 'IFCLOGICAL(.U.)'),
      single('Length', 'IFCPOSITIVELENGTHMEASURE(899.9999999999999)'),
      single('U', 'IFCREAL(1.5)', add`IFCDERIVEDUNIT(${factors},.USERDEFINED.,$)`),
      add`IFCPROPERTYENUMERATEDVALUE('Choice',$,(IFCLABEL('A'),IFCLABEL('B')),$)`,
      add`IFCPROPERTYLISTVALUE('List',$,(IFCPOWERMEASURE(1.),IFCPOWERMEASURE(2.)),${watt})`,
      add`IFCPROPERTYBOUNDEDVALUE('Range',$,IFCLENGTHMEASURE(9.),IFCLENGTHMEASURE(2.),$,$)`,
      add`IFCPROPERTYTABLEVALUE('Table',$,(IFCINTEGER(1),IFCINTEGER(2)),(IFCREAL(5.),IFCREAL(6.)),$,$,${kelvin},$)`,
      add`IFCPROPERTYREFERENCEVALUE('Core',$,$,${add`IFCMATERIAL('Oak',$,$)`})`,
      add`IFCCOMPLEXPROPERTY('Lock',$,'Use',(${single('Keys', 'IFCINTEGER(3)')}))`,
    ];
    const quantities = [
      add`IFCQUANTITYAREA('Area',$,$,1.89,$)`,
      add`IFCQUANTITYWEIGHT('Weight',$,$,40.,$)`,
      add`IFCQUANTITYCOUNT('Leaves',$,$,2,$)`,
    ];
    const sets = [
      ifc.root('IFCPROPERTYSET', 'P', `(${members})`),
      ifc.root('IFCELEMENTQUANTITY', 'Q', `$,(${quantities})`),
    ];
    ifc.relate('DEFINESBYPROPERTIES', [door], `IFCPROPERTYSETDEFINITIONSET((${sets}))`);
  });
  expect(properties).toMatchObject({
    'P.Text': 'Tür',
    'P.None': 'None',
    'P.Flag': 'False',
    'P.Doubt': 'Unknown',
    'P.Length': '900 mm',
    'P.U': '1.5 kW/(m²·K)',
    'P.Choice': 'A, B',
    'P.List': '1 kW, 2 kW',
    'P.Range': '2 mm to 9 mm',
    'P.Table': '1: 5 K; 2: 6 K',
    'P.Core': 'Oak',
    'P.Lock.Keys': '3',
    'Q.Area': '1.89 m²',
    'Q.Weight': '40 kg',
    'Q.Leaves': '2',
  });
});

test('an occurrence’s value replaces its type’s, and rows share the properties that they have in common', async () => {
  const model = await withDoor((ifc, door) => {
    const common = ifc.propertySet('Common', { Rating: "IFCLABEL('30')", Maker: "IFCLABEL('Acme')" });
    const other = ifc.product('IFCDOOR', 'Other', { items: [ifc.box([1, 1, 1])] });
    ifc.propertySet('Common', { Rating: "IFCLABEL('60')" }, door);
    ifc.relate(
      'DEFINESBYTYPE',
      [door, other],
      ifc.root('IFCDOORTYPE', 'Single', `$,(${common}),$,$,$,$,$,$,$`),
    );
  });
  const [door, other] = ['Door', 'Other'].map((name) =>
    model.propertySource.propertiesOf(idOf(model, name)).filter(([, , set]) => set === 'Common'),
  );
  expect(door).toEqual([
    ['Common.Rating', '60', 'Common'],
    ['Common.Maker', 'Acme', 'Common'],
  ]);
  expect(other[0][1]).toBe('30');
  expect(other[1]).toBe(door[1]);
});

test('materials with their layers, classifications and systems are read', async () => {
  const properties = await doorProperties((ifc, door) => {
    const { add } = ifc;
    const layers = [
      ['Oak', 4],
      ['Foam', 32],
      ['Oak', 4],
    ].map(
      ([name, thickness]) => add`IFCMATERIALLAYER(${add`IFCMATERIAL('${name}',$,$)`},${thickness},$,$,$,$,$)`,
    );
    ifc.relate(
      'ASSOCIATESMATERIAL',
      [door],
      add`IFCMATERIALLAYERSETUSAGE(${add`IFCMATERIALLAYERSET(${layers},$,$)`},.AXIS2.,.POSITIVE.,0.,$)`,
    );
    const table = add`IFCCLASSIFICATIONREFERENCE($,'Pr','Products',${add`IFCCLASSIFICATION($,$,$,'Uniclass',$,$,$)`},$,$)`;
    ifc.relate(
      'ASSOCIATESCLASSIFICATION',
      [door],
      add`IFCCLASSIFICATIONREFERENCE($,'Pr_30','Doors',${table},$,$)`,
    );
    for (const name of ['Escape', 'Access'])
      ifc.relate('ASSIGNSTOGROUP', [door], `$,${ifc.root('IFCSYSTEM', name, '$')}`);
  });
  expect(properties).toMatchObject({
    Material: 'Oak, Foam',
    'Materials.Layer 2': 'Foam, 32 mm',
    'Classification.Uniclass': 'Pr_30 Doors',
    'Groups.IfcSystem': 'Escape, Access',
  });
});

test('what goes to the page has the properties and none of the shapes', async () => {
  const model = await withDoor((ifc, door) => ifc.propertySet('P', { Size: 'IFCLENGTHMEASURE(5.)' }, door));
  const store = structuredClone(model.propertyStore);
  expect(propertySourceOf(store).propertiesOf(idOf(model, 'Door'))).toContainEqual(['P.Size', '5 mm', 'P']);
  expect(new TextDecoder().decode(store.text)).not.toMatch(/POINT|SOLID|IFCREL/);
});

describe('a point 10 m along x is put on the map', () => {
  const byEntity = (unit, terms) => (ifc) => {
    const system = ifc.add`IFCPROJECTEDCRS('EPSG:25832',$,$,$,$,$,${unit && ifc.add`IFCSIUNIT(*,.LENGTHUNIT.,${unit},.METRE.)`}${unit ? '' : '$'})`;
    ifc.add`IFCMAPCONVERSION(${ifc.context},${system},${terms})`;
  };
  const bySets = (ifc) => {
    const terms = {
      Eastings: 500_000,
      Northings: 6_000_000,
      OrthogonalHeight: 30,
      XAxisAbscissa: 0,
      XAxisOrdinate: 1,
      Scale: 0.001,
    };
    ifc.propertySet(
      'ePSet_MapConversion',
      Object.fromEntries(Object.entries(terms).map(([name, value]) => [name, `IFCREAL(${value})`])),
      ifc.site,
    );
    ifc.propertySet('ePSet_ProjectedCRS', { Name: "IFCLABEL('EPSG:25832')" }, ifc.site);
  };
  test.each([
    ['in metres, with the map’s own scale', byEntity('$', '5.E5,6.E6,30.,0.,2.,0.0009996'), 9.996],
    ['in metres, by a scale that leaves out the change of unit', byEntity('$', '5.E5,6.E6,30.,0.,1.,1.'), 10],
    ['in the project’s unit', byEntity('', '5.E8,6.E9,3.E4,0.,1.,$'), 10],
    ['by the property sets of IFC 2x3', bySets, 10],
  ])('%s', async (_, convert, north) => {
    const model = await withDoor(convert);
    expect(model.mapConversion.system).toBe('EPSG:25832');
    expect(transformPoint(model.mapConversion.toMap, [10, 0, 0])).toEqual(
      near([500_000, 6_000_000 + north, 30]),
    );
    expect(propertiesOf(model, 0)).toMatchObject({ 'Map.Easting': '500000 m', 'Map.Rotation': '90°' });
  });
});
