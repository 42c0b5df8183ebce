import type { DataBuffer } from '@babylonjs/core/Buffers/dataBuffer';
import { Constants } from '@babylonjs/core/Engines/constants';
import type { WebGPUEngine } from '@babylonjs/core/Engines/webgpuEngine';
import { DrawWrapper } from '@babylonjs/core/Materials/drawWrapper';
import { ShaderLanguage } from '@babylonjs/core/Materials/shaderLanguage';
import type { ThinTexture } from '@babylonjs/core/Materials/Textures/thinTexture';
import type { Vec3 } from '../geometry/vec3';
import { toBasis, type ScreenPoint, type View } from '../geometry/view';

export interface Program {
  /** Equal keys must mean equal sources: those are built only the first time. */
  readonly key: string;
  readonly sources: () => { readonly vertexSource: string; readonly fragmentSource: string };
}

export interface DrawState {
  readonly depthTest: 'nearer' | 'nearerOrEqual' | 'none';
  readonly depthWrite?: boolean;
  /** With premultiplied alpha. */
  readonly blend?: boolean;
  /** Pushes faces back by their slope over a pixel, so that edges on them are drawn whole. */
  readonly makeRoomForEdges?: boolean;
}

export interface Draw {
  readonly program: Program;
  readonly state: DrawState;
  readonly vertexCount: number;
  readonly asLines?: boolean;
  readonly buffers?: Readonly<Record<string, DataBuffer>>;
  readonly textures?: Readonly<Record<string, ThinTexture>>;
}

export interface FrameValues {
  readonly view: View;
  readonly worldUp?: Vec3;
  /** How far edges are lifted off their faces, in pixels. */
  readonly edgeLift?: number;
  readonly pivot?: (ScreenPoint & { readonly opacity: number }) | null;
  readonly hasSelection?: boolean;
}

const DEPTH_FUNCTIONS = {
  nearer: Constants.GREATER,
  nearerOrEqual: Constants.GEQUAL,
  none: Constants.ALWAYS,
};
const FRAME_FLOATS = 32;

/** Issues draws straight to the engine. With no scene or meshes to walk, a frame costs the page very little. */
export class Painter {
  readonly #programs = new Map<string, DrawWrapper>();
  readonly #frame: DataBuffer;

  constructor(readonly engine: WebGPUEngine) {
    this.#frame = engine.createUniformBuffer(new Float32Array(FRAME_FLOATS), 'frame');
  }

  /** Runs the draws of one submission. The values follow the shaders' `Frame`, row by row. */
  submit(
    { view, worldUp = [0, 1, 0], edgeLift = 0, pivot, hasSelection }: FrameValues,
    draws: () => void,
  ): void {
    const eyeLow = view.eye.map((value) => value - Math.fround(value));
    // prettier-ignore
    this.engine.updateUniformBuffer(this.#frame, new Float32Array([
      ...view.right, view.pixelScale,
      ...view.up, Number(view.orthographic),
      ...view.forward, view.pixelRatio,
      ...view.eye, view.near,
      ...eyeLow, view.far,
      ...toBasis(view, worldUp), edgeLift,
      view.width, view.height, pivot?.x ?? 0, view.height - (pivot?.y ?? 0), // Babylon counts y from the bottom.
      pivot?.opacity ?? 0, Number(hasSelection ?? false), 0, 0,
    ]));
    this.engine.beginFrame();
    draws();
    this.engine.endFrame();
  }

  draw({ program, state, vertexCount, asLines, buffers = {}, textures = {} }: Draw): void {
    const { engine } = this;
    const wrapper = this.#compiled(program);
    // Left to the draw call, starting a pass would reset the depth test that is set below.
    engine._getCurrentRenderPass();
    engine.enableEffect(wrapper);
    engine.setState(false, state.makeRoomForEdges && !asLines ? 1 : 0);
    engine.setDepthFunction(DEPTH_FUNCTIONS[state.depthTest]);
    engine.setDepthWrite(state.depthWrite ?? false);
    engine.setAlphaMode(
      state.blend ? Constants.ALPHA_PREMULTIPLIED_PORTERDUFF : Constants.ALPHA_DISABLE,
      true,
    );
    engine.bindUniformBufferBase(this.#frame, 0, 'frame');
    // Despite its name, this binds a buffer of any kind.
    for (const name in buffers) engine.bindUniformBufferBase(buffers[name], 0, name);
    for (const name in textures) wrapper.effect!.setTexture(name, textures[name]);
    engine.drawArraysType(
      asLines ? Constants.MATERIAL_LineListDrawMode : Constants.MATERIAL_TriangleFillMode,
      0,
      vertexCount,
    );
  }

  #compiled({ key, sources }: Program): DrawWrapper {
    let wrapper = this.#programs.get(key);
    if (!wrapper) {
      wrapper = new DrawWrapper(this.engine);
      const options = {
        attributes: [],
        uniformsNames: [],
        samplers: [],
        defines: '',
        fallbacks: null,
        onCompiled: null,
        onError: null,
      };
      wrapper.effect = this.engine.createEffect(
        sources(),
        { ...options, shaderLanguage: ShaderLanguage.WGSL },
        this.engine,
      );
      this.#programs.set(key, wrapper);
    }
    return wrapper;
  }
}
