import type { DataBuffer } from '@babylonjs/core/Buffers/dataBuffer';
import type { Steps } from '../../model/steps';
import { ELEMENTS_PER_SLOT, INDICES_PER_ELEMENT, isWire, SLOT_WORDS, type Layer } from '../batch';
import { bindingLimit, releaseBuffer, ReusedBuffer } from '../buffers';
import type { GpuModel } from '../gpu-model';
import { drawSlots, type MeshStyle } from '../mesh-draw';
import type { Painter } from '../painter';
import {
  ALL_GROUPS_AT,
  CHOOSE_WGSL,
  EMIT_WGSL,
  FRONT_CELLS,
  GROUP_SIZE,
  PLAN_BYTES,
  STEPS,
  SUBSET_BITS,
  SUBSETS,
} from '../shaders/cull';
import type { Occluders } from '../shaders/pyramid';
import { LIST_WGSL, SIFT_WGSL } from '../shaders/sift';
import { tallyNodes } from '../shaders/tally';
import { Constants } from './constants';
import { DepthPyramid } from './depth-pyramid';
import { inComputePass, Kernel } from './kernel';
import { DRAW_BYTES, storePools, type StoredPool } from './stored-pools';

/** By the selection, or the rows that have one of some roles in a blend. */
export type Subset = keyof typeof SUBSETS | number;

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

/** Elements that are left after sifting. There is seldom more than one to a sample. */
const MOST_LISTED = 2 ** 22 - 2;
/** Among more than these, one pixel that the last frame's parts leave open looks onto many, so a further round pays. */
const MANY_ITEMS = 8_000;

/** In the order in which a step runs them. */
const KERNELS = { choose: CHOOSE_WGSL, emit: EMIT_WGSL, sift: SIFT_WGSL, list: LIST_WGSL };
/** Buffers that all pools share, by their names in the shaders. */
const SCRATCH = ['slots', 'tally', 'sifted', 'elements', 'fronts', 'states'] as const;
/** In the order in which they lie in `states`. */
const FLAGS = ['hidden', 'selected', 'roles'] as const;
type Scratch = (typeof SCRATCH)[number];

/** Draws what can be seen of a large model. The GPU writes the lists, so the page does nothing for each part. */
export class Culler {
  readonly #pools = new Map<Layer, StoredPool[]>();
  readonly #pyramid: DepthPyramid;
  readonly #kernels: Readonly<Record<keyof typeof KERNELS, Kernel>>;
  readonly #constants: Constants;
  readonly #scratch: Readonly<Record<Scratch, ReusedBuffer>>;
  #stateBytes = 0;

