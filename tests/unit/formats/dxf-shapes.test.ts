import { ARC, CUBIC, LINE, MOVE } from '../../../src/geometry/flat/path';
import { geometryExtents } from '../../../src/model/drawing/extents';
import { block, line, polyline, record, type Group, type Groups } from '../../support/dxf';
import { detailsOf, isHit, near, read, readEntities, recordsOf } from '../../support/dxf-reading';

const MIRRORED = { 210: [0, 0, -1] };
const extentsOf = (...entities: Group[][]): readonly number[] => geometryExtents(readEntities(...entities));
const vertices = (...groups: Groups[]): Group[] => [
  ...groups.flatMap((each) => record('VERTEX', each)),
  ...record('SEQEND'),
];
const square = (low: number, high: number): number[][] => [
  [low, low],
  [high, low],
  [high, high],
  [low, high],
];

test.each<[string, Group[], number[]]>([
  ['an arc through 0°', record('ARC', { 10: [1, 1], 40: 2, 50: 270, 51: 90 }), [1, -1, 3, 3]],
  ['an arc of a whole turn', record('ARC', { 10: [0, 0], 40: 1, 50: 30, 51: 390 }), [-1, -1, 1, 1]],
  ['a mirrored arc', record('ARC', { 10: [5, 0], 40: 1, 50: 0, 51: 90, ...MIRRORED }), [-6, 0, -5, 1]],
  ['a line, whose extrusion changes nothing', line([1, 2], [3, 4], MIRRORED), [1, 2, 3, 4]],
  ['a circle seen on edge', record('CIRCLE', { 10: [2, 0, 7], 40: 1, 210: [1, 0, 0] }), [7, 1, 7, 3]],
  [
    'half an ellipse',
    record('ELLIPSE', { 10: [0, 0], 11: [0, 4], 40: 0.5, 41: 0, 42: Math.PI }),
    [-2, -4, 0, 4],
  ],
  [
    'a mirrored one',
    record('ELLIPSE', { 10: [1, 0], 11: [0, 4], 40: 0.5, 42: Math.PI, ...MIRRORED }),
    [1, -4, 3, 4],
  ],
  [
    'a bulge of 1',
    polyline([
      [0, 0, 1],
      [2, 0],
    ]),
    [0, -1, 2, 0],
  ],
  [
    'a closing bulge',
    polyline(
      [
        [0, 0],
        [2, 0, 1],
      ],
      { 70: 1 },
    ),
    [0, 0, 2, 1],
  ],
  ['a wide frame', polyline(square(0, 10), { 43: 2, 70: 1 }), [-1, -1, 11, 11]],
  [
    'a wide half circle',
    polyline(
      [
        [0, 0, 1],
        [4, 0],
      ],
      { 43: 1 },
    ),
    [-0.5, -2.5, 4.5, 0],
  ],
  [
    'a spline-fit polyline, without its frame',
    [
      ...record('POLYLINE', { 70: 4 }),
      ...vertices({ 10: [9, 9], 70: 16 }, { 10: [0, 0], 70: 8 }, { 10: [1, 2], 70: 8 }),
    ],
    [0, 0, 1, 2],
  ],
  [
    'a 3D polyline',
    [...record('POLYLINE', { 70: 8, ...MIRRORED }), ...vertices({ 10: [1, 0, 5] }, { 10: [2, 3, 9] })],
    [1, 0, 2, 3],
  ],
  [
    'a parabola',
    record('SPLINE', {
      10: [
        [0, 0],
        [1, 2],
        [2, 0],
      ],
      40: [0, 0, 0, 1, 1, 1],
      71: 2,
    }),
    [0, 0, 2, 1],
  ],
  ['a periodic spline', record('SPLINE', { 10: square(0, 6), 70: 3, 71: 3 }), [0.25, 0.25, 5.75, 5.75]],
])('%s has its true extents', (_, entity, extents) => {
  expect(extentsOf(entity)).toEqual(near(extents));
});

