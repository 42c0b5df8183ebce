import { TURN } from '../../../src/geometry/angles';
import { join } from 'node:path';
import { readLocalContent } from '../../../src/cli/local-files';
import { Projection } from '../../../src/review/sheet/views/projection';
import { traceView } from '../../../src/review/sheet/views/trace-view';
import { compareWithRays } from '../../../tools/bench/views/agreement';
import { CORPUS, hasCorpus } from '../../support/corpus';
import { box, glbOf, quad, sphere } from '../../support/gltf';
import { near, read } from '../../support/models';
import { seededRandom } from '../../support/random';
import { requestFor } from '../../support/sheets';
import { boredPlate, plate, stepOf } from '../../support/step';

const trace = (model, view = 'front') => traceView(new Projection(requestFor(model).scene), view);
const traceStep = async (text, view) => trace(await read(text, {}, 'model.step'), view);
const insideOut = (shape) => ({ ...shape, indices: shape.indices.toReversed() });

function lengthOf({ polylines }) {
  const steps = (line) => line.slice(2).map((value, at) => value - line[at]);
  return polylines
    .flatMap(steps)
    .reduce((sum, step, at, all) => (at % 2 ? sum + Math.hypot(all[at - 1], step) : sum), 0);
}

/** The length of each part's lines in the front view, by its name. */
async function frontLengths(...nodes) {
  const model = await read(glbOf(...nodes));
  return Object.fromEntries(
    trace(model).map((lines) => [model.parts.name[lines.part], Number(lengthOf(lines).toFixed(4))]),
  );
}

test('a box is one closed rectangle in each view', async () => {
  const model = await read(glbOf({ shape: box([4, 2, 1]) }));
  for (const [view, perimeter] of Object.entries({ front: 12, top: 10, right: 6 })) {
    const [lines] = trace(model, view);
    expect(lines.polylines.map((line) => line.length / 2)).toEqual([5]);
    expect(lines.polylines[0].slice(-2)).toEqual(lines.polylines[0].slice(0, 2));
    expect(lengthOf(lines)).toBeCloseTo(perimeter, 9);
  }
});

test.each([
  ['a solid', { shape: box([2, 2, 0.1]) }],
  ['an inside-out solid', { shape: insideOut(box([2, 2, 0.1])) }],
  ['a mirrored solid', { shape: box([2, 2, 0.1]), scale: [-1, 1, 1] }],
  ['an open sheet', { shape: quad(2, 2) }],
  ['the back of an open sheet', { shape: insideOut(quad(2, 2)) }],
])('%s hides just the stretch of a bar that is behind it', async (_, cover) => {
  const bar = { name: 'bar', shape: box([6, 1, 1]), translation: [0, 0, -3] };
  expect(await frontLengths({ name: 'cover', ...cover }, bar)).toEqual({ cover: 8, bar: 10 });
});

test('a model 8,000 km out has the same lines', async () => {
  const cover = { name: 'cover', shape: box([0.2, 0.2, 0.001]), translation: [8e6, -8e6, 8e6] };
  const bar = { name: 'bar', shape: box([0.6, 0.1, 0.1]), translation: [8e6, -8e6, 8e6 - 0.0501] };
  expect(await frontLengths(cover, bar)).toEqual({ cover: 0.8, bar: 1 });
});

test('a line that touching parts share is drawn once, for the smaller', async () => {
  const base = { name: 'base', shape: box([4, 1, 1]) };
  expect(await frontLengths(base, { name: 'block', shape: box(), translation: [0, 1, 0] })).toEqual({
    base: 9,
    block: 4,
  });
});

test('a part that is flush with a face shows, and one just under it does not', async () => {
  const flush = { name: 'flush', shape: box([1, 1, 1], [-1, 0, 0.5]) };
  const sunk = { name: 'sunk', shape: box([1, 1, 1], [1, 0, 0.4999]) };
  expect(await frontLengths({ name: 'block', shape: box([4, 2, 2]) }, flush, sunk)).toEqual({
    block: 12,
    flush: 4,
  });
});

test('two copies in one place are drawn once', async () => {
  expect(await frontLengths({ name: 'a', shape: box() }, { name: 'b', shape: box() })).toEqual({ a: 4 });
});

test("a file's own line shows up to where it pierces a face", async () => {
  const wire = { name: 'wire', shape: { positions: [-1, 0, 1, 1, 0, -3], mode: 1 } };
  expect(await frontLengths({ name: 'wall', shape: quad(4, 4) }, wire)).toEqual({ wall: 16, wire: 0.5 });
});

