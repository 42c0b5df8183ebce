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
  /** A second scene, for as long as a blend is shown. */
  #faded: RenderTargetWrapper | null = null;
  readonly #textures: Record<string, ThinTexture>;

  constructor(
    private readonly painter: Painter,
    readonly width: number,
    readonly height: number,
    readonly samples: number,
  ) {
    this.#scene = this.#target('scene', true);
    this.#selection = this.#target('selection', false);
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

  /** It uses the scene's depth, so it is drawn first. */
  drawFaded(background: Rgba, draws: () => void): void {
    if (!this.#faded) {
      this.#scene.shareDepth((this.#faded = this.#target('faded', false)));
      this.#textures.fadedLayer = new ThinTexture(this.#faded.texture);
    }
    this.#drawInto(this.#faded, background, true, draws);
  }

  get hasFaded(): boolean {
    return this.#faded !== null;
  }

  drawSelection(draws: () => void): void {
    this.#drawInto(this.#selection, [0, 0, 0, 0], false, draws);
  }

  present(hasSelection: boolean, hasPivot: boolean, hasFaded: boolean): void {
    const { sceneLayer, selectionLayer, fadedLayer } = this.#textures;
    const { engine } = this.painter;
    engine.setViewport({ x: 0, y: 0, width: 1, height: 1 });
    engine.clear({ r: 0, g: 0, b: 0, a: 1 }, true, false);
    this.painter.draw({
      program: {
        key: `composite ${hasSelection} ${hasFaded}`,
        sources: () => ({
          vertexSource: SCREEN_VERTEX_WGSL,
          fragmentSource: compositeShader(hasSelection, hasFaded),
        }),
      },
      state: { depthTest: 'none' },
      vertices: 3,
      textures: { sceneLayer, ...(hasSelection && { selectionLayer }), ...(hasFaded && { fadedLayer }) },
    });
    if (hasPivot)
      this.painter.draw({ program: PIVOT, state: { depthTest: 'none', blend: true }, vertices: 6 });
  }

  dispose(): void {
    this.#faded?.dispose();
    this.#selection.dispose();
    this.#scene.dispose();
  }

  #target(label: string, generateDepthBuffer: boolean): RenderTargetWrapper {
    const { width, height, samples } = this;
    return this.painter.engine.createRenderTargetTexture(
      { width, height },
      {
        label,
        samples,
        generateDepthBuffer,
        generateMipMaps: false,
        samplingMode: Constants.TEXTURE_NEAREST_SAMPLINGMODE,
      },
    );
  }

  #drawInto(target: RenderTargetWrapper, [r, g, b, a]: Rgba, clearDepth: boolean, draws: () => void): void {
    const { engine } = this.painter;
    engine.bindFramebuffer(target, 0, undefined, undefined, true);
    engine.clear({ r, g, b, a }, true, clearDepth);
    draws();
    engine.unBindFramebuffer(target);
  }
}
