import { BOX_SIZE } from '../../geometry/box';
import { buildBvh, someInRegion, type Bvh } from '../../geometry/bvh/bvh';
import { countUpTo } from '../../geometry/index-lists';
import { itemsNear } from '../../geometry/proximity/near-items';
import type { Region } from '../../geometry/region';
import type { Vec3 } from '../../geometry/vec3';
import type { Definition } from '../definition';

/** A tree of this many items is built within a hover. A mesh with more segments has them indexed in runs. */
const MOST_RUNS = 30_000;

/** Finds the segments of a definition's edges, in its own coordinates. It may give some that are only near. */
export class EdgeIndex {
  readonly count: number;
  readonly #runLength: number;
  readonly #runs: Bvh;

  constructor({ mesh: { positions }, edges }: Definition) {
    this.count = edges.length / 2;
    this.#runLength = Math.ceil(this.count / MOST_RUNS) || 1;
    const runCount = Math.ceil(this.count / this.#runLength);
    const boxes = new Float32Array(runCount * BOX_SIZE);
    for (let run = 0; run < runCount; run++) {
      const [start, end] = [
        run * this.#runLength * 2,
        Math.min(edges.length, (run + 1) * this.#runLength * 2),
      ];
      for (let axis = 0; axis < 3; axis++) {
        let [low, high] = [Infinity, -Infinity];
        for (let at = start; at < end; at++) {
          low = Math.min(low, positions[edges[at] * 3 + axis]);
          high = Math.max(high, positions[edges[at] * 3 + axis]);
        }
        boxes[run * BOX_SIZE + axis] = low;
        boxes[run * BOX_SIZE + axis + 3] = high;
      }
    }
    this.#runs = buildBvh(boxes, countUpTo(runCount), this.#runLength > 1 ? 1 : 2);
  }

  near(point: Vec3, reach: number): number[] {
    const found: number[] = [];
    for (const run of itemsNear(this.#runs, point, reach)) this.#addRun(run, found);
    return found;
  }

  /** It stops once it has more than `most`. */
  inRegion(region: Region, most = Infinity): number[] {
    const found: number[] = [];
    someInRegion(this.#runs, region, (run) => this.#addRun(run, found) > most);
    return found;
  }

  #addRun(run: number, found: number[]): number {
    const end = Math.min(this.count, (run + 1) * this.#runLength);
    for (let segment = run * this.#runLength; segment < end; segment++) found.push(segment);
    return found.length;
  }
}

const indexes = new WeakMap<Uint32Array, EdgeIndex>();

export function edgeIndexOf(definition: Definition): EdgeIndex {
  if (!indexes.has(definition.edges)) indexes.set(definition.edges, new EdgeIndex(definition));
  return indexes.get(definition.edges)!;
}
