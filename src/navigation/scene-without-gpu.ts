import type { ICanvas } from '@babylonjs/core/Engines/ICanvas';
import { NullEngine, NullEngineOptions } from '@babylonjs/core/Engines/nullEngine.pure';
import { Logger } from '@babylonjs/core/Misc/logger';
import { Scene } from '@babylonjs/core/scene';

class EngineWithoutGpu extends NullEngine {
  /** A canvas keeps the settings of its first context. On the CPU, it takes the sheet's pictures with no upload. */
  override createCanvas(width: number, height: number): ICanvas {
    const canvas = super.createCanvas(width, height);
    canvas.getContext('2d', { willReadFrequently: true });
    return canvas;
  }
}

let scene: Scene | undefined;

/** Cameras and the sheet's GUI live apart from the GPU, so that they outlast a lost device and work without one. */
export function sceneWithoutGpu(): Scene {
  if (!scene) {
    // This is the page's first engine. It gives no greeting, but warnings stay on: they carry WebGPU's messages.
    Logger.LogLevels = Logger.WarningLogLevel | Logger.ErrorLogLevel;
    scene = new Scene(new EngineWithoutGpu({ ...new NullEngineOptions(), useHighPrecisionMatrix: true }));
    scene.useRightHandedSystem = true;
  }
  return scene;
}
