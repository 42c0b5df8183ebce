import { atOnce } from '../../../../src/model/steps';
import { checkScene, findClashes } from '../../../../src/review/clash/check';
import { worstFirst } from '../../../../src/review/clash/clash';
import { gatheringScene } from '../../../../src/review/clash/scene';
import { block, joined, linesOf, MM, modelOf, moved, randomTurn } from '../../../support/clashes';
import { idOf } from '../../../support/models';
import { seededRandom } from '../../../support/random';

const CUBE = block([0, 0, 0], [100, 100, 100]);
const cube = (name, x, kind) => ({ name, kind, shape: CUBE, at: moved([x, 0, 0]) });
const lines = (model, request = {}) => linesOf(model, findClashes(model, request));

describe('a part of several meshes', () => {
  const weldment = {
    name: 'frame',
    kind: 'part',
    children: [cube('left', 0, 'body'), cube('right', 80, 'body')],
  };
  /** One cube, split as an exporter splits by material. */
  const halves = [CUBE.indices.slice(0, 18), CUBE.indices.slice(18)];
  const painted = {
    name: 'painted',
    kind: 'part',
    children: halves.map((indices) => ({ kind: 'helper', shape: { ...CUBE, indices } })),
  };

  test('does not clash with itself', () => {
    expect(
      lines(modelOf([weldment, painted].map((node, at) => ({ ...node, at: moved([0, at * 500, 0]) })))),
    ).toEqual([]);
  });

  test('is reported once, by its own name and its worst body', () => {
    const model = modelOf([weldment, { name: 'rail', shape: block([100, 0, 96], [300, 100, 200]) }]);
    const clashes = findClashes(model, { clearance: 50 * MM });
    expect(linesOf(model, clashes)).toEqual(['frame rail overlap']);
    expect(clashes[0].distance / MM).toBeCloseTo(-4, 1);
  });

  test('is not inside another when only one of its bodies is', () => {
    expect(lines(modelOf([weldment, { name: 'case', shape: block([-9, -9, -9], [109, 109, 109]) }]))).toEqual(
      ['case frame overlap'],
    );
  });

  test('holds a part, though each of its pieces is open', () => {
    expect(lines(modelOf([painted, { name: 'pea', shape: block([40, 40, 40], [50, 50, 50]) }]))).toEqual([
      'pea painted inside',
    ]);
  });

  test('touches, overlaps and duplicates as a whole', () => {
    const beside = (x) => lines(modelOf([painted, { ...painted, name: 'twin', at: moved([x, 0, 0]) }]));
    expect([100, 60, 0].flatMap(beside)).toEqual(
      ['contact', 'overlap', 'duplicate'].map((verdict) => `painted twin ${verdict}`),
    );
  });
});

test('rooms, openings and dimensions clash with nothing', () => {
  expect(lines(modelOf([cube('wall', 0), cube('room', 10, 'void'), cube('note', 20, 'annotation')]))).toEqual(
    [],
  );
});

describe('sets', () => {
  const model = modelOf([
    { name: 'steel', children: [cube('beam', 0), cube('post', 50)] },
    { name: 'pipes', children: [cube('pipe', 120), cube('valve', 200)] },
  ]);
  const ids = (...names) => names.map((name) => idOf(model, name));

  test.each([
    [undefined, undefined, ['beam post', 'pipe post', 'pipe valve']],
    [['steel'], undefined, ['beam post']],
    [['steel'], ['pipes'], ['pipe post']],
    [['pipe'], ['model'], ['pipe post', 'pipe valve']],
    [['model'], ['model'], ['beam post', 'pipe post', 'pipe valve']],
    [
      ['steel', 'post', 'post'],
      ['post', 'pipes'],
      ['beam post', 'pipe post'],
    ],
    [['beam'], ['valve'], []],
    [[], undefined, []],
  ])('%j against %j', (a, b, pairs) => {
    const request = { a: a && ids(...a), b: b && ids(...b) };
    expect(lines(model, request)).toEqual(pairs.map((pair) => `${pair} overlap`));
  });

  test('a result names the first set’s part first', () => {
    const [pipe, post] = ids('pipe', 'post');
    expect(findClashes(model, { a: ids('pipes'), b: ids('steel') })).toMatchObject([{ a: pipe, b: post }]);
  });

  test.each([
    { a: [99] },
    { b: [-1] },
    { clearance: -1 },
    { clearance: NaN },
    { tolerance: Infinity },
    { tolerance: '1' },
  ])('refuses %j', (request) => expect(() => findClashes(model, request)).toThrow(/\w+ \w+/));
});

describe('what passes for a contact', () => {
  const verdicts = (shape, request) =>
    [-0.6, -0.4, 0.4, 0.6].flatMap((gap) =>
      lines(modelOf([{ shape }, { shape, at: moved([100 + gap, 7, 3]) }]), {
        clearance: 2 * MM,
        ...request,
      }).map((line) => line.trim()),
    );

  test('grows with the tolerance', () => {
    expect(verdicts(CUBE, {})).toEqual(['overlap', 'overlap', 'clearance', 'clearance']);
    expect(verdicts(CUBE, { tolerance: 0.5 * MM })).toEqual(['overlap', 'contact', 'contact', 'clearance']);
  });

  test('grows with the grid that the vertices were rounded to', () => {
    expect(verdicts({ ...CUBE, precision: 0.25 }, {})).toEqual([
      'overlap',
      'contact',
      'contact',
      'clearance',
    ]);
  });
});

describe('a check that is shared out', () => {
  const random = seededRandom(3);
  const model = modelOf(
    Array.from({ length: 120 }, () => ({ shape: CUBE, at: moved(random.vector(400), randomTurn(random)) })),
  );
  const request = { clearance: 20 * MM };
  const whole = findClashes(model, request);
  const scene = atOnce(gatheringScene(model, request));

  test('comes worst first when it is done at once', () => {
    expect(new Set(whole.map(({ kind }) => kind))).toEqual(new Set(['clash', 'clearance']));
    expect(whole).toEqual(whole.toSorted(worstFirst));
  });

  test.each([1, 3, 200])('adds up to the whole from %i shares', (of) => {
    const shares = Array.from({ length: of }, (_, index) => [...checkScene(scene, { index, of })]);
    const found = shares.flat().flatMap((step) => step.found);
    const expected = whole.map(({ a, b, kind, cause, distance }) => ({
      a,
      b,
      kind,
      cause,
      distance: expect.closeTo(distance, 6),
    }));
    expect(found.sort(worstFirst)).toMatchObject(expected);
    const ends = shares.flatMap((steps) => steps.slice(-1));
    expect(ends.filter(({ done, total }) => done !== total)).toEqual([]);
    expect(ends.reduce((sum, { total }) => sum + total, 0)).toBe([...checkScene(scene)].at(-1).total);
  });
});

test('measures an overlap through the walls of shells that lie within each other', () => {
  const bolts = [0, 100].flatMap((x) => [
    block([x, 0, -1], [x + 18, 18, 11]),
    block([x + 1, 1, -20], [x + 17, 17, 30]),
  ]);
  const plate = { name: 'plate', shape: block([-50, -50, 0], [150, 50, 10]) };
  const [{ distance }] = findClashes(modelOf([{ name: 'bolts', shape: joined(...bolts) }, plate]));
  expect(distance / MM).toBeCloseTo(-10, 1);
});
