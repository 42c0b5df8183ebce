import { inverse, multiply, transformPoint, type Affine } from '../../../geometry/affine';
import { STEEPEST_FACET } from '../../../geometry/mesh/facet-sag';
import { rigidInverse } from '../../../geometry/rigid';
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
  /** The triangles of each form that the other lacks, once `findingOddTriangles` has found them. */
  odd: readonly [number[], number[]] | undefined;
  #back: Affine | undefined;
  #points: Float64Array | undefined;

  /** `transform` is between their frames, and `tolerance` in metres. */
  constructor(
    readonly from: Form,
    readonly onto: Form,
    readonly transform: Affine,
    tolerance: number,
  ) {
    this.across = multiply(onto.fromFrame, multiply(transform, from.toFrame));
    this.tolerance = tolerance / onto.scale;
  }

  reversed(): Gauge {
    return new Gauge(this.onto, this.from, rigidInverse(this.transform), this.tolerance * this.onto.scale);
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

  /** How far a vertex of the first form is off the other's surface; 0 if tessellation explains it, or under `floor`. */
  offAtVertex(vertex: number, floor = 0): number {
    // prettier-ignore
    const m = this.across, p = this.from.positions, x = p[vertex * 3], y = p[vertex * 3 + 1], z = p[vertex * 3 + 2];
    const probe = this.onto.probe.moveTo(
      m[0] * x + m[1] * y + m[2] * z + m[3],
      m[4] * x + m[5] * y + m[6] * z + m[7],
      m[8] * x + m[9] * y + m[10] * z + m[11],
    );
    const distance = probe.nearest(Math.max(floor, this.tolerance));
    if (distance <= Math.max(floor, this.tolerance)) return 0;
    const mayBeSag = distance <= this.tolerance + SLOPE * probe.distanceToCorner(probe.triangle);
    return mayBeSag && this.#isSlight(distance) && this.#isSag(distance, 0) ? 0 : distance;
  }

  /** The same for a point within one of its triangles, which may be off its own true surface too. */
  offWithin(triangle: number, x: number, y: number, z: number, floor = 0): number {
    const { from, onto, tolerance } = this;
    const distance = onto.probe.moveTo(x, y, z).nearest(Math.max(floor, tolerance));
    if (distance <= Math.max(floor, tolerance)) return 0;
    if (!this.#isSlight(distance)) return distance;
    const [{ each, most }, scale] = [from.sags, from.scale / onto.scale];
    if (this.#isSag(distance, each[triangle] * scale)) return 0;
    if (distance > tolerance + most * scale + onto.sags.most) return distance;
    // The rim of a flat face strays as far as the curved wall beside it.
    let beside = 0;
    from.probe
      .moveTo(...transformPoint((this.#back ??= inverse(this.across)), [x, y, z]))
      .someWithin(most, (other, gap) => {
        if (gap <= each[other]) beside = Math.max(beside, each[other]);
        return false;
      });
    onto.probe.moveTo(x, y, z);
    return beside > each[triangle] && this.#isSag(distance, beside * scale) ? 0 : distance;
  }

  #isSlight(distance: number): boolean {
    return distance * this.onto.scale <= COARSEST * this.onto.size;
  }

  /** For the point that the other's probe is at. */
  #isSag(distance: number, ownSag: number): boolean {
    const {
      probe,
      sags: { each, most },
    } = this.onto;
    const leeway = this.tolerance + ownSag;
    const explains = (triangle: number, gap: number): boolean =>
      gap <= leeway + Math.min(each[triangle], SLOPE * probe.distanceToCorner(triangle));
    return (
      explains(probe.triangle, distance) ||
      (distance <= leeway + most && probe.someWithin(leeway + most, explains))
    );
  }
}
