import { findClashes } from '../../../../src/review/clash/check';
import { linesOf, MM } from '../../../support/clashes';
import { read } from '../../../support/models';
import { plate, stepOf } from '../../../support/step';

/** A true cylinder that stands on the origin, or a cone that widens by `flare` radians from its axis. */
function rod(step, radius, length, flare = 0) {
  const { add } = step;
  const [low, high] = [0, length].map((z) => {
    const across = radius + z * Math.tan(flare);
    const vertex = add`VERTEX_POINT('',${step.point([across, 0, z])})`;
    return add`EDGE_CURVE('',${vertex},${vertex},${add`CIRCLE('',${step.frame({ at: [0, 0, z] })},${across})`},.T.)`;
  });
  const bound = (edge, forward) =>
    add`FACE_BOUND('',${add`EDGE_LOOP('',(${add`ORIENTED_EDGE('',*,*,${edge},${forward})`}))`},.T.)`;
  const end = (edge, z, isTop) =>
    add`ADVANCED_FACE('',(${bound(edge, isTop)}),${add`PLANE('',${step.frame({ at: [0, 0, z] })})`},${isTop})`;
  const surface = flare
    ? add`CONICAL_SURFACE('',${step.frame()},${radius},${flare})`
    : add`CYLINDRICAL_SURFACE('',${step.frame()},${radius})`;
  const wall = add`ADVANCED_FACE('',${[bound(low, true), bound(high, false)]},${surface},.T.)`;
  return add`MANIFOLD_SOLID_BREP('',${add`CLOSED_SHELL('',${[end(low, 0, false), end(high, length, true), wall]})`})`;
}

/** Each part is a name, a function that writes its solid, and a placement. The whole is tilted. */
async function check(parts, clearance = 1 * MM) {
  const text = stepOf((step) => {
    const [top, inner] = [step.product('Machine'), step.product('Joint')];
    step.place(top, inner, { at: [700, -300, 50], axis: [0, 0.6, 0.8], towardX: [1, 0, 0] });
    for (const [name, write, placement] of parts)
      step.place(inner, step.product(name, [write(step)]), placement);
  });
  const model = await read(text, {}, 'joint.step');
  expect(model.warnings).toEqual([]);
  const clashes = findClashes(model, { clearance });
  return { lines: linesOf(model, clashes), mm: clashes[0]?.distance / MM };
}

const phased = (angle) => [Math.cos(angle), Math.sin(angle), 0];

describe.each([1.5, 10, 120])('a true shaft in a true bore of radius %d mm', (radius) => {
  const fit = ({ excess = 0, offset = 0, phase = 0.37, clearance }) =>
    check(
      [
        [
          'plate',
          (step) =>
            plate(step, [6 * radius, 4 * radius, 12], [{ x: 2 * radius, y: 2 * radius, radius }]).solid,
        ],
        [
          'shaft',
          (step) => rod(step, radius + excess, 40),
          { at: [2 * radius + offset, 2 * radius, -10], towardX: phased(phase) },
        ],
      ],
      clearance,
    );

  test.each([0, 0.05, 0.37, 2])('is a contact when turned by %d', async (phase) => {
    expect(await fit({ phase })).toEqual({ lines: ['plate shaft contact'], mm: 0 });
  });

  test.each([{ excess: 0.01 }, { excess: 0.01, phase: 0 }, { offset: 0.01 }])(
    'clashes by 0.01 mm with %j',
    async (change) => {
      expect(await fit(change)).toEqual({ lines: ['plate shaft overlap'], mm: expect.closeTo(-0.01, 3) });
    },
  );

  test.each([0, 0.37])('has 0.01 mm of play when turned by %d', async (phase) => {
    expect(await fit({ excess: -0.01, phase })).toEqual({
      lines: ['plate shaft clearance'],
      mm: expect.closeTo(0.01, 3),
    });
    expect((await fit({ excess: -0.01, phase, clearance: 0 })).lines).toEqual([]);
  });

  test('touches when a thinner one lies against the wall', async () => {
    expect((await fit({ excess: -0.5, offset: 0.5 })).lines).toEqual(['plate shaft contact']);
  });
});

describe.each([
  ['overlap', -0.01],
  ['contact', 0],
  ['clearance', 0.01],
])('%s at %d mm is told', (verdict, gap) => {
  const roller = (step) => rod(step, 25, 40);
  const expected = { lines: [`one other ${verdict}`], mm: expect.closeTo(gap, 3) };

  test('between a roller and a flat face', async () => {
    const wall = ['one', (step) => plate(step, [10, 100, 60]).solid];
    expect(await check([wall, ['other', roller, { at: [35 + gap, 50, 10], towardX: phased(0.37) }]])).toEqual(
      expected,
    );
  });

  test('between two rollers', async () => {
    const one = ['one', roller, { towardX: phased(0.11) }];
    expect(await check([one, ['other', roller, { at: [50 + gap, 0, 10], towardX: phased(0.37) }]])).toEqual(
      expected,
    );
  });
});

describe.each([60, 70, 80])('a chamfer at %d degrees from its axis', (degrees) => {
  const standing = (depth) =>
    check([
      ['floor', (step) => plate(step, [100, 100, 10]).solid],
      ['nut', (step) => rod(step, 6.5, 2, (degrees * Math.PI) / 180), { at: [47, 31, 10 - depth] }],
    ]);

  test('only touches the face that its part stands on', async () => {
    expect((await standing(0)).lines).toEqual(['floor nut contact']);
  });

  test('clashes when its part is sunk by 0.1 mm', async () => {
    expect(await standing(0.1)).toEqual({ lines: ['floor nut overlap'], mm: expect.closeTo(-0.1, 3) });
  });
});
