import type { Affine } from '../affine';
import { BOX_SIZE } from '../box';
import type { Vec3 } from '../vec3';
import type { Bvh } from './bvh';
import { EDGE_OVERLAP, type Ray } from '../ray';

/** Lets a ray that grazes a box enter it, whatever the rounding. */
const BOX_SLACK = 1e-9;

/** A ray as plain numbers, which can move into a part's frame without making anything. Distances stay the world's. */
export class RayFrame {
  // prettier-ignore
  #x = 0;
  #y = 0;
  #z = 0;
  #dx = 0;
  #dy = 0;
  #dz = 0;

  set({ origin, direction }: Ray): this {
    [this.#x, this.#y, this.#z] = origin;
    [this.#dx, this.#dy, this.#dz] = direction;
    return this;
  }

  /** The ray in the coordinates that the placement at `at` maps from. False if that has no inverse. */
  setWithin({ origin, direction }: Ray, m: Affine, at: number): boolean {
    // prettier-ignore
    const a = m[at], b = m[at + 1], c = m[at + 2], d = m[at + 4], e = m[at + 5], f = m[at + 6], g = m[at + 8], h = m[at + 9], i = m[at + 10];
    // prettier-ignore
    const xx = e * i - f * h, xy = c * h - b * i, xz = b * f - c * e,
      yx = f * g - d * i, yy = a * i - c * g, yz = c * d - a * f,
      zx = d * h - e * g, zy = b * g - a * h, zz = a * e - b * d;
    const k = 1 / (a * xx + b * yx + c * zx);
    // prettier-ignore
    const x = origin[0] - m[at + 3], y = origin[1] - m[at + 7], z = origin[2] - m[at + 11], u = direction[0], v = direction[1], w = direction[2];
    this.#x = k * (xx * x + xy * y + xz * z);
    this.#y = k * (yx * x + yy * y + yz * z);
    this.#z = k * (zx * x + zy * y + zz * z);
    this.#dx = k * (xx * u + xy * v + xz * w);
    this.#dy = k * (yx * u + yy * v + yz * w);
    this.#dz = k * (zx * u + zy * v + zz * w);
    return Number.isFinite(k);
  }

  get direction(): Vec3 {
    return [this.#dx, this.#dy, this.#dz];
  }

  /** Where it enters a packed box, but no sooner than `from`; Infinity for a miss. */
  enter(boxes: Float32Array, at: number, from: number): number {
    let [near, far] = [from, Infinity];
    for (let axis = 0; axis < 3; axis++) {
      const start = axis === 0 ? this.#x : axis === 1 ? this.#y : this.#z;
      const step = axis === 0 ? this.#dx : axis === 1 ? this.#dy : this.#dz;
      const low = (boxes[at + axis] - start - BOX_SLACK) / step;
      const high = (boxes[at + axis + 3] - start + BOX_SLACK) / step;
      // Along a face of the box these are NaN, which limits nothing.
      if (low > near && high > near) near = Math.min(low, high);
      if (low < far && high < far) far = Math.max(low, high);
    }
    return near <= far * (1 + BOX_SLACK) ? near : Infinity;
  }

  /** The distance to either side of the triangle whose indices start at `at`; NaN for a miss. */
  crossTriangle(p: Float32Array, triangles: Uint32Array, at: number): number {
    // prettier-ignore
    const a = triangles[at] * 3, b = triangles[at + 1] * 3, c = triangles[at + 2] * 3, dx = this.#dx, dy = this.#dy, dz = this.#dz;
    // prettier-ignore
    const bx = p[b] - p[a], by = p[b + 1] - p[a + 1], bz = p[b + 2] - p[a + 2],
      cx = p[c] - p[a], cy = p[c + 1] - p[a + 1], cz = p[c + 2] - p[a + 2],
      ox = this.#x - p[a], oy = this.#y - p[a + 1], oz = this.#z - p[a + 2];
    // prettier-ignore
    const nx = by * cz - bz * cy, ny = bz * cx - bx * cz, nz = bx * cy - by * cx,
      mx = oy * dz - oz * dy, my = oz * dx - ox * dz, mz = ox * dy - oy * dx;
    const k = -1 / (nx * dx + ny * dy + nz * dz);
    const weightB = (cx * mx + cy * my + cz * mz) * k;
    const weightC = -(bx * mx + by * my + bz * mz) * k;
    const isInside =
      weightB >= -EDGE_OVERLAP && weightC >= -EDGE_OVERLAP && weightB + weightC <= 1 + EDGE_OVERLAP;
    return isInside ? (ox * nx + oy * ny + oz * nz) * k : NaN;
  }
}

/** Visits the items whose leaves the ray enters, nearest first. `visit` returns how far it is still worth looking. */
export function nearestAlong(
  { boxes, skip, firstItem, items }: Bvh,
  ray: RayFrame,
  from: number,
  to: number,
  visit: (item: number) => number,
): void {
  // Pairs of a node and the distance at which it is entered.
  const stack = skip.length > 0 ? [0, ray.enter(boxes, 0, from)] : [];
  for (let reach = to; stack.length > 0;) {
    const entry = stack.pop()!;
    const node = stack.pop()!;
    if (entry > reach || entry === Infinity) continue;
    for (let at = firstItem[node]; at < firstItem[node + 1]; at++) reach = visit(items[at]);
    if (skip[node] === node + 1) continue;
    // prettier-ignore
    const left = node + 1, right = skip[left], toLeft = ray.enter(boxes, left * BOX_SIZE, from), toRight = ray.enter(boxes, right * BOX_SIZE, from);
    if (toLeft < toRight) stack.push(right, toRight, left, toLeft);
    else stack.push(left, toLeft, right, toRight);
  }
}
