import type { DataBuffer } from '@babylonjs/core/Buffers/dataBuffer';
import type { WebGPUEngine } from '@babylonjs/core/Engines/webgpuEngine';
import { ReusedBuffer } from '../buffers';
import { changeDetector } from '../change-detector';
import { firstLevelShader, NEXT_LEVEL_WGSL, PYRAMID_LEVELS, type Occluders } from '../shaders/pyramid';
import { Constants } from './constants';
import { inComputePass, Kernel } from './kernel';

/** The farthest depth in ever larger cells of the view, which says whether anything could show in a rectangle. */
export class DepthPyramid {
  readonly #storage: ReusedBuffer;
  readonly #constants: Constants;
  readonly #first: Partial<Record<Occluders, Kernel>> = {};
  readonly #next: Kernel;
  readonly #resized = changeDetector();

  constructor(private readonly engine: WebGPUEngine) {
    this.#storage = new ReusedBuffer(engine, 'pyramid');
    this.#constants = new Constants(engine);
    this.#next = new Kernel(engine, 'pyramid', NEXT_LEVEL_WGSL);
  }

  prepare(occluders: Occluders): Promise<unknown> {
    return Promise.all([this.#firstKernel(occluders).prepare(), this.#next.prepare()]);
  }

  bufferFor({ width, height }: { width: number; height: number }): DataBuffer {
    let cells = 0;
    for (let level = 0; level < PYRAMID_LEVELS; level++)
      cells += Math.ceil(width / 4 ** level) * Math.ceil(height / 4 ** level);
    return this.#storage.reserve(cells * 4);
  }

  build(source: GPUTexture, occluders: Occluders): void {
    const { width, height } = source;
    if (this.#resized(width, height)) this.#constants.clear();
    const pyramid = this.bufferFor(source);
    inComputePass(this.engine, (pass) => {
      for (let level = 1; level < PYRAMID_LEVELS; level++) {
        const groups = (pixels: number): number => Math.ceil(pixels / (8 * 4 ** level));
        const resources = { source, pyramid, sizeAndLevel: this.#constants.of(width, height, level, 0) };
        (level === 1 ? this.#firstKernel(occluders) : this.#next).run(pass, resources, [
          groups(width),
          groups(height),
        ]);
      }
    });
  }

  #firstKernel(occluders: Occluders): Kernel {
    return (this.#first[occluders] ??= new Kernel(this.engine, 'pyramid', firstLevelShader(occluders)));
  }
}
