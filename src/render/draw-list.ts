import type { DataBuffer } from '@babylonjs/core/Buffers/dataBuffer';
import {
  ELEMENTS_PER_SLOT,
  INDICES_PER_ELEMENT,
  VERTICES_PER_ELEMENT,
  type Batch,
  type Piece,
} from './batch';
import { bindingLimit, ReusedBuffer } from './engine';
import type { GpuModel } from './gpu-model';
import type { DrawState, Painter } from './painter';
import { meshVertexShader, type MeshVariant } from './shaders/mesh-vertex';

/** How one pass colours meshes. */
export interface Shading {
  readonly name: string;
  readonly fragmentShader: (variant: MeshVariant) => string;
}

/** Puts some of a piece's elements, or all, on the list. `first` is numbered within the mesh. */
export type AddElements = (part: number, piece: Piece, first?: number, count?: number) => void;

const SLOT_WORDS = 4;

class Slots {
  words = new Uint32Array(64 * SLOT_WORDS);
  length = 0;

  /** Appends the shaders' `Slot`. */
  push(part: number, piece: Piece, first: number, count: number): void {
    if (this.length === this.words.length) {
      const grown = new Uint32Array(this.length * 2);
      grown.set(this.words);
      this.words = grown;
    }
    this.words[this.length++] = part;
    this.words[this.length++] =
      piece.firstIndex + (first - piece.firstElement) * INDICES_PER_ELEMENT[piece.batch.kind];
    this.words[this.length++] = piece.firstVertex;
    this.words[this.length++] = (piece.material << 8) | count;
  }
}

/**
 * What a pass draws, as slots that each name a part and a run of elements. The scene, the selection and a pick
 * differ only in their lists, and each list takes one draw call a batch however many parts it holds.
 */
export class DrawList {
  readonly #buffers: ReusedBuffer[] = [];
  #draws: { batch: Batch; slots: DataBuffer; slotCount: number }[] = [];

  constructor(private readonly painter: Painter) {}

  fill(write: (add: AddElements) => void): void {
    const byBatch = new Map<Batch, Slots>();
    write((part, piece, first = piece.firstElement, count = piece.count) => {
      let slots = byBatch.get(piece.batch);
      if (!slots) byBatch.set(piece.batch, (slots = new Slots()));
      for (let done = 0; done < count; done += ELEMENTS_PER_SLOT) {
        slots.push(part, piece, first + done, Math.min(ELEMENTS_PER_SLOT, count - done));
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
  fillWithParts(gpu: GpuModel, parts: readonly number[], wants: (batch: Batch) => boolean): void {
    this.fill((add) => {
      for (const part of parts)
        for (const piece of gpu.piecesOf(part)) if (wants(piece.batch)) add(part, piece);
    });
  }

  draw(shading: Shading, state: DrawState, wants: (batch: Batch) => boolean = () => true): void {
    for (const { batch, slots, slotCount } of this.#draws) {
      if (!wants(batch)) continue;
      this.painter.draw({
        program: {
          key: `${shading.name} ${batch.kind} ${batch.painted} ${batch.cutsOut}`,
          sources: () => ({
            vertexSource: meshVertexShader(batch),
            fragmentSource: shading.fragmentShader(batch),
          }),
        },
        state,
        vertexCount: slotCount * ELEMENTS_PER_SLOT * VERTICES_PER_ELEMENT[batch.kind],
        asLines: batch.kind === 'edges',
        buffers: { ...batch.page, ...batch.records, slots },
        textures: batch.textures,
      });
    }
  }
}
