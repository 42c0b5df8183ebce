import type { Curve } from '../../../geometry/analytic/curve';
import type { Surface } from '../../../geometry/analytic/surface';
import type { Vec3 } from '../../../geometry/vec3';

/** An edge as a person sees it, however the mesh splits it. */
export interface Edge {
  readonly curve: Curve;
  /** None if it is closed. */
  readonly ends: readonly Vec3[];
  /** Its pieces among the definition's edge segments. */
  readonly segments: readonly number[];
  /** Whether the file gives its true curve. Otherwise it is recovered from the mesh. */
  readonly isExact: boolean;
}

export interface Face {
  /** Null if it has no closed form. */
  readonly surface: Surface | null;
  readonly triangles: readonly number[];
  readonly isExact: boolean;
  /** A flat piece of a mesh that stands for a curved surface of no known form. */
  readonly isFacet?: boolean;
  /** Only the triangles about the place that was asked for have been gathered. */
  readonly isPartial?: boolean;
}
