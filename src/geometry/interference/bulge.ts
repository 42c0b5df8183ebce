import { dot, type Vec3 } from '../vec3';
import type { PlacedSkin } from './placed-skin';

/** Only facets that face the gap this squarely can close it. As a cosine. */
const FACING = 0.7;

/**
 * How far the curved surface that a mesh was made from reaches past its point nearest to something else. A roller
 * that lies on a floor may have the middle of a facet at the bottom, and so a gap that is none.
 */
export function bulgePast(side: PlacedSkin, point: Vec3, way: Vec3): number {
  let most = 0;
  for (const triangle of side.trianglesAt(point)) {
    if (side.skin.surfaces[triangle] || !(dot(side.normalAt(triangle), way) > FACING)) continue;
    const sag = side.skin.bulge()[triangle];
    const heights = side.cornersAt(triangle).map((corner) => dot(corner, way));
    // The top of a parabola over a chord whose far end lies lower by `fall`.
    const fall = Math.max(...heights) - Math.min(...heights);
    if (fall < 4 * sag) most = Math.max(most, (4 * sag - fall) ** 2 / (16 * sag));
  }
  return most;
}
