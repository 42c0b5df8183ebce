import {
  Box3,
  Mesh,
  MeshLambertMaterial,
  Points,
  PointsMaterial,
  Raycaster,
  type BufferGeometry,
  type Object3D,
} from 'three';
import { acceleratedRaycast, MeshBVH, PointsBVH } from 'three-mesh-bvh';
import { ThreeMFLoader } from 'three/addons/loaders/3MFLoader.js';
import { OBJLoader } from 'three/addons/loaders/OBJLoader.js';
import { PLYLoader } from 'three/addons/loaders/PLYLoader.js';
import { STLLoader } from 'three/addons/loaders/STLLoader.js';
import { VIEWPORT } from '../../protocol';
import { diagonalOf, STILL_AZIMUTH, viewOfWhole } from '../../view';
import { boundsOf, clipPositionOf } from '../viewers/three-camera';
import { createThreeStage } from '../viewers/three-stage';
import type { MeshViewer } from './viewer';

const LOADERS: Readonly<Record<string, (file: File) => Promise<Object3D>>> = {
  stl: async (file) => meshOf(new STLLoader().parse(await file.arrayBuffer())),
  obj: async (file) => new OBJLoader().parse(await file.text()),
  '3mf': async (file) => new ThreeMFLoader().parse(await file.arrayBuffer()),
  async ply(file) {
    const geometry = new PLYLoader().parse(await file.arrayBuffer());
    const isCloud = !geometry.index && !/element face [1-9]/.test(await file.slice(0, 2048).text());
    const vertexColors = geometry.hasAttribute('color');
    return isCloud
      ? new Points(geometry, new PointsMaterial({ size: 4, sizeAttenuation: false, vertexColors }))
      : meshOf(geometry);
  },
};

function meshOf(geometry: BufferGeometry): Mesh {
  if (!geometry.hasAttribute('normal')) geometry.computeVertexNormals();
  return new Mesh(geometry, new MeshLambertMaterial({ vertexColors: geometry.hasAttribute('color') }));
}

/** As three.js's examples do it, on the main thread. It finds no edges, smooths no STL and measures nothing. */
export function startThree(): MeshViewer {
  const { scene, camera, draw } = createThreeStage();
  const raycaster = Object.assign(new Raycaster(), { firstHitOnly: true });
  let triangles = 0;

  function index(object: Object3D): void {
    if (!(object instanceof Mesh || object instanceof Points)) return;
    const geometry: BufferGeometry = object.geometry;
    geometry.boundsTree ??= object instanceof Mesh ? new MeshBVH(geometry) : new PointsBVH(geometry);
    object.raycast = acceleratedRaycast;
    if (object instanceof Mesh) triangles += geometry.index!.count / 3;
  }

  return {
    async open(file, onRead) {
      scene.add(await LOADERS[file.name.slice(-3)](file));
      scene.traverse(index);
      const bounds = boundsOf(new Box3().setFromObject(scene));
      raycaster.params.Points.threshold = (2 * diagonalOf(bounds)) / VIEWPORT.height;
      onRead();
      await draw(viewOfWhole(bounds, STILL_AZIMUTH));
    },
    async hits(pixel) {
      raycaster.setFromCamera(clipPositionOf(pixel), camera);
      return raycaster.intersectObject(scene).length > 0;
    },
    triangles: () => triangles,
  };
}
