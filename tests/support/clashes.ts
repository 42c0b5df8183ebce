import { compose, IDENTITY, multiply } from '../../src/geometry/affine';
import { PLAIN_MATERIAL } from '../../src/model/material';
import { NONE } from '../../src/model/model';
import { buildPartTable, EMPTY_MODEL } from '../../src/model/model-builder';
import { define } from '../../tools/bench/clash/define';
import { box } from './gltf';

export const MM = 0.001;
const NO_TURN = [0, 0, 0, 1];
const IN_METRES = compose([0, 0, 0], NO_TURN, [MM, MM, MM]);

export const moved = (offset, turn = NO_TURN, scaling = [1, 1, 1]) => compose(offset, turn, scaling);
export const turnAbout = (axis, angle) => [
  ...axis.map((part) => part * Math.sin(angle / 2)),
  Math.cos(angle / 2),
];
export const randomTurn = (random) => [...random.vector(1), random.between(-1, 1)];

/** A box between two corners. */
export const block = (min, max) =>
  box(
    max.map((high, axis) => high - min[axis]),
    max.map((high, axis) => (high + min[axis]) / 2),
  );

/** Several shapes as one mesh. */
export function joined(...shapes) {
  const [positions, indices] = [[], []];
  for (const shape of shapes) {
    indices.push(...shape.indices.map((index) => index + positions.length / 3));
    positions.push(...shape.positions);
  }
  return { positions, indices };
}

export const insideOut = (shape) => ({ ...shape, indices: shape.indices.toReversed() });

/**
 * A model of one file in millimetres, placed as a whole by `world` in metres. A node is `{ name, kind, at }` with a
 * `shape` or `children`. Nodes with the same shape object share a definition.
 */
export function modelOf(nodes, world = IDENTITY) {
  const [rows, shapes] = [[], new Map()];
  const add = ({ name = '', shape, children, kind, at = IDENTITY, properties }, parent, outer) => {
    if (shape && !shapes.has(shape)) shapes.set(shape, shapes.size);
    const placement = multiply(outer, at);
    kind ??= shape ? 'part' : 'assembly';
    const row = rows.push({ name, kind, parent, placement, properties, definition: shapes.get(shape) }) - 1;
    for (const child of children ?? []) add(child, row, placement);
  };
  add({ name: 'model', kind: 'file', children: nodes }, NONE, multiply(world, IN_METRES));
  const definitions = [...shapes.keys()].map(define);
  return {
    ...EMPTY_MODEL,
    parts: buildPartTable(rows, definitions),
    definitions,
    materials: [PLAIN_MATERIAL],
  };
}

/** Where a whole model may lie. None of them may change an answer. */
export const WORLDS = [
  ['as drawn', IDENTITY],
  ['turned', moved([0.3, -0.2, 0.1], [0.3, -0.5, 0.7, 0.4])],
  ['mirrored', moved([0, 0, 0], [0.1, 0.9, -0.2, 0.3], [-1, 1, 1])],
  ['5,000 km out', moved([4e5, 5e6, 120], [0, 0, 0.3, 0.9])],
];

/** Results as sorted lines such as 'bolt nut contact', with a clash's cause in place of its kind. */
export function linesOf(model, clashes) {
  const line = ({ a, b, kind, cause }) => {
    const names = [a, b].map((part) => model.parts.name[part]);
    return [...(cause === 'inside' ? names : names.sort()), cause ?? kind].join(' ');
  };
  return clashes.map(line).sort();
}
