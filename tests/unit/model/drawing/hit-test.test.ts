import { entitiesInBox } from '../../../../src/model/drawing/box-selection';
import { bestHits, hitsAt, nearnessOf } from '../../../../src/model/drawing/hit-test';
import { layoutView } from '../../../../src/model/drawing/layout-view';
import { distanceToShape, drawingOf, randomDrawing } from '../../../support/drawings';
import { line, polyline, record, text } from '../../../support/dxf';
import { seededRandom } from '../../../support/random';

const PLACES = [
  [1, [0, 0]],
  [2, [3_220_000, 540_000]],
  [3, [-8e9, 8e9]],
];
/** The reference follows a curve by 600 chords, which stray by less than this. */
const SAMPLING = 0.002;

const hitIds = (view, point, tolerance) => hitsAt(view, point, tolerance).map(({ entity }) => entity);

describe.each(PLACES)('seed %i, about %j', (seed, origin) => {
  const random = seededRandom(seed);
  const { drawing, shapes } = randomDrawing(random, 140, origin);
  const view = layoutView(drawing, 0);
  const somewhere = () => origin.map((value) => value + random.between(-110, 110));

  test('the index finds what a scan of all records does, in the same order', () => {
    const { records, styles } = drawing;
    let found = 0;
    for (let query = 0; query < 300; query++) {
      const [point, tolerance] = [somewhere(), 10 ** random.between(-2, 1)];
      const scanned = [...records.kind.keys()].flatMap((record) => {
        const near =
          styles[records.style[record]].layer === 0 && nearnessOf(records, record, point, tolerance);
        return near ? { entity: records.entity[record], record, ...near } : [];
      });
      expect(hitsAt(view, point, tolerance)).toEqual(bestHits(scanned));
      found += scanned.length;
    }
    expect(found).toBeGreaterThan(100);
  });

  test('distances are those to the true shapes', () => {
    const [compared, tolerance] = [new Set(), 8];
    for (let query = 0; query < 40; query++) {
      const point = somewhere();
      const hits = hitsAt(view, point, tolerance);
      for (const shape of shapes) {
        const distance = shape.isShown ? distanceToShape(shape, point) : Infinity;
        const hit = hits.find(({ entity }) => entity === shape.id);
        if (Math.abs(distance - tolerance) < SAMPLING) continue;
        expect(hit !== undefined).toBe(distance < tolerance);
        if (!hit) continue;
        expect(Math.abs(hit.distance - distance)).toBeLessThan(SAMPLING);
        compared.add(shape.id % 7);
      }
    }
    expect(compared.size).toBe(7);
  });

  test('a box encloses and crosses what the true shapes say', () => {
    for (let query = 0; query < 20; query++) {
      const [[x, y], width, height] = [somewhere(), random.between(1, 90), random.between(1, 90)];
      const holds = (point) =>
        point[0] >= x && point[0] <= x + width && point[1] >= y && point[1] <= y + height;
      const along = ({ points }) =>
        points.length > 100
          ? points
          : points
              .slice(1)
              .flatMap((to, at) =>
                Array.from({ length: 201 }, (_, step) =>
                  to.map((end, axis) => end + ((points[at][axis] - end) * step) / 200),
                ),
              );
      const ids = (passes) => shapes.filter((shape) => shape.isShown && passes(shape)).map(({ id }) => id);
      const box = [x, y, x + width, y + height];
      expect(entitiesInBox(view, box, 'enclose')).toEqual(ids(({ points }) => points.every(holds)));
      expect(entitiesInBox(view, box, 'cross')).toEqual(
        ids((shape) => along(shape).some(holds) || distanceToShape(shape, [x, y]) === 0),
      );
    }
  });
});

test('a line over a filled area is hit before it, and the area away from the line', () => {
  const solid = record('SOLID', { 10: [0, 0], 11: [10, 0], 12: [0, 10], 13: [10, 10] });
  const view = layoutView(drawingOf({ entities: [line([0, 5], [10, 5]), line([0, 0], [10, 0]), solid] }), 0);
  expect(hitIds(view, [5, 5.9], 1)).toEqual([0, 2]);
  expect(hitIds(view, [5, 0.2], 1)).toEqual([1, 2]);
  expect(hitIds(view, [5, 8], 1)).toEqual([2]);
});

test('a closed polyline is hit on its sides and not within, and a text anywhere in its box', () => {
  const square = polyline(
    [
      [0, 0],
      [40, 0],
      [40, 40],
      [0, 40],
    ],
    { 70: 1 },
  );
  const view = layoutView(drawingOf({ entities: [square, text('O O', [10, 10], 8)] }), 0);
  expect(hitIds(view, [0.1, 20], 0.2)).toEqual([0]);
  expect(hitIds(view, [30, 30], 0.2)).toEqual([]);
  expect(hitIds(view, [20, 14], 0.01)).toEqual([1]);
});

test('a circle of 1,000 km is hit to within a micrometre', () => {
  const view = layoutView(drawingOf({ entities: [record('CIRCLE', { 10: [0, 0], 40: 1e6 })] }), 0);
  const at = (beyond) => [(1e6 + beyond) * Math.cos(1), (1e6 + beyond) * Math.sin(1)];
  expect(hitIds(view, at(0.9e-6), 1e-6)).toEqual([0]);
  expect(hitIds(view, at(1.1e-6), 1e-6)).toEqual([]);
});

test('a ray is hit far along its one side, and a construction line on both', () => {
  const entities = [record('RAY', { 10: [0, 0], 11: [1, 0] }), record('XLINE', { 10: [0, 0], 11: [1, 0] })];
  const view = layoutView(drawingOf({ entities }), 0);
  expect(hitIds(view, [5000, 0.1], 1).sort()).toEqual([0, 1]);
  expect(hitIds(view, [-5000, 0.1], 1)).toEqual([1]);
  expect(entitiesInBox(view, [-9, -9, 9, 9], 'enclose')).toEqual([]);
  expect(entitiesInBox(view, [-99, -9, -90, 9], 'cross')).toEqual([1]);
});

test('a viewport shows model space to the pointer at its own scale, and only within its frame', () => {
  const viewport = (id, more) =>
    record('VIEWPORT', { 10: [100, 100], 40: 40, 41: 40, 68: id, 69: id, ...more });
  const layouts = { Plan: [viewport(1, { 12: [100, 100], 45: 40 }), viewport(2, { 12: [0, 0], 45: 400 })] };
  const view = layoutView(drawingOf({ entities: [line([-900, 50], [900, 50])], layouts }), 1);
  expect(hitsAt(view, [100, 105.5], 1)).toMatchObject([{ entity: 0, distance: expect.closeTo(0.5) }]);
  expect(hitIds(view, [150, 105], 1)).toEqual([]);
});
