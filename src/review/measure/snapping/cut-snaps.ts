import { boxAround, diagonal } from '../../../geometry/box';
import { closestToPoint, closestToRay } from '../../../geometry/closest-point';
import { boxRegion, height, type Region } from '../../../geometry/region';
import { distance, type Vec3 } from '../../../geometry/vec3';
import { boundsOf, NONE } from '../../../model/model';
import { solidOf } from '../../../model/spatial/cut-solids';
import type { SpatialIndex } from '../../../model/spatial/spatial-index';
import { meshesUnder } from '../../../model/tree';
import { cutOutline } from '../shapes/cut-outline';
import { PlacedShapes } from '../shapes/placed-shapes';
import type { Wants } from '../wants';
import { offEnds, pixelsTo, type Candidate, type Pointer } from './candidates';
import { EDGE_REACH, POINT_REACH, rankOf } from './reach';

/** As shares of a solid's size: how far about a point of its cap the outline is looked for, in turn. */
const SEARCHES = [1 / 256, 1 / 64, 1 / 16, 1 / 4, 1];

/**
 * What a section's outline on one part offers within reach on screen. A corner is a plain point, and a side stands for
 * the face that it runs over, so that a measurement holds when the section has moved.
 */
export function candidatesOnCut(
  shapes: PlacedShapes,
  kept: Region,
  pointer: Pointer,
  window: Region,
  { snaps }: Wants,
): Candidate[] {
  const { part } = shapes;
  return kept.flatMap((plane) => {
    const { sides, corners } = cutOutline(shapes, plane, kept, window);
    const atCorners = (snaps.includes('vertex') ? corners : []).flatMap((seen): Candidate[] => {
      const pixels = pixelsTo(pointer, seen);
      if (pixels > POINT_REACH) return [];
      return [{ snap: 'point', onCut: 'vertex', part, seen, anchor: seen, rank: rankOf('vertex', pixels) }];
    });
    const onSides = (snaps.includes('face') ? sides : []).flatMap((side): Candidate[] => {
      const seen = closestToRay(side, pointer.ray).point;
      const [pixels, anchor] = [pixelsTo(pointer, seen), offEnds(side, seen)];
      if (pixels > EDGE_REACH) return [];
      return [{ snap: 'face', onCut: 'edge', part, seen, anchor, rank: rankOf('edge', pixels) }];
    });
    return [...atCorners, ...onSides];
  });
}

/** The point of a cap's outline that is nearest to a point of that cap. Null if the cap has none. */
export function nearestOnCap(
  index: SpatialIndex,
  mesh: number,
  point: Vec3,
): { part: number; anchor: Vec3 } | null {
  const [{ model }, kept] = [index, index.presence.kept()];
  const solid = solidOf(model, mesh);
  if (solid === NONE || kept.length === 0) return null;
  const [plane] = kept.toSorted((a, b) => Math.abs(height(a, point)) - Math.abs(height(b, point)));
  const pieces = meshesUnder(model, [solid]).map((part) => new PlacedShapes(model, part, true));
  for (const share of SEARCHES) {
    const reach = share * diagonal(boundsOf(model, solid));
    const [nearest] = pieces
      .flatMap((shapes) =>
        cutOutline(shapes, plane, kept, boxRegion(boxAround(point, reach))).sides.map((side) => {
          const anchor = offEnds(side, closestToPoint(side, point));
          return { part: shapes.part, anchor, away: distance(anchor, point) };
        }),
      )
      .sort((a, b) => a.away - b.away);
    if (nearest && nearest.away <= reach) return nearest;
  }
  return null;
}
