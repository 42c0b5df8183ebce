import type { IndexedSurface } from '../bvh/bvh';
import { itemsNear } from './near-items';
import { NearestPoint } from './nearest-point';

const found = new NearestPoint();

/** Measures from a point to a surface, quickly where each point is near the last. Triangles may be collapsed to segments or points. */
export class SurfaceProbe {
  /** The triangle that the last query found. The next one tries it first. */
  triangle = 0;
  readonly #point: [number, number, number] = [0, 0, 0];

  constructor(private readonly surface: IndexedSurface) {}

  moveTo(x: number, y: number, z: number): this {
    this.#point[0] = x;
    this.#point[1] = y;
    this.#point[2] = z;
    return this;
  }

  /** The distance to the surface, or to any triangle that is within `enough`. */
  nearest(enough = 0): number {
    const toLast = this.distanceTo(this.triangle);
    if (toLast <= enough || found.find(this.surface, this.#point, toLast, enough).triangle < 0) return toLast;
    this.triangle = found.triangle;
    return found.distance;
  }

  /** Whether any triangle within `reach` passes the test. */
  someWithin(reach: number, test: (triangle: number, distance: number) => boolean): boolean {
    return itemsNear(this.surface.bvh, this.#point, reach).some((triangle) => {
      const distance = this.distanceTo(triangle);
      return distance <= reach && test(triangle, distance);
    });
  }

  distanceTo(triangle: number): number {
    return found.findOn(this.surface, triangle, this.#point).distance;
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
}
