import { BufferUsage, MapMode } from '@babylonjs/core/Engines/WebGPU/webgpuConstants';
import type { WebGPUEngine } from '@babylonjs/core/Engines/webgpuEngine';
import type { InternalTexture } from '@babylonjs/core/Materials/Textures/internalTexture';

/** WebGPU copies rows at multiples of 256 bytes. */
const ROW_WORDS = 64;
const BUFFER_ROWS = 16;
const READBACK_USAGE = BufferUsage.MapRead | BufferUsage.CopyDst;

/**
 * Reads a few pixels back from one-word textures. Babylon's `readPixels` makes a buffer and a round trip for
 * each texture; this makes one trip for all, through buffers that it keeps.
 */
export class BoxReader {
  readonly #free: GPUBuffer[] = [];

  constructor(private readonly engine: WebGPUEngine) {}

  /** The copy is queued before this returns. All the boxes together may have up to 16 rows. */
  async read(
    textures: readonly InternalTexture[],
    x: number,
    y: number,
    width: number,
    height: number,
  ): Promise<Uint32Array[]> {
    const device = this.engine._device;
    const buffer =
      this.#free.pop() ?? device.createBuffer({ size: BUFFER_ROWS * ROW_WORDS * 4, usage: READBACK_USAGE });
    const encoder = device.createCommandEncoder();
    textures.forEach((texture, at) => {
      const source = {
        texture: texture._hardwareTexture!.underlyingResource as GPUTexture,
        origin: { x, y },
      };
      encoder.copyTextureToBuffer(
        source,
        { buffer, offset: at * height * ROW_WORDS * 4, bytesPerRow: ROW_WORDS * 4 },
        [width, height],
      );
    });
    device.queue.submit([encoder.finish()]);

    await buffer.mapAsync(MapMode.Read);
    const words = new Uint32Array(buffer.getMappedRange());
    const boxes = textures.map((_, at) =>
      new Uint32Array(width * height).map(
        (_, pixel) => words[(at * height + Math.floor(pixel / width)) * ROW_WORDS + (pixel % width)],
      ),
    );
    buffer.unmap();
    this.#free.push(buffer);
    return boxes;
  }
}
