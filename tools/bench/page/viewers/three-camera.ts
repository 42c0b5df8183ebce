import { MathUtils, Vector2, type Box3, type PerspectiveCamera } from 'three';
import { VIEWPORT, type Bounds, type Pixel, type View } from '../../protocol';

export function aimCamera(camera: PerspectiveCamera, { eye, target, up, fov, near, far }: View): void {
  camera.position.set(...eye);
  camera.up.set(...up);
  camera.lookAt(...target);
  camera.updateMatrixWorld();
  const aspect = VIEWPORT.width / VIEWPORT.height;
  Object.assign(camera, { aspect, fov: MathUtils.radToDeg(fov), near, far }).updateProjectionMatrix();
}

export function clipPositionOf([x, y]: Pixel): Vector2 {
  return new Vector2((2 * x) / VIEWPORT.width - 1, 1 - (2 * y) / VIEWPORT.height);
}

export function boundsOf({ min, max }: Box3): Bounds {
  return { min: min.toArray(), max: max.toArray() };
}
