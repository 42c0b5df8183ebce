import { Constants } from '@babylonjs/core/Engines/constants';
import type { RenderTargetWrapper } from '@babylonjs/core/Engines/renderTargetWrapper';
import type { WebGPUHardwareTexture } from '@babylonjs/core/Engines/WebGPU/webgpuHardwareTexture';
import { ThinTexture } from '@babylonjs/core/Materials/Textures/thinTexture';
import type { Rgba } from '../model/material';
import type { Painter, Program } from './painter';
import type { Occluders } from './shaders/pyramid';
import {
  compositeShader,
  PIVOT_FRAGMENT_WGSL,
  PIVOT_VERTEX_WGSL,
  SCREEN_VERTEX_WGSL,
} from './shaders/screen';

const PIVOT: Program = {
  key: 'pivot',
  sources: () => ({ vertexSource: PIVOT_VERTEX_WGSL, fragmentSource: PIVOT_FRAGMENT_WGSL }),
};

/** The scene and the selection as two kept pictures with one depth buffer, which make up the canvas. */
export class Layers {
  readonly #scene: RenderTargetWrapper;
  readonly #selection: RenderTargetWrapper;
  readonly #textures: Record<string, ThinTexture>;

  constructor(
    private readonly painter: Painter,
    readonly width: number,
    readonly height: number,
    readonly samples: number,
  ) {
    const target = (label: string, generateDepthBuffer: boolean): RenderTargetWrapper =>
      painter.engine.createRenderTargetTexture(
        { width, height },
        {
          label,
          samples,
          generateDepthBuffer,
          generateMipMaps: false,
          samplingMode: Constants.TEXTURE_NEAREST_SAMPLINGMODE,
        },
      );
    this.#scene = target('scene', true);
    this.#selection = target('selection', false);
    this.#scene.shareDepth(this.#selection);
    this.#textures = {
      sceneLayer: new ThinTexture(this.#scene.texture),
      selectionLayer: new ThinTexture(this.#selection.texture),
    };
  }

  /** The scene's depth, with all its samples. */
  get depth(): GPUTexture {
    const stored = this.#scene.depthStencilTexture!._hardwareTexture as WebGPUHardwareTexture;
    return this.samples > 1 ? stored.getMSAATexture(this.samples) : stored.underlyingResource!;
  }

  get occluders(): Occluders {
    return this.samples > 1 ? 'multisampled' : 'depth';
  }

  get selectionPicture(): GPUTexture {
    return this.#selection.texture!._hardwareTexture!.underlyingResource as GPUTexture;
  }

  drawScene(background: Rgba, draws: () => void): void {
    this.#drawInto(this.#scene, background, true, draws);
  }

  drawSelection(draws: () => void): void {
    this.#drawInto(this.#selection, [0, 0, 0, 0], false, draws);
  }

  present(hasSelection: boolean, hasPivot: boolean): void {
    const { engine } = this.painter;
    engine.setViewport({ x: 0, y: 0, width: 1, height: 1 });
    engine.clear({ r: 0, g: 0, b: 0, a: 1 }, true, false);
    this.painter.draw({
      program: {
        key: `composite ${hasSelection}`,
        sources: () => ({ vertexSource: SCREEN_VERTEX_WGSL, fragmentSource: compositeShader(hasSelection) }),
      },
      state: { depthTest: 'none' },
      vertices: 3,
      textures: hasSelection ? this.#textures : { sceneLayer: this.#textures.sceneLayer },
    });
    if (hasPivot)
      this.painter.draw({ program: PIVOT, state: { depthTest: 'none', blend: true }, vertices: 6 });
  }

  dispose(): void {
    this.#selection.dispose();
    this.#scene.dispose();
  }

  #drawInto(target: RenderTargetWrapper, [r, g, b, a]: Rgba, clearDepth: boolean, draws: () => void): void {
    const { engine } = this.painter;
    engine.bindFramebuffer(target, 0, undefined, undefined, true);
    engine.clear({ r, g, b, a }, true, clearDepth);
    draws();
    engine.unBindFramebuffer(target);
  }
}
