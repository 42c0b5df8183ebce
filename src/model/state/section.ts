import { column, determinant, transformPoint } from '../../geometry/affine';
import type { OrientedBox } from '../../geometry/box';
import { halfSpace, type Region } from '../../geometry/region';
import { cross, normalize, scale, type Vec3 } from '../../geometry/vec3';
import { Signal } from '../signal';

export interface SectionPlane {
  readonly point: Vec3;
  /** Toward the side that is cut away. */
  readonly normal: Vec3;
}

export interface SectionState {
  readonly planes: readonly SectionPlane[];
  /** All outside it is cut away. */
  readonly box: OrientedBox | null;
}

export const MOST_PLANES = 6;
/** The planes and the sides of the box. */
export const MOST_CUTS = MOST_PLANES + 6;

/** What is cut away. It applies to the model as it is drawn, exploded or not. */
export class Section {
  readonly changed = new Signal();

  #kept: Region = [];

  /** What is left, with unit normals. It has no half-spaces when nothing is cut. */
  get kept(): Region {
    return this.#kept;
  }

  set(state: SectionState): void {
    if (state.planes.length > MOST_PLANES)
      throw new RangeError(`A section has at most ${MOST_PLANES} planes.`);

    this.#kept = [
      ...state.planes.map(({ point, normal }) => halfSpace(scale(normalize(normal), -1), point)),
      ...(state.box ? sidesOf(state.box) : []),
    ];
    this.changed.emit();
  }
}

function sidesOf({ box, frame }: OrientedBox): Region {
  return [0, 1, 2].flatMap((axis) => {
    const across = cross(column(frame, (axis + 1) % 3), column(frame, (axis + 2) % 3));
    const inward = scale(normalize(across), Math.sign(determinant(frame)));
    return [
      halfSpace(inward, transformPoint(frame, box.min)),
      halfSpace(scale(inward, -1), transformPoint(frame, box.max)),
    ];
  });
}
