import { gzipSync, zipSync } from 'fflate';
import { describeFeature } from '../../../src/model/spatial/feature-queries';
import { featureCount } from '../../../src/model/shape/features';
import { definitionOf, kindOf } from '../../../src/model/model';
import { describePart } from '../../../src/model/facts/part-info';
import { totalsOf } from '../../../src/model/facts/totals';
import { instancesOf } from '../../../src/model/tree';
import { idOf, near, read } from '../../support/models';
import { boredPlate, plate, referTo, stepOf } from '../../support/step';

const open = (text, files = {}) =>
  read(
    text,
    Object.fromEntries(Object.entries(files).map(([name, each]) => [name, Buffer.from(each)])),
    'model.step',
  );
const PLATE_VOLUME = 40 * 20 * 5 - Math.PI * 25 * 5;
const colorsOf = (model, id) => describePart(model, id).materials.map(({ color }) => color);

test('a bored plate has its exact figures, not those of its mesh', async () => {
  const part = describePart(await open(boredPlate()), 1);
  expect(part).toMatchObject({ name: 'Plate', accuracy: 'exact', centroid: near([0.02, 0.01, 0.0025], 12) });
  expect(part.volume * 1e9).toBeCloseTo(PLATE_VOLUME, 6);
  expect(part.area * 1e6).toBeCloseTo(2 * (800 + 200 + 100) - 2 * Math.PI * 25 + Math.PI * 50, 6);
});

test('its faces and edges keep their true types and sizes', async () => {
  const model = await open(boredPlate());
  const all = (kind) =>
    Array.from({ length: featureCount(definitionOf(model, 1).features[kind]) }, (_, index) =>
      describeFeature(model, { part: 1, kind, index }),
    );
  expect(all('face').filter(({ type }) => type !== 'plane')).toMatchObject([
    { type: 'cylinder', radius: 0.005, axis: [0, 0, 1] },
  ]);
  expect(all('edge').filter(({ type }) => type === 'line')).toHaveLength(12);
  expect(all('edge').find(({ type }) => type === 'circle')).toMatchObject({
    length: expect.closeTo(Math.PI * 0.01, 12),
    centre: near([0.02, 0.01, 0]),
  });
});

