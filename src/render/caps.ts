import type { DataBuffer } from '@babylonjs/core/Buffers/dataBuffer';
import { Constants } from '@babylonjs/core/Engines/constants';
import type { RenderTargetWrapper } from '@babylonjs/core/Engines/renderTargetWrapper';
import { diagonal } from '../geometry/box';
import type { View } from '../geometry/view';
import { boundsOf, type Model } from '../model/model';
import { meshesUnder } from '../model/tree';
import { SURFACES, type Layer, type Piece } from './batch';
import { createBuffer, releaseBuffer } from './buffers';
import { DrawList } from './draw-list';
import type { GpuModel } from './gpu-model';
import type { MeshStyle } from './mesh-draw';
import type { Painter } from './painter';
import { parityShader } from './shaders/section';

const PARITY: MeshStyle = {
  shading: { name: 'parity', fragmentShader: parityShader },
  state: { depthTest: 'none' },
};
const BYTES_PER_PIXEL = 8;

/** The triangles of some solids that a section cuts. Their caps are found pixel by pixel, and have no geometry. */
export class CapList {
  readonly #list: DrawList;

  constructor(painter: Painter) {
    this.#list = new DrawList(painter, Infinity);
  }

  get isEmpty(): boolean {
    return this.#list.isEmpty;
  }

  /** `elementsOf` may leave out triangles that are out of view. */
  fill(
    gpu: GpuModel,
    drawn: Model,
    solids: readonly number[],
    elementsOf?: (mesh: number) => number[],
  ): void {
    // Where solids overlap, the cap of the first is seen; a pick names the smaller part.
    const sized = solids.map((solid) => ({ solid, size: diagonal(boundsOf(drawn, solid)) }));
    this.#list.fill((add) => {
      for (const { solid } of sized.sort((a, b) => a.size - b.size || a.solid - b.solid)) {
        const pieces = meshesUnder(drawn, [solid]).flatMap((mesh) =>
          gpu
            .piecesOf(mesh)
            .flatMap((piece): [number, Piece][] => (piece.batch.kind === 'triangles' ? [[mesh, piece]] : [])),
        );
        // A cap has the colour that most of its solid has.
        const [, { material }] = pieces.reduce((most, each) => (each[1].count > most[1].count ? each : most));
        for (const [mesh, piece] of pieces)
          add(mesh, piece.material === material ? piece : { ...piece, material }, elementsOf?.(mesh));
      }
    });
  }

  draw(layers: readonly Layer[], style: MeshStyle, parity: DataBuffer): void {
    this.#list.draw(layers, style, { cut: 'caps', parity });
  }

  drawOutline(style: MeshStyle, planes: number): void {
    this.#list.draw(SURFACES, style, { cut: 'outline', instances: planes });
  }
}

/** Says for each pixel which solids hold the point where its line of sight enters the section. */
export class Parity {
  #target: RenderTargetWrapper | null = null;
  #buffer: DataBuffer | null = null;

  /** With `rows`, only so many rows of the view are held, and the caller must scissor the draw to them. */
  constructor(
    private readonly painter: Painter,
    private readonly rows?: number,
  ) {}

  get buffer(): DataBuffer {
    return this.#buffer!;
  }

  /** Call between targets. Its own has one sample, so that each pixel meets a surface exactly once. */
  count(caps: CapList, { width, height }: View, scissor?: () => void): void {
    if (caps.isEmpty) return;
    const { engine } = this.painter;
    if (this.#target?.width !== width || this.#target.height !== height) {
      this.#target?.dispose();
      releaseBuffer(engine, this.#buffer);
      const options = { label: 'parity', generateDepthBuffer: false, format: Constants.TEXTUREFORMAT_RED };
      this.#target = engine.createRenderTargetTexture({ width, height }, options);
      this.#buffer = createBuffer(engine, 'parity', width * (this.rows ?? height) * BYTES_PER_PIXEL);
    }
    engine.clearStorageBuffer(this.buffer);
    engine.bindFramebuffer(this.#target, 0, undefined, undefined, true);
    scissor?.();
    caps.draw(SURFACES, PARITY, this.buffer);
    engine.unBindFramebuffer(this.#target);
  }
}
