import { inverse } from '../../../geometry/affine';
import { degreesOf } from '../../../geometry/angles';
import { addScaled, clamp, distance, scale, subtract, type Vec3 } from '../../../geometry/vec3';
import { basisLooking } from '../../../geometry/view';
import { placementOfFile } from '../../../model/files/open-files';
import { kindOf, NONE } from '../../../model/model';
import { meshesUnder, ownerOf } from '../../../model/tree';
import { globalIdOf, isOpening } from '../../ifc';
import type { SectionSnapshot } from '../../section/section-state';
import { rowsToHide, type Hiding } from '../../views/hiding';
import type { ViewCamera } from '../../views/viewpoint';
import { isIfc, type Scope } from '../naming/scope';
import type { PlacedNote } from '../notes';
import { findViewpoint, movedCamera, movedSection } from '../viewpoints';

/** In degrees: all that the schema of BCF 2.1 allows. */
const FIELD_OF_VIEW = [45, 60] as const;

const xyz = ([X, Y, Z]: Vec3): object => ({ X, Y, Z });

/** The schema allows no empty list. */
function componentList(globalIds: Iterable<string | undefined>): object | undefined {
  const Component = [...new Set(globalIds)].flatMap((id) =>
    id && /^[\w$]{22}$/.test(id) ? { '@IfcGuid': id } : [],
  );
  return Component.length > 0 ? { Component } : undefined;
}

function elementIdOf({ model }: Scope, part: number): string | undefined {
  return globalIdOf(model, ownerOf(model, part));
}

/** Elements are listed one by one, since other tools do not hide what a storey holds along with it. */
function visibilityOf(scope: Scope, hiding: Hiding): { hints: object; visibility: object } {
  const { model } = scope;
  const hidden = new Set(meshesUnder(model, rowsToHide(model, hiding)));
  const meshes = meshesUnder(
    model,
    scope.models.filter(isIfc).map(({ root }) => root),
  );
  const voidClassOf = (mesh: number): 'opening' | 'space' | null => {
    if (kindOf(model, mesh) !== 'void') return null;
    return isOpening(model, mesh) ? 'opening' : 'space';
  };
  const shownClasses = new Set([null, ...meshes.filter((mesh) => !hidden.has(mesh)).map(voidClassOf)]);
  const relevant = meshes.filter((mesh) => shownClasses.has(voidClassOf(mesh)));
  const [off, on] = [true, false].map((isHidden) => relevant.filter((mesh) => hidden.has(mesh) === isHidden));
  const isShownByDefault = off.length <= on.length;
  return {
    hints: {
      '@SpacesVisible': shownClasses.has('space'),
      '@SpaceBoundariesVisible': false,
      '@OpeningsVisible': shownClasses.has('opening'),
    },
    visibility: {
      '@DefaultVisibility': isShownByDefault,
      Exceptions: componentList((isShownByDefault ? off : on).map((mesh) => elementIdOf(scope, mesh))),
    },
  };
}

function cameraOf({ eye, target, up, fov, projection }: ViewCamera): object {
  const basis = basisLooking(subtract(target, eye), up);
  const pose = {
    CameraViewPoint: xyz(eye),
    CameraDirection: xyz(basis.forward),
    CameraUpVector: xyz(basis.up),
  };
  return projection === 'orthographic'
    ? { OrthogonalCamera: { ...pose, ViewToWorldScale: 2 * distance(eye, target) * Math.tan(fov / 2) } }
    : { PerspectiveCamera: { ...pose, FieldOfView: clamp(degreesOf(fov), ...FIELD_OF_VIEW) } };
}

/** A plane's direction is toward what it cuts away, in BCF as here. */
function clippingOf({ planes, box }: SectionSnapshot): object | undefined {
  const sides = box?.isOn
    ? box.axes.flatMap((axis, at) =>
        [axis, scale(axis, -1)].map((normal) => ({
          normal,
          point: addScaled(box.centre, normal, box.size[at] / 2),
        })),
      )
    : [];
  const ClippingPlane = [...planes.filter(({ isOn }) => isOn), ...sides].map(({ point, normal }) => ({
    Location: xyz(point),
    Direction: xyz(normal),
  }));
  return ClippingPlane.length > 0 ? { ClippingPlane } : undefined;
}

/** The content of a `.bcfv` file, in metres along the axes of the IFC file that the note is on. */
export function visualizationOf(scope: Scope, { item, pin }: PlacedNote): object {
  const { camera, visibility: hiding, section, selection } = findViewpoint(scope, item).found;
  const own = pin && scope.fileOf(pin.part);
  const toFile = inverse(placementOfFile(own && isIfc(own) ? own : scope.models.find(isIfc)!));
  const selected = selection.parts.flatMap((part) =>
    elementIdOf(scope, part) || scope.model.parts.parent[part] === NONE
      ? part
      : meshesUnder(scope.model, [part]),
  );
  // A part that has gone from this revision may be in the one that the reader has.
  const subject = (pin && elementIdOf(scope, pin.part)) ?? item.pin?.part.globalId;
  const { hints, visibility } = visibilityOf(scope, hiding);
  return {
    Components: {
      ViewSetupHints: hints,
      Selection: componentList([subject, ...selected.map((part) => elementIdOf(scope, part))]),
      Visibility: visibility,
    },
    ...cameraOf(movedCamera(camera, toFile)),
    ClippingPlanes: clippingOf(movedSection(section, toFile)),
  };
}
