import type { Symmetric } from '../symmetric';
import { vec3At, type Vec3 } from '../vec3';

/**
 * Adds up the masses, centres and second moments of solids. The sums are kept about the running centre, as in
 * Welford's variance, so that they lose no digits far from the origin.
 */
export class MassSum {
  mass = 0;
  readonly #centre = new Float64Array(3);
  readonly #moments = new Float64Array(6);

  get centre(): Vec3 {
    return vec3At(this.#centre, 0);
  }

  /** Second moments about the centre, per unit of mass. */
  get covariance(): Symmetric {
    return [...this.#moments].map((value) => value / this.mass);
  }

  /** The tensor about the centre. Its terms off the diagonal are the products of inertia, negated. */
  get inertia(): Symmetric {
    const [xx, yy, zz, xy, yz, zx] = this.#moments;
    return [yy + zz, zz + xx, xx + yy, 0 - xy, 0 - yz, 0 - zx];
  }

  /** `centroid` and `covariance` are the solid's own, and it is placed by the affine that starts at `at` in `m`. */
  add(mass: number, centroid: Vec3, covariance: Symmetric, m: ArrayLike<number>, at = 0): void {
    if (mass === 0) return;
    const centre = this.#centre;
    const sums = this.#moments;
    // prettier-ignore
    const ax = m[at], ay = m[at + 1], az = m[at + 2],
      bx = m[at + 4], by = m[at + 5], bz = m[at + 6],
      cx = m[at + 8], cy = m[at + 9], cz = m[at + 10],
      x = ax * centroid[0] + ay * centroid[1] + az * centroid[2] + (m[at + 3] - centre[0]),
      y = bx * centroid[0] + by * centroid[1] + bz * centroid[2] + (m[at + 7] - centre[1]),
      z = cx * centroid[0] + cy * centroid[1] + cz * centroid[2] + (m[at + 11] - centre[2]);
    const share = mass / (this.mass + mass);
    const reduced = this.mass * share;
    this.mass += mass;
    centre[0] += x * share;
    centre[1] += y * share;
    centre[2] += z * share;
    sums[0] += reduced * x * x + mass * form(covariance, ax, ay, az, ax, ay, az);
    sums[1] += reduced * y * y + mass * form(covariance, bx, by, bz, bx, by, bz);
    sums[2] += reduced * z * z + mass * form(covariance, cx, cy, cz, cx, cy, cz);
    sums[3] += reduced * x * y + mass * form(covariance, ax, ay, az, bx, by, bz);
    sums[4] += reduced * y * z + mass * form(covariance, bx, by, bz, cx, cy, cz);
    sums[5] += reduced * z * x + mass * form(covariance, cx, cy, cz, ax, ay, az);
  }
}

/** The product a · S b. */
function form(s: Symmetric, ax: number, ay: number, az: number, bx: number, by: number, bz: number): number {
  return (
    ax * (s[0] * bx + s[3] * by + s[5] * bz) +
    ay * (s[3] * bx + s[1] * by + s[4] * bz) +
    az * (s[5] * bx + s[4] * by + s[2] * bz)
  );
}
