import type { Patch } from './patch';
import type { PlacedSkin } from './placed-skin';
import { PlacedTriangles } from './placed-triangles';

/** One of the two triangles that a survey has in hand. It is set anew for each pair, so the loop allocates nothing. */
export class Facet {
  readonly placed = new PlacedTriangles();
  readonly values = this.placed.values;
  side!: PlacedSkin;
  triangle = 0;
  /** Where it starts in `values`. */
  at = 0;
  /** The heights of its lowest and highest corners over the other's plane. */
  low = 0.5;
  high = 0.5;
  /** How far it may seem to go beneath the other, if the true surfaces only touch. */
  allowed = 0.5;

  use(side: PlacedSkin): void {
    this.side = side;
    this.placed.use(side.skin, side.placement);
  }

  startPatch(patch: Patch): Patch {
    return patch.start(this.values, this.at, 3);
  }
}
