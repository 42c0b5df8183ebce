import { diagonal } from '../../../geometry/box';
import { MESH_QUALITY } from '../../../geometry/brep/quality';
import type { Body } from '../../../geometry/proximity/bodies';
import {
  leastDistance,
  visitNearTriangles,
  type NearTriangles,
} from '../../../geometry/proximity/least-distance';
import { bodiesUnder } from '../../../model/spatial/bodies';
import { featureHolding } from '../../../model/shape/features';
import { boundsOf, definitionOf, type Model } from '../../../model/model';
import { lineageOf } from '../../../model/tree';
import { PlacedShapes } from '../shapes/placed-shapes';
import type { Target } from '../target';
import { CannotMeasure, span, type Reading } from './reading';
import { partsAlongAxes } from './sizes';
import { trimmedFace, type TrimmedFace } from './trimmed-face';
import { closestOfFaces, isBetter, type TruePair } from './true-distance';

/** With more pairs of faces in the running than this, the meshes' answer stands. */
const MOST_FACE_PAIRS = 150;

type TrueLeast = TruePair & Pick<NearTriangles, 'meshes'>;

export function readClearance(model: Model, a: Target, b: Target): Reading {
  if (lineageOf(model, a.owner).includes(b.owner) || lineageOf(model, b.owner).includes(a.owner))
    throw new CannotMeasure('The least distance is between two separate parts.');
  const [bodiesA, bodiesB] = [bodiesUnder(model, [a.owner]), bodiesUnder(model, [b.owner])];
  const ofMeshes = leastDistance(bodiesA, bodiesB);
  if (!ofMeshes) throw new CannotMeasure('Both parts must have surfaces.');
  const isCad = ofMeshes.meshes.every((row) => definitionOf(model, row)!.accuracy === 'exact');
  const { triangles } = ofMeshes;
  const exact = isCad && triangles ? ofTrueFaces(model, bodiesA, bodiesB, { ...ofMeshes, triangles }) : null;
  const least = exact ?? ofMeshes;
  const noise = least.meshes.reduce((sum, row) => sum + new PlacedShapes(model, row).noise, 0);
  const value = exact || least.distance > noise ? least.distance : 0;
  return {
    value,
    details: value > 0 ? partsAlongAxes(least.a, least.b, 3) : [],
    remark: !triangles ? 'One is inside the other.' : value === 0 ? 'They touch or overlap.' : undefined,
    isExact: exact !== null || (isCad && !triangles),
    ...span({ point: least.a, owner: least.meshes[0] }, { point: least.b, owner: least.meshes[1] }),
  };
}

/**
 * Meshes stray from their surfaces, so any pair of faces whose meshes come nearly as close may be the closest. Each such
 * pair is tried. Null if the best of them has no closed form.
 */
function ofTrueFaces(
  model: Model,
  a: readonly Body[],
  b: readonly Body[],
  ofMeshes: NearTriangles,
): TrueLeast | null {
  const size = ofMeshes.meshes.reduce((sum, row) => sum + diagonal(boundsOf(model, row)), 0);
  const keyOf = (row: number, triangle: number): string => {
    const faces = definitionOf(model, row)!.features?.face;
    return `${row} ${faces ? featureHolding(faces, triangle) : ''}`;
  };
  const trimmed = new Map<string, TrimmedFace | null>();
  const facesOf = ({ meshes, triangles }: NearTriangles): (TrimmedFace | null)[] =>
    meshes.map((row, at) => {
      const key = keyOf(row, triangles[at]);
      if (!trimmed.has(key)) trimmed.set(key, trimmedFace(new PlacedShapes(model, row), triangles[at]));
      return trimmed.get(key)!;
    });

  const [first, second] = facesOf(ofMeshes);
  if (!first || !second) return null;
  let best: TrueLeast = { ...closestOfFaces(first, second, ofMeshes, size), meshes: ofMeshes.meshes };

  const pairs = new Map<string, NearTriangles>();
  const limit = best.distance === 0 ? 0 : best.distance + 1.5 * MESH_QUALITY.deflection * size;
  visitNearTriangles(
    a,
    b,
    () => limit,
    (near) => {
      const key = near.meshes.map((row, at) => keyOf(row, near.triangles[at])).join();
      if (near.distance < (pairs.get(key)?.distance ?? Infinity)) pairs.set(key, near);
    },
  );
  let tried = 0;
  for (const near of [...pairs.values()].sort((p, q) => p.distance - q.distance)) {
    if (best.distance === 0) break;
    const [faceA, faceB] = facesOf(near);
    if (faceA && faceB && near.distance - faceA.sag - faceB.sag >= best.distance) continue;
    if (++tried > MOST_FACE_PAIRS) return null;
    const pair = faceA && faceB ? closestOfFaces(faceA, faceB, near, size) : { ...near, isExact: false };
    if (isBetter(pair, best, size)) best = { ...pair, meshes: near.meshes };
  }
  return best.isExact ? best : null;
}
