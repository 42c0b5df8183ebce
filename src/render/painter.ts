import type { DataBuffer } from '@babylonjs/core/Buffers/dataBuffer';
import { Constants } from '@babylonjs/core/Engines/constants';
import type { WebGPUDrawContext } from '@babylonjs/core/Engines/WebGPU/webgpuDrawContext';
import type { WebGPUEngine } from '@babylonjs/core/Engines/webgpuEngine';
import { DrawWrapper } from '@babylonjs/core/Materials/drawWrapper';
import { ShaderLanguage } from '@babylonjs/core/Materials/shaderLanguage';
import type { ThinTexture } from '@babylonjs/core/Materials/Textures/thinTexture';
import { FRAME_FLOATS, frameRecord, type FrameValues } from './frame-values';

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
  /** Or the draw's arguments, which a compute pass has written. */
  readonly vertices: number | { readonly buffer: DataBuffer; readonly offset: number };
  readonly instances?: number;
  readonly skipsBacks?: boolean;
  readonly asLines?: boolean;
  readonly buffers?: Readonly<Record<string, DataBuffer>>;
  readonly textures?: Readonly<Record<string, ThinTexture>>;
}

const DEPTH_FUNCTIONS = {
  nearer: Constants.GREATER,
  nearerOrEqual: Constants.GEQUAL,
  none: Constants.ALWAYS,
};

/** Issues draws straight to the engine. With no scene or meshes to walk, a frame costs the page very little. */
export class Painter {
  readonly #programs = new Map<string, DrawWrapper>();
  readonly frame: DataBuffer;

  constructor(readonly engine: WebGPUEngine) {
    this.frame = engine.createUniformBuffer(new Float32Array(FRAME_FLOATS), 'frame');
  }

  /** Runs the draws of one submission. */
  submit(values: FrameValues, draws: () => void): void {
    this.engine.updateUniformBuffer(this.frame, frameRecord(values));
    this.engine.beginFrame();
    draws();
    this.engine.endFrame();
  }

  draw({
    program,
    state,
    vertices,
    instances,
    skipsBacks = false,
    asLines,
    buffers = {},
    textures = {},
  }: Draw): void {
    const { engine } = this;
    const wrapper = this.#compiled(program);
    // Left to the draw call, starting a pass would reset the depth test that is set below.
    engine._getCurrentRenderPass();
    engine.enableEffect(wrapper);
    engine.setState(skipsBacks, state.makeRoomForEdges && !asLines ? 1 : 0);
    engine.setDepthFunction(DEPTH_FUNCTIONS[state.depthTest]);
    engine.setDepthWrite(state.depthWrite ?? false);
    engine.setAlphaMode(
      state.blend ? Constants.ALPHA_PREMULTIPLIED_PORTERDUFF : Constants.ALPHA_DISABLE,
      true,
    );
    engine.bindUniformBufferBase(this.frame, 0, 'frame');
    // Despite its name, this binds a buffer of any kind.
    for (const name in buffers) engine.bindUniformBufferBase(buffers[name], 0, name);
    for (const name in textures) wrapper.effect!.setTexture(name, textures[name]);
    const isDirect = typeof vertices === 'number';
    (wrapper.drawContext as WebGPUDrawContext)._setExternalIndirectDraw(
      isDirect ? null : vertices.buffer,
      isDirect ? 0 : vertices.offset,
    );
    engine.drawArraysType(
      asLines ? Constants.MATERIAL_LineListDrawMode : Constants.MATERIAL_TriangleFillMode,
      0,
      isDirect ? vertices : 1,
      instances,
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
