import type { DataBuffer } from '@babylonjs/core/Buffers/dataBuffer';
import type { WebGPUEngine } from '@babylonjs/core/Engines/webgpuEngine';

export type Resources = Readonly<Record<string, DataBuffer | GPUTexture>>;

const DECLARATION = /^var(?:<(?:uniform|storage)[^>]*>)? (\w+):/gm;
/** Bind groups are made again when there are more than this, since some will be of buffers that are gone. */
const MOST_BIND_GROUPS = 64;

/**
 * A compute shader whose resources are bound by name, as Babylon does for draws. It must use all that it declares.
 * Babylon's own `ComputeShader` skips dispatches until it is ready, and a skipped one would lose parts.
 */
export class Kernel {
  readonly #names: string[] = [];
  readonly #descriptor: GPUComputePipelineDescriptor;
  #pipeline: GPUComputePipeline | null = null;
  #groups: { readonly bound: readonly unknown[]; readonly group: GPUBindGroup }[] = [];

  constructor(
    private readonly engine: WebGPUEngine,
    label: string,
    source: string,
  ) {
    const code = source.replace(
      DECLARATION,
      (line, name: string) => `@group(0) @binding(${this.#names.push(name) - 1}) ${line}`,
    );
    this.#descriptor = {
      label,
      layout: 'auto',
      compute: { module: engine._device.createShaderModule({ label, code }) },
    };
  }

  /** Compiles it in the background, so that the first run need not. */
  async prepare(): Promise<void> {
    const pipeline = await this.engine._device.createComputePipelineAsync(this.#descriptor);
    this.#pipeline ??= pipeline;
  }

  run(pass: GPUComputePassEncoder, resources: Resources, groupsAcross: number, groupsDown = 1): void {
    this.#pipeline ??= this.engine._device.createComputePipeline(this.#descriptor);
    pass.setPipeline(this.#pipeline);
    pass.setBindGroup(0, this.#groupOf(this.#names.map((name) => resources[name])));
    pass.dispatchWorkgroups(groupsAcross, groupsDown);
  }

  #groupOf(bound: readonly (DataBuffer | GPUTexture)[]): GPUBindGroup {
    const known = this.#groups.find((each) => each.bound.every((resource, at) => resource === bound[at]));
    if (known) return known.group;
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
    this.#groups = [{ bound, group }, ...this.#groups.slice(0, MOST_BIND_GROUPS)];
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
