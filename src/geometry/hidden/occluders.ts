import { KEY_RANGE, ranksOf } from './ranks';
import type { Spans } from '../flat/spans';

/** Per occluder: least x and y, greatest x and y, and the greatest z. */
export const EXTENT_SIZE = 5;
/** A triangle that is thinner than this fraction of its depth, and than the tolerance, is seen edge on. */
const EDGE_ON = 1e-4;
/**
 * The steep triangles of a silhouette's own mesh are widened by only this fraction of the tolerance, which outlasts
 * float64's rounding. Any more, and the thin facets just before it would hide it.
 */
const OWN_WIDENING = 1e-4;

/** A straight line in a view, from (x, y, z) by (dx, dy, dz). The viewer looks down the z axis from far above. */
export interface Sightline {
  /** Different for each line, and never 0. */
  number: number;
  x: number;
  y: number;
  z: number;
  dx: number;
  dy: number;
  dz: number;
  /** For a silhouette, the range of `points` that holds its own mesh. Otherwise empty. */
  ownFirst: number;
  ownEnd: number;
}

/**
 * The triangles that can hide something in a view, nearest first. Both sides of a triangle hide, so a mesh may be open,
 * mirrored or inside out. Each counts as `tolerance` wider than it is and as far back: nothing shows through a seam or
 * from just behind an outline, and a face hides nothing that touches it.
 */
export class Occluders {
  readonly count: number;
  readonly extents: Float32Array;
  /** Per occluder, the number of the last line that it was tried on. A long one meets a line in many cells. */
  readonly triedOn: Uint32Array;
  /** Per occluder, where its three corners start in `points`, anticlockwise. */
  readonly #corners: Uint32Array;

  /** Every z in `points` is nearer to 0 than `reach`. */
  constructor(
    private readonly points: Float64Array,
    triangles: Uint32Array,
    reach: number,
    readonly tolerance: number,
  ) {
    const kept = new Uint32Array(triangles.length / 3);
    const depths = new Uint32Array(kept.length);
    let count = 0;
    for (let at = 0; at < triangles.length; at += 3) {
      const a = triangles[at] * 3;
      const b = triangles[at + 1] * 3;
      const c = triangles[at + 2] * 3;
      const near = Math.max(points[a + 2], points[b + 2], points[c + 2]);
      const depth = near - Math.min(points[a + 2], points[b + 2], points[c + 2]);
      const side = Math.abs(points[b] - points[a]) + Math.abs(points[b + 1] - points[a + 1]);
      if (Math.abs(twiceArea(points, a, b, c)) <= side * Math.min(tolerance / 8, depth * EDGE_ON)) continue;
      kept[count] = at;
      depths[count++] = ((reach - near) / (2 * reach)) * KEY_RANGE;
    }
    this.count = count;
    this.extents = new Float32Array(count * EXTENT_SIZE);
    this.triedOn = new Uint32Array(count);
    this.#corners = new Uint32Array(count * 3);
    const ranks = ranksOf(depths.subarray(0, count));
    for (let each = 0; each < count; each++) {
      const at = kept[each];
      this.#store(ranks[each], triangles[at] * 3, triangles[at + 1] * 3, triangles[at + 2] * 3);
    }
  }

  /** Takes what one occluder hides of a line out of `visible`. Returns whether that was anything. */
  hide(occluder: number, line: Sightline, visible: Spans): boolean {
    this.triedOn[occluder] = line.number;
    // Only what is left of it matters.
    const from = visible.ends[0];
    const to = visible.ends[visible.length - 1];
    const { points, extents, tolerance } = this;
    const a = this.#corners[occluder * 3];
    const b = this.#corners[occluder * 3 + 1];
    const c = this.#corners[occluder * 3 + 2];
    const { x, y, z, dx, dy, dz } = line;
    const isOwnFlank = a >= line.ownFirst && a < line.ownEnd && isSteep(points, a, b, c);
    const widening = isOwnFlank ? tolerance * OWN_WIDENING : tolerance;
    // From the line's start.
    const ax = points[a] - x;
    const ay = points[a + 1] - y;
    const bx = points[b] - x;
    const by = points[b + 1] - y;
    const cx = points[c] - x;
    const cy = points[c + 1] - y;
    // Each condition is a value at the line's start and its rate along the line, and holds where that is positive.
    const inAB = ax * by - ay * bx + widening * (Math.abs(bx - ax) + Math.abs(by - ay));
    const inBC = bx * cy - by * cx + widening * (Math.abs(cx - bx) + Math.abs(cy - by));
    const inCA = cx * ay - cy * ax + widening * (Math.abs(ax - cx) + Math.abs(ay - cy));
    const rateAB = (bx - ax) * dy - (by - ay) * dx;
    const rateBC = (cx - bx) * dy - (cy - by) * dx;
    const rateCA = (ax - cx) * dy - (ay - cy) * dx;
    // Most are missed, by any of their sides. One branch for the three is mispredicted far less often.
    if (fails(inAB, rateAB, from, to) | fails(inBC, rateBC, from, to) | fails(inCA, rateCA, from, to))
      return false;

    const bz = points[b + 2] - points[a + 2];
    const cz = points[c + 2] - points[a + 2];
    const nx = (by - ay) * cz - bz * (cy - ay);
    const ny = bz * (cx - ax) - (bx - ax) * cz;
    const nz = (bx - ax) * (cy - ay) - (by - ay) * (cx - ax);
    const behind =
      nx * ax + ny * ay + nz * (points[a + 2] - z) - tolerance * (Math.abs(nx) + Math.abs(ny) + nz);
    const sinking = -nx * dx - ny * dy - nz * dz;
    if (fails(behind, sinking, from, to)) return false;

    let start = begins(
      behind,
      sinking,
      begins(inAB, rateAB, begins(inBC, rateBC, begins(inCA, rateCA, from))),
    );
    let end = ends(behind, sinking, ends(inAB, rateAB, ends(inBC, rateBC, ends(inCA, rateCA, to))));
    // Widened sides meet far beyond a sharp corner, so the extent cuts that spike off.
    for (let axis = 0, at = occluder * EXTENT_SIZE; axis < 2 && start < end; axis++, at++) {
      const own = axis === 0 ? x : y;
      const rate = axis === 0 ? dx : dy;
      if (rate === 0 && (own < extents[at] || own > extents[at + 2])) return false;
      if (rate === 0) continue;
      start = Math.max(start, (extents[rate > 0 ? at : at + 2] - own) / rate);
      end = Math.min(end, (extents[rate > 0 ? at + 2 : at] - own) / rate);
    }
    return start < end && visible.remove(start, end);
  }

