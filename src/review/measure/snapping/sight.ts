import { diagonal } from '../../../geometry/box';
import type { Corners } from '../../../geometry/closest-point';
import { crossTriangle, distanceAlong } from '../../../geometry/ray';
import { containsPoints, rayRegion } from '../../../geometry/region';
import type { Vec3 } from '../../../geometry/vec3';
import { depthOf, pixelSizeAt, project, rayThrough, type View } from '../../../geometry/view';
import { boundsOf } from '../../../model/model';
import { castRay } from '../../../model/spatial/raycast';
import type { SpatialIndex } from '../../../model/spatial/spatial-index';
import type { SurfaceHit } from '../../../model/spatial/surface-hit';

/** A point is on a surface, not behind it, within this many pixels' worth of depth and this share of the parts' size. */
const [SKIN_PIXELS, SKIN_SHARE] = [0.25, 2e-5];
/** It bounds the cost of a snap where much is hidden. */
const MOST_RAYS = 16;

/** Says which of the points about a pointer can be seen. One face tends to hide many, so those that do are tried first. */
export class Sight {
  readonly #blockers: { readonly part: number; readonly corners: Corners }[] = [];
  #rays = 0;

  constructor(
    private readonly index: SpatialIndex,
    private readonly view: View,
  ) {}

  sees(point: Vec3, part: number): boolean {
    const { index, view } = this;
    const at = project(view, point);
    if (!at) return false;
    const ray = rayThrough(view, at);
    const skinOf = (other: number): number =>
      Math.min(
        SKIN_PIXELS * pixelSizeAt(view, depthOf(view, point)),
        SKIN_SHARE * Math.max(diagonal(boundsOf(index.model, part)), diagonal(boundsOf(index.model, other))),
      );
    const [away, skin] = [distanceAlong(ray, point), skinOf(part)];
    const kept = index.presence.kept().map(({ normal, offset }) => ({ normal, offset: offset + skin }));
    if (!containsPoints(kept, Float64Array.from(point))) return false;
    const isBlocked = this.#blockers.some(({ part: other, corners: [a, b, c] }) => {
      const crossing = crossTriangle(ray, a, b, c);
      return crossing !== null && crossing.distance < away - skinOf(other);
    });
    if (isBlocked || this.#rays++ >= MOST_RAYS) return false;

    const blockerIn = (parts?: number[]): SurfaceHit | undefined =>
      castRay(index, ray, { parts, to: away - skin }).find((hit) => hit.distance < away - skinOf(hit.part));
    // Most are hidden by their own part, which is quicker to ask than the whole model.
    const blocker = blockerIn([part]) ?? blockerIn();
    // A triangle that a section cuts does not hide all that is behind it.
    if (blocker && kept.length === 0)
      this.#blockers.push(
        ...index.placedIn(rayRegion(ray, blocker.distance, blocker.distance), blocker.part, 'triangles'),
      );
    return !blocker;
  }
}
