import { diagonal } from '../../../geometry/box';
import { findTopology, NO_SIDE, sideEnd } from '../../../geometry/mesh/topology';
import { cross, distance, length, subtract } from '../../../geometry/vec3';
import { NONE } from '../../../model/model';
import { featureHolding, featuresIn, type Feature } from '../../../model/shape/features';
import type { SheetShape } from '../sheet-request';

/** Numbers a sharp edge: its two vertices, and its number in `circles` or NONE. */
export const SHARP_SIZE = 3;
/** Numbers a fold: its two vertices, its two triangles, and 1 if those agree about which side is out or else -1. */
export const FOLD_SIZE = 5;

/** The lines that a shape may show, whichever way it is seen. */
export interface ShapeEdges {
  /** Drawn in every view: creases, rims, the borders of CAD faces, and the file's own lines. */
  readonly sharp: Int32Array;
  readonly circles: readonly Feature[];
  /** The other edges between triangles, which are drawn where the surface turns away from the viewer. */
  readonly folds: Int32Array;
  /** Of length 1, for each triangle; NaN for one that is too thin to have a direction. */
  readonly normals: Float32Array;
}

/** As a fraction of the shape's diagonal: a few float32 steps. */
const ROUNDING = 1e-6;

export function findShapeEdges(shape: SheetShape): ShapeEdges {
  const { positions, triangles, edges, features } = shape;
  const rounding = diagonal(shape.box) * ROUNDING;
  const { welded, edges: sides, nextOnEdge } = findTopology(positions, triangles, rounding);
  const segmentBetween = segmentFinder(edges, welded);
  const isSeam = new Uint8Array(edges.length / 2);
  const onOneSurface = features ? surfaceComparer(features.face, rounding) : () => false;
  const folds = new Int32Array(sides.length * FOLD_SIZE);
  let filled = 0;
  for (const side of sides) {
    const other = nextOnEdge[side];
    if (other === NO_SIDE) continue;
    const from = triangles[side];
    const to = triangles[sideEnd(side)];
    const mine = (side / 3) | 0;
    const theirs = (other / 3) | 0;
    const segment = segmentBetween(from, to);
    if (segment !== NONE) {
      if (nextOnEdge[other] !== NO_SIDE || !onOneSurface(mine, theirs)) continue;
      isSeam[segment] = 1;
    }
    folds[filled++] = from;
    folds[filled++] = to;
    folds[filled++] = mine;
    folds[filled++] = theirs;
    folds[filled++] = welded[from] === welded[triangles[other]] ? -1 : 1;
  }
  return {
    ...sharpEdges(shape, isSeam),
    folds: folds.subarray(0, filled),
    normals: unitNormals(positions, triangles, rounding / 4),
  };
}

function sharpEdges(
  { edges, lines, features }: SheetShape,
  isSeam: Uint8Array,
): Pick<ShapeEdges, 'sharp' | 'circles'> {
  const circles: Feature[] = [];
  const circleOf = new Int32Array(edges.length / 2).fill(NONE);
  for (const edge of features ? featuresIn(features.edge) : []) {
    if (edge.type === 'circle') circleOf.fill(circles.push(edge) - 1, edge.first, edge.first + edge.count);
  }
  const sharp = new Int32Array(((edges.length + lines.length) / 2) * SHARP_SIZE);
  let filled = 0;
  const add = (pairs: Uint32Array, at: number, circle: number): void => {
    sharp[filled++] = pairs[at];
    sharp[filled++] = pairs[at + 1];
    sharp[filled++] = circle;
  };
  for (let at = 0; at < edges.length; at += 2) if (!isSeam[at / 2]) add(edges, at, circleOf[at / 2]);
  for (let at = 0; at < lines.length; at += 2) add(lines, at, NONE);
  return { sharp: sharp.subarray(0, filled), circles };
}

/** Finds which of `edges` joins two vertices. They are chained by their lower vertex, so it needs no hashing. */
function segmentFinder(edges: Uint32Array, welded: Uint32Array): (from: number, to: number) => number {
  const firstAtVertex = new Int32Array(welded.length).fill(NONE);
  const next = new Int32Array(edges.length / 2);
  for (let segment = 0; segment < next.length; segment++) {
    const lower = Math.min(welded[edges[segment * 2]], welded[edges[segment * 2 + 1]]);
    next[segment] = firstAtVertex[lower];
    firstAtVertex[lower] = segment;
  }
  return (from, to) => {
    const upper = Math.max(welded[from], welded[to]);
    let segment = firstAtVertex[Math.min(welded[from], welded[to])];
    while (segment !== NONE && Math.max(welded[edges[segment * 2]], welded[edges[segment * 2 + 1]]) !== upper)
      segment = next[segment];
    return segment;
  };
}

/** Exporters cut round faces in halves. A drawing shows no line there, since both triangles lie on one surface. */
function surfaceComparer(packed: Float64Array, rounding: number): (mine: number, theirs: number) => boolean {
  const faces = featuresIn(packed);
  return (mine, theirs) => {
    const a = faces[featureHolding(packed, mine)];
    const b = faces[featureHolding(packed, theirs)];
    if (a.type !== b.type || a.radius + a.second === 0) return false;
    if (Math.abs(a.radius - b.radius) > rounding || Math.abs(a.second - b.second) > rounding) return false;
    if (a.type !== 'sphere' && length(cross(a.axis, b.axis)) > ROUNDING) return false;
    const apart =
      a.type === 'cylinder'
        ? length(cross(a.axis, subtract(a.origin, b.origin)))
        : distance(a.origin, b.origin);
    return apart <= rounding;
  };
}

function unitNormals(p: Float32Array, triangles: Uint32Array, leastHeight: number): Float32Array {
  const normals = new Float32Array(triangles.length);
  for (let at = 0; at < triangles.length; at += 3) {
    const a = triangles[at] * 3;
    const b = triangles[at + 1] * 3;
    const c = triangles[at + 2] * 3;
    const [ux, uy, uz] = [p[b] - p[a], p[b + 1] - p[a + 1], p[b + 2] - p[a + 2]];
    const [vx, vy, vz] = [p[c] - p[a], p[c + 1] - p[a + 1], p[c + 2] - p[a + 2]];
    const [x, y, z] = [uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx];
    const square = x * x + y * y + z * z;
    const base = Math.max(ux * ux + uy * uy + uz * uz, vx * vx + vy * vy + vz * vz);
    const factor = square > base * leastHeight * leastHeight ? 1 / Math.sqrt(square) : NaN;
    normals[at] = x * factor;
    normals[at + 1] = y * factor;
    normals[at + 2] = z * factor;
  }
  return normals;
}
