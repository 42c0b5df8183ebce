import { findClashes } from '../../../../src/review/clash/check';
import { block, linesOf, MM, modelOf, moved, randomTurn, turnAbout, WORLDS } from '../../../support/clashes';
import { seededRandom } from '../../../support/random';
import { ball, bush, sagOf, shaft, socket, turned } from '../../../support/turned';

const RADIUS = 10;
const SHADINGS = ['smooth', 'flat', 'none'];
/** Of the inner part and the outer. */
// prettier-ignore
const FACETS = [[12, 12], [12, 64], [64, 12], [16, 24], [24, 16], [32, 32], [48, 20], [64, 64]];
const spun = (angle) => turnAbout([0, 1, 0], angle);

function check(inner, outer, { world, clearance = 5 * MM } = {}) {
  const model = modelOf(
    [
      { name: 'inner', ...inner },
      { name: 'outer', ...outer },
    ],
    world,
  );
  const clashes = findClashes(model, { clearance });
  return {
    verdict: linesOf(model, clashes).join().replace('inner outer ', ''),
    mm: clashes[0]?.distance / MM,
  };
}

describe.each(SHADINGS)('with %s normals', (shading) => {
  describe.each(FACETS)('a shaft of %i facets in a bore of %i', (inner, outer) => {
    const bore = { shape: bush(RADIUS, 20, 0, 30, outer, shading) };
    const sag = sagOf(RADIUS, inner) + sagOf(RADIUS, outer);
    const shaftOf = (radius, phase = 0.37, offset = 0) => ({
      shape: shaft(radius, -20, 50, inner, shading),
      at: moved([offset, 0, 0], spun(phase)),
    });

    test('is a contact at the same diameter, however it is turned', () => {
      for (const [at, phase] of [0, Math.PI / inner, 0.05, 1.234].entries()) {
        const found = check(shaftOf(RADIUS, phase), bore, { world: WORLDS[at][1] });
        expect([phase, found]).toEqual([phase, { verdict: 'contact', mm: 0 }]);
      }
    });

    test('clashes when it is too thick, or off the axis, by more than the facets can explain', () => {
      const excess = 1.5 * sag;
      for (const part of [shaftOf(RADIUS + excess), shaftOf(RADIUS, 0.37, excess)]) {
        const { verdict, mm } = check(part, bore);
        expect(verdict).toBe('overlap');
        expect(Math.abs(-mm - excess)).toBeLessThanOrEqual(sag);
      }
    });

    test('has a gap when it is too thin', () => {
      const play = 1.5 * sag;
      const { verdict, mm } = check(shaftOf(RADIUS - play), bore);
      expect(verdict).toBe('clearance');
      expect(Math.abs(mm - play)).toBeLessThanOrEqual(sag);
      expect(check(shaftOf(RADIUS - play), bore, { clearance: 0 }).verdict).toBe('');
    });
  });

  describe.each([
    [12, 32],
    [32, 12],
    [24, 24],
  ])('a ball of %i facets around in a socket of %i', (inner, outer) => {
    const cup = { shape: socket(RADIUS, outer, shading) };
    // A facet is a chord in both directions.
    const sag = 2 * (sagOf(RADIUS, inner) + sagOf(RADIUS, outer));
    const ballOf = (radius) => ({
      shape: ball(radius, inner, shading),
      at: moved([0, 0, 0], randomTurn(seededRandom(inner))),
    });

    test.each([
      ['contact', 0],
      ['overlap', 1.5],
      ['clearance', -1.5],
    ])('is a %s', (verdict, excess) => {
      expect(check(ballOf(RADIUS + excess * sag), cup).verdict).toBe(verdict);
    });
  });

  test('the flat end of a coarse shaft is held to the full precision', () => {
    const floor = { shape: block([-50, -10, -50], [50, 0, 50]) };
    const standing = (height) => check({ shape: shaft(RADIUS, height, 50, 12, shading) }, floor);
    expect([-0.05, 0, 0.05].map(standing)).toEqual([
      { verdict: 'overlap', mm: expect.closeTo(-0.05, 3) },
      { verdict: 'contact', mm: 0 },
      { verdict: 'clearance', mm: expect.closeTo(0.05, 3) },
    ]);
  });

  test('a bolt that fits its hole still clashes if its head is sunk', () => {
    // prettier-ignore
    const bolt = turned([[0, -20], [RADIUS, -20], [RADIUS, 30], [16, 30], [16, 40], [0, 40]], 16, shading);
    const plate = { shape: bush(RADIUS, 40, 0, 30, 12, shading) };
    const sunk = (depth) => check({ shape: bolt, at: moved([0, -depth, 0], spun(0.1)) }, plate).verdict;
    expect([0, 0.1].map(sunk)).toEqual(['contact', 'overlap']);
  });

  test('a countersunk head sits in its cone', () => {
    // prettier-ignore
    const [head, seat] = [
      turned([[0, 0], [5, 0], [15, 10], [0, 10]], 20, shading),
      turned([[5, 0], [30, 0], [30, 10], [15, 10], [5, 0]], 14, shading),
    ];
    const lifted = (height) =>
      check({ shape: head, at: moved([0, height, 0], spun(0.2)) }, { shape: seat }).verdict;
    expect([-1.5, 0, 1.5].map(lifted)).toEqual(['overlap', 'contact', 'clearance']);
  });

  test('a roller touches a floor whether an edge or a facet is lowest', () => {
    const floor = { shape: block([-50, -50, -30], [50, 50, -RADIUS]) };
    const rolled = (phase) =>
      check({ shape: shaft(RADIUS, -20, 20, 16, shading), at: moved([0, 0, 0], spun(phase)) }, floor).verdict;
    expect([0, 0.1, Math.PI / 16].map(rolled)).toEqual(['contact', 'contact', 'contact']);
  });
});

test('a hexagon is not a coarse circle: turned in its socket, it clashes', () => {
  const spanner = { shape: bush(RADIUS, 20, 0, 30, 6, 'flat') };
  const turnedBy = (angle) =>
    check({ shape: shaft(RADIUS, -20, 50, 6, 'flat'), at: moved([0, 0, 0], spun(angle)) }, spanner);
  expect([0, Math.PI / 6].map((angle) => turnedBy(angle).verdict)).toEqual(['contact', 'overlap']);
});

test('a fit is still one when both parts are stretched to ovals', () => {
  const world = moved([0, 0, 0], [0.2, 0.4, 0.1, 0.8], [2, 0.5, -1]);
  const rod = { shape: shaft(RADIUS, -20, 50, 24), at: moved([0, 0, 0], spun(0.1)) };
  expect(check(rod, { shape: bush(RADIUS, 20, 0, 30, 16) }, { world }).verdict).toBe('contact');
});
