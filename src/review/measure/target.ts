import { determinant } from '../../geometry/affine';
import { closestOnCurve, isClosed, nearestOf, pointOn, type Curve } from '../../geometry/analytic/curve';
import { footOn, type Surface } from '../../geometry/analytic/surface';
import { centre, diagonal } from '../../geometry/box';
import { MESH_QUALITY } from '../../geometry/brep/quality';
import { normalOf } from '../../geometry/closest-point';
import { distance, dot, normalize, scale, type Vec3 } from '../../geometry/vec3';
import { boundsOf, definitionOf, type Model } from '../../model/model';
import { hasGeometry } from '../../model/tree';
import type { Anchor, SnapKind } from './measurement';
import { fromOwn } from './own-coordinates';
import { PlacedShapes } from './shapes/placed-shapes';

/** What an anchor holds on to, in the assembled model or in a drawing's plane. */
export interface Target {
  readonly snap: SnapKind;
  /** What it moves with: its row of the model, or on a sheet its anchor's number. */
  readonly owner: number;
  readonly point: Vec3;
  /** False if it is known only from a mesh. */
  readonly isExact: boolean;
  /** Of an edge, a midpoint or a centre. */
  readonly curve?: Curve;
  readonly face?: TargetFace;
  /** What it was picked as on a section's outline: a corner or a side. */
  readonly onCut?: 'vertex' | 'edge';
}

export interface TargetFace {
  readonly surface: Surface | null;
  readonly isFacet: boolean;
  readonly shapes: PlacedShapes;
  /** The triangle that the anchor is on, its point there, and its normal out of the material. */
  readonly triangle: number;
  readonly onMesh: Vec3;
  readonly outward: Vec3;
}

/** An anchor is on the mesh to within this many times its rounding. */
const ON_MESH = 16;

/** Null if the part has nothing of that kind there any more. */
export function findTarget(model: Model, { snap, part, at }: Anchor, isForPointer = false): Target | null {
  if (snap === 'part')
    return hasGeometry(model, part)
      ? { snap, owner: part, point: centre(boundsOf(model, part)), isExact: true }
      : null;
  const [point, definition] = [fromOwn(model, part, at), definitionOf(model, part)];
  if (!definition) return snap === 'point' ? { snap, owner: part, point, isExact: true } : null;

  const shapes = new PlacedShapes(model, part, isForPointer);
  const onMesh = ON_MESH * shapes.noise;
  if (snap === 'point') {
    // Where a section cuts a curved edge, the point is that of a chord.
    const isOnChord = ({ element }: { element: number }): boolean =>
      shapes.edgeAt(element).curve.type !== 'line';
    const isExact = definition.accuracy === 'exact' && !shapes.near('segment', point, onMesh).some(isOnChord);
    const onFace = isExact ? faceTarget(shapes, point, onMesh) : null;
    return { snap, owner: part, point: onFace?.point ?? point, isExact: onFace?.isExact ?? isExact };
  }
  const find = (reach: number): Target | null =>
    snap === 'face' ? faceTarget(shapes, point, reach) : edgeTarget(shapes, snap, point, reach);
  // The same surfaces may have been meshed otherwise when the anchor was made.
  const remeshed = 2 * MESH_QUALITY.deflection * diagonal(boundsOf(model, part));
  return find(onMesh) ?? (definition.features ? find(remeshed) : null);
}

function faceTarget(shapes: PlacedShapes, point: Vec3, reach: number): Target | null {
  const [nearest] = shapes.near('triangle', point, reach);
  if (!nearest) return null;
  const { surface, isExact, isFacet = false } = shapes.faceAt(nearest.element);
  const { solid } = shapes.definition;
  const isReversed =
    determinant(shapes.placement) < 0 !== ('signedVolume' in solid && solid.signedVolume < 0);
  const outward = scale(normalize(normalOf(shapes.triangle(nearest.element))), isReversed ? -1 : 1);
  return {
    snap: 'face',
    owner: shapes.part,
    point: surface ? footOn(surface, point).point : nearest.point,
    isExact,
    face: { surface, isFacet, shapes, triangle: nearest.element, onMesh: nearest.point, outward },
  };
}

function edgeTarget(shapes: PlacedShapes, snap: SnapKind, point: Vec3, reach: number): Target | null {
  const edges = shapes.near('segment', point, reach).map(({ element }) => shapes.edgeAt(element));
  const owner = shapes.part;
  if (snap === 'vertex') {
    // The ends of a line are known exactly, where those of a curve are rounded to the mesh.
    const lastIfCurved = edges.toSorted(
      (a, b) => Number(a.curve.type !== 'line') - Number(b.curve.type !== 'line'),
    );
    const edge = lastIfCurved.find(({ ends }) => ends.some((end) => distance(end, point) <= reach));
    return edge ? { snap, owner, point: nearestOf(edge.ends, point), isExact: edge.isExact } : null;
  }
  const edge = snap === 'centre' ? edges.find(({ curve }) => curve.type === 'arc') : edges[0];
  if (!edge) return null;
  const { curve, isExact } = edge;
  if (snap === 'centre' && curve.type === 'arc') return { snap, owner, curve, isExact, point: curve.centre };
  return {
    snap,
    owner,
    curve,
    isExact,
    point: snap === 'midpoint' ? pointOn(curve, 0.5) : closestOnCurve(curve, point),
  };
}

/** Whether its point is exact. That of a free curve is on the mesh, though the curve's length is true. */
export function hasExactPoint({ isExact, curve }: Target): boolean {
  return isExact && curve?.type !== 'curve';
}

/** Whether a round face has the material outside it. */
export function isHollow({ surface, onMesh, outward }: TargetFace): boolean {
  return surface !== null && dot(footOn(surface, onMesh).normal, outward) < 0;
}

const POINT_NAMES = {
  vertex: 'Vertex',
  midpoint: 'Midpoint',
  centre: 'Centre',
  point: 'Point',
  part: 'Part',
};
const FACE_NAMES = {
  plane: 'Flat face',
  cylinder: 'Cylinder',
  cone: 'Cone',
  sphere: 'Sphere',
  torus: 'Torus',
};

export function nameOfTarget({ snap, curve, face, onCut }: Target): string {
  if (onCut) return onCut === 'vertex' ? 'Corner of the cut' : 'Outline of the cut';
  if (snap !== 'edge' && snap !== 'face') return POINT_NAMES[snap];
  if (curve?.type === 'arc') return isClosed(curve) ? 'Circle' : 'Arc';
  if (curve) return curve.type === 'line' ? 'Straight edge' : 'Curved edge';
  if (face?.isFacet) return 'Facet';
  if (face?.surface?.type === 'cylinder' && isHollow(face)) return 'Bore';
  return face?.surface ? FACE_NAMES[face.surface.type] : 'Curved face';
}
