import { findClashes } from '../../../../src/review/clash/check';
import {
  block,
  insideOut,
  joined,
  linesOf,
  MM,
  modelOf,
  moved,
  randomTurn,
  turnAbout,
  WORLDS,
} from '../../../support/clashes';
import { box, quad } from '../../../support/gltf';
import { seededRandom } from '../../../support/random';
import { boredCube } from '../../../support/solids';

const CUBE = block([0, 0, 0], [100, 100, 100]);
const HOLLOW = joined(CUBE, insideOut(block([10, 10, 10], [90, 90, 90])));
const SHEET = quad(60, 60);
const cubeAt = (...offset) => ({ shape: CUBE, at: moved(offset) });
const between = (min, max) => ({ shape: block(min, max) });
const sheetAt = (offset, turn) => ({ shape: SHEET, at: moved(offset, turn) });
const UPRIGHT = turnAbout([1, 0, 0], Math.PI / 2);
const ROOT_2 = Math.SQRT2;

/** A bar along x whose lowest line is an edge at a height, or one along y whose highest is. */
const ridge = (axis, height) => ({
  shape: box(axis[0] ? [200, 20, 20] : [20, 200, 20]),
  at: moved([0, 0, height + (axis[0] ? 10 : -10) * ROOT_2], turnAbout(axis, Math.PI / 4)),
});
const spike = (height) => ({
  shape: {
    positions: [0, 0, 0, 20, 0, 40, -10, 17, 40, -10, -17, 40],
    indices: [0, 2, 1, 0, 3, 2, 0, 1, 3, 1, 2, 3],
  },
  at: moved([30, 60, height]),
});

/** What is planted, the two parts, what is found with a clearance of 5 mm, and its distance in millimetres. */
// prettier-ignore
const CASES = [
  ['equal boxes that overlap with their sides in one plane', cubeAt(0, 0, 0), cubeAt(70, 0, 0), 'overlap', -30],
  ['equal boxes that overlap by a hair', cubeAt(0, 0, 0), cubeAt(99.95, 0, 0), 'overlap', -0.05],
  ['equal boxes that all but coincide', cubeAt(0, 0, 0), cubeAt(1, 0, 0), 'overlap', -99],
  ['boxes that overlap at an edge', cubeAt(0, 0, 0), cubeAt(90, 80, 0), 'overlap', -10],
  ['boxes that overlap at a corner', cubeAt(0, 0, 0), cubeAt(90, 80, 97), 'overlap', -3],
  ['bars that cross with no corner in each other', between([-90, 0, 0], [90, 8, 8]), between([0, -90, 0], [8, 90, 8]), 'overlap', -8],
  ['a needle through a plate', between([0, 0, 0], [900, 900, 2]), between([310, 470, -50], [311, 471, 50]), 'overlap', -1],
  ['one definition twice in one place', cubeAt(0, 0, 0), cubeAt(0, 0, 0), 'duplicate', -100],
  ['two definitions of one shape in one place', cubeAt(0, 0, 0), between([0, 0, 0], [100, 100, 100]), 'duplicate', -100],
  ['a duplicate that is turned onto itself', cubeAt(0, 0, 0), { shape: CUBE, at: moved([0, 100, 0], UPRIGHT) }, 'duplicate', -100],
  ['a part deep inside another', between([40, 40, 40], [60, 50, 60]), cubeAt(0, 0, 0), 'inside', -10],
  ['a part inside another and flush with it', between([0, 0, 0], [20, 100, 100]), cubeAt(0, 0, 0), 'inside', -20],
  ['a part inside a mesh that is inside out', between([40, 40, 40], [60, 50, 60]), { shape: insideOut(CUBE) }, 'inside', -10],
  ['a part inside the wall of a cavity', between([2, 40, 40], [8, 60, 60]), { shape: HOLLOW }, 'inside', -6],
  ['a part afloat in a cavity', between([40, 40, 40], [60, 60, 60]), { shape: HOLLOW }, null],
  ['a part near the wall of a cavity', between([12, 40, 40], [60, 60, 60]), { shape: HOLLOW }, 'clearance', 2],
  ['a part that fills a cavity', between([10, 10, 10], [90, 90, 90]), { shape: HOLLOW }, 'contact', 0],
  ['a part too large for a cavity', between([9, 20, 20], [91, 80, 80]), { shape: HOLLOW }, 'overlap', -1],
  ['a bar that fits a square bore', { shape: boredCube(100, 40) }, { shape: box([40, 40, 300]) }, 'contact', 0],
  ['a bar with play in a square bore', { shape: boredCube(100, 40) }, { shape: box([39, 38, 300]) }, 'clearance', 0.5],
  ['whole faces that touch', cubeAt(0, 0, 0), cubeAt(100, 0, 0), 'contact', 0],
  ['faces that partly touch', cubeAt(0, 0, 0), cubeAt(100, 33, -71), 'contact', 0],
  ['a small face on a large one', cubeAt(0, 0, 0), between([20, 60, 100], [23, 63, 103]), 'contact', 0],
  ['edges that touch along their length', cubeAt(0, 0, 0), cubeAt(100, 100, 20), 'contact', 0],
  ['corners that touch', cubeAt(0, 0, 0), cubeAt(100, 100, 100), 'contact', 0],
  ['edges that touch across each other', ridge([1, 0, 0], 0), ridge([0, 1, 0], 0), 'contact', 0],
  ['edges that pass each other', ridge([1, 0, 0], 3), ridge([0, 1, 0], 0), 'clearance', 3],
  ['edges that cut each other', ridge([1, 0, 0], -1), ridge([0, 1, 0], 0), 'overlap', -1 / ROOT_2],
  ['an edge on a face', ridge([1, 0, 0], 0), between([-50, -50, -50], [50, 50, 0]), 'contact', 0],
  ['a point on a face', spike(100), cubeAt(0, 0, 0), 'contact', 0],
  ['a point above a face', spike(100.25), cubeAt(0, 0, 0), 'clearance', 0.25],
  ['a gap of a hair', cubeAt(0, 0, 0), cubeAt(100.05, 0, 0), 'clearance', 0.05],
  ['a gap just under the clearance', cubeAt(0, 0, 0), cubeAt(104.9, 0, 0), 'clearance', 4.9],
  ['a gap of just the clearance', cubeAt(0, 0, 0), cubeAt(105, 0, 0), null],
  ['a gap just over the clearance', cubeAt(0, 0, 0), cubeAt(105.1, 0, 0), null],
  ['corners that are near on each axis but not in all', cubeAt(0, 0, 0), cubeAt(103, 103, 103), null],
  ['a sheet that lies on a solid', sheetAt([50, 50, 100]), cubeAt(0, 0, 0), 'contact', 0],
  ['a sheet that stands on a solid', sheetAt([50, 50, 130], UPRIGHT), cubeAt(0, 0, 0), 'contact', 0],
  ['a sheet above a solid', sheetAt([50, 50, 102]), cubeAt(0, 0, 0), 'clearance', 2],
  ['a sheet that cuts into a solid', sheetAt([50, 50, 110], UPRIGHT), cubeAt(0, 0, 0), 'overlap'],
  ['a sheet inside a solid', sheetAt([50, 50, 50]), cubeAt(0, 0, 0), 'inside'],
  ['sheets that cross', sheetAt([0, 0, 0]), sheetAt([10, 5, 5], UPRIGHT), 'overlap'],
  ['sheets that meet in a T', sheetAt([0, 0, 0]), sheetAt([10, 5, 30], UPRIGHT), 'contact', 0],
  ['sheets edge to edge', sheetAt([0, 0, 0]), sheetAt([60, 0, 0]), 'contact', 0],
  ['a sheet twice in one place', sheetAt([0, 0, 0]), sheetAt([0, 0, 0]), 'duplicate'],
  ['a part in a box with no lid', between([40, 40, 40], [60, 60, 60]), { shape: { ...CUBE, indices: CUBE.indices.slice(0, 30) } }, null],
];
const REQUEST = { clearance: 5 * MM };

