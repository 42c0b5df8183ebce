import { greatestScale } from '../../../geometry/affine';
import { corners, boxAt, isEmpty } from '../../../geometry/box';
import { length } from '../../../geometry/vec3';
import type { Revision } from '../change';
import type { Form } from './form';

/** Metres. No maker holds a part to less, unless the part is tiny; then it is the share of its diagonal. */
export const SMALLEST_CHANGE = 1e-5;
const SHARE_OF_TINY = 1e-3;
/** Of a part's diagonal: numbers that were written with six digits. */
const WRITTEN_DIGITS = 5e-6;
const FLOAT32_ERROR = 2.4e-7;
/** Metres. A file that lies further out than this allows for has more digits than float32. */
const MOST_NOISE = 5e-4;

/** How far float32 may have rounded a mesh's coordinates, which can be baked anywhere in its file's extent. */
export function noiseOf(...revisions: Revision[]): number {
  const boxes = revisions
    .map(({ model, root }) => boxAt(model.parts.bounds, root))
    .filter((box) => !isEmpty(box));
  return Math.min(MOST_NOISE, FLOAT32_ERROR * Math.max(0, ...boxes.flatMap(corners).map(length)));
}

function quantisationOf({ pieces }: Form): number {
  let most = 0;
  for (const { definition, placement } of pieces)
    if (definition.precision > 0) most = Math.max(most, definition.precision * greatestScale(placement));
  return most;
}

const isMesh = ({ pieces }: Form): boolean => pieces[0].definition.accuracy === 'mesh';

/** Surfaces that are no further apart than this are the same, in metres. */
export function toleranceFor(from: Form, onto: Form, noise: number): number {
  const size = Math.max(from.size, onto.size);
  const rounding =
    WRITTEN_DIGITS * size +
    (isMesh(from) || isMesh(onto) ? noise : 0) +
    quantisationOf(from) +
    quantisationOf(onto);
  return (Math.min(SMALLEST_CHANGE, SHARE_OF_TINY * size) || SMALLEST_CHANGE) + rounding;
}
