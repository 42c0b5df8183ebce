import type { WebGPUEngine } from '@babylonjs/core/Engines/webgpuEngine';
import { WatchedWorker } from '../../model/watched-worker';
import { ELEMENTS_PER_SLOT, type Piece } from '../batch';
import { bindingLimit, createBuffer, releaseBuffer } from '../buffers';
import { BOUNDS_SIZE, elementsPerCluster } from '../culling/cluster-bounds';
import type { Level } from '../culling/cluster-table';
import type { GpuModel, StoredPage } from '../gpu-model';
import { endToEnd, verticesOf } from '../page-arrays';
import type { LevelRequest, makePageLevels, PageLevels } from './page-levels';

/** Every moving frame asks for levels, and must not start a worker that fails. */
const RETRY_AFTER_MS = 10_000;

/** Has a worker simplify the model's meshes, a page at a time, and adds the results to the pages. */
export class DetailLevels {
  readonly #tried = new WeakSet<StoredPage>();
  readonly #refined = new WeakSet<StoredPage>();
  #nextTry = 0;
  #running: Promise<void> | null = null;
  #worker: WatchedWorker<typeof makePageLevels> | null = null;

  constructor(
    private readonly engine: WebGPUEngine,
    private readonly gpu: GpuModel,
  ) {}

  get exist(): boolean {
    return this.gpu.pages.some((page) => this.#refined.has(page));
  }

  /** If the worker fails, the model stays in full detail, and a later call tries again. */
  async make(): Promise<void> {
    if (performance.now() < this.#nextTry) return;
    if (this.#nextPage()) this.#running ??= this.#run().finally(() => (this.#running = null));
    await this.#running;
  }

  stop(): void {
    this.#worker?.stop();
    [this.#worker, this.#nextTry] = [null, 0];
  }

  /** A texture or a vertex colour would slide as its mesh was simplified, so painted pages have no levels. */
  #nextPage(): StoredPage | undefined {
    return this.gpu.pages.find(
      (page) => !page.painted && page.pieces.length === page.runs.length && !this.#tried.has(page),
    );
  }

  async #run(): Promise<void> {
    const worker = (this.#worker = new WatchedWorker<typeof makePageLevels>(
      new Worker(new URL('./levels.worker.ts', import.meta.url), { type: 'module' }),
    ));
    try {
      for (let page = this.#nextPage(); page; page = this.#nextPage()) {
        this.#tried.add(page);
        const runs = [...page.runs.keys()].filter(
          (run) => page.runs[run].kind === 'triangles' && page.pieces[run].count > ELEMENTS_PER_SLOT,
        );
        if (runs.length === 0) continue;
        const made = await worker.run((make) => make(requestFor(page, runs))).catch(() => null);
        if (!made) {
          this.#tried.delete(page);
          if (this.#worker === worker) this.#nextTry = performance.now() + RETRY_AFTER_MS;
          return;
        }
        if (this.gpu.pages.includes(page))
          this.#add(
            page,
            runs.map((run) => page.pieces[run]),
            made,
          );
      }
    } finally {
      worker.stop();
    }
  }

  #add(page: StoredPage, pieces: readonly Piece[], { indices, bounds, levels }: PageLevels): void {
    const { engine } = this;
    const old = page.buffers.indices;
    if (indices.length === 0 || old.capacity + indices.byteLength > bindingLimit(engine)) return;
    const grown = (page.buffers.indices = createBuffer(engine, 'indices', old.capacity + indices.byteLength));
    engine._uploadEncoder.copyBufferToBuffer(
      old.underlyingResource as GPUBuffer,
      0,
      grown.underlyingResource as GPUBuffer,
      0,
      old.capacity,
    );
    engine.updateStorageBuffer(grown, indices, old.capacity);
    releaseBuffer(engine, old);

    const byPiece = pieces.map((): Level[] => []);
    for (
      let at = 0, firstIndex = old.capacity / indices.BYTES_PER_ELEMENT, box = 0;
      at < levels.length;
      at += 3
    ) {
      const [run, triangles, error] = levels.subarray(at);
      const own = bounds.subarray(
        box,
        (box += Math.ceil(triangles / elementsPerCluster(triangles)) * BOUNDS_SIZE),
      );
      byPiece[run].push({ error, triangles, firstIndex, bounds: own });
      firstIndex += triangles * 3;
    }
    pieces.forEach((piece, run) => this.gpu.clusters.addLevels(piece, byPiece[run]));
    this.#refined.add(page);
  }
}

function requestFor(page: StoredPage, chosen: readonly number[]): LevelRequest {
  const runs = chosen.map((run) => page.runs[run]);
  const { positions, normals } = verticesOf(page);
  const numbers = runs.flatMap(({ firstVertex, block, indices, isWholeSurface }) => [
    firstVertex,
    block.normals.length,
    indices.length,
    Number(!isWholeSurface),
  ]);
  const triangles = endToEnd(
    Uint32Array,
    runs.map(({ indices }) => indices),
  );
  return { positions, normals, triangles, runs: new Uint32Array(numbers), wide: page.wide };
}
