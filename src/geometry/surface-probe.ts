import { BOX_SIZE } from './box';
import type { Bvh } from './bvh';

export interface IndexedSurface {
  readonly positions: Float32Array;
  readonly triangles: Uint32Array;
  readonly bvh: Bvh;
}

/** Shared, since no query starts another. A BVH is never this deep. */
const stack = new Uint32Array(256);

/** Measures from a point to a surface without allocating. Its triangles may be collapsed to segments or points. */
export class SurfaceProbe {
  /** The triangle that the last query found. The next one tries it first. */
  triangle = 0;
  readonly #point = new Float64Array(3);

  constructor(private readonly surface: IndexedSurface) {}

  moveTo(x: number, y: number, z: number): this {
    this.#point[0] = x;
    this.#point[1] = y;
    this.#point[2] = z;
    return this;
  }

  /** The distance to the surface, or to any triangle that is within `enough`. */
  nearest(enough = 0): number {
    const { skip, firstItem, items } = this.surface.bvh;
    let best = this.#squareTo(this.triangle);
    stack[0] = 0;
    for (let depth = 1; depth > 0 && best > enough * enough;) {
      const node = stack[--depth];
      if (this.#squareToBox(node) >= best) continue;
      for (let item = firstItem[node]; item < firstItem[node + 1]; item++) {
        const square = this.#squareTo(items[item]);
        if (!(square < best)) continue;
        best = square;
        this.triangle = items[item];
      }
      if (skip[node] === node + 1) continue;
      const isFirstNearer = this.#squareToBox(node + 1) < this.#squareToBox(skip[node + 1]);
      stack[depth++] = isFirstNearer ? skip[node + 1] : node + 1;
      stack[depth++] = isFirstNearer ? node + 1 : skip[node + 1];
    }
    return Math.sqrt(best);
  }

  /** Whether any triangle within `reach` passes the test. */
  someWithin(reach: number, test: (triangle: number, distance: number) => boolean): boolean {
    const { skip, firstItem, items } = this.surface.bvh;
    for (let node = 0; node < skip.length;) {
      const isNear = this.#squareToBox(node) <= reach * reach;
      for (let item = firstItem[node]; isNear && item < firstItem[node + 1]; item++) {
        const distance = this.distanceTo(items[item]);
        if (distance <= reach && test(items[item], distance)) return true;
      }
      node = isNear ? node + 1 : skip[node];
    }
    return false;
  }

  distanceTo(triangle: number): number {
    return Math.sqrt(this.#squareTo(triangle));
  }

  /** To the nearest of the triangle's three. */
  distanceToCorner(triangle: number): number {
    const { positions: p, triangles } = this.surface;
    const point = this.#point;
    let least = Infinity;
    for (let corner = triangle * 3; corner < triangle * 3 + 3; corner++) {
      const at = triangles[corner] * 3;
      least = Math.min(
        least,
        (p[at] - point[0]) ** 2 + (p[at + 1] - point[1]) ** 2 + (p[at + 2] - point[2]) ** 2,
      );
    }
    return Math.sqrt(least);
  }

  #squareToBox(node: number): number {
    const { boxes } = this.surface.bvh;
    let square = 0;
    for (let axis = 0, at = node * BOX_SIZE; axis < 3; axis++, at++) {
      const value = this.#point[axis];
      const gap = value < boxes[at] ? boxes[at] - value : value > boxes[at + 3] ? value - boxes[at + 3] : 0;
      square += gap * gap;
    }
    return square;
  }

  /** Finds which corner, side or face is nearest from the point's dot products with two sides, u and v. */
  #squareTo(triangle: number): number {
    const { positions: p, triangles } = this.surface;
    // prettier-ignore
    const a = triangles[triangle * 3] * 3, b = triangles[triangle * 3 + 1] * 3, c = triangles[triangle * 3 + 2] * 3,
      ux = p[b] - p[a], uy = p[b + 1] - p[a + 1], uz = p[b + 2] - p[a + 2],
      vx = p[c] - p[a], vy = p[c + 1] - p[a + 1], vz = p[c + 2] - p[a + 2],
      x = this.#point[0] - p[a], y = this.#point[1] - p[a + 1], z = this.#point[2] - p[a + 2],
      uu = ux * ux + uy * uy + uz * uz, uv = ux * vx + uy * vy + uz * vz, vv = vx * vx + vy * vy + vz * vz,
      ua = ux * x + uy * y + uz * z, va = vx * x + vy * y + vz * z,
      ub = ua - uu, vb = va - uv, uc = ua - uv, vc = va - vv,
      weightA = ub * vc - uc * vb, weightB = uc * va - ua * vc, weightC = ua * vb - ub * va;
    // prettier-ignore
    let s = 0, t = 0;
    if (ua <= 0 && va <= 0) return x * x + y * y + z * z;
    if (ub >= 0 && vb <= ub) s = 1;
    else if (vc >= 0 && uc <= vc) t = 1;
    else if (weightC <= 0 && ua >= 0 && ub <= 0 && uu > 0) s = ua / uu;
    else if (weightB <= 0 && va >= 0 && vc <= 0 && vv > 0) t = va / vv;
    else if (weightA <= 0 && vb >= ub && uc >= vc) {
      t = (vb - ub) / (vb - ub + uc - vc || 1);
      s = 1 - t;
    } else {
      s = weightB / (weightA + weightB + weightC || 1);
      t = weightC / (weightA + weightB + weightC || 1);
    }
    return (x - s * ux - t * vx) ** 2 + (y - s * uy - t * vy) ** 2 + (z - s * uz - t * vz) ** 2;
  }
}
