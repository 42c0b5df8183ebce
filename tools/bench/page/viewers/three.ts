import {
  AmbientLight,
  DirectionalLight,
  MathUtils,
  Mesh,
  PerspectiveCamera,
  Scene,
  Vector2,
  WebGLRenderer,
  type Object3D,
} from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { VIEWPORT, type View } from '../../protocol';
import { createCanvas, finishWebGl, inAnimationFrame } from './canvas';
import { batchParts } from './three-batch';
import { buildRayPicker, type RayPicker } from './three-picker';
import type { Viewer } from './viewer';

export interface ThreeOptions {
  /** `BatchedMesh`'s default: every frame, on the main thread, cull the instances and sort them by depth. */
  readonly cullAndSort: boolean;
}

/** three.js on WebGL 2: one `BatchedMesh`, picked by a CPU ray through three-mesh-bvh. */
export function startThree({ cullAndSort }: ThreeOptions): Viewer {
  const canvas = createCanvas();
  const renderer = new WebGLRenderer({ canvas, antialias: false });
  const camera = new PerspectiveCamera();
  camera.aspect = VIEWPORT.width / VIEWPORT.height;
  const scene = new Scene().add(new AmbientLight('white', 1), new DirectionalLight('white', 2));
  let pickByRay: RayPicker = () => null;

  async function draw({ eye, target, up, fov, near, far }: View): Promise<void> {
    camera.position.set(...eye);
    camera.up.set(...up);
    camera.lookAt(...target);
    Object.assign(camera, { fov: MathUtils.radToDeg(fov), near, far }).updateProjectionMatrix();
    await inAnimationFrame(() => renderer.render(scene, camera));
    finishWebGl(canvas);
  }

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
