import { AmbientLight, DirectionalLight, MathUtils, PerspectiveCamera, Scene, WebGLRenderer } from 'three';
import { VIEWPORT, type View } from '../../protocol';
import { createCanvas, finishWebGl, inAnimationFrame } from './canvas';
import type { Viewer } from './viewer';

export interface ThreeStage extends Pick<Viewer, 'draw'> {
  readonly scene: Scene;
  readonly camera: PerspectiveCamera;
}

/** An empty, lit three.js scene on WebGL 2. */
export function createThreeStage(): ThreeStage {
  const canvas = createCanvas();
  const renderer = new WebGLRenderer({ canvas, antialias: false });
  const camera = new PerspectiveCamera();
  camera.aspect = VIEWPORT.width / VIEWPORT.height;
  const scene = new Scene().add(new AmbientLight('white', 1), new DirectionalLight('white', 2));

  async function draw({ eye, target, up, fov, near, far }: View): Promise<void> {
    camera.position.set(...eye);
    camera.up.set(...up);
    camera.lookAt(...target);
    Object.assign(camera, { fov: MathUtils.radToDeg(fov), near, far }).updateProjectionMatrix();
    await inAnimationFrame(() => renderer.render(scene, camera));
    finishWebGl(canvas);
  }

  return { scene, camera, draw };
}