test('arcs stay arcs, and plain shapes have no details', () => {
  const drawing = readEntities(
    polyline([
      [0, 0, 1],
      [2, 0],
      [3, 0],
    ]),
    record('CIRCLE', { 40: 1, ...MIRRORED }),
  );
  expect(recordsOf(drawing).map(({ verbs }) => verbs)).toEqual([
    [MOVE, ARC, LINE],
    [MOVE, ARC],
  ]);
  expect([detailsOf(drawing, 0), detailsOf(drawing, 1)]).toEqual([{}, {}]);
});

test('details give what a view from above cannot', () => {
  const drawing = readEntities(
    line([0, 0, 0], [3, 0, 4]),
    record('CIRCLE', { 40: 2, 210: [0, 1, 1] }),
    polyline(square(0, 1), { 38: 7, 43: 0.1 }),
  );
  expect(detailsOf(drawing, 0)).toMatchObject({ 'True length': 5 });
  expect(detailsOf(drawing, 1)).toMatchObject({ 'True radius': 2 });
  expect(detailsOf(drawing, 2)).toEqual({ Elevation: 7, Width: 0.1 });
});

describe('widths', () => {
  test('meet in a mitre, and leave the inside empty', () => {
    const frame = readEntities(polyline(square(0, 10), { 43: 2, 70: 1 }));
    expect([isHit(frame, [10.9, -0.95]), isHit(frame, [8.9, 1.1])]).toEqual([true, false]);
  });

  test('taper', () => {
    const arrow = readEntities(record('LWPOLYLINE', { 10: [0, 0], 40: 4, 41: 0 }, { 10: [10, 0] }));
    expect([isHit(arrow, [5, 0.99]), isHit(arrow, [5, 1.01])]).toEqual([true, false]);
  });

  test('follow the linetype', () => {
    const tables = [record('LTYPE', { 2: 'D', 49: [2, -1] })];
    const dashed = read({
      tables,
      entities: [
        polyline(
          [
            [0, 0],
            [4, 0],
            [9, 0],
          ],
          { 6: 'D', 43: 1 },
        ),
      ],
    });
    expect([1, 2.5, 4.5, 5.5, 7].map((x) => isHit(dashed, [x, 0.4]))).toEqual([
      true,
      false,
      true,
      false,
      true,
    ]);
  });
});

describe('a spline', () => {
  test('that is rational follows its circle within a millionth, far from the origin too', () => {
    const far = 5e6;
    const controls = [
      [far + 1, 0],
      [far + 1, 1],
      [far, 1],
    ];
    const drawing = readEntities(
      record('SPLINE', { 10: controls, 40: [0, 0, 0, 1, 1, 1], 41: [1, Math.SQRT1_2, 1], 71: 2 }),
    );
    for (let angle = 0; angle < Math.PI / 2; angle += 0.01)
      expect(isHit(drawing, [far + Math.cos(angle), Math.sin(angle)], 1.5e-6)).toBe(true);
  });

  test('of degree five follows y = x^5', () => {
    const controls = [0, 1, 2, 3, 4, 5].map((at) => [at / 5, at === 5 ? 1 : 0]);
    const drawing = readEntities(
      record('SPLINE', { 10: controls, 40: [0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1], 71: 5 }),
    );
    for (let x = 0; x < 1; x += 0.01) expect(isHit(drawing, [x, x ** 5], 1.5e-6)).toBe(true);
  });

  test('with fit points alone is the natural cubic through them', () => {
    const drawing = readEntities(
      record('SPLINE', {
        11: [
          [0, 0],
          [1, 1],
          [2, 0],
        ],
        71: 3,
      }),
    );
    expect(recordsOf(drawing)[0].verbs).toEqual([MOVE, CUBIC, CUBIC]);
    expect(isHit(drawing, [0.5, 1.5 * 0.5 - 0.5 * 0.5 ** 3])).toBe(true);
  });

  test('closed through fit points has no corner at its seam', () => {
    expect(extentsOf(record('SPLINE', { 11: square(0, 16), 70: 1 }))).toEqual(near([-3, -3, 19, 19]));
  });

  test('whose knots fall is counted as not drawn', () => {
    const { warnings } = readEntities(record('SPLINE', { 10: square(0, 1), 40: [0, 0, 2, 1, 3, 3], 71: 1 }));
    expect(warnings).toEqual([expect.stringContaining('1 SPLINE that is not well formed')]);
  });
});

