import type { StorageBuffer } from '@babylonjs/core/Buffers/storageBuffer';
import type { WebGPUEngine } from '@babylonjs/core/Engines/webgpuEngine';
import type { Model } from '../model/model';
import { INDICES_PER_ELEMENT, type Batch, type Piece } from './batch';
import { bindingLimit, uploadBuffer } from './engine';
import { packPages, type Page } from './geometry-pages';
import { materialRecords, partRecords } from './gpu-records';
import { TextureStore, type TextureSet } from './texture-store';

const NO_TEXTURES: TextureSet = { key: '', textures: {} };

/** A model in storage buffers. Nothing here changes while the model is open. */
export class GpuModel {
  readonly #pieces: Piece[][];
  readonly #buffers: StorageBuffer[] = [];
  readonly #textures: TextureStore;

  constructor(
    private readonly engine: WebGPUEngine,
    readonly model: Model,
  ) {
    this.#pieces = model.definitions.map(() => []);
    this.#textures = new TextureStore(engine, model.images);
    const shared = this.#upload({ parts: partRecords(model), materials: materialRecords(model) });
    for (const page of packPages(model.definitions, model.materials, bindingLimit(engine)))
      this.#addPage(page, shared);
  }

  /** Those of one kind are in the order of their elements. */
  piecesOf(part: number): readonly Piece[] {
    return this.#pieces[this.model.parts.definition[part]];
  }

  dispose(): void {
    for (const buffer of this.#buffers) buffer.dispose();
    this.#textures.dispose();
  }

  #addPage({ positions, normals, indices, paint, runs }: Page, shared: Batch['buffers']): void {
    const buffers = { ...shared, ...this.#upload({ positions, normals, indices, ...(paint && { paint }) }) };
    const batches = new Map<string, Batch>();
    for (const { definition, kind, material, firstElement, firstIndex, firstVertex, indices: own } of runs) {
      const source = this.model.materials[material];
      const painted = paint !== null && kind !== 'edges';
      const { key: textureKey, textures } = painted ? this.#textures.setOf(source) : NO_TEXTURES;
      const blended = source.alphaMode === 'blend';
      const cutsOut = source.alphaMode !== 'opaque' || source.oneSided;
      const key = `${kind} ${cutsOut} ${blended} ${textureKey}`;
      const batch = batches.get(key) ?? { kind, painted, cutsOut, blended, buffers, textures };
      batches.set(key, batch);
      const count = own.length / INDICES_PER_ELEMENT[kind];
      this.#pieces[definition].push({ batch, material, firstElement, count, firstIndex, firstVertex });
    }
  }

  #upload(arrays: Record<string, Float32Array | Uint32Array>): Batch['buffers'] {
    const entries = Object.entries(arrays).map(
      ([name, data]) => [name, uploadBuffer(this.engine, name, data)] as const,
    );
    this.#buffers.push(...entries.map(([, buffer]) => buffer));
    return Object.fromEntries(entries);
  }
}
