import type { DataBuffer } from '@babylonjs/core/Buffers/dataBuffer';
import { BufferUsage } from '@babylonjs/core/Engines/WebGPU/webgpuConstants';
import type { WebGPUEngine } from '@babylonjs/core/Engines/webgpuEngine';
import type { Steps } from '../model/steps';

export type Numbers = Float32Array | Uint32Array | Uint16Array | Uint8Array;

/** A device may allow far more, but one allocation of that size can fail where several smaller ones do not. */
const LARGEST_BUFFER = 2 ** 30;
const BYTES_AT_A_TIME = 8 * 2 ** 20;

/** The most bytes that a shader may bind at once. */
export function bindingLimit({ currentLimits }: WebGPUEngine): number {
  return Math.min(currentLimits.maxStorageBufferBindingSize, currentLimits.maxBufferSize, LARGEST_BUFFER);
}

/** Full of zeros. Babylon's own storage buffers would upload those. */
export function createBuffer(engine: WebGPUEngine, label: string, bytes: number, moreUsage = 0): DataBuffer {
  const usage = BufferUsage.Storage | BufferUsage.CopyDst | BufferUsage.CopySrc | moreUsage;
  return engine._bufferManager.createBuffer(Math.max(bytes, 16), usage, label);
}

export function uploadBuffer(engine: WebGPUEngine, label: string, data: Numbers, moreUsage = 0): DataBuffer {
  const buffer = createBuffer(engine, label, data.byteLength, moreUsage);
  engine.updateStorageBuffer(buffer, data);
  return buffer;
}

/** Pauses between slices, so that a large array does not freeze the page. */
export function* writeInSlices(
  engine: WebGPUEngine,
  buffer: DataBuffer,
  data: Numbers,
  offset = 0,
): Steps<void> {
  const step = BYTES_AT_A_TIME / data.BYTES_PER_ELEMENT;
  for (let start = 0; start < data.length; start += step) {
    engine.updateStorageBuffer(
      buffer,
      data.subarray(start, start + step),
      offset + start * data.BYTES_PER_ELEMENT,
    );
    yield;
  }
}

/** It lasts until the work that is already queued is done. */
export function releaseBuffer(engine: WebGPUEngine, buffer: DataBuffer | null | undefined): void {
  if (buffer) engine._releaseBuffer(buffer);
}

/** A storage buffer that is rewritten often, and replaced only when it must grow. */
export class ReusedBuffer {
  #buffer: DataBuffer | null = null;

  constructor(
    private readonly engine: WebGPUEngine,
    private readonly label: string,
  ) {}

  /** What it held is lost if it grows. */
  reserve(bytes: number): DataBuffer {
    const { engine } = this;
    const capacity = this.#buffer?.capacity ?? 0;
    if (this.#buffer && bytes <= capacity) return this.#buffer;
    releaseBuffer(engine, this.#buffer);
    const size = Math.max(bytes, Math.min(Math.max(capacity * 2, 4096), bindingLimit(engine)));
    return (this.#buffer = createBuffer(engine, this.label, size));
  }

  write(data: Numbers): DataBuffer {
    const buffer = this.reserve(data.byteLength);
    this.engine.updateStorageBuffer(buffer, data);
    return buffer;
  }

  release(): void {
    releaseBuffer(this.engine, this.#buffer);
    this.#buffer = null;
  }
}
