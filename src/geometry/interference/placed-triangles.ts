import type { Affine } from '../affine';
import { vec3At, type Vec3 } from '../vec3';
import { TRIANGLES_PER_LEAF, type Skin } from './skin';

/** A placed triangle is its three corners, its normal, and its box. */
export const [NORMAL, LOW, HIGH, TRIANGLE_SIZE] = [9, 12, 15, 18];
const SLOTS = 2048;

/** The triangles of a skin's leaves in another frame. A leaf meets several others in turn, so it is kept for a while. */
export class PlacedTriangles {
  readonly values = new Float64Array(SLOTS * TRIANGLES_PER_LEAF * TRIANGLE_SIZE);
  /** Per slot, the leaf that it holds, counted on through every skin that has been here. */
  readonly #held = new Float64Array(SLOTS).fill(-1);
  readonly #placement = new Float64Array(12);
  #skin: Skin | null = null;
  #firstLeaf = 0;

  use(skin: Skin, placement: Affine): void {
    this.#firstLeaf += this.#skin?.bvh.skip.length ?? 0;
    this.#skin = skin;
    for (let at = 0; at < 12; at++) this.#placement[at] = placement[at];
  }

  /** Where a leaf's first triangle starts in `values`. */
  leafAt(leaf: number): number {
    const slot = leaf & (SLOTS - 1);
    const start = slot * TRIANGLES_PER_LEAF * TRIANGLE_SIZE;
    if (this.#held[slot] === this.#firstLeaf + leaf) return start;
    this.#held[slot] = this.#firstLeaf + leaf;
    const { positions: p, triangles, normals: n, bvh } = this.#skin!;
    // prettier-ignore
    const m = this.#placement, values = this.values;
    for (let at = bvh.firstItem[leaf], to = start; at < bvh.firstItem[leaf + 1]; at++, to += TRIANGLE_SIZE) {
      // prettier-ignore
      const first = bvh.items[at] * 3, a = triangles[first] * 3, b = triangles[first + 1] * 3, c = triangles[first + 2] * 3;
      for (let row = 0, axis = to; row < 12; row += 4, axis++) {
        // prettier-ignore
        const x = m[row], y = m[row + 1], z = m[row + 2], w = m[row + 3],
          one = x * p[a] + y * p[a + 1] + z * p[a + 2] + w,
          two = x * p[b] + y * p[b + 1] + z * p[b + 2] + w,
          three = x * p[c] + y * p[c + 1] + z * p[c + 2] + w;
        values[axis] = one;
        values[axis + 3] = two;
        values[axis + 6] = three;
        values[axis + NORMAL] = x * n[first] + y * n[first + 1] + z * n[first + 2];
        values[axis + LOW] = Math.min(one, two, three);
        values[axis + HIGH] = Math.max(one, two, three);
      }
    }
    return start;
  }

  cornersAt(at: number): Vec3[] {
    return [vec3At(this.values, at), vec3At(this.values, at + 3), vec3At(this.values, at + 6)];
  }
}

/** The height of the point that starts at `point` over the plane of the triangle that starts at `base`. */
export function heightOver(bases: Float64Array, base: number, points: Float64Array, point: number): number {
  return (
    (points[point] - bases[base]) * bases[base + NORMAL] +
    (points[point + 1] - bases[base + 1]) * bases[base + NORMAL + 1] +
    (points[point + 2] - bases[base + 2]) * bases[base + NORMAL + 2]
  );
}

/** Between the normals of two placed triangles. */
export function cosineOf(ones: Float64Array, one: number, others: Float64Array, other: number): number {
  return (
    ones[one + NORMAL] * others[other + NORMAL] +
    ones[one + NORMAL + 1] * others[other + NORMAL + 1] +
    ones[one + NORMAL + 2] * others[other + NORMAL + 2]
  );
}
