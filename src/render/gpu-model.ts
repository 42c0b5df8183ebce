import type { DataBuffer } from '@babylonjs/core/Buffers/dataBuffer';
import type { WebGPUEngine } from '@babylonjs/core/Engines/webgpuEngine';
import type { Model } from '../model/model';
import { EMPTY_MODEL } from '../model/model-builder';
import { INDICES_PER_ELEMENT, type Batch, type Piece } from './batch';
import { bindingLimit, releaseBuffer, uploadBuffer } from './engine';
import { packPages, type Page } from './geometry-pages';
import { materialRecords, partRecords } from './gpu-records';
import { TextureStore, type TextureSet } from './texture-store';

const NO_TEXTURES: TextureSet = { key: '', textures: {} };
/** Pages are uploaded for about this long in one frame. */
const UPLOAD_MS = 12;

/** A model in storage buffers. When the model grows, only the geometry that is new is uploaded. */
export class GpuModel {
  #model = EMPTY_MODEL;
  #pieces: Piece[][] = [];
  #pageBuffers: DataBuffer[] = [];
  #pending: Iterator<Page>[] = [];
  #tints: Uint32Array | null | undefined;
  readonly #records: Record<string, DataBuffer> = {};
  readonly #textures: TextureStore;

  constructor(private readonly engine: WebGPUEngine) {
    this.#textures = new TextureStore(engine);
  }

  get model(): Model {
    return this.#model;
  }

  /** Uploads some of what the model needs, so that a large one does not freeze the page. True once all is there. */
  upload(model: Model): boolean {
    if (model !== this.#model) this.#switchTo(model);
    for (const start = performance.now(); this.#pending.length > 0;) {
      const next = this.#pending[0].next();
      if (next.done) this.#pending.shift();
      else this.#addPage(next.value);
      if (!next.done && next.value.isFull && performance.now() - start > UPLOAD_MS) return false;
    }
    return true;
  }

  /** Per row, a colour in place of its own; see `Colouring`. */
  tint(tints: Uint32Array | null): void {
    if (tints === this.#tints) return;
    if (this.#records.tints) releaseBuffer(this.engine, this.#records.tints);
    this.#records.tints = uploadBuffer(this.engine, 'tints', tints ?? new Uint32Array(1));
    this.#tints = tints;
  }

  /** Those of one kind are in the order of their elements. */
  piecesOf(part: number): readonly Piece[] {
    return this.#pieces[this.#model.parts.definition[part]];
  }

  #switchTo(model: Model): void {
    const { engine } = this;
    const { definitions, materials } = model;
    const hasGrown = this.#model.definitions.every((definition, at) => definition === definitions[at]);
    if (!hasGrown) {
      for (const buffer of this.#pageBuffers) releaseBuffer(engine, buffer);
      this.#textures.clear();
      [this.#pieces, this.#pageBuffers, this.#pending] = [[], [], []];
    }
    this.#pending.push(packPages(definitions, this.#pieces.length, materials, bindingLimit(engine)));
    while (this.#pieces.length < definitions.length) this.#pieces.push([]);
    for (const buffer of [this.#records.parts, this.#records.materials])
      if (buffer) releaseBuffer(engine, buffer);
    Object.assign(
      this.#records,
      this.#uploadAll({ parts: partRecords(model), materials: materialRecords(model) }),
    );
    this.#model = model;
  }

  #addPage({ positions, normals, indices, paint, runs }: Page): void {
    const page = this.#uploadAll({ positions, normals, indices, ...(paint && { paint }) });
    this.#pageBuffers.push(...Object.values(page));
    const batches = new Map<string, Batch>();
    for (const { definition, kind, material, firstElement, firstIndex, firstVertex, indices: own } of runs) {
      const source = this.#model.materials[material];
      const painted = paint !== null && kind !== 'edges';
      const { key: textureKey, textures } = painted
        ? this.#textures.setOf(source, this.#model.images)
        : NO_TEXTURES;
      const blended = source.alphaMode === 'blend';
      const cutsOut = source.alphaMode !== 'opaque' || source.oneSided;
      const key = `${kind} ${cutsOut} ${blended} ${textureKey}`;
      const batch = batches.get(key) ?? {
        kind,
        painted,
        cutsOut,
        blended,
        page,
        records: this.#records,
        textures,
      };
      batches.set(key, batch);
      const count = own.length / INDICES_PER_ELEMENT[kind];
      this.#pieces[definition].push({ batch, material, firstElement, count, firstIndex, firstVertex });
    }
  }

  #uploadAll(arrays: Record<string, Float32Array | Uint32Array>): Record<string, DataBuffer> {
    return Object.fromEntries(
      Object.entries(arrays).map(([name, data]) => [name, uploadBuffer(this.engine, name, data)]),
    );
  }
}
