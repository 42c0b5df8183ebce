import { inverse, multiply } from '../../../src/geometry/affine';
import { BOX_SIZE } from '../../../src/geometry/box';
import { buildElementBvh, type Bvh } from '../../../src/geometry/bvh/bvh';
import type { SheetScene } from '../../../src/review/sheet/sheet-request';
import {
  Projection,
  VIEW_NAMES,
  viewTransform,
  type ViewName,
} from '../../../src/review/sheet/views/projection';
import { TOUCHING } from '../../../src/review/sheet/views/visibility';

/** About a tenth of a millimetre on an A3 sheet, which is half the width of its thinnest line. */
export const SAMPLES_A_DIAGONAL = 2000;

/** An edge as `forEachEdge` gives it. */
export type Edge = readonly [mesh: number, from: number, to: number, circle: number];

/** Is given a fraction of the way along an edge, and what the ray from there found. */
export type SampleVisitor = (edge: Edge, fraction: number, isVisible: boolean) => void;

/**
 * Hidden lines the plain way: a ray toward the viewer from points along each edge. To be fair it has one BVH for all
 * views, stops at the first hit, allocates nothing for a ray, and makes use of the rays' running along an axis.
 */
export class RayBaseline {
  readonly projection: Projection;
  /** As in the front view. */
  readonly #points: Float64Array;
  readonly #bvh: Bvh;
  readonly #tolerance: number;

  constructor(scene: SheetScene) {
    this.projection = new Projection(scene);
    this.projection.turnTo('front');
    this.#points = this.projection.points.slice();
    this.#bvh = buildElementBvh(new Float32Array(this.#points), this.projection.triangles, 3);
    this.#tolerance = this.projection.size * TOUCHING;
  }

  sample(view: ViewName, visit: SampleVisitor, samplesADiagonal = SAMPLES_A_DIAGONAL): void {
    const { projection } = this;
    const { scene, points: seen } = projection;
    const points = this.#points;
    projection.turnTo(view);
    const toViewer = multiply(viewTransform(scene, view), inverse(viewTransform(scene, 'front'))).slice(
      8,
      11,
    );
    const w = toViewer.indexOf(1);
    const [u, v] = [(w + 1) % 3, (w + 2) % 3];
    const along = (from: number, to: number, t: number): number =>
      points[from] + (points[to] - points[from]) * t;
    for (let mesh = 0; mesh < scene.shape.length; mesh++) {
      projection.forEachEdge(mesh, (from, to, circle) => {
        const edge: Edge = [mesh, from, to, circle];
        const length = Math.sqrt((seen[to] - seen[from]) ** 2 + (seen[to + 1] - seen[from + 1]) ** 2);
        const count = length < this.#tolerance ? 0 : Math.ceil((length / projection.size) * samplesADiagonal);
        for (let sample = 0; sample < count; sample++) {
          const t = (sample + 0.5) / count;
          const start = along(from + w, to + w, t) + this.#tolerance;
          visit(edge, t, !this.#hits(along(from + u, to + u, t), along(from + v, to + v, t), start, u, v, w));
        }
      });
    }
  }

  /** Whether a ray along the axis `w` meets a triangle. It starts from (x, y, z) on the axes `u`, `v` and `w`. */
  #hits(x: number, y: number, z: number, u: number, v: number, w: number): boolean {
    const { boxes, skip, firstItem, items } = this.#bvh;
    const { triangles } = this.projection;
    const p = this.#points;
    // The boxes were rounded to float32.
    const slack = this.#tolerance / 8;
    for (let node = 0; node < skip.length;) {
      const box = node * BOX_SIZE;
      const isMissed =
        x + slack < boxes[box + u] ||
        x - slack > boxes[box + 3 + u] ||
        y + slack < boxes[box + v] ||
        y - slack > boxes[box + 3 + v] ||
        z - slack > boxes[box + 3 + w];
      if (isMissed) {
        node = skip[node];
        continue;
      }
      for (let at = firstItem[node]; at < firstItem[node + 1]; at++) {
        const a = triangles[items[at] * 3] * 3;
        const b = triangles[items[at] * 3 + 1] * 3;
        const c = triangles[items[at] * 3 + 2] * 3;
        const weightA = (p[b + u] - x) * (p[c + v] - y) - (p[b + v] - y) * (p[c + u] - x);
        const weightB = (p[c + u] - x) * (p[a + v] - y) - (p[c + v] - y) * (p[a + u] - x);
        if (weightA * weightB < 0) continue;
        const weightC = (p[a + u] - x) * (p[b + v] - y) - (p[a + v] - y) * (p[b + u] - x);
        if (weightC * (weightA + weightB) < 0) continue;
        const sum = weightA + weightB + weightC;
        // A triangle that is seen edge on has only rounding for its weights.
        if (Math.abs(sum) <= slack * slack) continue;
        if ((weightA * p[a + w] + weightB * p[b + w] + weightC * p[c + w]) / sum > z) return true;
      }
      node++;
    }
    return false;
  }
}

/** Does all of the baseline's work for three views, and returns the number of its rays. */
export function castAllRays(scene: SheetScene): number {
  const baseline = new RayBaseline(scene);
  let rays = 0;
  for (const view of VIEW_NAMES) baseline.sample(view, () => rays++);
  return rays;
}
