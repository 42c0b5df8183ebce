// The bare engine, and only the extensions that we draw with: the usual entry brings audio and texture loaders too.
import '@babylonjs/core/Buffers/buffer.align';
import '@babylonjs/core/Engines/AbstractEngine/abstractEngine.states';
import '@babylonjs/core/Engines/AbstractEngine/abstractEngine.stencil';
import '@babylonjs/core/Engines/AbstractEngine/abstractEngine.texture';
import '@babylonjs/core/Engines/WebGPU/Extensions/engine.alpha';
import '@babylonjs/core/Engines/WebGPU/Extensions/engine.dynamicTexture';
import '@babylonjs/core/Engines/WebGPU/Extensions/engine.multiRender';
import '@babylonjs/core/Engines/WebGPU/Extensions/engine.rawTexture';
import '@babylonjs/core/Engines/WebGPU/Extensions/engine.renderTarget';
import '@babylonjs/core/Engines/WebGPU/Extensions/engine.renderTargetTexture';
import '@babylonjs/core/ShadersWGSL/clearQuad.fragment';
import '@babylonjs/core/ShadersWGSL/clearQuad.vertex';
import { WebGPUEngine } from '@babylonjs/core/Engines/webgpuEngine.pure';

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
    // A few bytes a pixel of a large screen would pass the default limit on a buffer.
    setMaximumLimits: true,
  });
  await engine.initAsync();
  engine.useReverseDepthBuffer = true;
  return engine;
}
