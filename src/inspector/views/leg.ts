import { easeInOut } from '../../geometry/easing';
import { distance, normalize, scale, subtract, type Vec3 } from '../../geometry/vec3';
import { castRay } from '../../model/spatial/raycast';
import type { Workspace } from '../../model/workspace';
import { pathBetween, type CameraPath } from '../../navigation/camera-path';
import type { Navigator } from '../../navigation/navigator';
import { lookingFrom, withPivot } from '../../navigation/pose';
import type { Shot } from '../../navigation/shot';
import type { Scene, Viewpoint } from '../../review/views/viewpoint';
import type { Scenery } from './scenery';

/** What views, tours and the history move. */
export interface Rig {
  readonly navigator: Navigator;
  readonly workspace: Workspace;
  readonly scenery: Scenery;
}

/** Somewhere to go. With no scene, the model stays as it is shown. */
export interface Place {
  readonly shot: Shot;
  readonly scene?: Scene;
}

export function placeAt(viewpoint: Viewpoint, { axes }: Navigator): Place {
  const { eye, target, up, fov, pivot, projection } = viewpoint.camera;
  const orthographic = projection === 'orthographic';
  const pose = lookingFrom(eye, target, [up, axes.up, scale(axes.forward, -1)]);
  return {
    shot: { pose: withPivot(pose, pivot, orthographic) ?? pose, fov, orthographic },
    scene: viewpoint,
  };
}

/** The way from one place to another, for the camera and the scene together. */
export class Leg {
  readonly #path: CameraPath;

  constructor(
    private readonly rig: Rig,
    private readonly from: Place,
    readonly to: Place,
  ) {
    const { navigator, workspace } = rig;
    this.#path = pathBetween(from.shot, to.shot, {
      upward: navigator.axes.up,
      bounds: workspace.mainBody.bounds,
      isClear: (start, end) => isClear(workspace, start, end),
    });
  }

  /** As `CameraPath.length`. */
  get length(): number {
    return this.#path.length;
  }

  /** `progress` is the share of the leg's time. The motion starts and ends at rest. */
  show(progress: number): void {
    const fraction = easeInOut(progress);
    // The scene comes first, since selecting moves the pivot.
    this.showScene(fraction);
    this.rig.navigator.carry(this.#path.at(fraction));
  }

  showScene(fraction: number): void {
    const { from, to } = this;
    if (from.scene && to.scene) this.rig.scenery.blend(from.scene, to.scene, fraction);
  }
}

function isClear({ index }: Workspace, start: Vec3, end: Vec3): boolean {
  const reach = distance(start, end);
  const ray = { origin: start, direction: normalize(subtract(end, start)) };
  return reach === 0 || castRay(index, ray, { to: reach }).length === 0;
}
