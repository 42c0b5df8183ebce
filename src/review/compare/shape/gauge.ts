import { multiply, type Affine } from '../../../geometry/affine';
import { STEEPEST_FACET } from '../../../geometry/facet-sag';
import type { SurfaceProbe } from '../../../geometry/surface-probe';
import type { Form } from './form';
import { transformInto } from './pieces';

/** A facet's corners lie on the true surface, which leaves the facet no more steeply than this. */
const SLOPE = Math.sin(STEEPEST_FACET / 2) * 1.15;
/** No tessellation strays by more than this share of a part's diagonal. */
export const COARSEST = 0.04;

/** Lays one form on another, and tells a change of surface from one of tessellation. Lengths are in the other's units. */
export class Gauge {
  /** From the first form's `positions` to the other's. */
  readonly across: Affine;
  readonly tolerance: number;
  #points: Float64Array | undefined;

  /** `transform` is between their frames, and `tolerance` in metres. */
  constructor(
    readonly from: Form,
    readonly onto: Form,
    transform: Affine,
    tolerance: number,
  ) {
    this.across = multiply(onto.fromFrame, multiply(transform, from.toFrame));
    this.tolerance = tolerance / onto.scale;
  }

  /** The first form's vertices, where they now lie. */
  get points(): Float64Array {
    if (!this.#points)
      transformInto(
        (this.#points = new Float64Array(this.from.positions.length)),
        0,
        this.from.positions,
        this.across,
      );
    return this.#points;
  }

  /** How far a vertex of the first form is off the other's surface; 0 if tessellation explains it. */
  offAtVertex(vertex: number): number {
    // prettier-ignore
    const m = this.across, p = this.from.positions, x = p[vertex * 3], y = p[vertex * 3 + 1], z = p[vertex * 3 + 2];
    const probe = this.onto.probe.moveTo(
      m[0] * x + m[1] * y + m[2] * z + m[3],
      m[4] * x + m[5] * y + m[6] * z + m[7],
      m[8] * x + m[9] * y + m[10] * z + m[11],
    );
    const distance = probe.nearest(this.tolerance);
    if (distance <= this.tolerance) return 0;
    const mayBeSag = distance <= this.tolerance + SLOPE * probe.distanceToCorner(probe.triangle);
    return mayBeSag && this.#isSag(probe, distance) ? 0 : distance;
  }

  /** The same for a point that lies within one of its triangles, and so may be off its own true surface too. */
  offWithin(triangle: number, x: number, y: number, z: number): number {
    const probe = this.onto.probe.moveTo(x, y, z);
    const distance = probe.nearest(this.tolerance);
    if (distance <= this.tolerance) return 0;
    return this.#isSag(probe, distance, triangle) ? 0 : distance;
  }

  #isSag(probe: SurfaceProbe, distance: number, own?: number): boolean {
    const { from, onto, tolerance } = this;
    if (distance * onto.scale > COARSEST * onto.size) return false;
    const leeway = tolerance + (own === undefined ? 0 : (from.sags.about[own] * from.scale) / onto.scale);
    const { each, most } = onto.sags;
    const explains = (triangle: number, gap: number): boolean =>
      gap <= leeway + Math.min(each[triangle], SLOPE * probe.distanceToCorner(triangle));
    return (
      explains(probe.triangle, distance) ||
      (distance <= leeway + most && probe.someWithin(leeway + most, explains))
    );
  }
}