describe('a hatch', () => {
  const loop = (flags: number, low: number, high: number): Groups[] => [
    { 92: flags | 2 },
    { 10: square(low, high) },
  ];
  const solid = (...parts: Groups[]): Group[] => record('HATCH', { 2: 'SOLID', 70: 1, 91: 1 }, ...parts);

  test.each([
    [0, [true, false, true]],
    [1, [true, false, false]],
    [2, [true, true, true]],
  ])('in island style %i fills the right rings', (style, filled) => {
    const drawing = readEntities(
      solid(
        ...loop(1, 0, 10),
        ...loop(16, 2, 8),
        ...loop(0, 4, 6),
        { 75: style },
        { 98: 1 },
        { 10: [99, 99] },
      ),
    );
    expect([1, 3, 5].map((x) => isHit(drawing, [x, 5]))).toEqual(filled);
    expect(geometryExtents(drawing)).toEqual([0, 0, 10, 10]);
  });

  test.each<[string, Groups[], number[]]>([
    ['an anticlockwise arc', [{ 72: 2 }, { 10: [0, 0], 40: 2, 50: 0, 51: 180, 73: 1 }], [-2, 0, 2, 2]],
    ['a clockwise arc', [{ 72: 2 }, { 10: [0, 0], 40: 2, 50: 0, 51: 180, 73: 0 }], [-2, -2, 2, 0]],
    [
      'an ellipse, by true angles',
      [{ 72: 3 }, { 10: [0, 0], 11: [20, 0], 40: 0.75, 50: 0, 51: 45, 73: 1 }],
      [12, 0, 20, 12],
    ],
    [
      'a spline',
      [
        { 72: 4 },
        { 94: 2 },
        { 40: [0, 0, 0, 1, 1, 1] },
        {
          10: [
            [0, 0],
            [1, 2],
            [2, 0],
          ],
        },
      ],
      [0, 0, 2, 1],
    ],
  ])('may be bounded by %s', (_, edge, extents) => {
    expect(extentsOf(solid({ 92: 1 }, ...edge, { 75: 0 }))).toEqual(near(extents));
  });

  test('has its pattern turned and scaled with its block', () => {
    const lines = [{ 53: 0 }, { 43: 1, 44: 0, 45: 0, 46: 0.5, 49: [-1, 3] }];
    const hatch = record('HATCH', { 2: 'DASH', 70: 0, 91: 1 }, ...loop(1, 0, 10), { 75: 0, 78: 1 }, ...lines);
    const { patterns } = read({
      blocks: [block('B', [hatch])],
      entities: [record('INSERT', { 2: 'B', 41: 2, 42: 2, 50: 90 })],
    });
    expect(patterns).toEqual([
      [{ origin: near([0, 4]), direction: near([0, 1]), offset: near([-1, 0]), dashes: [6, 2] }],
    ]);
  });

  test('with a gradient is solid in its first colour, and says so', () => {
    const drawing = readEntities(
      solid(...loop(1, 0, 1), { 75: 0 }, { 450: 1 }, { 421: [0x123456, 0xffffff] }),
    );
    expect(recordsOf(drawing)).toMatchObject([{ kind: 'fill', style: { color: 0x123456 } }]);
    expect(drawing.warnings).toEqual(['test.dxf: gradients are drawn in one colour.']);
  });

  test('that is an MPOLYGON has its boundary drawn', () => {
    const drawing = readEntities(
      record('MPOLYGON', { 71: 1, 91: 1 }, ...loop(0, 0, 1), { 76: 1 }, { 63: 3 }),
    );
    expect(recordsOf(drawing)).toMatchObject([
      { kind: 'fill', style: { color: 0x00ff00 } },
      { kind: 'stroke' },
    ]);
  });
});

test('a SOLID takes its corners in zigzag order', () => {
  const drawing = readEntities(record('SOLID', { 10: [0, 0], 11: [2, 0], 12: [0, 2], 13: [2, 2] }));
  expect([isHit(drawing, [0.2, 1]), isHit(drawing, [1, 0.2])]).toEqual([true, true]);
});

