import { strToU8, zipSync } from 'fflate';
import { loadWasm } from '../../../src/cli/local-files';
import { rehearseIfc } from '../../../src/formats/ifc/rehearsal';
import { readContent } from '../../../src/formats/read-content';
import { positionOf } from '../../../src/model/extent';
import { kindOf } from '../../../src/model/model';
import { totalsOf } from '../../../src/model/facts/totals';
import { lineageOf } from '../../../src/model/tree';
import { facetedBox, ifcOf, openIfc, propertiesOf, turnedRing } from '../../support/ifc';
import { idOf, namesOf, near } from '../../support/models';

const block = (ifc, type, name, options = {}) =>
  ifc.product(type, name, { items: [ifc.box([1, 2, 3])], ...options });
const oneWall = (unit?, schema?) =>
  ifcOf((ifc) => block(ifc, 'IFCWALL', 'Wall', { at: [10, 0, 0] }), unit, schema);
const outline = (model) =>
  model.parts.name.map(
    (name, row) => `${' '.repeat(lineageOf(model, row).length - 1)}${name} (${kindOf(model, row)})`,
  );

test.each([
  ['mm', 'millimetre', 0.001],
  ['cm', 'centimetre', 0.01],
  ['foot', 'foot', 0.3048],
])('a file in %s has its true size and place, with Z up', async (unit, sourceUnit, metres) => {
  const model = await openIfc(oneWall(unit));
  const { min, max } = totalsOf(model).bounds;
  expect(model).toMatchObject({ sourceUnit, upAxis: 'z', warnings: [] });
  expect([...min, ...max]).toEqual(near([10, 0, 0, 11, 2, 3].map((value) => value * metres)));
  expect(positionOf(model, idOf(model, 'Wall'))).toEqual(near([10 * metres, 0, 0]));
});

describe('the tree', () => {
  test('follows places and wholes, and keeps voids apart from what is measured', async () => {
    const model = await openIfc(
      ifcOf((ifc) => {
        ifc.product('IFCBUILDINGSTOREY', 'Cellar', { partOf: ifc.building, rest: '$,$,-3.' });
        ifc.opening(block(ifc, 'IFCWALL', 'Wall'), [ifc.box([1, 1, 1])]);
        block(ifc, 'IFCSPACE', 'Hall', { partOf: ifc.storey });
        block(ifc, 'IFCFURNITURE', 'Desk', {
          within: block(ifc, 'IFCSPACE', 'Office', { partOf: ifc.storey }),
        });
        block(ifc, 'IFCSTAIRFLIGHT', 'Flight', { partOf: ifc.product('IFCSTAIR', 'Stair') });
        ifc.product('IFCANNOTATION', 'Outline', {
          items: [
            ifc.polyline([
              [0, 0],
              [90, 0],
              [0, 90],
            ]),
          ],
        });
        ifc.product('IFCSENSOR', 'Sensor');
        ifc.product('IFCDISTRIBUTIONPORT', 'Port');
        block(ifc, 'IFCBEAM', 'Stray', { within: null });
      }),
    );
    expect(outline(model)).toEqual([
      'model.ifc (file)',
      ' Project (assembly)',
      '  Site (assembly)',
      '   Building (assembly)',
      '    Cellar (assembly)',
      '    Ground (assembly)',
      '     Hall (void)',
      '     Office (assembly)',
      '      Office (void)',
      '      Desk (part)',
      '     Outline (void)',
      '     Sensor (empty)',
      '     Stair (assembly)',
      '      Flight (part)',
      '     Wall (part)',
      '     Openings (assembly)',
      '      Opening (void)',
      '  Stray (part)',
    ]);
    expect(totalsOf(model)).toMatchObject({
      occurrences: 4,
      volume: expect.closeTo(4 * 6 - 1),
      bounds: { max: near([1, 2, 3]) },
    });
    expect(propertiesOf(model, idOf(model, 'Flight')).Container).toBe('Ground');
  });

  test('keeps elements that are parts of each other, and those of a class that only a draft schema had', async () => {
    const model = await openIfc(
      ifcOf(
        (ifc) => {
          const first = block(ifc, 'IFCWALL', 'First', { within: null });
          ifc.relate('AGGREGATES', block(ifc, 'IFCWALL', 'Second', { partOf: first }), [first]);
          block(ifc, 'IFCPLANT', 'Tree');
        },
        'm',
        'IFC4X3_RC1',
      ),
    );
    expect(totalsOf(model).occurrences).toBe(3);
    expect(propertiesOf(model, idOf(model, 'Tree')).Class).toBe('IfcPlant');
  });
});

