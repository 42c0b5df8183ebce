import { NullEngine, NullEngineOptions } from '@babylonjs/core/Engines/nullEngine';
import { Logger } from '@babylonjs/core/Misc/logger';
import { Scene } from '@babylonjs/core/scene';

let scene: Scene | undefined;

/** Cameras and the sheet's GUI live apart from the GPU, so that they outlast a lost device and work without one. */
export function sceneWithoutGpu(): Scene {
  if (!scene) {
    Logger.LogLevels = Logger.WarningLogLevel | Logger.ErrorLogLevel; // No greeting in the console.
    scene = new Scene(new NullEngine({ ...new NullEngineOptions(), useHighPrecisionMatrix: true }));
    scene.useRightHandedSystem = true;
  }
  return scene;
}
