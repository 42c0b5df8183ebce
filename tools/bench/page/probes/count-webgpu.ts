import type { DrawCount } from '../../protocol';
import { addDraws, noDraws, oneDraw, type RecordDraws } from './draw-count';
import { observe } from './observe';

type Encoder = GPURenderPassEncoder | GPURenderBundleEncoder;

// WebGPU objects do not say how they were made, so that is noted as it happens.
const pipelineTopology = new WeakMap<GPURenderPipeline, GPUPrimitiveTopology | undefined>();
const encoderTopology = new WeakMap<Encoder, GPUPrimitiveTopology | undefined>();
const bundledDraws = new WeakMap<Encoder | GPURenderBundle, DrawCount>();

export function countWebGpuDraws(record: RecordDraws): void {
  if (!navigator.gpu) return;
  observe(GPUDevice.prototype, 'createRenderPipeline', ([{ primitive }], _, pipeline) => {
    pipelineTopology.set(pipeline, primitive?.topology);
  });
  observe(GPUDevice.prototype, 'createRenderPipelineAsync', ([{ primitive }], _, pending) => {
    void pending.then((pipeline) => pipelineTopology.set(pipeline, primitive?.topology));
  });
  observeDraws(GPURenderPassEncoder.prototype, record);

  // A bundle's draws count each time that it is executed, not when it is recorded.
  observeDraws(GPURenderBundleEncoder.prototype, (draws, encoder) => addDraws(drawsIn(encoder), draws));
  observe(GPURenderBundleEncoder.prototype, 'finish', (_, encoder, bundle) => {
    bundledDraws.set(bundle, drawsIn(encoder));
  });
  observe(GPURenderPassEncoder.prototype, 'executeBundles', ([bundles]) => {
    for (const bundle of bundles) record(drawsIn(bundle));
  });
}

function observeDraws(prototype: Encoder, onDraw: (draws: DrawCount, encoder: Encoder) => void): void {
  observe(prototype, 'setPipeline', ([pipeline], encoder) => {
    encoderTopology.set(encoder, pipelineTopology.get(pipeline));
  });
  for (const name of ['draw', 'drawIndexed'] as const) {
    observe(prototype, name, ([corners, instances = 1], encoder) => {
      onDraw(oneDraw(trianglesIn(corners, encoderTopology.get(encoder)) * instances), encoder);
    });
  }
  for (const name of ['drawIndirect', 'drawIndexedIndirect'] as const) {
    observe(prototype, name, (_, encoder) => onDraw({ calls: 1, indirectCalls: 1, triangles: 0 }, encoder));
  }
}

function drawsIn(holder: Encoder | GPURenderBundle): DrawCount {
  const draws = bundledDraws.get(holder) ?? noDraws();
  bundledDraws.set(holder, draws);
  return draws;
}

function trianglesIn(corners: number, topology: GPUPrimitiveTopology = 'triangle-list'): number {
  if (topology === 'triangle-list') return Math.floor(corners / 3);
  return topology === 'triangle-strip' ? Math.max(corners - 2, 0) : 0;
}
