import { observe } from './observe';

/** Of one draw call. Those of an indirect one can be read back once its commands have been submitted. */
export type Triangles = number | (() => Promise<number>);

type Encoder = GPURenderPassEncoder | GPURenderBundleEncoder;
type Topology = GPUPrimitiveTopology | undefined;

interface IndirectDraw {
  readonly buffer: GPUBuffer;
  readonly offset: number;
  readonly topology: Topology;
}

/** Both kinds of indirect draw begin with the counts of corners and of instances. */
const COUNTS_BYTES = 2 * Uint32Array.BYTES_PER_ELEMENT;

// WebGPU objects do not say how they were made, so that is noted as it happens.
const bufferDevice = new WeakMap<GPUBuffer, GPUDevice>();
const pipelineTopology = new WeakMap<GPURenderPipeline, Topology>();
const encoderTopology = new WeakMap<Encoder, Topology>();
const passCommands = new WeakMap<GPURenderPassEncoder, GPUCommandEncoder>();
const recordedDraws = new WeakMap<Encoder | GPURenderBundle, (number | IndirectDraw)[]>();

export function watchWebGpuObjects(): void {
  if (!navigator.gpu) return;
  const { createBuffer } = GPUDevice.prototype;
  GPUDevice.prototype.createBuffer = function (descriptor) {
    if (!(descriptor.usage & GPUBufferUsage.INDIRECT)) return createBuffer.call(this, descriptor);
    const buffer = createBuffer.call(this, {
      ...descriptor,
      usage: descriptor.usage | GPUBufferUsage.COPY_SRC,
    });
    bufferDevice.set(buffer, this);
    return buffer;
  };
  observe(GPUDevice.prototype, 'createRenderPipeline', ([{ primitive }], _, pipeline) => {
    pipelineTopology.set(pipeline, primitive?.topology);
  });
  observe(GPUDevice.prototype, 'createRenderPipelineAsync', ([{ primitive }], _, pending) => {
    void pending.then((pipeline) => pipelineTopology.set(pipeline, primitive?.topology));
  });
  // A bundle may be recorded long before the frame that executes it.
  recordDraws(GPURenderBundleEncoder.prototype);
  observe(GPURenderBundleEncoder.prototype, 'finish', (_, encoder, bundle) => {
    recordedDraws.set(bundle, drawsIn(encoder));
  });
}

export function countWebGpuDraws(record: (triangles: Triangles) => void, signal: AbortSignal): void {
  if (!navigator.gpu) return;
  const passes = GPURenderPassEncoder.prototype;
  recordDraws(passes, signal);
  observe(
    GPUCommandEncoder.prototype,
    'beginRenderPass',
    (_, commands, pass) => passCommands.set(pass, commands),
    signal,
  );
  observe(
    passes,
    'executeBundles',
    ([bundles], pass) => drawsIn(pass).push(...[...bundles].flatMap(drawsIn)),
    signal,
  );
  const recordPass = (pass: GPURenderPassEncoder): void => {
    for (const draw of drawsIn(pass))
      record(typeof draw === 'number' ? draw : copyOut(draw, passCommands.get(pass)!));
  };
  observe(passes, 'end', (_, pass) => recordPass(pass), signal);
}

function recordDraws(prototype: Encoder, signal?: AbortSignal): void {
  observe(
    prototype,
    'setPipeline',
    ([pipeline], encoder) => encoderTopology.set(encoder, pipelineTopology.get(pipeline)),
    signal,
  );
  const direct = (encoder: Encoder, corners: number, instances = 1): void => {
    drawsIn(encoder).push(trianglesIn(corners, encoderTopology.get(encoder)) * instances);
  };
  const indirect = (encoder: Encoder, buffer: GPUBuffer, offset: number): void => {
    drawsIn(encoder).push({ buffer, offset, topology: encoderTopology.get(encoder) });
  };
  for (const name of ['draw', 'drawIndexed'] as const) {
    observe(prototype, name, ([corners, instances], encoder) => direct(encoder, corners, instances), signal);
  }
  for (const name of ['drawIndirect', 'drawIndexedIndirect'] as const) {
    observe(prototype, name, ([buffer, offset], encoder) => indirect(encoder, buffer, offset), signal);
  }
}

/** Compute passes may rewrite the arguments later in the frame, so they are copied as soon as the pass ends. */
function copyOut({ buffer, offset, topology }: IndirectDraw, commands: GPUCommandEncoder): Triangles {
  const usage = GPUBufferUsage.COPY_DST | GPUBufferUsage.MAP_READ;
  const copy = bufferDevice.get(buffer)!.createBuffer({ size: COUNTS_BYTES, usage });
  commands.copyBufferToBuffer(buffer, offset, copy, 0, COUNTS_BYTES);
  return async () => {
    await copy.mapAsync(GPUMapMode.READ);
    const [corners, instances] = new Uint32Array(copy.getMappedRange());
    copy.destroy();
    return trianglesIn(corners, topology) * instances;
  };
}

function drawsIn(holder: Encoder | GPURenderBundle): (number | IndirectDraw)[] {
  const draws = recordedDraws.get(holder) ?? [];
  recordedDraws.set(holder, draws);
  return draws;
}

function trianglesIn(corners: number, topology: GPUPrimitiveTopology = 'triangle-list'): number {
  if (topology === 'triangle-list') return Math.floor(corners / 3);
  return topology === 'triangle-strip' ? Math.max(corners - 2, 0) : 0;
}
