import type { Spans } from './spans';

/** Per occluder: least x and y, greatest x and y, and the greatest z. */
export const EXTENT_SIZE = 5;
const DEPTH_STEPS = 1 << 14;

/** A straight line in a view, from (x, y, z) by (dx, dy, dz). The viewer looks down the z axis from far above. */
export interface Sightline {
  x: number;
  y: number;
  z: number;
  dx: number;
  dy: number;
  dz: number;
}

/**
 * The triangles that can hide something in a view, nearest first. Both sides of a triangle hide, so a mesh may be open,
 * mirrored or inside out. Each counts as `tolerance` wider than it is and as far back: nothing shows through a seam or
 * from just behind an outline, and a face hides nothing that touches it.
 */
export class Occluders {
  readonly count: number;
  readonly extents: Float32Array;
  /** The order is only this exact: an occluder may reach this much nearer than one before it. */
  readonly disorder: number;
  /** Per occluder, where its three corners start in `points`, anticlockwise. */
  readonly #corners: Uint32Array;
  /** The part of the present line that the present triangle may yet hide. */
  #from = 0.5;
  #to = 0.5;

  /** No z in `points` is further than `reach` from 0. */
  constructor(
    private readonly points: Float64Array,
    triangles: Uint32Array,
    reach: number,
    readonly tolerance: number,
  ) {
    this.disorder = (2 * reach) / (DEPTH_STEPS - 2);
    // A counting sort. Step 0 is for the triangles that are seen edge on, which hide nothing.
    const stepOf = new Uint16Array(triangles.length / 3);
    const next = new Uint32Array(DEPTH_STEPS + 1);
    for (let at = 0; at < triangles.length; at += 3) {
      const a = triangles[at] * 3;
      const b = triangles[at + 1] * 3;
      const c = triangles[at + 2] * 3;
      const sides = Math.abs(points[b] - points[a]) + Math.abs(points[b + 1] - points[a + 1]);
      if (Math.abs(twiceArea(points, a, b, c)) <= (sides * tolerance) / 8) continue;
      const near = Math.max(points[a + 2], points[b + 2], points[c + 2]);
      next[(stepOf[at / 3] = 1 + (reach - near) / this.disorder) >>> 0]++;
    }
    this.count = 0;
    for (let step = 1; step <= DEPTH_STEPS; step++) next[step] = (this.count += next[step]) - next[step];
    this.extents = new Float32Array(this.count * EXTENT_SIZE);
    this.#corners = new Uint32Array(this.count * 3);
    for (let at = 0; at < triangles.length; at += 3) {
      const step = stepOf[at / 3];
      if (step > 0)
        this.#store(next[step]++, triangles[at] * 3, triangles[at + 1] * 3, triangles[at + 2] * 3);
    }
  }

  /** Takes what one occluder hides of a line out of `visible`. Returns whether that was anything. */
  hide(occluder: number, line: Sightline, visible: Spans): boolean {
    const { points, extents, tolerance } = this;
    const a = this.#corners[occluder * 3];
    const b = this.#corners[occluder * 3 + 1];
    const c = this.#corners[occluder * 3 + 2];
    this.#from = 0;
    this.#to = 1;
    if (!(this.#keepLeftOf(a, b, line) && this.#keepLeftOf(b, c, line) && this.#keepLeftOf(c, a, line)))
      return false;

    const { x, y, z, dx, dy, dz } = line;
    const bz = points[b + 2] - points[a + 2];
    const cz = points[c + 2] - points[a + 2];
    const nx = (points[b + 1] - points[a + 1]) * cz - bz * (points[c + 1] - points[a + 1]);
    const ny = bz * (points[c] - points[a]) - (points[b] - points[a]) * cz;
    const nz = twiceArea(points, a, b, c);
    const behind = nx * (points[a] - x) + ny * (points[a + 1] - y) + nz * (points[a + 2] - z);
    const at = occluder * EXTENT_SIZE;
    return (
      this.#keep(behind - tolerance * (Math.abs(nx) + Math.abs(ny) + nz), -nx * dx - ny * dy - nz * dz) &&
      // Widened sides meet far beyond a sharp corner, so the extent cuts that spike off.
      this.#keep(x - extents[at], dx) &&
      this.#keep(y - extents[at + 1], dy) &&
      this.#keep(extents[at + 2] - x, -dx) &&
      this.#keep(extents[at + 3] - y, -dy) &&
      visible.remove(this.#from, this.#to)
    );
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

  #keepLeftOf(from: number, to: number, line: Sightline): boolean {
    const { points } = this;
    const x = points[to] - points[from];
    const y = points[to + 1] - points[from + 1];
    const left = x * (line.y - points[from + 1]) - y * (line.x - points[from]);
    return this.#keep(left + this.tolerance * (Math.abs(x) + Math.abs(y)), x * line.dy - y * line.dx);
  }

  /** Keeps the part where `start + t * rate` is positive. Returns whether there is any. */
  #keep(start: number, rate: number): boolean {
    if (start + rate * this.#from < 0) {
      if (start + rate * this.#to <= 0) return false;
      this.#from = -start / rate;
    } else if (start + rate * this.#to < 0) this.#to = -start / rate;
    return this.#from < this.#to;
  }
}

function twiceArea(p: Float64Array, a: number, b: number, c: number): number {
  return (p[b] - p[a]) * (p[c + 1] - p[a + 1]) - (p[b + 1] - p[a + 1]) * (p[c] - p[a]);
}
