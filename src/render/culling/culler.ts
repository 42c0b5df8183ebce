import type { DataBuffer } from '@babylonjs/core/Buffers/dataBuffer';
import { BufferUsage } from '@babylonjs/core/Engines/WebGPU/webgpuConstants';
import { ELEMENTS_PER_SLOT, SLOT_WORDS, VERTICES_PER_ELEMENT, type Layer } from '../batch';
import {
  bindingLimit,
  createBuffer,
  releaseBuffer,
  ReusedBuffer,
  uploadBuffer,
  writeInSlices,
} from '../buffers';
import type { GpuModel } from '../gpu-model';
import { drawSlots, type MeshStyle } from '../mesh-draw';
import type { Painter } from '../painter';
import {
  CHOOSE_WGSL,
  EMIT_WGSL,
  FRONT_CELLS,
  GROUP_SIZE,
  STEPS,
  SUBSETS,
  TALLY_BITS,
  TALLY_LEVELS,
} from '../shaders/cull';
import type { Occluders } from '../shaders/pyramid';
import { Constants } from './constants';
import { DepthPyramid } from './depth-pyramid';
import { ITEM_WORDS, poolItems, type ItemPool } from './item-pools';
import { inComputePass, Kernel } from './kernel';

export type Subset = keyof typeof SUBSETS;

/** Some layers of some of the shown parts, and how to draw them. */
export interface CulledDraw {
  readonly layers: readonly Layer[];
  readonly subset: Subset;
  readonly style: MeshStyle;
  readonly isCut: boolean;
  /** The target that hides things. */
  readonly source: GPUTexture;
  readonly occluders: Occluders;
}

/**
 * What the last frame tells of this one: it was much the same; it had this view, but other things in it; or nothing.
 * A `passing` draw neither uses nor changes what is remembered.
 */
export type Memory = 'good' | 'doubtful' | 'none' | 'passing';

interface StoredPool extends Omit<ItemPool, 'items'> {
  readonly itemCount: number;
  readonly buffers: Readonly<Record<'items' | 'batches' | 'draws', DataBuffer>>;
}

/** 64 MB of slots, and few enough items for one dispatch. */
const MOST_SLOTS = 4_000_000;
const DRAW_BYTES = 16;

/** Draws what can be seen of a large model. The GPU writes the lists, so the page does nothing for each part. */
export class Culler {
  readonly #pools = new Map<Layer, StoredPool[]>();
  readonly #pyramid: DepthPyramid;
  readonly #choose: Kernel;
  readonly #emit: Kernel;
  readonly #constants: Constants;
  readonly #scratch: Readonly<Record<'slots' | 'tally' | 'fronts' | 'states', ReusedBuffer>>;
  #stateBytes = 0;