describe('the same plate is read from', () => {
  test.each([
    ['CRLF line ends and a byte order mark', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
    ['one long line', (text) => text.replaceAll('\n', '')],
    [
      'spaces and comments everywhere',
      (text) => text.replace(/^(#\d+)=([A-Z_\d]+)\(/gm, "  $1 /* it's; #9 */ = $2 (\n\t"),
    ],
    [
      'lower-case entities',
      (text) => text.replace(/^#.*/gm, (line) => (/Plate|_UNIT/.test(line) ? line : line.toLowerCase())),
    ],
    [
      'records in reverse',
      (text) =>
        text.replace(/(^#.*\n)+/m, (records) => `${records.trim().split('\n').reverse().join('\n')}\n`),
    ],
    ['huge ids', (text) => text.replace(/#(\d+)/g, '#$1000000000')],
    ['numbers with exponents', (text) => text.replaceAll('40.', '+4.E+01').replaceAll('20.', '200.e-1')],
    ['gzip', (text) => gzipSync(Buffer.from(text))],
    ['zip', (text) => zipSync({ 'Plate.STP': Buffer.from(text) })],
  ])('%s', async (_, save) => {
    const model = await open(save(boredPlate()));
    expect([model.parts.name[1], totalsOf(model).volume * 1e9, model.warnings]).toEqual([
      'Plate',
      expect.closeTo(PLATE_VOLUME, 6),
      [],
    ]);
  });
});

test.each([
  ['Caf\\X\\E9', 'Café'],
  ['\\X2\\041204300431\\X0\\ 1', 'Ваб 1'],
  ['\\X4\\0001F529\\X0\\', '🔩'],
  ['Geh\\S\\duse', 'Gehäuse'],
  ['\\PE\\\\S\\2', 'В'],
  ["It''s a\\\\b; #1", "It's a\\b; #1"],
  ['Geh\u00e4use', 'Gehäuse'],
])('the name %s reads as %s', async (written, name) => {
  expect((await open(boredPlate(written))).parts.name[1]).toBe(name);
});

test('a name in raw Latin-1 is read too', async () => {
  expect((await open(Buffer.from(boredPlate('Gehäuse'), 'latin1'))).parts.name[1]).toBe('Gehäuse');
});

test.each([
  ['mm', 0.04, 'millimetre'],
  ['m', 40, 'metre'],
  ['inch', 1.016, 'inch'],
])('a length of 40 in %s is %d m', async (unit, metres, name) => {
  const model = await open(boredPlate('Plate', unit));
  expect([totalsOf(model).bounds.max[0], model.sourceUnit]).toEqual([expect.closeTo(metres, 6), name]);
});

test('a part in inches is placed rightly in a turned assembly in centimetres', async () => {
  const model = await open(
    stepOf((step) => {
      const [top, middle] = [step.product('Top'), step.product('Middle', [], 'cm')];
      step.place(top, middle, { at: [0, 0, 500], towardX: [0, 1, 0] });
      step.place(middle, step.product('Block', [plate(step, [2, 2, 2]).solid], 'inch'), { at: [10, 0, 0] });
    }),
  );
  expect(describePart(model, 3)).toMatchObject({
    path: ['model.step', 'Top', 'Middle', 'Block'],
    centroid: near([-0.0254, 0.1254, 0.5254], 9),
  });
});

test('one bolt placed 1,000 times is one mesh', async () => {
  const model = await open(
    stepOf((step) => {
      const [top, bolt] = [step.product('Top'), step.product('Bolt', [plate(step, [1, 1, 1]).solid])];
      for (let copy = 0; copy < 1000; copy++) step.place(top, bolt, { at: [copy * 2, 0, 0] });
    }),
  );
  expect([model.definitions.length, totalsOf(model).occurrences]).toEqual([1, 1000]);
});

test('a shape that is mapped into another is placed by its mapping', async () => {
  const model = await open(
    stepOf((step) => {
      const inner = step.add`SHAPE_REPRESENTATION('',(${plate(step, [2, 2, 2]).solid}),${step.context()})`;
      const map = step.add`REPRESENTATION_MAP(${step.frame({ at: [1, 1, 1] })},${inner})`;
      step.product(
        'Pair',
        [10, 30].map((x) => step.add`MAPPED_ITEM('',${map},${step.frame({ at: [x, 0, 0] })})`),
      );
    }),
  );
  expect(totalsOf(model)).toMatchObject({
    volume: expect.closeTo(16e-9, 15),
    centroid: near([0.02, 0, 0], 9),
  });
});

test('a part of several bodies is one part that lists them', async () => {
  const model = await open(
    stepOf((step) =>
      step.product('Weldment', [plate(step, [1, 1, 1], [], 'Web').solid, plate(step, [2, 2, 2]).solid]),
    ),
  );
  expect(describePart(model, 1)).toMatchObject({
    kind: 'part',
    occurrences: 1,
    definitions: 1,
    volume: expect.closeTo(9e-9, 15),
  });
  expect([2, 3].map((id) => [kindOf(model, id), model.parts.name[id]])).toEqual([
    ['body', 'Web'],
    ['body', 'Body 2'],
  ]);
});

test('a face’s colour beats its occurrence’s, which beats its body’s', async () => {
  const model = await open(
    stepOf((step) => {
      const { solid, faces } = plate(step, [1, 1, 1]);
      const [top, block] = [step.product('Top'), step.product('Block', [solid])];
      const own = step.paint(solid, [0.533, 0.267, 0.4]);
      step.paint(faces[0], [0, 1, 0], 0.25);
      step.place(top, block);
      const blue = step.add`PRESENTATION_STYLE_ASSIGNMENT((${step.style([0, 0, 1])}))`;
      step.add`CONTEXT_DEPENDENT_OVER_RIDING_STYLED_ITEM('',(${blue}),${solid},${own},(${step.place(top, block).relation}))`;
      const occurrence = step.add`SHAPE_REPRESENTATION('',(),${step.context()})`;
      step.add`SHAPE_DEFINITION_REPRESENTATION(${step.place(top, block).shape},${occurrence})`;
      step.add`STYLED_ITEM('',(${step.add`PRESENTATION_STYLE_BY_CONTEXT((${step.style([1, 0, 0])}),${occurrence})`}),${block.representation})`;
    }),
  );
  expect([2, 3, 4].map((id) => colorsOf(model, id))).toEqual([
    ['#884466', '#00ff00'],
    ['#0000ff', '#00ff00'],
    ['#ff0000', '#00ff00'],
  ]);
  expect(
    model.materials.filter(({ alphaMode }) => alphaMode === 'blend').map(({ color }) => color[3]),
  ).toEqual([0.75]);
  expect([totalsOf(model).definitions, instancesOf(model, 3)]).toEqual([1, [2, 3, 4]]);
});

test('part number, revision, material, density and attributes are read, and the header', async () => {
  const model = await open(
    stepOf((step) => {
      const { add } = step;
      const { definition } = step.product('Block', [plate(step, [1, 1, 1]).solid]);
      const state = (title, group, item) =>
        add`PROPERTY_DEFINITION_REPRESENTATION(${add`PROPERTY_DEFINITION('${title}','',${definition})`},${add`REPRESENTATION('${group}',(${item}),${step.context()})`})`;
      const [gram, centimetre] = [
        add`(MASS_UNIT()NAMED_UNIT(*)SI_UNIT($,.GRAM.))`,
        add`(LENGTH_UNIT()NAMED_UNIT(*)SI_UNIT(.CENTI.,.METRE.))`,
      ];
      const unit = add`DERIVED_UNIT((${add`DERIVED_UNIT_ELEMENT(${gram},1.)`},${add`DERIVED_UNIT_ELEMENT(${centimetre},-3.)`}))`;
      state('material property', 'material name', add`DESCRIPTIVE_REPRESENTATION_ITEM('S235JR','S235JR')`);
      state(
        'material property',
        'density',
        add`MEASURE_REPRESENTATION_ITEM('density measure',POSITIVE_RATIO_MEASURE(7.85),${unit})`,
      );
      state('ERP id', '', add`INTEGER_REPRESENTATION_ITEM('',123456789012)`);
      state('Finish', '', add`DESCRIPTIVE_REPRESENTATION_ITEM('','Zinc')`);
    }),
  );
  expect(Object.fromEntries(describePart(model, 1).properties)).toEqual({
    'Part number': expect.stringMatching(/^P\d+$/),
    Revision: 'A',
    Material: 'S235JR',
    Density: '7850 kg/m³',
    Finish: 'Zinc',
    'ERP id': '123456789012',
  });
  expect(describePart(model, 0).properties).toContainEqual(['Schema', 'AUTOMOTIVE_DESIGN']);
});

const TETRAHEDRON = [
  [0, 0, 0],
  [6, 0, 0],
  [0, 6, 0],
  [0, 0, 6],
];
const TETRAHEDRON_FACES = [
  [1, 3, 2],
  [1, 2, 4],
  [2, 3, 4],
  [3, 1, 4],
];

test.each([
  [
    'tessellated',
    (step) => {
      const points = step.add`COORDINATES_LIST('',4,${TETRAHEDRON})`;
      const faces = [
        step.add`TRIANGULATED_FACE('',${points},3,((0.,0.,-1.)),$,(1,3,2),((1,2,3)))`,
        step.add`COMPLEX_TRIANGULATED_FACE('',${points},4,(),$,(),(),((4,1,2,3,1)))`,
      ];
      return step.add`TESSELLATED_SOLID('',${faces},$)`;
    },
  ],
  [
    'faceted',
    (step) => {
      const points = TETRAHEDRON.map((point) => step.point(point));
      const loops = TETRAHEDRON_FACES.map(
        (corners) => step.add`POLY_LOOP('',${corners.map((corner) => points[corner - 1])})`,
      );
      const faces = loops.map((loop) => step.add`FACE('',(${step.add`FACE_OUTER_BOUND('',${loop},.T.)`}))`);
      return step.add`FACETED_BREP('',${step.add`CLOSED_SHELL('',${faces})`})`;
    },
  ],
])('a %s solid opens with its volume', async (_, write) => {
  const model = await open(stepOf((step) => step.product('Wedge', [write(step)])));
  expect(totalsOf(model)).toMatchObject({
    triangles: 4,
    volume: expect.closeTo(36e-9, 13),
    accuracy: 'mesh',
  });
});

test('annotations are listed and placed, but do not count in the part’s figures', async () => {
  const model = await open(
    stepOf((step) => {
      const { add } = step;
      step.product('Block', [plate(step, [10, 10, 10]).solid]);
      const lines = add`TESSELLATED_CURVE_SET('',${add`COORDINATES_LIST('',2,((0.,0.,0.),(10.,0.,0.)))`},((1,2)))`;
      const set = add`(REPOSITIONED_TESSELLATED_ITEM(${step.frame({ at: [0, 0, 50] })})REPRESENTATION_ITEM('')TESSELLATED_GEOMETRIC_SET((${lines})))`;
      const callout = add`DRAUGHTING_CALLOUT('Width',(${add`TESSELLATED_ANNOTATION_OCCURRENCE('',(),${set})`}))`;
      for (const view of ['All', 'Front']) add`DRAUGHTING_MODEL('${view}',(${callout}),${step.context()})`;
    }),
  );
  expect(model.parts.name).toEqual(['model.step', 'Block', 'Annotations', 'Width']);
  expect(describePart(model, 3).bounds.max).toEqual(near([0.01, 0, 0.05]));
  expect(totalsOf(model)).toMatchObject({ occurrences: 1, bounds: { max: near([0.01, 0.01, 0.01]) } });
});

describe('an assembly of other files', () => {
  const assembly = (...names) =>
    stepOf((step) => {
      const top = step.product('Top');
      names.forEach((name, at) =>
        step.place(top, referTo(step, step.product(`Part ${at}`), name), { at: [at * 100, 0, 0] }),
      );
    });

  test('takes their shapes, each in its own unit and read once', async () => {
    const files = {
      'sub/pair.stp': assembly('plate.stp', 'plate.stp'),
      'sub/plate.stp': boredPlate('Plate', 'cm'),
    };
    const model = await open(assembly('sub\\\\pair.stp'), files);
    expect(totalsOf(model)).toMatchObject({
      occurrences: 2,
      definitions: 1,
      volume: expect.closeTo(2 * PLATE_VOLUME * 1e-6, 12),
    });
  });

  test('names a part whose shape is in a CAD system’s own file', async () => {
    const model = await open(assembly('plate.stp', 'Lid.CATPart'), { 'plate.stp': boredPlate() });
    expect(model.warnings).toEqual([expect.stringMatching(/“Part 1” is incomplete: it needs Lid\.CATPart/)]);
  });

  test('opens without one that is missing or leads back to it, and names the parts', async () => {
    const model = await open(assembly('plate.stp', 'gone.stp', 'model.step'), { 'plate.stp': boredPlate() });
    expect(totalsOf(model).occurrences).toBe(1);
    expect(model.warnings).toEqual([
      'model.step: “Part 1” is incomplete: it needs gone.stp, but it is absent.',
      'model.step: “Part 2” is incomplete: it needs model.step, but that file leads back to this one.',
    ]);
  });
});

describe('a damaged file', () => {
  const without = (pattern, skipped = 0) =>
    stepOf((step) => {
      const top = step.product('Top');
      step.place(top, step.product('Bored', [plate(step, [40, 20, 5], [{ x: 20, y: 10, radius: 5 }]).solid]));
      step.place(top, step.product('Sound', [plate(step, [1, 1, 1]).solid]));
      step.records.splice(
        step.records.indexOf(step.records.filter((record) => pattern.test(record))[skipped]),
        1,
      );
    });

  test.each([/CYLINDRICAL_SURFACE/, /=CIRCLE/, /ADVANCED_FACE/, /CLOSED_SHELL/, /MANIFOLD_SOLID_BREP/])(
    'that lacks a %s opens, and names the incomplete part',
    async (pattern) => {
      const model = await open(without(pattern));
      expect(model.warnings).toEqual([
        expect.stringMatching(/^model\.step: “Bored” is incomplete: .*entity #\d+ is missing/),
      ]);
      expect([
        describePart(model, idOf(model, 'Sound')).volume,
        describePart(model, idOf(model, 'Bored')).volume,
      ]).toEqual([expect.closeTo(1e-9, 15), null]);
      expect(totalsOf(model).volume).toBeNull();
    },
  );

  test('that lacks the link from a part to its shape names the part', async () => {
    const model = await open(without(/=SHAPE_DEFINITION_REPRESENTATION/, 1));
    expect(model.warnings).toEqual([expect.stringMatching(/“Bored” is incomplete: it has no shape/)]);
    expect(totalsOf(model).volume).toBeNull();
  });

  test('that lacks an occurrence says that parts may be missing', async () => {
    const model = await open(without(/NEXT_ASSEMBLY/));
    expect(model.warnings).toEqual([expect.stringMatching(/Parts may be missing.*entity #\d+ is missing/)]);
    expect(totalsOf(model).volume).toBeNull();
  });

  test('gives a result or a clear error whichever record it lacks', async () => {
    const count = boredPlate().match(/^#/gm).length;
    for (let id = 1; id <= count; id++) {
      const outcome = await open(boredPlate().replace(new RegExp(`^#${id}=.*\n`, 'm'), '')).catch(
        (error) => error,
      );
      if (outcome instanceof Error)
        expect(outcome.message).toMatch(/^Cannot open model\.step\. It holds no solids/);
      else if (outcome.warnings.length === 0)
        expect(totalsOf(outcome).volume * 1e9).toBeCloseTo(PLATE_VOLUME, 6);
    }
  });

  const doubling = (levels, closeLoop) =>
    stepOf((step) => {
      const products = Array.from({ length: levels }, (_, level) => step.product(`Level ${level}`));
      products.slice(1).forEach((child, at) => [0, 1].forEach(() => step.place(products[at], child)));
      if (closeLoop) step.place(products.at(-1), products[0]);
    });

  test.each([
    ['is cut short', () => boredPlate().slice(0, 3000), /cut short, at entity #\d+/],
    ['is cut short within a string', () => boredPlate().split("Plate'")[0], /cut short/],
    [
      'is gzipped and cut short',
      () => gzipSync(Buffer.from(boredPlate())).subarray(0, 600),
      /damaged|unpacked bytes/,
    ],
    ['has a stray quote', () => boredPlate("It's"), /quote or a comment is not closed/],
    ['is not STEP', () => 'solid cube', /does not begin with/],
    ['has an assembly within itself', () => doubling(3, true), /“Level 0” contains itself/],
    ['expands to 2^40 parts', () => doubling(40), /2,000,000 parts/],
    ['is nested too deeply', () => doubling(1200), /levels of nesting/],
  ])('that %s is refused with the cause', async (_, make, cause) => {
    await expect(open(make())).rejects.toThrow(cause);
  });
});
