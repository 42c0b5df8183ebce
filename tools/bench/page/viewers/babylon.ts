import {
  Color3,
  Engine,
  GPUPicker,
  HemisphericLight,
  ImportMeshAsync,
  Scene,
  TargetCamera,
  Vector3,
} from '@babylonjs/core';
import '@babylonjs/loaders/glTF/2.0/glTFLoader.js';
import type { View } from '../../protocol';
import { highlight, instancesNamed, toThinInstances, type PartNames } from './babylon-instances';
import { createCanvas, finishWebGl, inAnimationFrame } from './canvas';
import type { Viewer } from './viewer';

/**
 * Plain Babylon: frozen thin instances, and `GPUPicker` with depth picking for the surface point.
 * It runs on WebGL 2. Its WebGPU engine is no faster here, and on it the `GPUPicker` of version 9.37 answers
 * for the pixel mirrored top to bottom.
 */
export function startBabylon(): Viewer {
  const canvas = createCanvas();
  const engine = new Engine(canvas, false);
  const scene = new Scene(engine);
  scene.useRightHandedSystem = true;
  const camera = new TargetCamera('camera', Vector3.Zero(), scene);
  new HemisphericLight('sky', Vector3.Up(), scene).specular = Color3.Black();
  const picker = new GPUPicker();
  picker.enableDepthPicking = true;
  let partNames: PartNames = new Map();
  let deselect = (): void => {};

  function renderScene(): void {
    engine.beginFrame();
    scene.render();
    engine.endFrame();
  }

  /**
   * The picker queues its target for the next `scene.render()`, which would redraw the view as well. Drawing
   * the target alone keeps that out of the pick's time. Until its shaders compile, it waits on whole frames.
   */
  function advancePick(): void {
    const pickTarget = scene.customRenderTargets.at(0);
    if (pickTarget) pickTarget.render();
    else renderScene();
  }

  function draw({ eye, target, up, fov, near, far }: View): Promise<void> {
    camera.position.set(...eye);
    camera.upVector.set(...up);
    camera.setTarget(new Vector3(...target));
    Object.assign(camera, { fov, minZ: near, maxZ: far });
    return redraw();
  }

  async function redraw(): Promise<void> {
    await inAnimationFrame(renderScene);
    finishWebGl(canvas);
  }

  return {
    async open(file, view) {
      const { meshes } = await ImportMeshAsync(file, scene);
      partNames = toThinInstances(meshes);
      const definitions = [...partNames.keys()];
      // The frozen list must hold every mesh. Each frame still culls it to the view.
      for (const definition of definitions) definition.alwaysSelectAsActiveMesh = true;
      picker.setPickingList(definitions);
      await new Promise<void>((resolve, reject) =>
        scene.freezeActiveMeshes(false, resolve, reject, true, true),
      );
      await draw(view);
    },
    draw,
    async pick([x, y]) {
      const pending = picker.pickAsync(x, y);
      await nextTask();
      while (picker.pickingInProgress) {
        advancePick();
        await nextTask();
      }
      const hit = await pending;
      if (!hit?.pickedPoint) return null;
      const name = partNames.get(hit.mesh)?.[hit.thinInstanceIndex ?? 0] ?? hit.mesh.name;
      return { name, point: hit.pickedPoint.asArray() };
    },
    selectorOf(name) {
      const instances = name === null ? [] : instancesNamed(partNames, name);
      return () => {
        deselect();
        deselect = highlight(instances);
        return redraw();
      };
    },
  };
}

/** Lets pending promises settle, without the 4 ms that a repeated `setTimeout` is held back. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve));
}
