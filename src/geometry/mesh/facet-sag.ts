import { DEGREE } from '../angles';
import { areaNormal } from '../triangles';
import { findTopology, NO_SIDE, SEAM_TOLERANCE, sideEnd } from './topology';
import { dot } from '../vec3';

/** A sharper fold than this is an edge of the shape. A circle of ten chords is still round, and an octagon is not. */
export const STEEPEST_FACET = 40 * DEGREE;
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
  const [normals, sizes] = [new Float64Array(triangles.length), new Float64Array(sags.length)];
  for (let at = 0; at < triangles.length; at += 3) {
    const normal = areaNormal(p, triangles, at);
    sizes[at / 3] = Math.sqrt(dot(normal, normal));
    for (let axis = 0; axis < 3; axis++) normals[at + axis] = normal[axis];
  }
  /** The triangles on either side of each gentle fold. */
  const smooth = new Uint32Array(edges.length * 2);
  let count = 0;
  for (let edge = 0; edge < edges.length; edge++) {
    const side = edges[edge];
    const other = nextOnEdge[side];
    if (other === NO_SIDE) continue;
    // prettier-ignore
    const a = (side / 3) | 0, b = (other / 3) | 0, from = triangles[side] * 3, to = triangles[sideEnd(side)] * 3;
    // prettier-ignore
    let product = 0, square = 0;
    for (let axis = 0; axis < 3; axis++) {
      product += normals[a * 3 + axis] * normals[b * 3 + axis];
      square += (p[to + axis] - p[from + axis]) * (p[to + axis] - p[from + axis]);
    }
    const sign = welded[triangles[side]] === welded[triangles[other]] ? -1 : 1;
    const fold = Math.acos(Math.min(1, (sign * product) / (sizes[a] * sizes[b])));
    if (!(fold < STEEPEST_FACET)) continue;
    smooth[count++] = a;
    smooth[count++] = b;
    if (fold < FLAT) continue;
    const share = fold / Math.sqrt(square) / 4;
    sags[a] = Math.max(sags[a], share * Math.min(sizes[a], WIDEST_STEP * sizes[b]));
    sags[b] = Math.max(sags[b], share * Math.min(sizes[b], WIDEST_STEP * sizes[a]));
  }
  // A sliver's own folds say little of how the surface bends along it.
  const each = sags.slice();
  let most = 0;
  for (let at = 0; at < count; at++) {
    const sag = sags[smooth[at ^ 1]];
    if (sag > each[smooth[at]]) each[smooth[at]] = sag;
    if (sag > most) most = sag;
  }
  return { each, most };
}
