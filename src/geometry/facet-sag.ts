import { areaNormal } from './mass-properties';
import { findTopology, NO_SIDE, SEAM_TOLERANCE, sideEnd } from './topology';
import { dot, length } from './vec3';

/** A sharper fold than this is an edge of the shape. A circle of ten chords is still round, and an octagon is not. */
export const STEEPEST_FACET = (40 * Math.PI) / 180;
/** Float32 corners fold a flat face by less than this. */
const FLAT = 1e-3;
/** A facet that is much wider than its neighbour is a flat face beside a curved one. */
const WIDEST_STEP = 3;

export interface Sags {
  /** Per triangle. */
  readonly each: Float32Array;
  readonly most: number;
}

/**
 * How far triangles may lie from the curved surface that they stand for, going by the folds about them.
 * A chord that turns by an angle from the next sags by an eighth of their product, and a surface may curve both ways.
 */
export function facetSags(p: Float32Array, triangles: Uint32Array, size: number): Sags {
  const { welded, edges, nextOnEdge } = findTopology(p, triangles, size * SEAM_TOLERANCE);
  const sags = new Float32Array(triangles.length / 3);
  const smooth: number[] = [];
  for (let edge = 0; edge < edges.length; edge++) {
    const side = edges[edge];
    const other = nextOnEdge[side];
    if (other === NO_SIDE) continue;
    // prettier-ignore
    const a = Math.floor(side / 3), b = Math.floor(other / 3), from = triangles[side] * 3, to = triangles[sideEnd(side)] * 3,
      normalA = areaNormal(p, triangles, a * 3), normalB = areaNormal(p, triangles, b * 3),
      sizeA = length(normalA), sizeB = length(normalB);
    const sign = welded[triangles[side]] === welded[triangles[other]] ? -1 : 1;
    const fold = Math.acos(Math.min(1, (sign * dot(normalA, normalB)) / (sizeA * sizeB)));
    if (!(fold < STEEPEST_FACET)) continue;
    smooth.push(a, b);
    if (fold < FLAT) continue;
    const span = length([p[to] - p[from], p[to + 1] - p[from + 1], p[to + 2] - p[from + 2]]);
    sags[a] = Math.max(sags[a], (fold * Math.min(sizeA, WIDEST_STEP * sizeB)) / span / 4);
    sags[b] = Math.max(sags[b], (fold * Math.min(sizeB, WIDEST_STEP * sizeA)) / span / 4);
  }
  // A sliver's own folds say little of how the surface bends along it.
  const each = sags.slice();
  for (let at = 0; at < smooth.length; at++)
    each[smooth[at]] = Math.max(each[smooth[at]], sags[smooth[at ^ 1]]);
  return { each, most: each.reduce((a, b) => Math.max(a, b), 0) };
}
