import { BOX_SIZE } from '../../geometry/box';
import { buildBvh, fitNodes, type Bvh } from '../../geometry/bvh/bvh';
import type { Model } from '../model';
import { atOnce, inRanges, type Steps } from '../steps';
import { childrenOf, meshesUnder } from '../tree';

/** More than the relative error of rounding to float32, so that a rounded box still holds its part. */
const FLOAT32_STEP = 2 ** -23;

function* roundingBoxes({ parts: { count, bounds }, explosion }: Model): Steps<Float32Array> {
  const boxes = new Float32Array(bounds.length);
  const [apart, amount] = [explosion?.spread.bounds, explosion?.amount ?? 0];
  yield* inRanges(count, (from, to) => {
    for (let at = from * BOX_SIZE; at < to * BOX_SIZE; at++) {
      const value = apart ? bounds[at] + (apart[at] - bounds[at]) * amount : bounds[at];
      boxes[at] = value + Math.abs(value) * (at % BOX_SIZE < 3 ? -FLOAT32_STEP : FLOAT32_STEP);
    }
  });
  return boxes;
}

/** A BVH with one mesh in each leaf. */
export function indexParts(model: Model): Bvh {
  return buildBvh(atOnce(roundingBoxes(model)), new Uint32Array(meshesUnder(model, childrenOf(model))), 1);
}

/** The same tree over parts that have moved. */
export function* refitting(index: Bvh, model: Model): Steps<Bvh> {
  const partBoxes = yield* roundingBoxes(model);
  const moved = { ...index, boxes: new Float32Array(index.boxes.length) };
  const count = index.skip.length;
  yield* inRanges(count, (from, to) => fitNodes(moved, partBoxes, count - to, count - from));
  return moved;
}

export interface FileIndex {
  readonly index: Bvh;
  /** The id that its first row gets. */
  readonly root: number;
}

/** Hangs the files' own trees under a few new branches, so that adding a file sorts nothing again. */
export function* joining(files: readonly FileIndex[]): Steps<Bvh> {
  const trees = files.filter(({ index }) => index.items.length > 0);
  const itemCount = trees.reduce((sum, { index }) => sum + index.items.length, 0);
  const nodeCount = Math.max(0, 2 * itemCount - 1);
  const whole: Bvh = {
    boxes: new Float32Array(nodeCount * BOX_SIZE),
    skip: new Uint32Array(nodeCount),
    firstItem: new Uint32Array(nodeCount + 1).fill(itemCount, nodeCount),
    items: new Uint32Array(itemCount),
  };
  let [nodes, items] = [0, 0];

  function* copy({ index, root }: FileIndex): Steps<void> {
    const [node, item] = [nodes, items];
    yield* inRanges(index.skip.length, (from, to) => {
      whole.boxes.set(index.boxes.subarray(from * BOX_SIZE, to * BOX_SIZE), (node + from) * BOX_SIZE);
      for (let at = from; at < to; at++) {
        whole.skip[node + at] = node + index.skip[at];
        whole.firstItem[node + at] = item + index.firstItem[at];
        if (at < index.items.length) whole.items[item + at] = root + index.items[at];
      }
    });
    [nodes, items] = [node + index.skip.length, item + index.items.length];
  }

  function* add(some: readonly FileIndex[]): Steps<void> {
    if (some.length === 1) return yield* copy(some[0]);
    const branch = nodes++;
    whole.firstItem[branch] = items;
    yield* add(some.slice(0, some.length >> 1));
    yield* add(some.slice(some.length >> 1));
    whole.skip[branch] = nodes;
    fitNodes(whole, whole.boxes, branch, branch + 1);
  }

  if (trees.length > 0) yield* add(trees);
  return whole;
}
