import { inverse, type Affine } from '../affine';
import { BOX_SIZE } from '../box';
import type { Bvh } from '../bvh/bvh';

export interface PlacedTree {
  readonly bvh: Bvh;
  readonly placement: Affine;
}

export interface LeafSearch {
  /** Read at each step, so a search that lowers it soon has little left to visit. */
  readonly limit: number;
  /** Gets a node of each tree. */
  visit(leafA: number, leafB: number): void;
}

/** A placed box is its centre, its half sides along the axes, and its half widths across its own faces. */
const PLACED_SIZE = 9;
/** A stack of the two children at each step down both trees. A search may start within another's visit. */
const placed = new Float64Array(PLACED_SIZE * 2048);
let taken = 0;

/** The unit normals of the faces of a placed box, each followed by what a length across them is scaled by. */
function facesOf(placement: Affine): Float64Array {
  const [back, faces] = [inverse(placement), new Float64Array(12)];
  for (let at = 0; at < 12; at += 4) {
    const stretch = 1 / Math.sqrt(back[at] ** 2 + back[at + 1] ** 2 + back[at + 2] ** 2);
    // A box that is scaled flat has no such faces, and zeros separate nothing.
    if (!(stretch > 0)) continue;
    for (let axis = 0; axis < 3; axis++) faces[at + axis] = back[at + axis] * stretch;
    faces[at + 3] = stretch;
  }
  return faces;
}

function place(boxes: Float32Array, node: number, m: Float64Array, to: number): void {
  const at = node * BOX_SIZE;
  // prettier-ignore
  const hx = (boxes[at + 3] - boxes[at]) / 2, hy = (boxes[at + 4] - boxes[at + 1]) / 2, hz = (boxes[at + 5] - boxes[at + 2]) / 2,
    x = boxes[at] + hx, y = boxes[at + 1] + hy, z = boxes[at + 2] + hz;
  for (let row = 0, axis = to; row < 12; row += 4, axis++) {
    placed[axis] = m[row] * x + m[row + 1] * y + m[row + 2] * z + m[row + 3];
    placed[axis + 3] = Math.abs(m[row]) * hx + Math.abs(m[row + 1]) * hy + Math.abs(m[row + 2]) * hz;
  }
  placed[to + 6] = hx;
  placed[to + 7] = hy;
  placed[to + 8] = hz;
}

/** No more than the distance between two placed boxes. The second may lie askew, so its own faces are tried as well. */
function gapOf(a: number, b: number, faces: Float64Array): number {
  // prettier-ignore
  const dx = placed[b] - placed[a], dy = placed[b + 1] - placed[a + 1], dz = placed[b + 2] - placed[a + 2],
    hx = placed[a + 3], hy = placed[a + 4], hz = placed[a + 5],
    x = Math.abs(dx) - hx - placed[b + 3], y = Math.abs(dy) - hy - placed[b + 4], z = Math.abs(dz) - hz - placed[b + 5];
  let gap = Math.sqrt((x > 0 ? x * x : 0) + (y > 0 ? y * y : 0) + (z > 0 ? z * z : 0));
  for (let at = 0, own = b + 6; at < 12; at += 4, own++) {
    // prettier-ignore
    const u = faces[at], v = faces[at + 1], w = faces[at + 2];
    const reach = Math.abs(u) * hx + Math.abs(v) * hy + Math.abs(w) * hz + faces[at + 3] * placed[own];
    const across = Math.abs(u * dx + v * dy + w * dz) - reach;
    if (across > gap) gap = across;
  }
  return gap;
}

const extentOf = (at: number): number => placed[at + 3] + placed[at + 4] + placed[at + 5];

/** Visits the pairs of leaves of two trees that may be nearer than the search's limit, nearer branches first. */
export function visitNearLeaves(a: PlacedTree, b: PlacedTree, search: LeafSearch): void {
  if (a.bvh.items.length === 0 || b.bvh.items.length === 0) return;
  const [{ boxes: boxesA, skip: skipA }, { boxes: boxesB, skip: skipB }] = [a.bvh, b.bvh];
  const [toA, toB] = [new Float64Array(a.placement), new Float64Array(b.placement)];
  const faces = facesOf(b.placement);

  function descend(nodeA: number, nodeB: number, atA: number, atB: number): void {
    const isLeafA = skipA[nodeA] === nodeA + 1;
    const isLeafB = skipB[nodeB] === nodeB + 1;
    if (isLeafA && isLeafB) return search.visit(nodeA, nodeB);
    // prettier-ignore
    const one = taken, other = one + PLACED_SIZE;
    taken += 2 * PLACED_SIZE;
    const splitsA = isLeafB || (!isLeafA && extentOf(atA) > extentOf(atB));
    const first = (splitsA ? nodeA : nodeB) + 1;
    const second = (splitsA ? skipA : skipB)[first];
    place(splitsA ? boxesA : boxesB, first, splitsA ? toA : toB, one);
    place(splitsA ? boxesA : boxesB, second, splitsA ? toA : toB, other);
    const firstGap = splitsA ? gapOf(one, atB, faces) : gapOf(atA, one, faces);
    const secondGap = splitsA ? gapOf(other, atB, faces) : gapOf(atA, other, faces);
    for (let turn = 0; turn < 2; turn++) {
      const isFirst = firstGap <= secondGap === (turn === 0);
      if ((isFirst ? firstGap : secondGap) >= search.limit) break;
      if (splitsA) descend(isFirst ? first : second, nodeB, isFirst ? one : other, atB);
      else descend(nodeA, isFirst ? first : second, atA, isFirst ? one : other);
    }
    taken = one;
  }

  const start = taken;
  try {
    taken += 2 * PLACED_SIZE;
    place(boxesA, 0, toA, start);
    place(boxesB, 0, toB, start + PLACED_SIZE);
    if (gapOf(start, start + PLACED_SIZE, faces) < search.limit) descend(0, 0, start, start + PLACED_SIZE);
  } finally {
    taken = start;
  }
}
