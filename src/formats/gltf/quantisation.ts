import type { IAccessor, IGLTF } from '@babylonjs/loaders/glTF/2.0/glTFLoaderInterfaces';

/** By component type: signed and unsigned bytes, then shorts. */
const LARGEST_INTEGERS: Partial<Record<number, number>> = { 5120: 127, 5121: 255, 5122: 32767, 5123: 65535 };
/** Whole numbers that span fewer steps than this in all of a file are the sizes themselves, as of voxels. */
const FEWEST_STEPS = 100;
/** The 14 bits that the usual tools keep, less the sign. A mesh of few vertices cannot show that it has more. */
const USUAL_BITS = 13;
const FEWEST_BITS = 7;
/** How rarely a mesh may seem by chance to lie on a coarser grid than it does. */
const CHANCE = 1e-3;

/** The integer that stands for 1 in an accessor of fractions; null for any other. */
export function wholeOf({ normalized, componentType }: IAccessor): number | null {
  return (normalized && LARGEST_INTEGERS[componentType]) || null;
}

/** How far rounding to a grid can move a point: half the diagonal of a cell. */
export function precisionOn(gridStep: number): number {
  return (gridStep * Math.sqrt(3)) / 2;
}

/** The spacing of the grid that positions of an integer type were rounded to; 0 for floats. */
export function integerGridStep(json: IGLTF, accessor: IAccessor, values: Float32Array): number {
  if (!LARGEST_INTEGERS[accessor.componentType]) return 0;
  const whole = wholeOf(accessor);
  return whole ? fractionStep(values, whole) : Number(isFinelyDivided(json));
}

const finelyDivided = new WeakMap<IGLTF, boolean>();

/** One grid often serves a whole scene, so a small mesh cannot tell by itself. */
function isFinelyDivided(json: IGLTF): boolean {
  const isWide = ({ componentType, type, normalized, min, max }: IAccessor): boolean =>
    componentType in LARGEST_INTEGERS &&
    String(type) === 'VEC3' &&
    !normalized &&
    !!max?.some((high, axis) => high - (min?.[axis] ?? 0) >= FEWEST_STEPS);
  if (!finelyDivided.has(json)) finelyDivided.set(json, json.accessors!.some(isWide));
  return finelyDivided.get(json)!;
}

/** A tool may round to fewer bits than the type has, and then stretch the result to fill it. */
function fractionStep(values: Float32Array, whole: number): number {
  for (let bits = FEWEST_BITS; 2 ** bits <= whole; bits++) {
    const steps = 2 ** bits - 1;
    const slack = steps / whole;
    if (values.some((value) => Math.abs(value * steps - Math.round(value * steps)) > slack)) continue;
    // The ends and the middle lie on every grid.
    const witnesses = new Set(values.map(Math.abs).filter((value) => value > 0 && value < 1)).size;
    if (bits >= USUAL_BITS || (2 * slack) ** witnesses < CHANCE) return 1 / steps;
  }
  return 1 / whole;
}

/** The coarsest step among numbers in meshopt's exponential form: 8 bits of exponent above 24 of mantissa. */
export function exponentialGridStep(words: Int32Array, count: number, stride: number): number {
  let exponent = -Infinity;
  for (let vertex = 0; vertex < count; vertex++) {
    for (let at = vertex * stride; at < vertex * stride + 3; at++)
      if (words[at] << 8 !== 0) exponent = Math.max(exponent, words[at] >> 24);
  }
  return 2 ** exponent;
}
