import type { DataBuffer } from '@babylonjs/core/Buffers/dataBuffer';
import type { WebGPUEngine } from '@babylonjs/core/Engines/webgpuEngine';
import { centre, diagonal, size, type Box } from '../../geometry/box';
import { scale } from '../../geometry/vec3';
import type { Steps } from '../../model/steps';
import { INDICES_PER_ELEMENT, isWire, SLOT_FLAGS, type Batch, type Piece } from '../batch';
import { ReusedBuffer } from '../buffers';
import type { PlacedRun } from '../geometry-pages';
import type { IndexList } from '../page-arrays';
import { BOUNDS_SIZE, elementsPerCluster, writeBounds } from './cluster-bounds';

/** The words of the shaders' `Cluster` that follow its bounds. */
const [WHOLE, COARSER, ERROR, COUNT_AND_SHAPE, FIRST_INDEX, FIRST_VERTEX, MATERIAL_AND_FLAGS] = [
  7, 8, 9, 10, 11, 12, 13,
];
const CLUSTER_WORDS = 16;
/** Beside the count of elements, which has the low 16 bits, and the indices that each takes, which has the next two. */
export const [IS_CLOSED, IS_WIRE] = [1 << 18, 1 << 19];
const CLUSTERS_AT_A_TIME = 2 ** 10;

/** One simplified form of a piece, as clusters. */
export interface Level {
  /** How far it strays from the piece, in the mesh's own units. */
  readonly error: number;
  readonly firstIndex: number;
  readonly triangles: number;
  readonly bounds: Float32Array;
}

/**
 * The stretches of geometry that are culled as one, each stored once however often its mesh is placed. A cluster
 * links to the one that takes its turn in the next coarser level, which need not lie in the same place.
 */
export class ClusterTable {
  #floats = new Float32Array(256 * CLUSTER_WORDS);
  #words = new Uint32Array(this.#floats.buffer);
  /** Row 0 stands for none. */
  #count = 1;
  #uploaded: DataBuffer | null = null;
  readonly #buffer: ReusedBuffer;

  constructor(engine: WebGPUEngine) {
    this.#buffer = new ReusedBuffer(engine, 'clusters');
  }

  get buffer(): DataBuffer {
    return (this.#uploaded ??= this.#buffer.write(this.#words.subarray(0, this.#count * CLUSTER_WORDS)));
  }

  /** `indices` are the page's, and `box` is the whole mesh's. */
  *addRun(
    run: PlacedRun,
    batch: Batch,
    indices: IndexList,
    box: Box,
  ): Steps<Pick<Piece, 'firstCluster' | 'clusterCount'>> {
    const perElement = INDICES_PER_ELEMENT[run.kind];
    const elements = run.indices.length / perElement;
    const step = elementsPerCluster(elements);
    const clusterCount = Math.ceil(elements / step);
    // Only surfaces have levels and sides, which depend on where the whole mesh is.
    const isAlone = run.kind !== 'triangles' || (run.isWholeSurface && clusterCount === 1);
    const whole = isAlone ? null : this.#addBox(box);
    const firstCluster = this.#grow(clusterCount);
    for (let cluster = 0; cluster < clusterCount; cluster++) {
      const at = (firstCluster + cluster) * CLUSTER_WORDS;
      const count = Math.min(step, elements - cluster * step);
      const start = run.firstIndex + cluster * step * perElement;
      const words = this.#words;
      writeBounds(this.#floats, at, run.block.positions, indices, start, start + count * perElement);
      words[at + WHOLE] = whole ?? firstCluster + cluster;
      words[at + COUNT_AND_SHAPE] =
        count | (perElement << 16) | (batch.closed ? IS_CLOSED : 0) | (isWire(batch) ? IS_WIRE : 0);
      words[at + FIRST_INDEX] = start;
      words[at + FIRST_VERTEX] = run.firstVertex;
      words[at + MATERIAL_AND_FLAGS] = (run.material << 8) | (batch.wide ? SLOT_FLAGS.wide : 0);
      if ((cluster + 1) % CLUSTERS_AT_A_TIME === 0) yield;
    }
    return { firstCluster, clusterCount };
  }

  /** From fine to coarse. Each level ends with an empty cluster, for the turns that it does not need. */
  addLevels({ firstCluster, clusterCount }: Piece, levels: readonly Level[]): void {
    let finer = { first: firstCluster, count: clusterCount };
    for (const { error, firstIndex, triangles, bounds } of levels) {
      const [step, filled] = [elementsPerCluster(triangles), bounds.length / BOUNDS_SIZE];
      const count = Math.min(filled + 1, finer.count);
      const first = this.#grow(count);
      const words = this.#words;
      for (let cluster = 0; cluster < count; cluster++) {
        const at = (first + cluster) * CLUSTER_WORDS;
        words.copyWithin(at, firstCluster * CLUSTER_WORDS, (firstCluster + 1) * CLUSTER_WORDS);
        this.#floats.set(bounds.subarray(cluster * BOUNDS_SIZE, (cluster + 1) * BOUNDS_SIZE), at);
        this.#floats[at + ERROR] = error;
        words[at + COARSER] = 0;
        words[at + COUNT_AND_SHAPE] =
          (words[at + COUNT_AND_SHAPE] & ~0xffff) | Math.max(0, Math.min(step, triangles - cluster * step));
        words[at + FIRST_INDEX] = firstIndex + cluster * step * 3;
      }
      for (let cluster = 0; cluster < finer.count; cluster++)
        words[(finer.first + cluster) * CLUSTER_WORDS + COARSER] = first + Math.min(cluster, count - 1);
      finer = { first, count };
    }
  }

  release(): void {
    this.#buffer.release();
  }

  #addBox(box: Box): number {
    const row = this.#grow(1);
    this.#floats.set([...centre(box), diagonal(box) / 2, ...scale(size(box), 0.5)], row * CLUSTER_WORDS);
    return row;
  }

  /** Returns the first new row. */
  #grow(rows: number): number {
    this.#uploaded = null;
    this.#count += rows;
    if (this.#count * CLUSTER_WORDS > this.#words.length) {
      const grown = new Uint32Array(Math.ceil(this.#count * 1.5) * CLUSTER_WORDS);
      grown.set(this.#words);
      [this.#words, this.#floats] = [grown, new Float32Array(grown.buffer)];
    }
    return this.#count - rows;
  }
}
