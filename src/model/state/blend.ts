import type { Affine } from '../../geometry/affine';
import { Signal } from '../signal';

/** The pictures that a blend runs through: the old revision, the two together, and the new one. */
export const STOPS = { old: 0, both: 1, new: 2 } as const;

/** A row's role has one bit for each stop at which it is solid, and one for each at which it is a ghost. */
export const solidAt = (stop: number): number => 1 << stop;
export const ghostAt = (stop: number): number => 8 << stop;

/** A picture that is fainter than this takes no clicks. */
const LEAST_PICKED_SHARE = 0.2;

/** The colours of a surface map, evenly spaced from 0 to its largest distance. They darken, so they read without hue. */
export const MAP_COLORS = [0xdfe1e5, 0xf6d746, 0xe55c30, 0x781c6d] as const;

/** Distances, painted over a part's surface. */
export interface SurfaceMap {
  readonly placement: Affine;
  readonly positions: Float32Array;
  readonly triangles: Uint32Array;
  /** One a vertex. */
  readonly distances: Float32Array;
  readonly largest: number;
  /** As a row's. Where it is a ghost, only what has a distance is drawn. */
  readonly role: number;
}

/** What a blend draws. Its scene is a workspace, which in turn holds the blend. */
export interface Cast<Scene = unknown> {
  /** Drawn in place of what is open. It starts with the same rows, and any after them are guests. */
  readonly scene: Scene;
  /** One a row of the scene. */
  readonly roles: Uint8Array;
  /** As `Colouring.tints`. */
  readonly tints: Uint32Array | null;
  readonly maps: readonly SurfaceMap[];
  /** Whether the selection keeps its colours, and has only its cage. */
  readonly isCaged: boolean;
}

/** Fades from one revision to another. Each stop is a whole picture, so the two never contend for a pixel. */
export class Blend<Scene = unknown> {
  readonly changed = new Signal();
  #cast: Cast<Scene> | null = null;
  #stops: readonly number[] = [];
  #fade = 0;

  /** Null unless revisions are being shown. */
  get cast(): Cast<Scene> | null {
    return this.#cast;
  }

  /** The stop that shows most, and then any that shows through it. */
  get stops(): readonly number[] {
    return this.#stops;
  }

  /** The second stop's share of the picture, up to a half. */
  get fade(): number {
    return this.#fade;
  }

  /** `position` runs from 0 for the old revision to 1 for the new. */
  set(cast: Cast<Scene> | null, position: number): void {
    const along = position * STOPS.new;
    const nearest = Math.round(along);
    this.#cast = cast;
    this.#fade = cast ? Math.abs(along - nearest) : 0;
    this.#stops = !cast
      ? []
      : along === nearest
        ? [nearest]
        : [nearest, nearest + Math.sign(along - nearest)];
    this.changed.emit();
  }

  /** Whether a part is not drawn, or so faintly that clicks pass through it. */
  leavesOut(part: number): boolean {
    if (!this.#cast) return false;
    const second = this.#fade >= LEAST_PICKED_SHARE ? solidAt(this.#stops[1]) : 0;
    return (this.#cast.roles[part] & (solidAt(this.#stops[0]) | second)) === 0;
  }
}
