import { GLTFLoaderPlugin, Viewer as XeokitViewer } from '@xeokit/xeokit-sdk';
import type { View } from '../../protocol';
import { createCanvas, finishWebGl } from './canvas';
import type { Viewer } from './viewer';

/** xeokit on WebGL 2: a `SceneModel` batched into vertex buffers, and its own GPU pick. */
export function startXeokit(): Viewer {
  const canvas = createCanvas();
  const viewer = new XeokitViewer({
    canvasElement: canvas,
    antialias: false,
    transparent: false,
    saoEnabled: false,
    pbrEnabled: false,
    colorTextureEnabled: false,
    // Data textures save memory, but draw and pick more slowly than vertex buffers.
    dtxEnabled: false,
  });
  const { scene, camera } = viewer;

  async function draw({ eye, target, up, fov, near, far }: View): Promise<void> {
    Object.assign(camera, { eye, look: target, up });
    Object.assign(camera.perspective, { fov: (fov * 180) / Math.PI, fovAxis: 'y', near, far });
    // xeokit runs its own animation frame loop, and draws when something has changed.
    await new Promise<void>((resolve) => {
      const subscription = scene.on('rendered', () => {
        scene.off(subscription);
        resolve();
      });
    });
    finishWebGl(canvas);
  }

  return {
    async open(file, view) {
      const model = new GLTFLoaderPlugin(viewer).load({ gltf: await file.arrayBuffer(), edges: false });
      await new Promise((resolve, reject) => {
        model.on('loaded', resolve);
        model.on('error', reject);
      });
      await draw(view);
    },
    draw,
    async pick([x, y]) {
      // The normal would cost a third pass, and only the point is asked for.
      const hit = scene.pick({ canvasPos: [x, y], pickSurface: true, pickSurfaceNormal: false });
      if (!hit?.entity || !hit.worldPos) return null;
      const [pointX, pointY, pointZ] = hit.worldPos;
      return { name: String(hit.entity.id), point: [pointX, pointY, pointZ] };
    },
  };
}