/** Gaps are exact to a micrometre, and depths to a hundredth of themselves besides. */
function expectDistance({ distance }, planted) {
  if (planted === undefined) expect(distance).toBeLessThanOrEqual(0);
  else if (planted === 0) expect(distance).toBe(0);
  else expect(Math.abs(distance / MM - planted)).toBeLessThan(0.001 + Math.max(0, -planted / 100));
}

describe.each(CASES)('%s', (_, one, other, verdict, ...[planted]) => {
  test.each(WORLDS)(`is ${verdict ?? 'nothing'}, %s`, (_, world) => {
    const nodes = [
      { name: 'a', ...one },
      { name: 'b', ...other },
    ];
    for (const order of [nodes, nodes.toReversed()]) {
      const model = modelOf(order, world);
      const clashes = findClashes(model, REQUEST);
      expect(linesOf(model, clashes)).toEqual(verdict ? [`a b ${verdict}`] : []);
      if (verdict) expectDistance(clashes[0], planted);
    }
  });
});

test.each([1, 2])('all that is planted in a large assembly is found, and nothing else, seed %i', (seed) => {
  const random = seededRandom(seed);
  const expected = [];
  const cells = Array.from({ length: 400 }, (_, cell) => {
    const [, one, other, verdict] = CASES[Math.floor(random.next() * CASES.length)];
    if (verdict) expected.push(`a${cell} b${cell} ${verdict}`);
    const place = [cell % 8, (cell >> 3) % 8, cell >> 6].map((step) => step * 3000);
    const children = [
      { name: `a${cell}`, ...one },
      { name: `b${cell}`, ...other },
    ];
    return { children, at: moved(place, cell % 2 ? randomTurn(random) : undefined) };
  });
  const model = modelOf(cells);
  expect(linesOf(model, findClashes(model, REQUEST))).toEqual(expected.sort());
});

test('one part out of line in a stack is not given its neighbours’ answer', () => {
  const shifts = { 20: 0.02, 30: -0.02 };
  const stack = Array.from({ length: 40 }, (_, at) => ({
    name: `${at + 10}`,
    ...cubeAt(0, 0, at * 100 + (shifts[at + 10] ?? 0)),
  }));
  const model = modelOf(stack);
  const lines = linesOf(model, findClashes(model, REQUEST));
  expect(lines).toHaveLength(39);
  expect(lines.filter((line) => !line.endsWith('contact'))).toEqual([
    '19 20 clearance',
    '20 21 overlap',
    '29 30 overlap',
    '30 31 clearance',
  ]);
});

test('each copy of an arrangement is reported where it lies', () => {
  const pair = [cubeAt(0, 0, 0), cubeAt(90, 80, 70)];
  const model = modelOf([
    { children: pair },
    { children: pair, at: moved([1000, 0, 0], turnAbout([0, 0, 1], Math.PI)) },
  ]);
  const [first, second] = findClashes(model, {}).toSorted((one, other) => one.a - other.a);
  const regions = [
    [first, [90, 80, 70], [100, 100, 100]],
    [second, [900, -100, 70], [910, -80, 100]],
  ];
  for (const [{ points, box }, min, max] of regions) {
    for (const point of [...points, box.min, box.max]) {
      const outside = point.map((value, axis) => Math.max(min[axis] - value / MM, value / MM - max[axis]));
      expect(Math.max(...outside)).toBeLessThan(points.includes(point) ? 0.01 : 50);
    }
  }
});
