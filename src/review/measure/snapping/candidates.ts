import { closestOnCurve, isClosed, lengthOf, pointOn } from '../../../geometry/analytic/curve';
import { closestToRay, type Corners } from '../../../geometry/closest-point';
import type { Ray } from '../../../geometry/ray';
import type { Region } from '../../../geometry/region';
import { clamp, distance, lerp, type Vec3 } from '../../../geometry/vec3';
import {
  depthOf,
  pixelSizeAt,
  project,
  rectAround,
  regionBehind,
  screenDistance,
  type ScreenPoint,
  type View,
} from '../../../geometry/view';
import type { SnapKind } from '../measurement';
import type { PlacedShapes } from '../shapes/placed-shapes';
import type { Edge } from '../shapes/shape';
import type { Target } from '../target';
import type { Wants } from '../wants';
import { EDGE_REACH, POINT_REACH, rankOf } from './reach';

export interface Pointer {
  readonly view: View;
  readonly at: ScreenPoint;
  readonly ray: Ray;
  /** Render pixels in one pixel of reach. */
  readonly scale: number;
}

export interface Candidate {
  readonly snap: SnapKind;
  readonly part: number;
  /** What must be visible, and where its anchor goes. Both are in the model as it is drawn. */
  readonly seen: Vec3;
  readonly anchor: Vec3;
  readonly rank: number;
  readonly onCut?: Target['onCut'];
}

/** With more of a part's segments about the pointer than this, none can be told from the next. */
const MOST_SEGMENTS = 800;
const MOST_EDGES = 24;
/** In pixels: how far from the pointer a huge mesh is searched for circles, and the least radius that has a centre. */
const [CIRCLE_SEARCH, LEAST_RADIUS] = [[160, 40], 3];
/** An anchor keeps this share of a segment from its ends, where it would be on the next edge too. */
const OFF_END = 0.01;

export function offEnds([from, to]: Corners, point: Vec3): Vec3 {
  return lerp(from, to, clamp(distance(from, point) / distance(from, to) || 0, OFF_END, 1 - OFF_END));
}

export function windowOf({ view, at, scale }: Pointer, pixels: number): Region {
  return regionBehind(view, rectAround(at, pixels * scale));
}

export function pixelsTo({ view, at, scale }: Pointer, point: Vec3): number {
  const place = project(view, point);
  return place ? screenDistance(place, at) / scale : Infinity;
}

export function pixelsAcross({ view, scale }: Pointer, size: number, at: Vec3): number {
  return size / (pixelSizeAt(view, Math.max(view.near, depthOf(view, at))) * scale);
}

/** The vertices, midpoints, centres and edges of one part that are within reach on screen, visible or not. */
export function candidatesOn(
  shapes: PlacedShapes,
  pointer: Pointer,
  window: Region,
  { snaps, forms }: Wants,
): Candidate[] {
  const found: Candidate[] = [];
  const offer = (snap: SnapKind, point: Vec3, anchor: Vec3, seen = point): void => {
    const pixels = snaps.includes(snap) ? pixelsTo(pointer, point) : Infinity;
    if (pixels <= (snap === 'edge' ? EDGE_REACH : POINT_REACH))
      found.push({ snap, part: shapes.part, seen, anchor, rank: rankOf(snap, pixels) });
  };
  const middleOf = ({ segments }: Edge): Vec3 => {
    const [from, to] = shapes.segment(segments[segments.length >> 1]);
    return lerp(from, to, 0.5);
  };

  const segments = shapes.segmentsIn(window, MOST_SEGMENTS);
  const near = (segments.length > MOST_SEGMENTS ? [] : segments)
    .map((segment) => {
      const { point } = closestToRay(shapes.segment(segment), pointer.ray);
      return { segment, point, pixels: pixelsTo(pointer, point) };
    })
    .filter(({ pixels }) => pixels <= POINT_REACH)
    .sort((a, b) => a.pixels - b.pixels);
  const met = new Set<Edge>();
  for (const { segment, point } of near) {
    const own = shapes.store.edgeAt(segment);
    if (!met.has(own) && met.size >= MOST_EDGES) break;
    const [from, to] = shapes.segment(segment);
    if (!forms || forms.includes(own.curve.type)) offer('edge', point, offEnds([from, to], point));
    if (met.has(own)) continue;
    met.add(own);
    const { curve, ends } = shapes.placeEdge(own);
    const middle = pointOn(curve, 0.5);
    // The points of an edge that is short on screen would leave nothing else to pick about it.
    const size = pixelsAcross(pointer, lengthOf(curve), middle);
    if (size >= EDGE_REACH) for (const end of ends) offer('vertex', end, end);
    // The true arc may pass under the mesh.
    if (!isClosed(curve) && size > 2 * POINT_REACH)
      offer('midpoint', middle, middleOf(own), closestOnCurve({ type: 'line', from, to }, middle));
  }

  for (const edge of snaps.includes('centre') ? circlesAbout(shapes, pointer) : []) {
    if (edge.curve.type !== 'arc') continue;
    const centre = shapes.place(edge.curve.centre);
    const radius = distance(centre, shapes.place(edge.curve.from));
    if (pixelsTo(pointer, centre) <= POINT_REACH && pixelsAcross(pointer, radius, centre) >= LEAST_RADIUS)
      offer('centre', centre, middleOf(edge));
  }
  return found;
}

function circlesAbout(shapes: PlacedShapes, pointer: Pointer): readonly Edge[] {
  const { store } = shapes;
  if (store.circles) return store.circles;
  for (const pixels of CIRCLE_SEARCH) {
    const segments = shapes.segmentsIn(windowOf(pointer, pixels), MOST_SEGMENTS);
    if (segments.length <= MOST_SEGMENTS) return store.circlesAmong(segments);
  }
  return [];
}