  constructor(
    private readonly painter: Painter,
    private readonly gpu: GpuModel,
  ) {
    const { engine } = painter;
    const kernel = (name: keyof typeof KERNELS): Kernel => new Kernel(engine, name, KERNELS[name]);
    this.#pyramid = new DepthPyramid(engine);
    this.#kernels = {
      choose: kernel('choose'),
      emit: kernel('emit'),
      sift: kernel('sift'),
      list: kernel('list'),
    };
    this.#constants = new Constants(engine);
    this.#scratch = Object.fromEntries(
      SCRATCH.map((name) => [name, new ReusedBuffer(engine, name)]),
    ) as Record<Scratch, ReusedBuffer>;
  }

  /** Compiles its kernels in the background. */
  prepare(occluders: Occluders): Promise<unknown> {
    return Promise.all([
      ...Object.values(this.#kernels).map((kernel) => kernel.prepare()),
      this.#pyramid.prepare(occluders),
    ]);
  }

  has(layer: Layer): boolean {
    return this.#pools.has(layer);
  }

  /** A layer must be stored before it is drawn. */
  *store(layer: Layer): Steps<void> {
    const pools: StoredPool[] = [];
    this.#pools.set(layer, pools);
    yield* storePools(this.painter.engine, this.gpu, layer, pools);
  }

  /** Frees all that it holds of the model. */
  clear(): void {
    for (const { buffers } of [...this.#pools.values()].flat())
      for (const buffer of Object.values(buffers)) releaseBuffer(this.painter.engine, buffer);
    for (const buffer of Object.values(this.#scratch)) buffer.release();
    for (const kernel of Object.values(this.#kernels)) kernel.forgetResources();
    this.#pools.clear();
    this.#constants.clear();
  }

  /** One byte a row. Rows past the end of the list are neither hidden nor selected. */
  setFlags(which: (typeof FLAGS)[number], flags: Uint8Array): void {
    const bytes = (this.#stateBytes = Math.ceil(this.gpu.model.parts.count / 4) * 4);
    const padded = new Uint8Array(bytes);
    padded.set(flags.subarray(0, bytes));
    this.painter.engine.updateStorageBuffer(
      this.#scratch.states.reserve(bytes * FLAGS.length),
      padded,
      bytes * FLAGS.indexOf(which),
    );
  }

  /** Draws things that hide each other, in rounds that each cull against those before. */
  drawInRounds(draw: CulledDraw, memory: Memory): void {
    const itemCount = this.#poolsOf(draw).reduce((sum, pool) => sum + pool.itemCount, 0);
    const recalls = memory === 'good' || memory === 'doubtful';
    const peels =
      memory === 'good' ? Number(itemCount > MANY_ITEMS) : Math.max(1, Math.round(Math.log10(itemCount)) - 2);
    if (recalls) this.#step('recall', draw, false);
    for (let peel = 0; peel < peels; peel++) {
      if (peel > 0 || recalls) this.survey(draw);
      this.painter.engine.clearStorageBuffer(this.#fronts);
      this.#step(peel > 0 || recalls ? 'rank' : 'start', draw);
      this.#step('peel', draw, peel > 0 || recalls);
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

  #step(step: keyof typeof STEPS, draw: CulledDraw, hasDepth = true): void {
    const { painter, gpu } = this;
    const emits = step !== 'start' && step !== 'rank';
    const subset = typeof draw.subset === 'number' ? draw.subset << SUBSET_BITS : SUBSETS[draw.subset];
    for (const pool of this.#poolsOf(draw)) {
      const resources = {
        ...gpu.records,
        ...pool.buffers,
        ...this.#scratchFor(pool),
        frame: painter.frame,
        job: this.#constants.of(STEPS[step], subset, this.#stateBytes / 4, pool.itemCount),
        clusters: gpu.clusters.buffer,
        pyramid: this.#pyramid.bufferFor(draw.source),
      };
      const masksAt = tallyNodes(pool.mostSlots);
      painter.engine.clearStorageBuffer(resources.tally);
      painter.engine.clearStorageBuffer(resources.sifted, 0, masksAt * 4);
      inComputePass(painter.engine, (pass) => {
        const { choose, emit, sift, list } = this.#kernels;
        const groups = Math.ceil(pool.itemCount / GROUP_SIZE);
        choose.run(pass, resources, [groups]);
        if (!emits) return;
        emit.run(pass, resources, [groups]);
        pool.batches.forEach(({ batch }, at) => {
          const flags = [isWire(batch), hasDepth, !draw.style.isSeeThrough].map(Number);
          const sieve = this.#constants.of(
            pool.mostSlots,
            masksAt,
            at,
            INDICES_PER_ELEMENT[batch.kind],
            ...flags,
            0,
          );
          const plan = { buffer: pool.buffers.plans, offset: at * PLAN_BYTES };
          sift.run(pass, { ...resources, ...batch.page, sieve }, plan);
          if (at === pool.batches.length - 1)
            list.run(pass, { ...resources, sieve }, { ...plan, offset: plan.offset + ALL_GROUPS_AT });
        });
      });
      if (emits) this.#drawPool(pool, draw, resources);
    }
  }

  #scratchFor({ itemCount, mostSlots }: StoredPool): Record<Scratch, DataBuffer> {
    const { slots, tally, sifted, elements, states } = this.#scratch;
    const mostListed = Math.min(MOST_LISTED, bindingLimit(this.painter.engine) / 4 - 2);
    return {
      slots: slots.reserve(mostSlots * SLOT_WORDS * 4),
      tally: tally.reserve(tallyNodes(itemCount) * 8),
      sifted: sifted.reserve((tallyNodes(mostSlots) + mostSlots) * 4),
      elements: elements.reserve((2 + Math.min(mostListed, mostSlots * ELEMENTS_PER_SLOT)) * 4),
      states: states.reserve(0),
      fronts: this.#fronts,
    };
  }

  #drawPool(
    { batches, buffers }: StoredPool,
    { style, isCut }: CulledDraw,
    { slots, elements }: Record<Scratch, DataBuffer>,
  ): void {
    batches.forEach(({ batch }, at) => {
      for (const skipsBacks of batch.closed ? [true, false] : [false]) {
        const vertices = { buffer: buffers.draws, offset: (at * 2 + Number(!skipsBacks)) * DRAW_BYTES };
        const cut = isCut && !skipsBacks ? 'kept' : undefined;
        drawSlots(this.painter, batch, style, { vertices, skipsBacks, cut, buffers: { slots, elements } });
      }
    });
  }
}
