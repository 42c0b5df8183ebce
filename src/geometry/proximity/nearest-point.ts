import { BOX_SIZE } from '../box';
import type { IndexedSurface } from '../bvh/bvh';

/** Deeper than any of our trees. */
const stack = new Uint32Array(256);
const squares = new Float64Array(256);

/** Finds the point of a surface that is nearest to another. It makes no objects, since it is asked millions of times. */
export class NearestPoint {
  /** -1 if none was near enough. */
  triangle = -1;
  distance = Infinity;
  /** From the point that was found to the one that was asked about. */
  readonly offset = new Float64Array(3);
  readonly #trial = new Float64Array(3);

  /** Looks no further than `within`, and stops at any point that is as near as `enough`. */
  find(
    { positions, triangles, bvh }: IndexedSurface,
    point: ArrayLike<number>,
    within = Infinity,
    enough = 0,
  ): this {
    const { boxes, skip, firstItem, items } = bvh;
    // prettier-ignore
    const x = point[0], y = point[1], z = point[2];
    let best = within * within;
    this.triangle = -1;
    stack[0] = squares[0] = 0;
    for (let top = skip.length > 0 ? 0 : -1; top >= 0 && best > enough * enough;) {
      const node = stack[top];
      if (squares[top--] > best) continue;
      for (let at = firstItem[node]; at < firstItem[node + 1]; at++) {
        const square = offsetFromTriangle(positions, triangles, items[at], x, y, z, this.#trial);
        if (!(square < best)) continue;
        best = square;
        this.triangle = items[at];
        for (let axis = 0; axis < 3; axis++) this.offset[axis] = this.#trial[axis];
      }
      if (skip[node] === node + 1) continue;
      // prettier-ignore
      const left = node + 1, right = skip[left], toLeft = squareToBox(boxes, left, x, y, z), toRight = squareToBox(boxes, right, x, y, z);
      stack[++top] = toLeft < toRight ? right : left;
      squares[top] = toLeft < toRight ? toRight : toLeft;
      stack[++top] = toLeft < toRight ? left : right;
      squares[top] = toLeft < toRight ? toLeft : toRight;
    }
    this.distance = this.triangle < 0 ? Infinity : Math.sqrt(best);
    return this;
  }

  /** The same for one triangle alone. */
  findOn({ positions, triangles }: IndexedSurface, triangle: number, point: ArrayLike<number>): this {
    this.triangle = triangle;
    this.distance = Math.sqrt(
      offsetFromTriangle(positions, triangles, triangle, point[0], point[1], point[2], this.offset),
    );
    return this;
  }
}

function squareToBox(boxes: Float32Array, node: number, x: number, y: number, z: number): number {
  const at = node * BOX_SIZE;
  const dx = x < boxes[at] ? boxes[at] - x : x > boxes[at + 3] ? x - boxes[at + 3] : 0;
  const dy = y < boxes[at + 1] ? boxes[at + 1] - y : y > boxes[at + 4] ? y - boxes[at + 4] : 0;
  const dz = z < boxes[at + 2] ? boxes[at + 2] - z : z > boxes[at + 5] ? z - boxes[at + 5] : 0;
  return dx * dx + dy * dy + dz * dz;
}

const share = (part: number, whole: number): number => (part <= 0 ? 0 : part >= whole ? 1 : part / whole);

/** Writes the offset of a point from the nearest point of a triangle, and returns its square. */
function offsetFromTriangle(
  p: Float32Array,
  triangles: Uint32Array,
  triangle: number,
  x: number,
  y: number,
  z: number,
  out: Float64Array,
): number {
  // prettier-ignore
  const a = triangles[triangle * 3] * 3, b = triangles[triangle * 3 + 1] * 3, c = triangles[triangle * 3 + 2] * 3,
    ux = p[b] - p[a], uy = p[b + 1] - p[a + 1], uz = p[b + 2] - p[a + 2],
    vx = p[c] - p[a], vy = p[c + 1] - p[a + 1], vz = p[c + 2] - p[a + 2],
    ox = x - p[a], oy = y - p[a + 1], oz = z - p[a + 2],
    uu = ux * ux + uy * uy + uz * uz, uv = ux * vx + uy * vy + uz * vz, vv = vx * vx + vy * vy + vz * vz,
    ou = ox * ux + oy * uy + oz * uz, ov = ox * vx + oy * vy + oz * vz,
    whole = uu * vv - uv * uv;
  // The foot is s along the first side and t along the second, in shares of `whole` at first.
  // prettier-ignore
  let s = vv * ou - uv * ov, t = uu * ov - uv * ou;
  if (s > 0 && t > 0 && s + t < whole) {
    s /= whole;
    t /= whole;
  } else {
    // prettier-ignore
    const ww = uu - 2 * uv + vv, ow = ov - ou - uv + uu,
      onU = share(ou, uu), onV = share(ov, vv), onW = share(ow, ww),
      byU = onU * (onU * uu - 2 * ou), byV = onV * (onV * vv - 2 * ov), byW = uu - 2 * ou + onW * (onW * ww - 2 * ow);
    s = byW < byU && byW < byV ? 1 - onW : byU <= byV ? onU : 0;
    t = byW < byU && byW < byV ? onW : byU <= byV ? 0 : onV;
  }
  out[0] = ox - s * ux - t * vx;
  out[1] = oy - s * uy - t * vy;
  out[2] = oz - s * uz - t * vz;
  return out[0] * out[0] + out[1] * out[1] + out[2] * out[2];
}
