import { Mesh, Vector2, type Object3D } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { VIEWPORT } from '../../protocol';
import { batchParts } from './three-batch';
import { buildRayPicker, type RayPicker } from './three-picker';
import { createThreeStage } from './three-stage';
import type { Viewer } from './viewer';

export interface ThreeOptions {
  /** `BatchedMesh`'s default: every frame, on the main thread, cull the instances and sort them by depth. */
  readonly cullAndSort: boolean;
}

/** three.js on WebGL 2: one `BatchedMesh`, picked by a CPU ray through three-mesh-bvh. */
export function startThree({ cullAndSort }: ThreeOptions): Viewer {
  const { scene, camera, draw } = createThreeStage();
  let pickByRay: RayPicker = () => null;

  return {
    async open(file, view) {
      const gltf = await new GLTFLoader().parseAsync(await file.arrayBuffer(), '');
      const parts = placedMeshes(gltf.scene);
      const batch = batchParts(parts);
      batch.perObjectFrustumCulled = cullAndSort;
      batch.sortObjects = cullAndSort;
      scene.add(batch);
      pickByRay = buildRayPicker(parts);
      await draw(view);
    },
    draw,
    async pick([x, y]) {
      const clipPosition = new Vector2((2 * x) / VIEWPORT.width - 1, 1 - (2 * y) / VIEWPORT.height);
      return pickByRay(clipPosition, camera);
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
