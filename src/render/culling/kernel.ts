import type { DataBuffer } from '@babylonjs/core/Buffers/dataBuffer';
import type { WebGPUEngine } from '@babylonjs/core/Engines/webgpuEngine';
import { idOf } from '../identity';

export type Resources = Readonly<Record<string, DataBuffer | GPUTexture>>;

/** How many to run, or where an earlier kernel has written that. */
type Groups =
  readonly [across: number, down?: number] | { readonly buffer: DataBuffer; readonly offset: number };

const DECLARATION = /^var(?:<(?:uniform|storage)[^>]*>)? (\w+):/gm;
/** Bind groups are made again when there are more than this, since some will be of buffers that are gone. */
const MOST_BIND_GROUPS = 4096;

/**
 * A compute shader whose resources are bound by name, as Babylon does for draws. It must use all that it declares.
 * Babylon's own `ComputeShader` skips dispatches until it is ready, and a skipped one would lose parts.
 */
export class Kernel {
  readonly #names: string[] = [];
  readonly #code: string;
  #pipeline: GPUComputePipeline | null = null;
  readonly #groups = new Map<string, GPUBindGroup>();

  constructor(
    private readonly engine: WebGPUEngine,
    private readonly label: string,
    source: string,
  ) {
    this.#code = source.replace(
      DECLARATION,
      (line, name: string) => `@group(0) @binding(${this.#names.push(name) - 1}) ${line}`,
    );
  }

  /** Compiles it in the background, so that the first run need not. */
  async prepare(): Promise<void> {
    const pipeline = await this.engine._device.createComputePipelineAsync(this.#describe());
    this.#pipeline ??= pipeline;
  }

  run(pass: GPUComputePassEncoder, resources: Resources, groups: Groups): void {
    this.#pipeline ??= this.engine._device.createComputePipeline(this.#describe());
    pass.setPipeline(this.#pipeline);
    pass.setBindGroup(0, this.#groupOf(this.#names.map((name) => resources[name])));
    if ('buffer' in groups)
      pass.dispatchWorkgroupsIndirect(groups.buffer.underlyingResource as GPUBuffer, groups.offset);
    else pass.dispatchWorkgroups(...groups);
  }

  forgetResources(): void {
    this.#groups.clear();
  }

  #describe(): GPUComputePipelineDescriptor {
    const { label } = this;
    return {
      label,
      layout: 'auto',
      compute: { module: this.engine._device.createShaderModule({ label, code: this.#code }) },
    };
  }

  #groupOf(bound: readonly (DataBuffer | GPUTexture)[]): GPUBindGroup {
    const key = bound.map(idOf).join();
    if (this.#groups.has(key)) return this.#groups.get(key)!;
    if (this.#groups.size > MOST_BIND_GROUPS) this.#groups.clear();
    const entries = bound.map((resource, binding) => ({
      binding,
      resource:
        'createView' in resource
          ? resource.createView()
          : { buffer: resource.underlyingResource as GPUBuffer },
    }));
    const group = this.engine._device.createBindGroup({
      layout: this.#pipeline!.getBindGroupLayout(0),
      entries,
    });
    this.#groups.set(key, group);
    return group;
  }
}

/** Between two draws. The next draw goes on with the same target. */
export function inComputePass(engine: WebGPUEngine, run: (pass: GPUComputePassEncoder) => void): void {
  engine._endCurrentRenderPass();
  const pass = engine._renderEncoder.beginComputePass();
  run(pass);
  pass.end();
}