test('a ball, which has no edges, is drawn as its outline', async () => {
  const [lines] = trace(await read(glbOf({ shape: sphere(1, 16), scale: [-1, 1, 1] })));
  expect(lines.polylines).toHaveLength(1);
  expect(lengthOf(lines)).toBeCloseTo(64 * Math.sin(TURN / 64), 5);
});

test('a ball keeps its outline however it is turned, even where a facet is all but edge on', async () => {
  const turns = [1e-3, 2e-3, 4e-3].map((angle) => TURN / 64 - angle);
  const balls = turns.map((angle, at) => ({
    name: `${at}`,
    shape: sphere(0.01, 16),
    translation: [at * 2, 0, 0],
    rotation: [0, Math.sin(angle / 2), 0, Math.cos(angle / 2)],
  }));
  expect(Object.values(await frontLengths(...balls))).toEqual(near([0.0626, 0.0626, 0.0626], 3));
});

test('a bore is one true circle from above, and leaves no line from the side', async () => {
  const [top] = await traceStep(boredPlate(), 'top');
  expect(top.arcs.map(({ x, y, radius, from, to }) => [x, y, radius, to - from])).toEqual([
    near([0, 0, 0.005, TURN], 8),
  ]);
  expect(lengthOf(top)).toBeCloseTo(0.12, 8);
  expect(lengthOf((await traceStep(boredPlate(), 'front'))[0])).toBeCloseTo(0.09, 8);
});

test('a bore that is half covered is a half circle, and a turned one below it adds nothing', async () => {
  const text = stepOf((step) => {
    const stack = step.product('Stack');
    const bored = step.product('Plate', [plate(step, [40, 40, 5], [{ x: 20, y: 20, radius: 5 }]).solid]);
    const small = step.product('Washer', [plate(step, [20, 20, 5], [{ x: 10, y: 10, radius: 5 }]).solid]);
    step.place(stack, bored);
    step.place(stack, small, { at: [22, 6, -5], towardX: [0.6, 0.8, 0] });
    step.place(stack, step.product('Lid', [plate(step, [20, 40, 1]).solid]), { at: [0, 0, 5] });
  });
  const arcs = (await traceStep(text, 'top')).flatMap((lines) => lines.arcs);
  expect(arcs.map(({ from, to }) => [from, to])).toEqual([near([0.75 * TURN, 1.25 * TURN], 4)]);
});

/** Turned every way and passing through each other, or square on a grid so that many faces and edges coincide. */
function randomScene(seed, isSquare) {
  const { next, between, vector } = seededRandom(seed);
  const shapes = [box(), insideOut(box()), quad(), sphere(0.5, 6)];
  const snap = (value) => (isSquare ? Math.round(value * 2) / 2 : value);
  const nodes = Array.from({ length: 80 }, (_, at) => ({
    shape: shapes[at % shapes.length],
    translation: vector(2).map(snap),
    scale: [0, 1, 2].map(() => snap(between(0.3, 2)) * (next() < 0.3 ? -1 : 1)),
    rotation: isSquare ? [0, 0, 0, 1] : [...vector(1), between(-1, 1)],
  }));
  return read(glbOf(...nodes));
}

/** A ray has no tolerance, so it may differ at the very end of a stretch, or where it grazes a face. */
function expectAgreement({ samples, visible, missing, extra }, mostWrong) {
  expect(visible).toBeGreaterThan(samples / 20);
  expect(visible).toBeLessThan(samples / 2);
  expect((missing + extra) / visible).toBeLessThanOrEqual(mostWrong);
}

for (const seed of [1, 2, 3, 4]) {
  test.each([false, true])(
    `the views of a random scene agree with rays (seed ${seed}, square: %s)`,
    async (isSquare) => {
      expectAgreement(compareWithRays(requestFor(await randomScene(seed, isSquare)).scene), 2e-4);
    },
  );
}

test('the views of a crowd beside a far part agree with rays', async () => {
  const { vector } = seededRandom(5);
  const crowd = Array.from({ length: 150 }, () => ({ shape: sphere(0.5, 6), translation: vector(1.5) }));
  const model = await read(glbOf(...crowd, { shape: box(), translation: [60, 60, 60] }));
  expectAgreement(compareWithRays(requestFor(model).scene, 20_000), 2e-3);
});

(hasCorpus ? test : test.skip).each([
  ['step/cooling-press.STEP', 2e-4],
  ['gltf/Buggy-draco/Buggy.gltf', 2e-3],
])('the views of %s agree with rays', async (path, mostWrong) => {
  const { scene } = requestFor(await readLocalContent(join(CORPUS, path)));
  expectAgreement(compareWithRays(scene, 200), mostWrong);
});
