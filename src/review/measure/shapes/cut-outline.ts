import type { Corners } from '../../../geometry/closest-point';
import { itemsInRegion } from '../../../geometry/bvh/bvh';
import { height, regionInFrame, type HalfSpace, type Region } from '../../../geometry/region';
import { clamp, distance, lerp, scale, type Vec3 } from '../../../geometry/vec3';
import { elementIndex } from '../../../model/definition';
import type { PlacedShapes } from './placed-shapes';

export interface CutOutline {
  /** One for each triangle that is cut. */
  readonly sides: readonly Corners[];
  /** Where it crosses an edge of the part, or passes to another plane of the section. */
  readonly corners: readonly Vec3[];
}

/** With more triangles than this on the plane and in the window, no side can be told from the next. */
const MOST_TRIANGLES = 4000;

/** Where one plane of a section cuts a part, as far as the others keep it, in and about a window. */
export function cutOutline(shapes: PlacedShapes, plane: HalfSpace, kept: Region, window: Region): CutOutline {
  const { noise, definition, placement } = shapes;
  const slab = [
    { normal: plane.normal, offset: plane.offset + noise },
    { normal: scale(plane.normal, -1), offset: noise - plane.offset },
    ...window,
  ];
  const triangles = itemsInRegion(elementIndex(definition, 'triangles'), regionInFrame(slab, placement));
  if (triangles.length > MOST_TRIANGLES) return { sides: [], corners: [] };

  // What lies in the plane counts as cut away, as it is drawn.
  const crossing = (half: HalfSpace, from: Vec3, to: Vec3): Vec3[] => {
    const [start, end] = [height(half, from), height(half, to)];
    return start > noise === end > noise ? [] : [lerp(from, to, clamp(start / (start - end), 0, 1))];
  };
  const others = kept.filter((half) => half !== plane);
  const isKept = (point: Vec3): boolean => others.every((half) => height(half, point) >= -noise);
  const corners = shapes.segmentsIn(slab).flatMap((segment) => {
    const [from, to] = shapes.segment(segment);
    return crossing(plane, from, to);
  });
  const sides = triangles.map((triangle) => {
    const points = shapes.triangle(triangle);
    let side = points.flatMap((from, at) => crossing(plane, from, points[(at + 1) % 3]));
    for (const half of others) {
      const met = side.length === 2 ? crossing(half, side[0], side[1]) : [];
      corners.push(...met);
      side = [...side.filter((end) => height(half, end) > noise), ...met];
    }
    return side;
  });
  return {
    sides: sides.filter((side) => side.length === 2 && distance(side[0], side[1]) > noise),
    corners: corners.filter(isKept),
  };
}
