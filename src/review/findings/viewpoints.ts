import { transformDirection, transformPoint, uniformScale, type Affine } from '../../geometry/affine';
import { normalize, scale, type Vec3 } from '../../geometry/vec3';
import type { SectionSnapshot } from '../section/section-state';
import type { Scene, ViewCamera, Viewpoint } from '../views/viewpoint';
import type { Home, StoredScene, StoredViewpoint } from './format';
import { findParts, referToParts } from './naming/part-sets';
import type { Scope } from './naming/scope';

export type Shown = Pick<Scene, 'visibility' | 'section' | 'explode'>;

/** With the number of its parts that have gone. */
export interface Found<T> {
  readonly found: T;
  readonly missing: number;
}

function turn(m: Affine, direction: Vec3): Vec3 {
  return normalize(transformDirection(m, direction));
}

/** Both take a transform that turns, moves and scales evenly, or null for none. */
export function movedSection(section: SectionSnapshot, m: Affine | null): SectionSnapshot {
  if (!m) return section;
  const { planes, box } = section;
  return {
    planes: planes.map(({ point, normal, isOn }) => ({
      point: transformPoint(m, point),
      normal: turn(m, normal),
      isOn,
    })),
    box: box && {
      centre: transformPoint(m, box.centre),
      axes: [turn(m, box.axes[0]), turn(m, box.axes[1]), turn(m, box.axes[2])],
      size: scale(box.size, uniformScale(m) ?? 1),
      isOn: box.isOn,
    },
  };
}

export function movedCamera(camera: ViewCamera, m: Affine | null): ViewCamera {
  if (!m) return camera;
  const [eye, target, pivot] = [camera.eye, camera.target, camera.pivot].map((point) =>
    transformPoint(m, point),
  );
  return { ...camera, eye, target, pivot, up: turn(m, camera.up) };
}

export function storeScene(
  scope: Scope,
  { visibility, section: { planes, box }, explode }: Shown,
): StoredScene {
  return {
    visibility: {
      mode: visibility.mode,
      parts: referToParts(scope, visibility.parts),
      voids: referToParts(scope, visibility.voids.parts),
    },
    section: {
      planes: planes.map(({ point, normal, isOn }) => ({ point, normal, isOn })),
      box: box && { centre: box.centre, axes: [...box.axes], size: box.size, isOn: box.isOn },
    },
    explode: { amount: explode.amount, level: explode.level },
  };
}

export function findScene(
  scope: Scope,
  { visibility, section, explode }: StoredScene,
  homes: readonly Home[],
): Found<Shown> {
  const [listed, voids] = [findParts(scope, visibility.parts), findParts(scope, visibility.voids)];
  // To isolate what is no longer there would show nothing at all.
  const isEmptied = visibility.parts.length > 0 && listed.parts.length === 0;
  const inOrder = (parts: number[]): number[] => parts.sort((a, b) => a - b);
  return {
    found: {
      visibility: {
        mode: isEmptied ? 'hide' : visibility.mode,
        parts: inOrder(listed.parts),
        voids: { parts: inOrder(voids.parts) },
      },
      section: movedSection(section, scope.fromWorldOf(homes)),
      explode,
    },
    missing: listed.missing + voids.missing,
  };
}

export function storeViewpoint(scope: Scope, viewpoint: Viewpoint): StoredViewpoint {
  const { eye, target, up, pivot, fov, projection } = viewpoint.camera;
  return {
    camera: { eye, target, up, pivot, fov, projection },
    ...storeScene(scope, viewpoint),
    xray: viewpoint.xray,
    selection: referToParts(scope, viewpoint.selection.parts),
  };
}

/** For the files as they are open now, in whatever order and unit. Parts that have gone are left out. */
export function findViewpoint(
  scope: Scope,
  { viewpoint, files }: { readonly viewpoint: StoredViewpoint; readonly files: readonly Home[] },
): Found<Viewpoint> {
  const [scene, selected] = [findScene(scope, viewpoint, files), findParts(scope, viewpoint.selection)];
  return {
    found: {
      camera: movedCamera(viewpoint.camera, scope.fromWorldOf(files)),
      ...scene.found,
      xray: viewpoint.xray,
      selection: { parts: selected.parts },
    },
    missing: scene.missing + selected.missing,
  };
}
