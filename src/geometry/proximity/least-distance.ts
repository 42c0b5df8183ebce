import { inverse, multiply, transformPoint, translation } from '../affine';
import { BOX_SIZE, centre, gap } from '../box';
import { buildBvh } from '../bvh/bvh';
import type { Corners } from '../closest-point';
import { countUpTo } from '../index-lists';
import { rigidFrameOf } from '../rigid';
import { subtract, type Vec3 } from '../vec3';
import { cornerInside, triangleOf, type Body, type PlacedMesh } from './bodies';
import { visitNearLeaves, type PlacedTree } from './near-leaves';
import { closestOfTriangles, type Closest } from './triangle-pairs';

/** The closest points of two triangles, in the world. */
export interface NearTriangles extends Closest {
  /** The ids of the meshes that they are on. */
  readonly meshes: readonly [a: number, b: number];
  readonly triangles: readonly [a: number, b: number];
}

export interface LeastDistance extends Omit<NearTriangles, 'triangles'> {
  /** Null if no surfaces meet, but one body lies within another. Both points are then a corner of the inner one. */
  readonly triangles: NearTriangles['triangles'] | null;
}

/** A pair must be nearer than the best by this share to count, or all of two parallel faces would tie and be visited. */
const TIE = 1e-12;
/** Wider than the rounding of a float32, as a share of it. */
const ROUNDING = 2 ** -22;

/**
 * The least distance between two sets of bodies, exact over their triangles. It is 0 if they touch or cross, or if one is
 * inside another. Null if either set is empty.
 */
export function leastDistance(a: readonly Body[], b: readonly Body[]): LeastDistance | null {
  let best = null as LeastDistance | null;
  const limit = (): number => (best ? best.distance * (1 - TIE) : Infinity);
  visitNearTriangles(a, b, limit, (near) => (best = near));
  visitNearBodies(
    a,
    b,
    () => (best?.distance === 0 ? 0 : Number.MIN_VALUE),
    (bodyA, bodyB) => (best = enclosure(bodyA, bodyB) ?? best),
  );
  return best;
}

/** Visits each pair of triangles that is nearer than `limit()`. */
export function visitNearTriangles(
  a: readonly Body[],
  b: readonly Body[],
  limit: () => number,
  visit: (near: NearTriangles) => void,
): void {
  visitNearBodies(a, b, limit, (bodyA, bodyB) => {
    for (const meshA of bodyA.meshes)
      for (const meshB of bodyB.meshes) visitMeshes(meshA, meshB, limit, visit);
  });
}

function visitNearItems(
  a: PlacedTree,
  b: PlacedTree,
  limit: () => number,
  visit: (itemsA: Uint32Array, itemsB: Uint32Array) => void,
): void {
  const itemsOf = ({ bvh: { items, firstItem } }: PlacedTree, leaf: number): Uint32Array =>
    items.subarray(firstItem[leaf], firstItem[leaf + 1]);
  visitNearLeaves(a, b, {
    get limit() {
      return limit();
    },
    visit: (leafA, leafB) => visit(itemsOf(a, leafA), itemsOf(b, leafB)),
  });
}

function enclosure(a: Body, b: Body): LeastDistance | null {
  for (const [inner, outer] of [
    [a, b],
    [b, a],
  ]) {
    for (const mesh of outer.isSolid ? inner.meshes : []) {
      const corner = cornerInside(mesh, outer);
      if (!corner) continue;
      const [{ id }] = outer.meshes;
      return {
        a: corner,
        b: corner,
        distance: 0,
        triangles: null,
        meshes: inner === a ? [mesh.id, id] : [id, mesh.id],
      };
    }
  }
  return null;
}

function visitNearBodies(
  a: readonly Body[],
  b: readonly Body[],
  limit: () => number,
  visit: (a: Body, b: Body) => void,
): void {
  visitNearItems(treeOf(a), treeOf(b), limit, ([atA], [atB]) => {
    if (gap(a[atA].box, b[atB].box) < limit()) visit(a[atA], b[atB]);
  });
}

/** About the first body, so that float32 boxes are tight however far out they lie. */
function treeOf(bodies: readonly Body[]): PlacedTree {
  const origin: Vec3 = bodies.length > 0 ? centre(bodies[0].box) : [0, 0, 0];
  const boxes = new Float32Array(bodies.length * BOX_SIZE);
  bodies.forEach(({ box: { min, max } }, at) => {
    boxes.set(
      subtract(min, origin).map((value) => value - Math.abs(value) * ROUNDING),
      at * BOX_SIZE,
    );
    boxes.set(
      subtract(max, origin).map((value) => value + Math.abs(value) * ROUNDING),
      at * BOX_SIZE + 3,
    );
  });
  return { bvh: buildBvh(boxes, countUpTo(bodies.length), 1), placement: translation(origin) };
}

function visitMeshes(
  a: PlacedMesh,
  b: PlacedMesh,
  limit: () => number,
  visit: (near: NearTriangles) => void,
): void {
  const frame = rigidFrameOf(a.placement);
  const [treeA, treeB] = [a, b].map(({ bvh, placement }): PlacedTree => ({
    bvh: bvh(),
    placement: multiply(inverse(frame), placement),
  }));
  visitNearItems(treeA, treeB, limit, (itemsA, itemsB) => {
    const cornersB = Array.from(itemsB, (triangle) => triangleOf(b, treeB.placement, triangle));
    for (const triangle of itemsA) {
      const corners = triangleOf(a, treeA.placement, triangle);
      for (let at = 0; at < cornersB.length; at++) {
        const within = limit();
        const near =
          gapOfBoxes(corners, cornersB[at]) < within && closestOfTriangles(corners, cornersB[at], within);
        if (!near) continue;
        visit({
          a: transformPoint(frame, near.a),
          b: transformPoint(frame, near.b),
          distance: near.distance,
          meshes: [a.id, b.id],
          triangles: [triangle, itemsB[at]],
        });
      }
    }
  });
}

function gapOfBoxes(a: Corners, b: Corners): number {
  let square = 0;
  for (let axis = 0; axis < 3; axis++) {
    const above = Math.min(a[0][axis], a[1][axis], a[2][axis]) - Math.max(b[0][axis], b[1][axis], b[2][axis]);
    const below = Math.min(b[0][axis], b[1][axis], b[2][axis]) - Math.max(a[0][axis], a[1][axis], a[2][axis]);
    square += Math.max(0, above, below) ** 2;
  }
  return Math.sqrt(square);
}
