import type { DataBuffer } from '@babylonjs/core/Buffers/dataBuffer';
import {
  ELEMENTS_PER_SLOT,
  INDICES_PER_ELEMENT,
  layerOf,
  SLOT_FLAGS,
  SLOT_WORDS,
  VERTICES_PER_ELEMENT,
  type Batch,
  type Layer,
  type Piece,
} from './batch';
import { bindingLimit, ReusedBuffer } from './buffers';
import type { GpuModel } from './gpu-model';
import { drawSlots, type MeshStyle, type SlotDraw } from './mesh-draw';
import type { Painter } from './painter';

/** Puts a piece on the list: all of it, or those of its mesh's elements that it has. */
export type AddElements = (part: number, piece: Piece, elements?: ArrayLike<number>) => void;

export type ListOptions = Omit<SlotDraw, 'vertices' | 'buffers'> & { readonly parity?: DataBuffer };

/** By the order of a piece: the place of each element in it. */
const placesInOrder = new WeakMap<Uint32Array, Uint32Array>();

/** Where some of a mesh's elements lie in a piece, in order. */
function placesOf({ firstElement, count, order }: Piece, elements: ArrayLike<number>): Uint32Array {
  const own = Uint32Array.from(elements).filter(
    (element) => element >= firstElement && element < firstElement + count,
  );
  if (!order || own.length === 0) return own.map((element) => element - firstElement).sort();
  if (!placesInOrder.has(order)) {
    const places = new Uint32Array(count);
    for (let place = 0; place < count; place++) places[order[place]] = place;
    placesInOrder.set(order, places);
  }
  const places = placesInOrder.get(order)!;
  return own.map((element) => places[element]).sort();
}

class Slots {
  words = new Uint32Array(64 * SLOT_WORDS);
  length = 0;

  push(
    part: number,
    { batch, firstIndex, firstVertex, material }: Piece,
    place: number,
    count: number,
  ): void {
    if (this.length === this.words.length) {
      const grown = new Uint32Array(this.length * 2);
      grown.set(this.words);
      this.words = grown;
    }
    this.words[this.length++] = part;
    this.words[this.length++] = firstIndex + place * INDICES_PER_ELEMENT[batch.kind];
    this.words[this.length++] = firstVertex;
    this.words[this.length++] =
      (material << 8) | SLOT_FLAGS.exact | (batch.wide ? SLOT_FLAGS.wide : 0) | count;
  }
}

/** Slots that the page writes, each naming a part and a run of elements. A list takes one draw call a batch. */
export class DrawList {
  readonly #buffers: ReusedBuffer[] = [];
  #draws: { batch: Batch; slots: DataBuffer; slotCount: number }[] = [];

  /** With a `gap`, up to so many elements between two that are wanted are drawn too, which saves slots. */
  constructor(
    private readonly painter: Painter,
    private readonly gap = 0,
  ) {}

  get isEmpty(): boolean {
    return this.#draws.length === 0;
  }

  fill(write: (add: AddElements) => void): void {
    const byBatch = new Map<Batch, Slots>();
    write((part, piece, elements) => {
      let slots = byBatch.get(piece.batch);
      if (!slots) byBatch.set(piece.batch, (slots = new Slots()));
      for (let place = 0; !elements && place < piece.count; place += ELEMENTS_PER_SLOT)
        slots.push(part, piece, place, Math.min(ELEMENTS_PER_SLOT, piece.count - place));
      const places = elements ? placesOf(piece, elements) : [];
      for (let at = 0; at < places.length;) {
        const first = places[at++];
        while (places[at] < first + ELEMENTS_PER_SLOT && places[at] <= places[at - 1] + 1 + this.gap) at++;
        slots.push(part, piece, first, places[at - 1] - first + 1);
      }
    });

    const { engine } = this.painter;
    const mostWords = Math.floor(bindingLimit(engine) / (4 * SLOT_WORDS)) * SLOT_WORDS;
    this.#draws = [];
    for (const [batch, { words, length }] of byBatch) {
      for (let start = 0; start < length; start += mostWords) {
        const chunk = words.subarray(start, Math.min(length, start + mostWords));
        const buffer = (this.#buffers[this.#draws.length] ??= new ReusedBuffer(engine, 'slots'));
        this.#draws.push({ batch, slots: buffer.write(chunk), slotCount: chunk.length / SLOT_WORDS });
      }
    }
  }

  /** Fills the list with the pieces of whole parts. */
  fillWithParts(gpu: GpuModel, parts: readonly number[], layers: readonly Layer[]): void {
    this.fill((add) => {
      for (const part of parts)
        for (const piece of gpu.piecesOf(part)) if (layers.includes(layerOf(piece.batch))) add(part, piece);
    });
  }

  draw(layers: readonly Layer[], style: MeshStyle, { parity, ...options }: ListOptions = {}): void {
    for (const { batch, slots, slotCount } of this.#draws) {
      if (!layers.includes(layerOf(batch))) continue;
      const vertices =
        slotCount *
        ELEMENTS_PER_SLOT *
        VERTICES_PER_ELEMENT[options.cut === 'outline' ? 'edges' : batch.kind];
      drawSlots(this.painter, batch, style, {
        ...options,
        vertices,
        buffers: parity ? { slots, parity } : { slots },
      });
    }
  }
}
