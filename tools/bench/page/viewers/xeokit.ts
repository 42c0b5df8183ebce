import { GLTFLoaderPlugin, ViewCullPlugin, Viewer as XeokitViewer } from '@xeokit/xeokit-sdk';
import type { View } from '../../protocol';
import { createCanvas, finishWebGl } from './canvas';
import type { Viewer } from './viewer';

export interface XeokitOptions {
  /** Data textures save memory, but draw and pick more slowly than vertex buffers. */
  readonly dataTextures?: boolean;
  readonly cull?: boolean;
}

/** xeokit on WebGL 2: a `SceneModel` batched into vertex buffers, and its own GPU pick. */
export function startXeokit({ dataTextures = false, cull = false }: XeokitOptions = {}): Viewer {
  const canvas = createCanvas();
  const viewer = new XeokitViewer({
    canvasElement: canvas,
    antialias: false,
    transparent: false,
    saoEnabled: false,
    pbrEnabled: false,
    colorTextureEnabled: false,
    dtxEnabled: dataTextures,
  });
  const { scene, camera } = viewer;
  if (cull) new ViewCullPlugin(viewer, { maxTreeDepth: 20 });

  function draw({ eye, target, up, fov, near, far }: View): Promise<void> {
    Object.assign(camera, { eye, look: target, up });
    Object.assign(camera.perspective, { fov: (fov * 180) / Math.PI, fovAxis: 'y', near, far });
    return nextFrame();
  }

  /** xeokit runs its own animation frame loop, and draws when something has changed. */
  async function nextFrame(): Promise<void> {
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
    selectorOf: (name) => () => {
      scene.setObjectsSelected(scene.selectedObjectIds, false);
      if (name !== null) scene.setObjectsSelected([name], true);
      return nextFrame();
    },
  };
}