  constructor(
    private readonly painter: Painter,
    private readonly gpu: GpuModel,
  ) {
    const { engine } = painter;
    const reused = (label: string): ReusedBuffer => new ReusedBuffer(engine, label);
    this.#pyramid = new DepthPyramid(engine);
    this.#choose = new Kernel(engine, 'choose', CHOOSE_WGSL);
    this.#emit = new Kernel(engine, 'emit', EMIT_WGSL);
    this.#constants = new Constants(engine);
    this.#scratch = {
      slots: reused('slots'),
      tally: reused('tally'),
      fronts: reused('fronts'),
      states: reused('states'),
    };
  }

  /** Compiles its kernels in the background. */
  prepare(occluders: Occluders): Promise<unknown> {
    return Promise.all([this.#choose.prepare(), this.#emit.prepare(), this.#pyramid.prepare(occluders)]);
  }

  has(layer: Layer): boolean {
    return this.#pools.has(layer);
  }

  /** A layer must be stored before it is drawn. */
  *store(layer: Layer): Generator<void> {
    const { gpu } = this;
    const { engine } = this.painter;
    const mostSlots = Math.min(MOST_SLOTS, bindingLimit(engine) / (SLOT_WORDS * 4));
    const stored: StoredPool[] = [];
    this.#pools.set(layer, stored);
    for (const { items, ...pool } of yield* poolItems(
      gpu.model.parts.definition,
      gpu.pieces,
      layer,
      mostSlots,
    )) {
      const ranges = pool.batches.flatMap(({ batch, first, end }) => [
        first,
        end,
        ELEMENTS_PER_SLOT * VERTICES_PER_ELEMENT[batch.kind],
        0,
      ]);
      const buffers = {
        items: createBuffer(engine, 'items', items.byteLength),
        batches: uploadBuffer(engine, 'batches', new Uint32Array(ranges)),
        draws: createBuffer(engine, 'draws', pool.batches.length * 2 * DRAW_BYTES, BufferUsage.Indirect),
      };
      stored.push({ ...pool, itemCount: items.length / ITEM_WORDS, buffers });
      yield* writeInSlices(engine, buffers.items, items);
    }
  }

  /** Frees all that it holds of the model. */
  clear(): void {
    for (const { buffers } of [...this.#pools.values()].flat())
      for (const buffer of Object.values(buffers)) releaseBuffer(this.painter.engine, buffer);
    for (const buffer of Object.values(this.#scratch)) buffer.release();
    this.#pools.clear();
    this.#constants.clear();
  }

  /** One byte a row. Rows past the end of the list are neither hidden nor selected. */
  setFlags(which: 'hidden' | 'selected', flags: Uint8Array): void {
    const bytes = (this.#stateBytes = Math.ceil(this.gpu.model.parts.count / 4) * 4);
    const padded = new Uint8Array(bytes);
    padded.set(flags.subarray(0, bytes));
    this.painter.engine.updateStorageBuffer(
      this.#scratch.states.reserve(bytes * 2),
      padded,
      which === 'hidden' ? 0 : bytes,
    );
  }

  /** Draws things that hide each other, in rounds that each cull against those before. */
  drawInRounds(draw: CulledDraw, memory: Memory): void {
    const itemCount = this.#poolsOf(draw).reduce((sum, pool) => sum + pool.itemCount, 0);
    const recalls = memory === 'good' || memory === 'doubtful';
    const peels = memory === 'good' ? 0 : Math.max(1, Math.round(Math.log10(itemCount)) - 2);
    if (recalls) this.#step('recall', draw);
    for (let peel = 0; peel < peels; peel++) {
      if (peel > 0 || recalls) this.survey(draw);
      this.painter.engine.clearStorageBuffer(this.#fronts);
      this.#step(peel > 0 || recalls ? 'rank' : 'start', draw);
      this.#step('peel', draw);
    }
    this.survey(draw);
    this.#step(memory === 'passing' ? 'finishQuietly' : 'finish', draw);
  }

  /** Takes note of what a target now hides. */
  survey({ source, occluders }: Pick<CulledDraw, 'source' | 'occluders'>): void {
    this.#pyramid.build(source, occluders);
  }

  /** Draws things that hide nothing, against the last survey. */
  drawOnce(draw: CulledDraw): void {
    this.#step('once', draw);
  }

  get #fronts(): DataBuffer {
    return this.#scratch.fronts.reserve(FRONT_CELLS * 4);
  }

  #poolsOf({ layers }: CulledDraw): StoredPool[] {
    return layers.flatMap((layer) => this.#pools.get(layer)!);
  }

  #step(step: keyof typeof STEPS, draw: CulledDraw): void {
    const { painter, gpu } = this;
    const { engine } = painter;
    const emits = step !== 'start' && step !== 'rank';
    for (const { itemCount, mostSlots, batches, buffers } of this.#poolsOf(draw)) {
      const slots = this.#scratch.slots.reserve(mostSlots * SLOT_WORDS * 4);
      const tally = this.#scratch.tally.reserve(
        (Math.ceil(itemCount / (2 ** TALLY_BITS - 1)) + TALLY_LEVELS) * 8,
      );
      const resources = {
        ...gpu.records,
        ...buffers,
        slots,
        tally,
        frame: painter.frame,
        job: this.#constants.of(STEPS[step], SUBSETS[draw.subset], this.#stateBytes / 4, itemCount),
        clusters: gpu.clusters.buffer,
        states: this.#scratch.states.reserve(0),
        pyramid: this.#pyramid.bufferFor(draw.source),
        fronts: this.#fronts,
      };
      engine.clearStorageBuffer(tally);
      inComputePass(engine, (pass) => {
        for (const kernel of emits ? [this.#choose, this.#emit] : [this.#choose])
          kernel.run(pass, resources, Math.ceil(itemCount / GROUP_SIZE));
      });
      if (!emits) continue;
      batches.forEach(({ batch }, at) => {
        for (const skipsBacks of batch.closed ? [true, false] : [false]) {
          const vertices = { buffer: buffers.draws, offset: (at * 2 + Number(!skipsBacks)) * DRAW_BYTES };
          drawSlots(painter, batch, draw.style, {
            vertices,
            skipsBacks,
            cut: draw.isCut && !skipsBacks ? 'kept' : undefined,
            buffers: { slots },
          });
        }
      });
    }
  }
}
