import type { DataBuffer } from '@babylonjs/core/Buffers/dataBuffer';
import { BufferUsage } from '@babylonjs/core/Engines/WebGPU/webgpuConstants';
import type { WebGPUEngine } from '@babylonjs/core/Engines/webgpuEngine';
import { releaseBuffer, uploadBuffer } from '../buffers';

/** Small uniform buffers, one for each value: a buffer cannot be rewritten between two dispatches of one submission. */
export class Constants {
  readonly #buffers = new Map<string, DataBuffer>();

  constructor(private readonly engine: WebGPUEngine) {}

  of(...words: number[]): DataBuffer {
    const key = words.join();
    if (!this.#buffers.has(key))
      this.#buffers.set(
        key,
        uploadBuffer(this.engine, 'constants', new Uint32Array(words), BufferUsage.Uniform),
      );
    return this.#buffers.get(key)!;
  }

  clear(): void {
    for (const buffer of this.#buffers.values()) releaseBuffer(this.engine, buffer);
    this.#buffers.clear();
  }
}