describe('a file opens', () => {
  const text = ifcOf((ifc) =>
    ifc.product('IFCWALL', 'Wall', { items: [ifc.box([1, 1, 1]), turnedRing(ifc)] }),
  );
  test.each([
    ['named .stp', text, 'model.stp'],
    ['named in capitals', text, 'MODEL.IFC'],
    ['with a byte order mark and CRLF', `\ufeff${text.replaceAll('\n', '\r\n')}`, 'model.ifc'],
    [
      'with comments',
      `/* Saved */\n${text.replaceAll('=IFC', "= /* it's #1; */ IFC").replaceAll(',#', ',\n /* ; */ #')}`,
      'model.ifc',
    ],
    [
      'with its entities in lower case',
      text.replace(/IFC[A-Z\d]+\(/g, (name) => name.toLowerCase()),
      'model.ifc',
    ],
    [
      'zipped, with a picture beside it',
      zipSync({ 'a/M.IFC': strToU8(text), 'a/brick.png': strToU8('x') }),
      'model.ifcZIP',
    ],
  ])('%s', async (_, bytes, name) => {
    const [model, plain] = [await openIfc(bytes, name), await openIfc(text)];
    expect(model.warnings).toEqual([]);
    expect(totalsOf(model)).toEqual(totalsOf(plain));
  });

  test('with no units, as metres, and says so', async () => {
    const model = await openIfc(oneWall('mm').replace(/IFCUNITASSIGNMENT.*/, 'IFCUNITASSIGNMENT(());'));
    expect(model).toMatchObject({
      sourceUnit: 'metre',
      warnings: [expect.stringMatching(/no unit of length/)],
    });
  });

  test('that is the worker’s rehearsal', () => expect(rehearseIfc()).resolves.toBeUndefined());
});

describe('an element is named as incomplete, and the rest opens, when', () => {
  const next = (ifc) => `#${ifc.records.length + 1}`;
  const without = (pattern, make) => (ifc) => {
    const item = make(ifc);
    ifc.records[ifc.records.findLastIndex((record) => pattern.test(record))] = '';
    return [item];
  };
  test.each([
    ['one of its items is missing', (ifc) => [ifc.box([1, 1, 1]), '#99999'], /#99999 is missing/, 24],
    [
      'one of its faces is missing',
      without(/POLYLOOP/, (ifc) => facetedBox(ifc, [0, 0, 0], [1, 1, 1])),
      /is missing/,
      22,
    ],
    ['a solid for web-ifc lacks a point', without(/POINT\(\(2/, turnedRing), /is missing/, 12],
    [
      'its solid is of no known kind',
      (ifc) => [ifc.add`IFCNOVELSOLID(1.)`],
      /IFCNOVELSOLID #\d+ could not be meshed/,
      12,
    ],
    [
      'its solid is cut from itself',
      (ifc) => [ifc.add`IFCBOOLEANRESULT(.DIFFERENCE.,${next(ifc)},${next(ifc)})`],
      /by itself/,
      12,
    ],
    [
      'its solid is joined to itself',
      (ifc) => [ifc.add`IFCBOOLEANRESULT(.UNION.,${next(ifc)},${next(ifc)})`],
      /by itself/,
      12,
    ],
    [
      'its map holds itself',
      (ifc) => [ifc.mapped(ifc.map([`#${ifc.records.length + 7}`]))],
      /holds itself/,
      12,
    ],
    [
      'one of its curved faces has no radius',
      (ifc) => {
        const brep = facetedBox(ifc, [0, 0, 0], [1, 1, 1]);
        const face = ifc.records.findLastIndex((record) => record.includes('IFCFACE('));
        const loop = ifc.add`IFCVERTEXLOOP(${ifc.add`IFCVERTEXPOINT(${ifc.point([0, 0, 0])})`})`;
        const surface = ifc.add`IFCCYLINDRICALSURFACE(${ifc.axes()},0.)`;
        ifc.records[face] =
          `#${face + 1}=IFCADVANCEDFACE((${ifc.add`IFCFACEBOUND(${loop},.T.)`}),${surface},.T.);`;
        return [brep];
      },
      /radius is not positive/,
      22,
    ],
    ['its size is not a number', (ifc) => [ifc.add`IFCBLOCK($,1.E999,1.,1.)`], /number is missing/, 12],
  ])('%s', async (_, items, cause, triangles) => {
    const model = await openIfc(
      ifcOf((ifc) => {
        block(ifc, 'IFCWALL', 'Sound');
        ifc.product('IFCBEAM', 'Broken', { items: items(ifc) });
      }),
    );
    expect(model.warnings).toEqual([
      expect.stringMatching(/^model\.ifc: “Broken” \(IfcBeam \d+\) is incomplete/),
    ]);
    expect(model.warnings[0]).toMatch(cause);
    expect(namesOf(model, model.parts.incomplete)).toEqual(['Broken']);
    expect(totalsOf(model)).toMatchObject({ triangles, volume: null });
  });

  test('its opening cannot be meshed, and it is shown uncut', async () => {
    const model = await openIfc(
      ifcOf((ifc) => ifc.opening(block(ifc, 'IFCWALL', 'Wall'), [ifc.add`IFCNOVELSOLID(1.)`])),
    );
    expect(namesOf(model, model.parts.incomplete)).toEqual(['Wall', 'Opening']);
    expect(totalsOf(model).triangles).toBe(12);
  });
});

test('an element that its opening takes away is counted and named, and spoils no volume', async () => {
  const model = await openIfc(
    ifcOf((ifc) => {
      ifc.opening(block(ifc, 'IFCWALL', 'Gone'), [ifc.box([1, 2, 3])]);
      block(ifc, 'IFCWALL', 'Kept');
    }),
  );
  expect(model.warnings).toEqual(['model.ifc: Openings leave nothing to show of 1 element: “Gone”.']);
  expect(totalsOf(model)).toMatchObject({ occurrences: 2, triangles: 12, volume: expect.closeTo(6) });
});

test('a slow read is previewed with its final rows and some of its meshes', async () => {
  const text = ifcOf((ifc) => {
    for (let at = 1; at <= 40; at++) ifc.product('IFCWALL', 'Wall', { items: [ifc.box([at, 1, 1])] });
  });
  const { now } = performance;
  let time = 0;
  performance.now = () => time;
  const previews = [];
  const context = {
    fileName: 'model.ifc',
    loadWasm,
    progress: () => (time += 200),
    preview: (model) => previews.push(model),
  };
  const model = await readContent(Buffer.from(text), context).finally(() => (performance.now = now));
  expect(previews.length).toBeGreaterThan(1);
  expect(previews[0].definitions.length).toBeLessThan(previews[1].definitions.length);
  for (const { parts, definitions } of previews) {
    expect(parts).toMatchObject({ name: model.parts.name, incomplete: [] });
    expect(definitions).toEqual(model.definitions.slice(0, definitions.length));
  }
});

describe('a file', () => {
  const doubling = () =>
    ifcOf((ifc) => {
      let item = ifc.box([1, 1, 1]);
      for (let level = 0; level < 30; level++) item = ifc.mapped(ifc.map([item, item]));
      ifc.product('IFCWALL', 'Wall', { items: [item] });
    });
  const nested = () =>
    ifcOf((ifc) => {
      for (let level = 0, whole = ifc.storey; level < 1200; level++)
        whole = block(ifc, 'IFCWALL', 'Wall', { partOf: whole });
    });
  const zipOf = (...names) => zipSync(Object.fromEntries(names.map((name) => [name, strToU8(oneWall())])));
  test.each([
    ['is empty', () => '', 'damaged', /is empty/],
    ['is cut short', () => oneWall().slice(0, -200), 'damaged', /cut short, at entity/],
    ['is not IFC', () => 'solid cube', 'damaged', /does not begin with/],
    ['is ifcXML', () => '<?xml version="1.0"?><ifcXML/>', 'unsupported', /ifcXML/],
    ['has no elements', () => ifcOf(() => {}), 'unsupported', /no elements/],
    [
      'has only a broken element',
      () => oneWall().replace(/#\d+=IFCRECT.*/, ''),
      'damaged',
      /“Wall”.*is missing/,
    ],
    ['is a zip of two models', () => zipOf('a.ifc', 'b.ifc'), 'unsupported', /2 IFC files/],
    ['is a zip that is cut short', () => zipOf('a.ifc').subarray(0, 300), 'damaged', /damaged/],
    ['expands to 2^30 solids', doubling, 'too-large', /which is the limit/],
    ['is nested too deeply', nested, 'too-large', /levels of nesting/],
  ])('that %s is refused with the cause', async (_, make, code, cause) => {
    await expect(openIfc(make())).rejects.toMatchObject({ code, message: expect.stringMatching(cause) });
  });
});
