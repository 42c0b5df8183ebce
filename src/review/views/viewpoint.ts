import { distance, isVec3, type Vec3 } from '../../geometry/vec3';
import { assertPart, type Model } from '../../model/model';
import { checkedExplode, type ExplodeSnapshot } from '../section/explode-state';
import { checkedSection, type SectionSnapshot } from '../section/section-state';
import type { Hiding } from './hiding';

/** As `inspector.camera.get()` gives it. */
export interface ViewCamera {
  readonly eye: Vec3;
  readonly target: Vec3;
  readonly up: Vec3;
  readonly fov: number;
  readonly pivot: Vec3;
  readonly projection: 'perspective' | 'orthographic';
}

/** How the model is shown, from wherever it is seen. */
export interface Scene {
  readonly visibility: Hiding;
  readonly section: SectionSnapshot;
  readonly explode: ExplodeSnapshot;
  readonly xray: boolean;
  readonly selection: { readonly parts: readonly number[] };
}

/** All that it takes to see again what was seen. Plain JSON data. */
export interface Viewpoint extends Scene {
  readonly camera: ViewCamera;
}

/** A frozen copy, or an error that says what is wrong. */
export function checkedViewpoint(viewpoint: Viewpoint): Viewpoint {
  if (typeof viewpoint !== 'object' || viewpoint === null)
    throw new TypeError('A viewpoint is an object, such as views.capture() gives.');
  const { camera, visibility, section, explode, xray, selection } = viewpoint;
  if (visibility?.mode !== 'hide' && visibility?.mode !== 'isolate')
    throw new TypeError('A viewpoint’s visibility has the mode hide or isolate.');
  if (typeof xray !== 'boolean') throw new TypeError('A viewpoint’s xray is true or false.');
  return Object.freeze({
    camera: checkedCamera(camera),
    visibility: Object.freeze({
      mode: visibility.mode,
      ...checkedParts(visibility, 'visibility'),
      voids: checkedParts(visibility.voids, 'voids'),
    }),
    section: checkedSection(section),
    explode: checkedExplode(explode),
    xray,
    selection: checkedParts(selection, 'selection'),
  });
}

/** Throws if the scene names a part that the model lacks. */
export function assertFits({ visibility, selection }: Scene, model: Model): void {
  for (const { parts } of [visibility, visibility.voids, selection])
    for (const part of parts) assertPart(model, part);
}

function checkedCamera(camera: ViewCamera): ViewCamera {
  const points = [camera?.eye, camera?.target, camera?.up, camera?.pivot];
  if (!points.every(isVec3) || distance(camera.eye, camera.target) === 0)
    throw new TypeError(
      'A viewpoint’s camera needs an eye, a different target, an up and a pivot, each as [x, y, z].',
    );
  const { fov, projection } = camera;
  if (typeof fov !== 'number' || !(fov > 0 && fov < Math.PI))
    throw new RangeError('A viewpoint’s fov is in radians, between 0 and π.');
  if (projection !== 'perspective' && projection !== 'orthographic')
    throw new TypeError('A viewpoint’s projection is perspective or orthographic.');
  // Adding zero turns -0, which JSON cannot hold, into 0.
  const [eye, target, up, pivot] = points.map(([x, y, z]) => Object.freeze([x + 0, y + 0, z + 0] as const));
  return Object.freeze({ eye, target, up, fov, pivot, projection });
}

function checkedParts(list: Scene['selection'], name: string): Scene['selection'] {
  const parts: unknown = list?.parts;
  if (!Array.isArray(parts) || !list.parts.every((part) => Number.isInteger(part) && part >= 0))
    throw new TypeError(`A viewpoint’s ${name} needs parts, a list of part ids.`);
  return Object.freeze({ parts: Object.freeze([...list.parts]) });
}
