import type { Affine } from '../affine';
import { BOX_SIZE } from '../box';
import type { Bvh } from '../bvh';
import type { Vec3 } from '../vec3';

/** The items that may come within `reach` of a point. A walk over a mesh asks this at every step, so it builds no region. */
export function itemsNear({ boxes, skip, firstItem, items }: Bvh, point: Vec3, reach: number): number[] {
  const found: number[] = [];
  for (let node = 0; node < skip.length;) {
    let isNear = true;
    for (let axis = 0, at = node * BOX_SIZE; axis < 3 && isNear; axis++, at++)
      isNear = point[axis] + reach >= boxes[at] && point[axis] - reach <= boxes[at + 3];
    if (isNear) for (let at = firstItem[node]; at < firstItem[node + 1]; at++) found.push(items[at]);
    node = isNear ? node + 1 : skip[node];
  }
  return found;
}

export interface PlacedTree {
  readonly bvh: Bvh;
  readonly placement: Affine;
}

/** Writes the centre of a node's box, and then its half sides, as it is placed. Returns the sum of those. */
function placeNode({ bvh: { boxes }, placement }: PlacedTree, node: number, out: Float64Array): number {
  const at = node * BOX_SIZE;
  for (let row = 0; row < 3; row++) {
    let centre = placement[row * 4 + 3];
    let half = 0;
    for (let axis = 0; axis < 3; axis++) {
      const factor = placement[row * 4 + axis] / 2;
      centre += factor * (boxes[at + axis] + boxes[at + axis + 3]);
      half += Math.abs(factor) * (boxes[at + axis + 3] - boxes[at + axis]);
    }
    out[row] = centre;
    out[row + 3] = half;
  }
  return out[3] + out[4] + out[5];
}

/**
 * Visits the pairs of leaves of two trees that may be nearer than `limit()`, nearer branches first. The limit is
 * read at each step, so a search that lowers it soon has little left to visit.
 */
export function visitNearLeaves(
  a: PlacedTree,
  b: PlacedTree,
  limit: () => number,
  visit: (itemsA: Uint32Array, itemsB: Uint32Array) => void,
): void {
  const [boxA, boxB] = [new Float64Array(BOX_SIZE), new Float64Array(BOX_SIZE)];
  const itemsOf = ({ bvh: { items, firstItem } }: PlacedTree, leaf: number): Uint32Array =>
    items.subarray(firstItem[leaf], firstItem[leaf + 1]);

  function gapOfBoxes(): number {
    let square = 0;
    for (let axis = 0; axis < 3; axis++)
      square += Math.max(0, Math.abs(boxA[axis] - boxB[axis]) - boxA[axis + 3] - boxB[axis + 3]) ** 2;
    return Math.sqrt(square);
  }

  function descend(nodeA: number, nodeB: number): void {
    const isLeafA = a.bvh.skip[nodeA] === nodeA + 1;
    const isLeafB = b.bvh.skip[nodeB] === nodeB + 1;
    if (isLeafA && isLeafB) return visit(itemsOf(a, nodeA), itemsOf(b, nodeB));
    const isALarger = placeNode(a, nodeA, boxA) > placeNode(b, nodeB, boxB);
    const splitsA = isLeafB || (!isLeafA && isALarger);
    const tree = splitsA ? a : b;
    const first = (splitsA ? nodeA : nodeB) + 1;
    const second = tree.bvh.skip[first];
    placeNode(tree, first, splitsA ? boxA : boxB);
    const firstGap = gapOfBoxes();
    placeNode(tree, second, splitsA ? boxA : boxB);
    const secondGap = gapOfBoxes();
    for (let turn = 0; turn < 2; turn++) {
      const isFirst = firstGap <= secondGap === (turn === 0);
      if ((isFirst ? firstGap : secondGap) >= limit()) return;
      const child = isFirst ? first : second;
      descend(splitsA ? child : nodeA, splitsA ? nodeB : child);
    }
  }

  if (a.bvh.items.length > 0 && b.bvh.items.length > 0) descend(0, 0);
}
