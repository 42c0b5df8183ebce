import { findClashes } from '../../../../src/review/clash/check';
import { block, joined, linesOf, MM, modelOf, WORLDS } from '../../../support/clashes';
import { seededRandom } from '../../../support/random';

// Parts of whole cells meet in shared planes, edges and corners everywhere, and counting cells gives the exact answer.

const CELL = 10;
const CLEARANCE = 1.5 * CELL;
/** In the order of a block's faces. */
// prettier-ignore
const NEIGHBOURS = [[-1, 0, 0], [1, 0, 0], [0, -1, 0], [0, 1, 0], [0, 0, -1], [0, 0, 1]];

/** Columns on one floor that never rise along x or y, which keeps the surface a manifold, stood on any side. */
function randomCells(random) {
  const below = (limit) => Math.floor(random.next() * limit);
  const [width, depth, height] = [0, 1, 2].map(() => 1 + below(4));
  const [roll, corner] = [below(3), [0, 1, 2].map(() => 1 + below(4))];
  const signs = [0, 1, 2].map(() => (below(2) ? 1 : -1));
  const [cells, tops] = [[], []];
  for (let x = 0; x < width; x++) {
    for (let y = 0; y < depth; y++) {
      const most = Math.min(tops[y] ?? height, tops[y - 1] ?? height);
      tops[y] = x + y > 0 && below(3) === 0 ? most - 1 : most;
      for (let z = 0; z < tops[y]; z++)
        cells.push(corner.map((start, axis) => start + signs[axis] * [x, y, z][(axis + roll) % 3]));
    }
  }
  return cells;
}

const has = (cells, cell) => cells.some((each) => each.every((value, axis) => value === cell[axis]));

function shapeOf(cells) {
  const faces = cells.flatMap((cell) => {
    const { positions, indices } = block(...[0, 1].map((end) => cell.map((value) => (value + end) * CELL)));
    const isBare = (face) =>
      !has(
        cells,
        cell.map((value, axis) => value + NEIGHBOURS[face][axis]),
      );
    const bare = indices.filter((_, at) => isBare(Math.floor(at / 6)));
    return {
      positions: bare.flatMap((vertex) => positions.slice(vertex * 3, vertex * 3 + 3)),
      indices: [...bare.keys()],
    };
  });
  return joined(...faces);
}

function verdictOn(one, other) {
  const shared = one.cells.filter((cell) => has(other.cells, cell)).length;
  const [fillsOne, fillsOther] = [one, other].map(({ cells }) => cells.length === shared);
  const names = `${one.name} ${other.name}`;
  if (fillsOther && !fillsOne) return [`${other.name} ${one.name} inside`];
  if (shared > 0) return [`${names} ${fillsOther ? 'duplicate' : fillsOne ? 'inside' : 'overlap'}`];
  const between = (p, q) => Math.hypot(...p.map((value, axis) => Math.max(0, Math.abs(value - q[axis]) - 1)));
  const gap = CELL * Math.min(...one.cells.flatMap((p) => other.cells.map((q) => between(p, q))));
  return gap < CLEARANCE ? [`${names} ${gap === 0 ? 'contact' : 'clearance'}`] : [];
}

test.each(WORLDS.map(([name, world], seed) => [name, seed, world]))(
  'stepped blocks on a lattice, %s, seed %i',
  (_, seed, world) => {
    const random = seededRandom(seed);
    const parts = Array.from({ length: 24 }, (_, at) => ({ name: `${at + 10}`, cells: randomCells(random) }));
    const model = modelOf(
      parts.map(({ name, cells }) => ({ name, shape: shapeOf(cells) })),
      world,
    );
    expect(model.definitions.filter(({ solid }) => 'whyNot' in solid)).toEqual([]);
    const clashes = findClashes(model, { clearance: CLEARANCE * MM });
    const expected = parts.flatMap((one, at) =>
      parts.slice(at + 1).flatMap((other) => verdictOn(one, other)),
    );
    expect(linesOf(model, clashes)).toEqual(expected.sort());
    // Any overlap holds a whole cell.
    expect(clashes.filter(({ kind, distance }) => kind === 'clash' && distance > -0.99 * CELL * MM)).toEqual(
      [],
    );
  },
);
