import { AmbientLight, DirectionalLight, PerspectiveCamera, Scene, WebGLRenderer } from 'three';
import type { View } from '../../protocol';
import { createCanvas, finishWebGl, inAnimationFrame } from './canvas';
import { aimCamera } from './three-camera';
import type { Viewer } from './viewer';

export interface ThreeStage extends Pick<Viewer, 'draw'> {
  readonly scene: Scene;
  readonly camera: PerspectiveCamera;
  /** As `draw`, with the camera where it is. */
  redraw(): Promise<void>;
}

/** An empty, lit three.js scene on WebGL 2. */
export function createThreeStage(): ThreeStage {
  const canvas = createCanvas();
  const renderer = new WebGLRenderer({ canvas, antialias: false });
  const camera = new PerspectiveCamera();
  const scene = new Scene().add(new AmbientLight('white', 1), new DirectionalLight('white', 2));

  async function redraw(): Promise<void> {
    await inAnimationFrame(() => renderer.render(scene, camera));
    finishWebGl(canvas);
  }

  function draw(view: View): Promise<void> {
    aimCamera(camera, view);
    return redraw();
  }

  return { scene, camera, draw, redraw };
}
