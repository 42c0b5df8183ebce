import { determinant, IDENTITY, inverse, multiply } from '../geometry/affine';
import {
  boxAround,
  boxOfPoints,
  EMPTY_BOX,
  holdsBoxAt,
  union,
  type Box,
  type OrientedBox,
} from '../geometry/box';
import { add, vec3At, type Vec3 } from '../geometry/vec3';
import { typedIds } from './id-lists';
import { boundsOf, definitionOf, displacementOf, kindOf, NONE, placementOf, type Model } from './model';
import { atOnce, forEach, type Steps } from './steps';
import { boundsOfAll, hasGeometry, measuredUnder, meshesUnder } from './tree';

/** Where the file puts the part's own origin. */
export function positionOf(model: Model, part: number): Vec3 {
  return add(vec3At(model.parts.position, part * 3), displacementOf(model, part));
}

/** The world box of some parts. One with no geometry counts as the point where it is. */
export function placeOf(model: Model, ids: readonly number[]): Box {
  let box = boundsOfAll(model, ids);
  const rows = typedIds(ids);
  for (let at = 0; at < rows.length; at++)
    if (!hasGeometry(model, rows[at])) box = union(box, boxAround(positionOf(model, rows[at]), 0));
  return box;
}

/** The tight extent of a part or an assembly in its own axes. It must have geometry. */
export function extentOf(model: Model, part: number): OrientedBox {
  return atOnce(findingExtent(model, part));
}

/** A first pass over about this many meshes finds most of the extent, and few of the others then reach past it. */
const FIRST_SAMPLE = 1_000;

export function* findingExtent(model: Model, part: number): Steps<OrientedBox> {
  const frame = placementOf(model, part);
  const own = definitionOf(model, part);
  if (own) return { box: own.box, frame };
  const isTurned = [1, 2, 4, 6, 8, 9].some((at) => frame[at] !== 0);
  if (!isTurned || determinant(frame) === 0) return { box: boundsOf(model, part), frame: IDENTITY };
  const meshes = (kindOf(model, part) === 'annotations' ? meshesUnder : measuredUnder)(model, [part]);
  const toFrame = inverse(frame);
  let box = EMPTY_BOX;
  const include = (mesh: number): void => {
    if (!model.explosion && holdsBoxAt(box, model.parts.bounds, mesh, toFrame)) return;
    box = union(
      box,
      boxOfPoints(definitionOf(model, mesh)!.mesh.positions, multiply(toFrame, placementOf(model, mesh))),
    );
  };
  const stride = Math.floor(meshes.length / FIRST_SAMPLE);
  for (let at = 0; stride > 1 && at < meshes.length; at += stride) include(meshes[at]);
  yield* forEach(meshes.length, (at) => include(meshes[at]));
  return { box, frame };
}

/** The nodes that have no geometry to come: lights, cameras and empties. Each is shown as a marker. */
export function markersOf(model: Model): number[] {
  const markers: number[] = [];
  for (let part = 0; part < model.parts.count; part++) if (isMarker(model, part)) markers.push(part);
  return markers;
}

/** Those of `ids` that are not hidden: the ones with geometry, and the markers. */
export function shownAmong(
  model: Model,
  ids: readonly number[],
  hidden: Uint8Array,
): { solid: number[]; markers: number[] } {
  const rows = typedIds(ids);
  const [solid, markers] = [new Array<number>(rows.length), [] as number[]];
  let count = 0;
  for (let at = 0; at < rows.length; at++) {
    const id = rows[at];
    if (hidden[id]) continue;
    if (model.parts.definition[id] === NONE && isMarker(model, id)) markers.push(id);
    else if (hasGeometry(model, id)) solid[count++] = id;
  }
  solid.length = count;
  return { solid, markers };
}

function isMarker(model: Model, part: number): boolean {
  const kind = kindOf(model, part);
  return kind === 'empty' || kind === 'camera' || kind === 'light';
}
