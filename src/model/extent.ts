import { determinant, IDENTITY, inverse, multiply } from '../geometry/affine';
import { boxAround, boxOfPoints, EMPTY_BOX, union, type Box, type OrientedBox } from '../geometry/box';
import { add, vec3At, type Vec3 } from '../geometry/vec3';
import { boundsOf, definitionOf, displacementOf, kindOf, placementOf, type Model } from './model';
import { hasGeometry, measuredUnder, meshesUnder } from './tree';

/** Where the file puts the part's own origin. */
export function positionOf(model: Model, part: number): Vec3 {
  return add(vec3At(model.parts.position, part * 3), displacementOf(model, part));
}

/** The world box of some parts. One with no geometry counts as the point where it is. */
export function placeOf(model: Model, ids: readonly number[]): Box {
  const boxOf = (id: number): Box =>
    hasGeometry(model, id) ? boundsOf(model, id) : boxAround(positionOf(model, id), 0);
  return ids.reduce((box, id) => union(box, boxOf(id)), EMPTY_BOX);
}

/** The tight extent of a part or an assembly in its own axes. It must have geometry. */
export function extentOf(model: Model, part: number): OrientedBox {
  const frame = placementOf(model, part);
  const own = definitionOf(model, part);
  if (own) return { box: own.box, frame };
  const meshes = (kindOf(model, part) === 'annotations' ? meshesUnder : measuredUnder)(model, [part]);
  const isTurned = [1, 2, 4, 6, 8, 9].some((at) => frame[at] !== 0);
  if (!isTurned || determinant(frame) === 0) return { box: boundsOf(model, part), frame: IDENTITY };
  const toFrame = inverse(frame);
  const boxOf = (mesh: number): Box =>
    boxOfPoints(definitionOf(model, mesh)!.mesh.positions, multiply(toFrame, placementOf(model, mesh)));
  return { box: meshes.reduce((box, mesh) => union(box, boxOf(mesh)), EMPTY_BOX), frame };
}

/** The nodes that have no geometry to come: lights, cameras and empties. Each is shown as a marker. */
export function markersOf(model: Model): number[] {
  const markers: number[] = [];
  for (let part = 0; part < model.parts.count; part++) if (isMarker(model, part)) markers.push(part);
  return markers;
}

export function isMarker(model: Model, part: number): boolean {
  const kind = kindOf(model, part);
  return kind === 'empty' || kind === 'camera' || kind === 'light';
}