test.each<[string, Group[]]>([
  ['3DFACE', record('3DFACE', { 10: [0, 0], 11: [2, 0], 12: [2, 2], 13: [0, 2], 70: 4 })],
  [
    'polyface',
    [
      ...record('POLYLINE', { 70: 64 }),
      ...vertices(...square(0, 2).map((at) => ({ 10: at, 70: 192 })), {
        70: 128,
        71: 1,
        72: 2,
        73: -3,
        74: 4,
      }),
    ],
  ],
])('a %s leaves out its hidden edge', (_, entity) => {
  const drawing = readEntities(entity);
  expect([isHit(drawing, [1, 0]), isHit(drawing, [0, 1]), isHit(drawing, [1, 2])]).toEqual([
    true,
    true,
    false,
  ]);
});

test.each<[string, Group[], number]>([
  [
    'polygon mesh',
    [
      ...record('POLYLINE', { 70: 16, 71: 2, 72: 3 }),
      ...vertices(...[0, 1, 2, 3, 4, 5].map((at) => ({ 10: [at % 3, Math.floor(at / 3)] }))),
    ],
    7,
  ],
  [
    'MESH',
    record(
      'MESH',
      { 100: 'AcDbSubDMesh' },
      { 92: 4 },
      { 10: square(0, 1) },
      { 93: 8 },
      { 90: [3, 0, 1, 2, 3, 0, 2, 3] },
      { 94: 0 },
    ),
    5,
  ],
])('a %s has each edge once', (_, entity, edges) => {
  expect(recordsOf(readEntities(entity))[0].verbs.filter((verb) => verb === LINE)).toHaveLength(edges);
});

test('a point has the mark that the header asks for, unless it is on Defpoints', () => {
  const entities = [record('POINT', { 10: [5, 5] }), record('POINT', { 8: 'Defpoints' })];
  const marked = (mode: number): unknown[] =>
    recordsOf(read({ header: { $PDMODE: { 70: mode }, $PDSIZE: { 40: 2 } }, entities }));
  expect(marked(0)).toMatchObject([{ kind: 'point' }]);
  expect(marked(1)).toEqual([]);
  expect(marked(32)).toMatchObject([{ kind: 'point' }, { box: [4, 4, 6, 6] }]);
});

test('a ray has one end, and a construction line none', () => {
  const hits = (type: string): boolean[] =>
    [1000, -1000].map((x) => isHit(readEntities(record(type, { 10: [0, 1], 11: [1, 0] })), [x, 1]));
  expect([hits('RAY'), hits('XLINE')]).toEqual([
    [true, false],
    [true, true],
  ]);
});

test('a wipeout is a mask, and an image a frame that is counted as not drawn', () => {
  const place = { 10: [10, 20], 11: [4, 0], 12: [0, 2] };
  const drawing = readEntities(
    record('WIPEOUT', {
      ...place,
      13: [1, 1],
      14: [
        [-0.5, -0.5],
        [0.5, 0],
      ],
    }),
    record('IMAGE', { ...place, 13: [3, 5] }),
  );
  expect(recordsOf(drawing)).toMatchObject([
    { kind: 'mask', box: [10, 21, 14, 22] },
    { kind: 'outline', box: [10, 20, 22, 30] },
  ]);
  expect(drawing.warnings).toEqual(['test.dxf: 1 entity is not drawn (1 IMAGE).']);
});

test('an MLINE has its offsets, its breaks and its round caps', () => {
  const at = (x: number, upper: number[]): Groups[] => [
    { 11: [x, 0], 12: [1, 0], 13: [0, 1] },
    { 74: 2 },
    { 41: upper },
    { 74: 2 },
    { 41: [-1, 0] },
  ];
  const drawing = read({
    tables: [record('MLINESTYLE', { 2: 'WALL', 70: 64 | 1024 })],
    entities: [record('MLINE', { 2: 'Wall' }, ...at(0, [1, 0, 4, 6]), ...at(10, [1, 0]))],
  });
  expect(geometryExtents(drawing)).toEqual(near([-1, -1, 11, 1]));
  expect([isHit(drawing, [3, 1]), isHit(drawing, [5, 1]), isHit(drawing, [5, -1])]).toEqual([
    true,
    false,
    true,
  ]);
});
