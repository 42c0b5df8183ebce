import { vec3At, type Vec3 } from '../vec3';
import { NORMAL } from './placed-triangles';

/** Three corners, and one more for each cut. */
const MOST_CORNERS = 9;

/** The part of one triangle that lies over another. */
export class Patch {
  count = 0;
  corners = new Float64Array(MOST_CORNERS * 3);
  #spare = new Float64Array(MOST_CORNERS * 3);

  /** Starts as a placed triangle, or as one of its corners. */
  start(from: Float64Array, first: number, count: number): this {
    for (let at = 0; at < count * 3; at++) this.corners[at] = from[first + at];
    this.count = count;
    return this;
  }

  /** Slides it along a base, by `step` times the part of its own normal that lies that way. */
  slide(
    own: Float64Array,
    triangle: number,
    bases: Float64Array,
    base: number,
    cosine: number,
    step: number,
  ): this {
    for (let axis = 0; axis < 3; axis++) {
      const shift = step * (own[triangle + NORMAL + axis] - cosine * bases[base + NORMAL + axis]);
      for (let at = axis; at < this.count * 3; at += 3) this.corners[at] += shift;
    }
    return this;
  }

  /**
   * Cuts it to what lies straight over a base, more than `margin` within its sides, and between two heights. Returns
   * whether anything is left.
   */
  cutTo(bases: Float64Array, base: number, margin: number, low: number, high: number): boolean {
    // prettier-ignore
    const nx = bases[base + NORMAL], ny = bases[base + NORMAL + 1], nz = bases[base + NORMAL + 2];
    for (let side = 0; side < 9 && this.count > 0; side += 3) {
      // prettier-ignore
      const start = base + side, end = base + ((side + 3) % 9), far = base + ((side + 6) % 9),
        x = bases[start], y = bases[start + 1], z = bases[start + 2],
        ex = bases[end] - x, ey = bases[end + 1] - y, ez = bases[end + 2] - z,
        ix = ny * ez - nz * ey, iy = nz * ex - nx * ez, iz = nx * ey - ny * ex,
        inward = Math.sign(ix * (bases[far] - x) + iy * (bases[far + 1] - y) + iz * (bases[far + 2] - z)) / Math.sqrt(ix * ix + iy * iy + iz * iz);
      this.#keep(ix * inward, iy * inward, iz * inward, (ix * x + iy * y + iz * z) * inward + margin);
    }
    const level = nx * bases[base] + ny * bases[base + 1] + nz * bases[base + 2];
    if (this.count > 0 && low > -Infinity) this.#keep(nx, ny, nz, level + low);
    if (this.count > 0 && high < Infinity) this.#keep(-nx, -ny, -nz, -level - high);
    return this.count > 0;
  }

  /** Grows a box of six numbers to hold it. */
  grow(box: number[]): void {
    for (let at = 0; at < this.count * 3; at++) {
      box[at % 3] = Math.min(box[at % 3], this.corners[at]);
      box[(at % 3) + 3] = Math.max(box[(at % 3) + 3], this.corners[at]);
    }
  }

  corner(at: number): Vec3 {
    return vec3At(this.corners, at * 3);
  }

  /** The mean of its corners. */
  get centre(): Vec3 {
    // prettier-ignore
    let x = 0, y = 0, z = 0;
    for (let at = 0; at < this.count * 3; at += 3) {
      x += this.corners[at];
      y += this.corners[at + 1];
      z += this.corners[at + 2];
    }
    return [x / this.count, y / this.count, z / this.count];
  }

  /** Keeps what lies more than `level` along a direction. */
  #keep(x: number, y: number, z: number, level: number): void {
    // prettier-ignore
    const from = this.corners, to = this.#spare, end = this.count * 3;
    let kept = 0;
    for (let at = 0; at < end; at += 3)
      if (x * from[at] + y * from[at + 1] + z * from[at + 2] > level) kept += 3;
    if (kept === 0) this.count = 0;
    if (kept === 0 || kept === end) return;
    kept = 0;
    let last = end - 3;
    let lastHeight = x * from[last] + y * from[last + 1] + z * from[last + 2] - level;
    for (let at = 0; at < end; last = at, at += 3) {
      const height = x * from[at] + y * from[at + 1] + z * from[at + 2] - level;
      if (height > 0 !== lastHeight > 0) {
        const share = lastHeight / (lastHeight - height);
        for (let axis = 0; axis < 3; axis++)
          to[kept++] = from[last + axis] + share * (from[at + axis] - from[last + axis]);
      }
      if (height > 0) for (let axis = 0; axis < 3; axis++) to[kept++] = from[at + axis];
      lastHeight = height;
    }
    this.corners = to;
    this.#spare = from;
    this.count = Math.min(MOST_CORNERS, kept / 3);
  }
}
