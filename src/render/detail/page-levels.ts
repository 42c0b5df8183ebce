import { BOUNDS_SIZE, elementsPerCluster, writeBounds } from '../culling/cluster-bounds';
import { endToEnd, indexList, type IndexList } from '../page-arrays';
import { simplify } from './simplify';

/** A page's runs of triangles, end to end. */
export interface LevelRequest {
  readonly positions: Float32Array;
  readonly normals: Uint32Array;
  readonly triangles: Uint32Array;
  /** Four a run: its first vertex, the count of its mesh's vertices, the count of its indices, and 1 if it must keep its rim. */
  readonly runs: Uint32Array;
  readonly wide: boolean;
}

export interface PageLevels {
  /** Of all the levels, end to end. */
  readonly indices: IndexList;
  /** Of all their clusters. */
  readonly bounds: Float32Array;
  /** Three a level: its run, its triangles and its error. Those of a run go from fine to coarse. */
  readonly levels: Float64Array;
}

export async function makePageLevels({
  positions,
  normals,
  triangles,
  runs,
  wide,
}: LevelRequest): Promise<PageLevels> {
  const [lists, boxes, levels] = [[] as Uint32Array[], [] as Float32Array[], [] as number[]];
  const flatBit = wide ? 2 ** 31 : 2 ** 15;
  for (let run = 0, start = 0; run < runs.length / 4; run++) {
    const [firstVertex, vertexCount, indexCount, keepsRim] = runs.subarray(run * 4);
    const own = positions.subarray(firstVertex * 3, (firstVertex + vertexCount) * 3);
    const original = triangles.subarray(start, (start += indexCount));
    for (const level of await simplify(
      own,
      normals.subarray(firstVertex, firstVertex + vertexCount),
      original,
      keepsRim === 1,
    )) {
      const count = level.isFlat.length;
      const step = elementsPerCluster(count);
      const bounds = new Float32Array(Math.ceil(count / step) * BOUNDS_SIZE);
      for (let first = 0; first < count; first += step)
        writeBounds(
          bounds,
          (first / step) * BOUNDS_SIZE,
          own,
          level.triangles,
          first * 3,
          Math.min(count, first + step) * 3,
        );
      lists.push(level.triangles.map((vertex, at) => vertex + level.isFlat[Math.floor(at / 3)] * flatBit));
      boxes.push(bounds);
      levels.push(run, count, level.error);
    }
  }
  const all = endToEnd(Uint32Array, lists);
  const indices = indexList(all.length, wide);
  indices.set(all);
  return { indices, bounds: endToEnd(Float32Array, boxes), levels: new Float64Array(levels) };
}
