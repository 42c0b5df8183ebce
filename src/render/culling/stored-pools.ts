import type { DataBuffer } from '@babylonjs/core/Buffers/dataBuffer';
import { BufferUsage } from '@babylonjs/core/Engines/WebGPU/webgpuConstants';
import type { WebGPUEngine } from '@babylonjs/core/Engines/webgpuEngine';
import type { Steps } from '../../model/steps';
import { SLOT_WORDS, VERTICES_PER_ELEMENT, type Layer } from '../batch';
import { bindingLimit, createBuffer, uploadBuffer, writeInSlices } from '../buffers';
import type { GpuModel } from '../gpu-model';
import { PLAN_BYTES } from '../shaders/cull';
import { ITEM_WORDS, poolItems, type ItemPool } from './item-pools';

export interface StoredPool extends Omit<ItemPool, 'items'> {
  readonly itemCount: number;
  readonly buffers: Readonly<Record<'items' | 'batches' | 'plans' | 'draws', DataBuffer>>;
}

/** 64 MB of slots, and few enough items for one dispatch. */
const MOST_SLOTS = 4_000_000;
export const DRAW_BYTES = 16;

/** Each pool joins `stored` as soon as it has buffers, so that they can be freed if the work is dropped. */
export function* storePools(
  engine: WebGPUEngine,
  gpu: GpuModel,
  layer: Layer,
  stored: StoredPool[],
): Steps<void> {
  const mostSlots = Math.min(MOST_SLOTS, bindingLimit(engine) / (SLOT_WORDS * 4));
  const pools = yield* poolItems(gpu.model.parts.definition, gpu.pieces, layer, mostSlots);
  for (const { items, ...pool } of pools) {
    const ranges = pool.batches.flatMap(({ batch, first, end }) => [
      first,
      end,
      VERTICES_PER_ELEMENT[batch.kind],
      0,
    ]);
    const buffers = {
      items: createBuffer(engine, 'items', items.byteLength),
      batches: uploadBuffer(engine, 'batches', new Uint32Array(ranges)),
      plans: createBuffer(engine, 'plans', pool.batches.length * PLAN_BYTES, BufferUsage.Indirect),
      draws: createBuffer(engine, 'draws', pool.batches.length * 2 * DRAW_BYTES, BufferUsage.Indirect),
    };
    stored.push({ ...pool, itemCount: items.length / ITEM_WORDS, buffers });
    yield* writeInSlices(engine, buffers.items, items);
  }
}
