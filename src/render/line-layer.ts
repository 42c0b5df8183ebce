import type { DataBuffer } from '@babylonjs/core/Buffers/dataBuffer';
import { ReusedBuffer } from './buffers';
import { packSegments, type Segment } from './line-list';
import type { DrawState, Painter, Program } from './painter';
import { LINE_FRAGMENT_WGSL, LINE_VERTEX_WGSL } from './shaders/lines';

const LINES: Program = {
  key: 'lines',
  sources: () => ({ vertexSource: LINE_VERTEX_WGSL, fragmentSource: LINE_FRAGMENT_WGSL }),
};

/** Overlay lines on the GPU, in one draw call. */
export class LineLayer {
  readonly #buffer: ReusedBuffer;
  #lines: DataBuffer | null = null;
  #count = 0;

  constructor(
    private readonly painter: Painter,
    private readonly depthTest: DrawState['depthTest'] = 'nearerOrEqual',
  ) {
    this.#buffer = new ReusedBuffer(painter.engine, 'lines');
  }

  set(segments: readonly Segment[]): void {
    this.#count = segments.length;
    this.#lines = segments.length > 0 ? this.#buffer.write(packSegments(segments)) : null;
  }

  draw(): void {
    if (!this.#lines) return;
    const state = { depthTest: this.depthTest, blend: true };
    this.painter.draw({
      program: LINES,
      state,
      vertices: this.#count * 6,
      buffers: { lines: this.#lines },
    });
  }
}
