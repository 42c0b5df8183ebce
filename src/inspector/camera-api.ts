import { distance, isVec3, scale, type Vec3 } from '../geometry/vec3';
import { fromBasis, toBasis } from '../geometry/view';
import type { Workspace } from '../model/workspace';
import type { Navigator } from '../navigation/navigator';
import { basisOf, eyeOf, lookingFrom, STANDARD_VIEWS, targetOf, type StandardView } from '../navigation/pose';

export type Projection = 'perspective' | 'orthographic';

export interface CameraState {
  readonly eye: Vec3;
  /** On the view axis, at the pivot's depth. */
  readonly target: Vec3;
  readonly up: Vec3;
  /** Vertical, in radians. An orthographic view shows what this angle does at the target. */
  readonly fov: number;
  readonly pivot: Vec3;
  readonly projection: Projection;
}

export type CameraPlacement = Pick<CameraState, 'eye' | 'target'> & Partial<CameraState>;

/** `inspector.camera`. */
export class CameraApi {
  readonly #navigator: Navigator;
  readonly #workspace: Workspace;

  constructor(navigator: Navigator, workspace: Workspace) {
    this.#navigator = navigator;
    this.#workspace = workspace;
  }

  get(): CameraState {
    const { pose, fov, orthographic } = this.#navigator;
    const eye = eyeOf(pose);
    const target = targetOf(pose);
    return {
      eye,
      target,
      up: pose.up,
      fov,
      pivot: pose.pivot,
      projection: orthographic ? 'orthographic' : 'perspective',
    };
  }

  /** Jumps. The pivot becomes the target, unless one is given. */
  set({ eye, target, up, fov, pivot, projection }: CameraPlacement): void {
    if (![eye, target, up ?? eye, pivot ?? eye].every(isVec3) || distance(eye, target) === 0) {
      throw new TypeError('The camera needs an eye and a different target; every point is [x, y, z].');
    }
    if (fov !== undefined && !(fov > 0 && fov < Math.PI))
      throw new RangeError('The fov is in radians, between 0 and π.');
    if (projection) this.setProjection(projection);
    const navigator = this.#navigator;
    navigator.setLens({ fov });
    const { axes } = navigator;
    navigator.jumpTo(lookingFrom(eye, target, [up ?? axes.up, axes.up, scale(axes.forward, -1)]));
    if (pivot) navigator.movePivot(pivot);
  }

  setProjection(projection: Projection): void {
    if (!['perspective', 'orthographic'].includes(projection))
      throw new TypeError('A projection is perspective or orthographic.');
    this.#navigator.setLens({ orthographic: projection === 'orthographic' });
  }

  /** Glides until some parts fill the view: by default the selection, or else all that is shown. */
  frame(ids: readonly number[] = this.#workspace.selection.ids): void {
    this.#navigator.frame(this.#workspace.boxToFrame(ids));
  }

  /** Frames the model from a side: a named one, or one given as parts of the model's right, up and front. */
  viewFrom(side: StandardView | Vec3): void {
    const parts = typeof side === 'string' ? STANDARD_VIEWS[side] : side;
    if (!isVec3(parts) || !parts.some(Boolean))
      throw new TypeError(
        `A side is [right, up, front] or one of ${Object.keys(STANDARD_VIEWS).join(', ')}.`,
      );
    this.#navigator.frame(this.#workspace.boxToFrame([], true), fromBasis(this.#navigator.axes, parts));
  }

  /** The screen's right, up and line of sight, as parts of the model's right, up and front. */
  orientation(): readonly [Vec3, Vec3, Vec3] {
    const { axes, pose } = this.#navigator;
    const { right, up, forward } = basisOf(pose);
    return [toBasis(axes, right), toBasis(axes, up), toBasis(axes, forward)];
  }

  lookSquareAt(point: Vec3, normal: Vec3): void {
    this.#navigator.lookSquareAt(point, normal);
  }

  /** As a drag of so many CSS pixels would. */
  orbit(dx: number, dy: number): void {
    this.#navigator.orbit(dx, dy);
  }

  pan(dx: number, dy: number): void {
    this.#navigator.pan(dx, dy);
  }

  /** Multiplies the distance to the target. */
  zoom(factor: number): void {
    const { width, height } = this.#navigator.view();
    this.#navigator.zoom({ x: width / 2, y: height / 2 }, factor);
  }
}
