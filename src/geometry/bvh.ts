import { BOX_SIZE } from './box';
import { mayTouchBox, type Region } from './region';

/** A bounding volume hierarchy in flat arrays, so that a worker can hand it over without copying. */
export interface Bvh {
  /** One packed box a node, in depth-first order: a branch's first child is the next node. */
  readonly boxes: Float32Array;
  /** Per node, the first node after its descendants. A traversal skips there, and needs no stack. */
  readonly skip: Uint32Array;
  /** Per node, where its items start; a last entry closes the list. */
  readonly firstItem: Uint32Array;
  readonly items: Uint32Array;
}

/** Past this depth ranges are halved by count, so that no spread of items can overflow the call stack. */
const MAX_SPATIAL_DEPTH = 48;

/** Indexes `items`, whose packed boxes lie in `itemBoxes` at each item's own index. Reorders `items`. */
export function buildBvh(itemBoxes: Float32Array, items: Uint32Array, leafSize: number): Bvh {
  const boxes: number[] = [];
  const skip: number[] = [];
  const firstItem: number[] = [];

  function addNode(start: number, end: number, depth: number): void {
    const node = skip.length;
    skip.push(0);
    firstItem.push(start);
    boxes.push(Infinity, Infinity, Infinity, -Infinity, -Infinity, -Infinity);
    if (end - start <= leafSize) {
      for (let at = start; at < end; at++) grow(boxes, node, itemBoxes, items[at]);
    } else {
      let middle = depth < MAX_SPATIAL_DEPTH ? partition(itemBoxes, items, start, end) : start;
      if (middle === start || middle === end) middle = (start + end) >>> 1;
      addNode(start, middle, depth + 1);
      addNode(middle, end, depth + 1);
      grow(boxes, node, boxes, node + 1);
      grow(boxes, node, boxes, skip[node + 1]);
    }
    skip[node] = skip.length;
  }

  if (items.length > 0) addNode(0, items.length, 0);
  firstItem.push(items.length);
  return {
    boxes: new Float32Array(boxes),
    skip: new Uint32Array(skip),
    firstItem: new Uint32Array(firstItem),
    items,
  };
}

function grow(boxes: number[], node: number, source: ArrayLike<number>, index: number): void {
  for (let axis = 0; axis < 3; axis++) {
    const to = node * BOX_SIZE + axis;
    const from = index * BOX_SIZE + axis;
    if (source[from] < boxes[to]) boxes[to] = source[from];
    if (source[from + 3] > boxes[to + 3]) boxes[to + 3] = source[from + 3];
  }
}

/** Splits a range at the middle of its centres' longest extent, judged from a sample. Returns the split. */
function partition(boxes: Float32Array, items: Uint32Array, start: number, end: number): number {
  const step = ((end - start) >>> 5) + 1;
  let axis = 0;
  let longest = -1;
  let twiceMiddle = 0;
  for (let candidate = 0; candidate < 3; candidate++) {
    let low = Infinity;
    let high = -Infinity;
    for (let at = start; at < end; at += step) {
      const box = items[at] * BOX_SIZE + candidate;
      const twiceCentre = boxes[box] + boxes[box + 3];
      if (twiceCentre < low) low = twiceCentre;
      if (twiceCentre > high) high = twiceCentre;
    }
    if (high - low <= longest) continue;
    axis = candidate;
    longest = high - low;
    twiceMiddle = (low + high) / 2;
  }
  let split = start;
  for (let at = start; at < end; at++) {
    const item = items[at];
    if (boxes[item * BOX_SIZE + axis] + boxes[item * BOX_SIZE + axis + 3] >= twiceMiddle) continue;
    items[at] = items[split];
    items[split++] = item;
  }
  return split;
}

/** Calls `test` on the items that may touch the region, until it returns true. Returns whether it did. */
export function someInRegion(bvh: Bvh, region: Region, test: (item: number) => boolean): boolean {
  const { boxes, skip, firstItem, items } = bvh;
  for (let node = 0; node < skip.length;) {
    if (!mayTouchBox(region, boxes, node * BOX_SIZE)) {
      node = skip[node];
      continue;
    }
    // A branch starts where its first child does, so this range is empty for all but leaves.
    for (let at = firstItem[node]; at < firstItem[node + 1]; at++) if (test(items[at])) return true;
    node++;
  }
  return false;
}

export function itemsInRegion(bvh: Bvh, region: Region): number[] {
  const found: number[] = [];
  someInRegion(bvh, region, (item) => {
    found.push(item);
    return false;
  });
  return found;
}

const ELEMENTS_PER_LEAF = 8;

/** Indexes the points, segments or triangles of a mesh, which have 1, 2 or 3 indices each. */
export function buildElementBvh(positions: Float32Array, indices: Uint32Array, cornerCount: number): Bvh {
  const items = new Uint32Array(indices.length / cornerCount);
  const boxes = new Float32Array(items.length * BOX_SIZE);
  for (let element = 0; element < items.length; element++) {
    items[element] = element;
    const first = element * cornerCount;
    for (let axis = 0; axis < 3; axis++) {
      const a = positions[indices[first] * 3 + axis];
      const b = positions[indices[first + (cornerCount >>> 1)] * 3 + axis];
      const c = positions[indices[first + cornerCount - 1] * 3 + axis];
      boxes[element * BOX_SIZE + axis] = Math.min(a, b, c);
      boxes[element * BOX_SIZE + axis + 3] = Math.max(a, b, c);
    }
  }
  return buildBvh(boxes, items, ELEMENTS_PER_LEAF);
}
