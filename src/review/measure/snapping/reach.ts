import type { SnapKind } from '../measurement';

/** How near the pointer must come, in CSS pixels. A finger gets twice as much. */
export const POINT_REACH = 10;
export const EDGE_REACH = 6;

/** Any point that is in reach comes before any edge. Of points that lie together, a vertex comes first. */
export function rankOf(snap: SnapKind, pixels: number): number {
  if (snap === 'edge') return 1000 + pixels;
  return pixels + (snap === 'vertex' ? 0 : snap === 'centre' ? 1 : 2);
}