  areaOf(occluder: number): number {
    const [a, b, c] = this.#corners.subarray(occluder * 3);
    return twiceArea(this.points, a, b, c) / 2;
  }

  /** Writes the least and the greatest x of an occluder between two heights into `range`. */
  widthBetween(occluder: number, low: number, high: number, range: Float64Array): void {
    const { points } = this;
    let least = Infinity;
    let greatest = -Infinity;
    for (let side = 0; side < 3; side++) {
      const from = this.#corners[occluder * 3 + side];
      const to = this.#corners[occluder * 3 + (side === 2 ? 0 : side + 1)];
      const bottom = Math.max(low, Math.min(points[from + 1], points[to + 1]));
      const top = Math.min(high, Math.max(points[from + 1], points[to + 1]));
      if (bottom > top || points[from + 1] === points[to + 1]) continue;
      const slope = (points[to] - points[from]) / (points[to + 1] - points[from + 1]);
      const atBottom = points[from] + slope * (bottom - points[from + 1]);
      const atTop = points[from] + slope * (top - points[from + 1]);
      least = Math.min(least, atBottom, atTop);
      greatest = Math.max(greatest, atBottom, atTop);
    }
    range[0] = least;
    range[1] = greatest;
  }

  #store(occluder: number, a: number, b: number, c: number): void {
    const { points, extents, tolerance } = this;
    const isClockwise = twiceArea(points, a, b, c) < 0;
    this.#corners[occluder * 3] = a;
    this.#corners[occluder * 3 + 1] = isClockwise ? c : b;
    this.#corners[occluder * 3 + 2] = isClockwise ? b : c;
    const at = occluder * EXTENT_SIZE;
    extents[at] = Math.min(points[a], points[b], points[c]) - tolerance;
    extents[at + 1] = Math.min(points[a + 1], points[b + 1], points[c + 1]) - tolerance;
    extents[at + 2] = Math.max(points[a], points[b], points[c]) + tolerance;
    extents[at + 3] = Math.max(points[a + 1], points[b + 1], points[c + 1]) + tolerance;
    extents[at + 4] = Math.max(points[a + 2], points[b + 2], points[c + 2]) - tolerance;
  }
}

/** 1 if `value + t * rate` is negative all the way between two values of t, or else 0. */
function fails(value: number, rate: number, from: number, to: number): number {
  return +(value + rate * from < 0) & +(value + rate * to < 0);
}

function begins(value: number, rate: number, from: number): number {
  return value + rate * from < 0 && rate > 0 ? -value / rate : from;
}

function ends(value: number, rate: number, to: number): number {
  return value + rate * to < 0 && rate < 0 ? -value / rate : to;
}

/** Whether an anticlockwise triangle is turned more than 45 degrees from the viewer. */
function isSteep(p: Float64Array, a: number, b: number, c: number): boolean {
  const bz = p[b + 2] - p[a + 2];
  const cz = p[c + 2] - p[a + 2];
  const nx = (p[b + 1] - p[a + 1]) * cz - bz * (p[c + 1] - p[a + 1]);
  const ny = bz * (p[c] - p[a]) - (p[b] - p[a]) * cz;
  return nx * nx + ny * ny > twiceArea(p, a, b, c) ** 2;
}

function twiceArea(p: Float64Array, a: number, b: number, c: number): number {
  return (p[b] - p[a]) * (p[c + 1] - p[a + 1]) - (p[b + 1] - p[a + 1]) * (p[c] - p[a]);
}
