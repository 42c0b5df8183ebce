import type { DataBuffer } from '@babylonjs/core/Buffers/dataBuffer';
import type { WebGPUEngine } from '@babylonjs/core/Engines/webgpuEngine';
import type { Definition } from '../model/definition';
import type { Material } from '../model/material';
import type { Model } from '../model/model';
import { EMPTY_MODEL } from '../model/model-builder';
import type { Steps } from '../model/steps';
import { INDICES_PER_ELEMENT, type Batch, type Piece } from './batch';
import {
  bindingLimit,
  createBuffer,
  releaseBuffer,
  uploadBuffer,
  writeInSlices,
  type Numbers,
} from './buffers';
import type { Chores } from './chores';
import { ClusterTable } from './culling/cluster-table';
import { packPages, type Page, type PlacedRun } from './geometry-pages';
import { materialRecords, PART_BYTES, partRecords } from './gpu-records';
import { indicesOf, verticesOf } from './page-arrays';
import { TextureStore, type TextureSet } from './texture-store';

/** A page that is on the GPU. Its pieces are in the order of its runs. */
export interface StoredPage extends Page {
  readonly buffers: Record<string, DataBuffer>;
  readonly pieces: Piece[];
}

const NO_TEXTURES: TextureSet = { key: '', textures: {} };
const PARTS_AT_A_TIME = 2 ** 15;
const RUNS_AT_A_TIME = 2 ** 10;

function isClosed({ solid, mesh }: Definition, materials: readonly Material[]): boolean {
  const facesOutward = 'signedVolume' in solid && solid.signedVolume > 0 && !('hasReversedShells' in solid);
  return facesOutward && mesh.groups.every(({ material }) => materials[material].alphaMode === 'opaque');
}

/** A model in storage buffers. When the model grows, only the geometry that is new is uploaded. */
export class GpuModel {
  readonly records: Record<string, DataBuffer> = {};
  /** Whether any mesh has lines or points of its own. */
  hasWires = false;
  #model = EMPTY_MODEL;
  #pieces: Piece[][] = [];
  #pages: StoredPage[] = [];
  #clusters: ClusterTable;
  readonly #sources = new Map<string, Numbers | null>();
  readonly #textures: TextureStore;

  constructor(
    private readonly engine: WebGPUEngine,
    private readonly chores: Chores,
  ) {
    this.#textures = new TextureStore(engine);
    this.#clusters = new ClusterTable(engine);
    // For draws that are not culled.
    this.keep('elements', null);
  }

  get model(): Model {
    return this.#model;
  }

  get pages(): readonly StoredPage[] {
    return this.#pages;
  }

  get clusters(): ClusterTable {
    return this.#clusters;
  }

  /** Whether all its geometry is another model's too. */
  isPartOf({ definitions }: Model): boolean {
    return this.#model.definitions.every((definition, at) => definition === definitions[at]);
  }

  /** It is all there once the chores are done. */
  show(model: Model): void {
    const { definitions, materials } = model;
    if (!this.isPartOf(model)) this.#forget();
    const pages = packPages(definitions, this.#pieces.length, materials, bindingLimit(this.engine));
    while (this.#pieces.length < definitions.length) this.#pieces.push([]);
    this.#model = model;
    this.hasWires = definitions.some(({ mesh }) => mesh.lines.length + mesh.points.length > 0);
    this.keep('materials', materialRecords(model));
    this.chores.add(this.#storeParts(model));
    this.chores.add(this.#storePages(pages));
  }

  /** Keeps one of the model's lists on the GPU under a shader's name for it. Null gives a few zeros. */
  keep(name: string, list: Numbers | null): void {
    if (this.#sources.get(name) === list) return;
    this.#sources.set(name, list);
    releaseBuffer(this.engine, this.records[name]);
    this.records[name] = uploadBuffer(this.engine, name, list?.length ? list : new Uint32Array(4));
  }

  /** Those of one kind are in the order of their elements. */
  piecesOf(part: number): readonly Piece[] {
    return this.#pieces[this.#model.parts.definition[part]];
  }

  /** By definition. */
  get pieces(): readonly (readonly Piece[])[] {
    return this.#pieces;
  }

  #forget(): void {
    for (const { buffers } of this.#pages)
      for (const buffer of Object.values(buffers)) releaseBuffer(this.engine, buffer);
    this.chores.clear();
    this.#textures.clear();
    this.#clusters.release();
    [this.#pieces, this.#pages, this.#clusters] = [[], [], new ClusterTable(this.engine)];
  }

  *#storeParts(model: Model): Steps<void> {
    const { engine, records } = this;
    const { count } = model.parts;
    releaseBuffer(engine, records.parts);
    records.parts = createBuffer(engine, 'parts', Math.max(1, count) * PART_BYTES);
    for (let first = 0; first < count; first += PARTS_AT_A_TIME) {
      const slice = partRecords(model, first, Math.min(count, first + PARTS_AT_A_TIME));
      yield* writeInSlices(engine, records.parts, slice, first * PART_BYTES);
    }
  }

  *#storePages(pages: Iterable<Page>): Steps<void> {
    for (const plan of pages) {
      const page: StoredPage = { ...plan, buffers: {}, pieces: [] };
      this.#pages.push(page);
      yield;
      const indices = yield* indicesOf(page);
      for (const [name, data] of Object.entries({ ...verticesOf(page), indices })) {
        if (!data) continue;
        page.buffers[name] = createBuffer(this.engine, name, data.byteLength);
        yield* writeInSlices(this.engine, page.buffers[name], data);
      }

      const batches = new Map<string, Batch>();
      for (const run of page.runs) {
        const { definition, kind, material, firstElement, firstIndex, firstVertex, order } = run;
        const batch = this.#batchOf(run, page, batches);
        const count = run.indices.length / INDICES_PER_ELEMENT[kind];
        const whole = this.#model.definitions[definition].box;
        const { firstCluster, clusterCount } = yield* this.#clusters.addRun(run, batch, indices, whole);
        const piece = {
          batch,
          material,
          firstElement,
          count,
          order,
          firstIndex,
          firstVertex,
          firstCluster,
          clusterCount,
        };
        this.#pieces[definition].push(piece);
        if (page.pieces.push(piece) % RUNS_AT_A_TIME === 0) yield;
      }
    }
  }

  #batchOf({ definition, kind, material }: PlacedRun, page: StoredPage, known: Map<string, Batch>): Batch {
    const { materials, definitions, images } = this.#model;
    const source = materials[material];
    const painted = page.painted && kind !== 'edges';
    const { key: textureKey, textures } = painted ? this.#textures.setOf(source, images) : NO_TEXTURES;
    const blended = source.alphaMode === 'blend';
    const cutsOut = source.alphaMode !== 'opaque' || source.oneSided;
    const closed = kind === 'triangles' && isClosed(definitions[definition], materials);
    const key = `${kind} ${cutsOut} ${blended} ${closed} ${textureKey}`;
    if (!known.has(key))
      known.set(key, {
        kind,
        painted,
        cutsOut,
        blended,
        closed,
        wide: page.wide,
        page: page.buffers,
        records: this.records,
        textures,
      });
    return known.get(key)!;
  }
}
