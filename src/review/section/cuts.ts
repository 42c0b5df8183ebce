import type { OrientedBox } from '../../geometry/box';
import { addScaled, scale, type Vec3 } from '../../geometry/vec3';
import type { SectionState } from '../../model/state/section';
import type { CutBox, SectionSnapshot } from './section-state';

/** As a share of the model's size. Float32 places a point to about a tenth of this, in a view of the whole model. */
const SINK = 3e-6;

export function orientedBoxOf({ centre, axes: [x, y, z], size }: CutBox): OrientedBox {
  return {
    box: { min: scale(size, -0.5), max: scale(size, 0.5) },
    frame: [0, 1, 2].flatMap((row) => [x[row], y[row], z[row], centre[row]]),
  };
}

/**
 * What is drawn and picked of a section. Each cut is sunk a little into what it keeps: of a face that lay right in it,
 * rounding would keep some pixels and not others. So such a face goes, and the cap takes its place.
 */
export function cutsOf({ planes, box }: SectionSnapshot, modelSize: number): SectionState {
  const depth = SINK * modelSize;
  const shrunk = ({ size }: CutBox): Vec3 =>
    addScaled(size, [1, 1, 1], -Math.min(2 * depth, Math.min(...size) / 100));
  return {
    planes: planes
      .filter(({ isOn }) => isOn)
      .map(({ point, normal }) => ({ point: addScaled(point, normal, -depth), normal })),
    box: box?.isOn ? orientedBoxOf({ ...box, size: shrunk(box) }) : null,
  };
}
