import type { DataBuffer } from '@babylonjs/core/Buffers/dataBuffer';
import { Constants } from '@babylonjs/core/Engines/constants';
import '@babylonjs/core/Engines/WebGPU/Extensions/engine.multiRender';
import { WebGPUEngine } from '@babylonjs/core/Engines/webgpuEngine';
import { Logger } from '@babylonjs/core/Misc/logger';

// Warnings stay on: they carry WebGPU's validation messages.
Logger.LogLevels = Logger.WarningLogLevel | Logger.ErrorLogLevel;

/** Why this browser cannot draw, and what to do about it; null if it can. */
export async function whyNoWebGpu(): Promise<string | null> {
  if (!isSecureContext) return 'WebGPU needs a secure page. Open this one over https or from localhost.';
  if (!navigator.gpu)
    return 'This browser has no WebGPU. Use a current version of Chrome, Edge, Safari or Firefox.';
  if (await navigator.gpu.requestAdapter()) return null;
  return (
    'WebGPU is switched off, or this machine has no GPU that it can use. Turn on graphics acceleration in the ' +
    'browser’s settings (on Linux, also chrome://flags/#enable-unsafe-webgpu), or run “partscope --software-gpu”.'
  );
}

export async function createEngine(canvas: HTMLCanvasElement): Promise<WebGPUEngine> {
  const engine = new WebGPUEngine(canvas, {
    // The canvas only receives a finished picture; our own targets have the samples and the depth.
    antialias: false,
    stencil: false,
    powerPreference: 'high-performance',
    // This switch is global in Babylon, and the camera depends on it.
    useHighPrecisionMatrix: true,
    // After a loss, a new engine is built from the model.
    doNotHandleContextLost: true,
    doNotHandleTouchAction: true,
    canvasTabIndex: 0,
  });
  await engine.initAsync();
  engine.useReverseDepthBuffer = true;
  return engine;
}

/** The most bytes that a shader may bind at once. */
export function bindingLimit(engine: WebGPUEngine): number {
  return Math.min(engine.currentLimits.maxStorageBufferBindingSize, engine.currentLimits.maxBufferSize);
}

/** Babylon's StorageBuffer would first fill the buffer with zeros, which doubles the cost of a large upload. */
export function uploadBuffer(
  engine: WebGPUEngine,
  label: string,
  data: Float32Array | Uint32Array,
): DataBuffer {
  return engine.createStorageBuffer(data.length > 0 ? data : 16, Constants.BUFFER_CREATIONFLAG_WRITE, label);
}

export function releaseBuffer(engine: WebGPUEngine, buffer: DataBuffer): void {
  engine._releaseBuffer(buffer);
}

/** A storage buffer that is rewritten often, and replaced only when it must grow. */
export class ReusedBuffer {
  #buffer: DataBuffer | null = null;

  constructor(
    private readonly engine: WebGPUEngine,
    private readonly label: string,
  ) {}

  write(data: Float32Array | Uint32Array): DataBuffer {
    const { engine } = this;
    const capacity = this.#buffer?.capacity ?? 0;
    if (!this.#buffer || data.byteLength > capacity) {
      if (this.#buffer) releaseBuffer(engine, this.#buffer);
      const bytes = Math.min(Math.max(data.byteLength, capacity * 2, 4096), bindingLimit(engine));
      this.#buffer = engine.createStorageBuffer(bytes, Constants.BUFFER_CREATIONFLAG_WRITE, this.label);
    }
    engine.updateStorageBuffer(this.#buffer, data);
    return this.#buffer;
  }
}
