import { BOX_SIZE } from '../box';
import { sortAlongCurve, splitOf } from './morton';
import { mayTouchBox, type Region } from '../region';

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

/** Triangles, and a tree over them. */
export interface IndexedSurface {
  readonly positions: Float32Array;
  readonly triangles: Uint32Array;
  readonly bvh: Bvh;
}

/** Past this depth ranges are halved by count, so that no spread of items can overflow the call stack. */
const MAX_SPATIAL_DEPTH = 96;

/**
 * Indexes `items`, whose packed boxes lie in `itemBoxes` at each item's own index. Reorders `items`.
 * They are sorted along a Morton curve, on which each halving of space is one range.
 */
export function buildBvh(itemBoxes: Float32Array, items: Uint32Array, leafSize: number): Bvh {
  const codes = new Uint32Array(items.length);
  const skip: number[] = [];
  const firstItem: number[] = [];

  function addNode(start: number, end: number, depth: number): void {
    const node = skip.push(0) - 1;
    firstItem.push(start);
    if (end - start > leafSize) {
      // Items that share a cell, as all do at first, get a grid of their own.
      if (codes[start] === codes[end - 1] && depth < MAX_SPATIAL_DEPTH)
        sortAlongCurve(itemBoxes, items.subarray(start, end), codes.subarray(start, end));
      const isSpatial = codes[start] !== codes[end - 1];
      const middle = isSpatial ? splitOf(codes, start, end) : (start + end) >>> 1;
      addNode(start, middle, isSpatial ? depth + 1 : MAX_SPATIAL_DEPTH);
      addNode(middle, end, isSpatial ? depth + 1 : MAX_SPATIAL_DEPTH);
    }
    skip[node] = skip.length;
  }

  if (items.length > 0) addNode(0, items.length, 0);
  firstItem.push(items.length);
  const boxes = new Float32Array(skip.length * BOX_SIZE);
  const bvh = { boxes, skip: new Uint32Array(skip), firstItem: new Uint32Array(firstItem), items };
  fitNodes(bvh, itemBoxes, 0, skip.length);
  return bvh;
}

/** Writes the boxes of a range of nodes, from their items' or from those of the nodes after them. */
export function fitNodes(
  { boxes, skip, firstItem, items }: Bvh,
  itemBoxes: Float32Array,
  first: number,
  end: number,
): void {
  for (let node = end - 1; node >= first; node--) {
    const isLeaf = skip[node] === node + 1;
    const source = isLeaf ? itemBoxes : boxes;
    const count = isLeaf ? firstItem[node + 1] - firstItem[node] : 2;
    // prettier-ignore
    let minX = Infinity, minY = Infinity, minZ = Infinity, maxX = -Infinity, maxY = -Infinity, maxZ = -Infinity;
    for (let child = 0; child < count; child++) {
      const at =
        (isLeaf ? items[firstItem[node] + child] : child === 0 ? node + 1 : skip[node + 1]) * BOX_SIZE;
      minX = Math.min(minX, source[at]);
      minY = Math.min(minY, source[at + 1]);
      minZ = Math.min(minZ, source[at + 2]);
      maxX = Math.max(maxX, source[at + 3]);
      maxY = Math.max(maxY, source[at + 4]);
      maxZ = Math.max(maxZ, source[at + 5]);
    }
    const to = node * BOX_SIZE;
    boxes[to] = minX;
    boxes[to + 1] = minY;
    boxes[to + 2] = minZ;
    boxes[to + 3] = maxX;
    boxes[to + 4] = maxY;
    boxes[to + 5] = maxZ;
  }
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
export function buildElementBvh(
  positions: Float32Array,
  indices: Uint32Array,
  cornerCount: number,
  leafSize = ELEMENTS_PER_LEAF,
): Bvh {
  const items = new Uint32Array(indices.length / cornerCount);
  const boxes = new Float32Array(items.length * BOX_SIZE);
  for (let element = 0; element < items.length; element++) {
    items[element] = element;
    const first = element * cornerCount;
    const a = indices[first] * 3;
    const b = indices[first + (cornerCount >>> 1)] * 3;
    const c = indices[first + cornerCount - 1] * 3;
    for (let axis = 0, at = element * BOX_SIZE; axis < 3; axis++, at++) {
      boxes[at] = Math.min(positions[a + axis], positions[b + axis], positions[c + axis]);
      boxes[at + 3] = Math.max(positions[a + axis], positions[b + axis], positions[c + axis]);
    }
  }
  return buildBvh(boxes, items, leafSize);
}
