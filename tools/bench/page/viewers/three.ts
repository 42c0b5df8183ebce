import { Color, Mesh, type BatchedMesh, type Object3D } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { batchParts } from './three-batch';
import { clipPositionOf } from './three-camera';
import { buildRayPicker, nodeName, type RayPicker } from './three-picker';
import { createThreeStage } from './three-stage';
import type { Viewer } from './viewer';

const HIGHLIGHT = new Color('orange');

export interface ThreeOptions {
  /** `BatchedMesh`'s default: every frame, on the main thread, cull the instances and sort them by depth. */
  readonly cullAndSort: boolean;
}

/** three.js on WebGL 2: one `BatchedMesh`, picked by a CPU ray through three-mesh-bvh. */
export function startThree({ cullAndSort }: ThreeOptions): Viewer {
  const { scene, camera, draw, redraw } = createThreeStage();
  let pickByRay: RayPicker = () => null;
  let parts: Mesh[] = [];
  let batch: BatchedMesh;
  let selected: (readonly [instance: number, ownColour: Color])[] = [];

  return {
    async open(file, view) {
      const gltf = await new GLTFLoader().parseAsync(await file.arrayBuffer(), '');
      parts = placedMeshes(gltf.scene);
      batch = batchParts(parts);
      batch.perObjectFrustumCulled = cullAndSort;
      batch.sortObjects = cullAndSort;
      scene.add(batch);
      pickByRay = buildRayPicker(parts);
      await draw(view);
    },
    draw,
    raycast: (pixel) => pickByRay(clipPositionOf(pixel), camera),
    selectorOf(name) {
      const instances = parts.flatMap((part, instance) => (nodeName(part) === name ? [instance] : []));
      return () => {
        for (const [instance, ownColour] of selected) batch.setColorAt(instance, ownColour);
        selected = instances.map((instance) => [instance, batch.getColorAt(instance, new Color())]);
        for (const instance of instances) batch.setColorAt(instance, HIGHLIGHT);
        return redraw();
      };
    },
  };
}

function placedMeshes(root: Object3D): Mesh[] {
  root.updateMatrixWorld(true);
  const meshes: Mesh[] = [];
  root.traverse((object) => {
    if (object instanceof Mesh) meshes.push(object);
  });
  return meshes;
}
