import { dot, isVec3, length, normalize, type Vec3 } from '../../geometry/vec3';
import { MOST_PLANES } from '../../model/state/section';

export interface CutPlane {
  /** Any point of it. Its handles sit here. */
  readonly point: Vec3;
  /** Of length 1, toward the side that is cut away. */
  readonly normal: Vec3;
  readonly isOn: boolean;
}

/** All outside it is cut away. */
export interface CutBox {
  readonly centre: Vec3;
  /** Of length 1, and square to each other. */
  readonly axes: readonly [Vec3, Vec3, Vec3];
  /** Along each of the axes. */
  readonly size: Vec3;
  readonly isOn: boolean;
}

export interface SectionSnapshot {
  readonly planes: readonly CutPlane[];
  readonly box: CutBox | null;
}

export const UNCUT: SectionSnapshot = Object.freeze({ planes: Object.freeze([]), box: null });

/** The cosine between two axes that still counts as square. */
const SQUARE = 1e-5;

export function isCutting({ planes, box }: SectionSnapshot): boolean {
  return planes.some(({ isOn }) => isOn) || box?.isOn === true;
}

/** A frozen copy with unit directions, or an error that says what is wrong. */
export function checkedSection(section: SectionSnapshot): SectionSnapshot {
  if (!Array.isArray(section?.planes) || typeof section.box !== 'object')
    throw new TypeError('A section is { planes, box }: a list, and a box or null.');
  if (section.planes.length > MOST_PLANES)
    throw new RangeError(`A section has at most ${MOST_PLANES} planes.`);
  return Object.freeze({
    planes: Object.freeze(section.planes.map(checkedPlane)),
    box: section.box && checkedBox(section.box),
  });
}

function checkedPlane(plane: CutPlane): CutPlane {
  if (!isVec3(plane?.point) || !isDirection(plane.normal))
    throw new TypeError('A section plane needs a point, and a normal that is not zero, each as [x, y, z].');
  return Object.freeze({ point: frozen(plane.point), normal: unit(plane.normal), isOn: switchOf(plane) });
}

function checkedBox(box: CutBox): CutBox {
  const { centre, axes, size } = box;
  if (
    !isVec3(centre) ||
    !isVec3(size) ||
    axes?.length !== 3 ||
    ![0, 1, 2].every((at) => isDirection(axes[at]))
  )
    throw new TypeError('A section box needs a centre, a size and three axes, each as [x, y, z].');
  if (size.some((side) => side <= 0)) throw new RangeError('Each side of a section box is longer than zero.');
  const [x, y, z] = axes.map(unit);
  if ([dot(x, y), dot(y, z), dot(z, x)].some((cosine) => Math.abs(cosine) > SQUARE))
    throw new RangeError('The axes of a section box are square to each other.');
  return Object.freeze({
    centre: frozen(centre),
    axes: Object.freeze([x, y, z] as const),
    size: frozen(size),
    isOn: switchOf(box),
  });
}

function switchOf({ isOn = true }: { readonly isOn?: boolean }): boolean {
  if (typeof isOn !== 'boolean') throw new TypeError('A cut’s isOn is true or false.');
  return isOn;
}

function isDirection(value: unknown): boolean {
  return isVec3(value) && length(value) > 0 && length(value) < Infinity;
}

/** One that is of length 1 keeps its last digits, so that restoring a snapshot gives that very snapshot. */
function unit(direction: Vec3): Vec3 {
  return frozen(Math.abs(length(direction) - 1) < 1e-12 ? direction : normalize(direction));
}

/** Adding zero turns -0, which JSON cannot hold, into 0. */
function frozen([x, y, z]: Vec3): Vec3 {
  return Object.freeze([x + 0, y + 0, z + 0] as const);
}
