import { gatherInto } from '../geometry/index-lists';
import type { Steps } from '../model/steps';
import { INDICES_PER_ELEMENT } from './batch';
import type { Page } from './geometry-pages';

export type IndexList = Uint16Array | Uint32Array;

/** Elements that are put in order between two pauses. */
const ELEMENTS_AT_A_TIME = 2 ** 18;

/** A list whose bytes are whole words. */
export function indexList(length: number, wide: boolean): IndexList {
  return wide ? new Uint32Array(length) : new Uint16Array(length + (length % 2));
}

export function verticesOf({ blocks, painted }: Page): {
  positions: Float32Array;
  normals: Uint32Array;
  paint: Float32Array | null;
} {
  return {
    positions: endToEnd(
      Float32Array,
      blocks.map((block) => block.positions),
    ),
    normals: endToEnd(
      Uint32Array,
      blocks.map((block) => block.normals),
    ),
    paint: painted
      ? endToEnd(
          Float32Array,
          blocks.map((block) => block.paint!),
        )
      : null,
  };
}

export function* indicesOf({ runs, indexCount, wide }: Page): Steps<IndexList> {
  const all = indexList(indexCount, wide);
  for (const { kind, indices, order, firstIndex } of runs) {
    if (!order) all.set(indices, firstIndex);
    for (let start = 0; order && start < order.length; start += ELEMENTS_AT_A_TIME) {
      const size = INDICES_PER_ELEMENT[kind];
      gatherInto(
        all.subarray(firstIndex + start * size),
        indices,
        size,
        order.subarray(start, start + ELEMENTS_AT_A_TIME),
      );
      yield;
    }
  }
  return all;
}

/** A lone list, which may be a large mesh's, is not copied. */
export function endToEnd<List extends Float32Array | Uint32Array>(
  Type: new (length: number) => NoInfer<List>,
  lists: readonly List[],
): List {
  if (lists.length === 1) return lists[0];
  const all = new Type(lists.reduce((sum, list) => sum + list.length, 0));
  let at = 0;
  for (const list of lists) {
    all.set(list, at);
    at += list.length;
  }
  return all;
}
