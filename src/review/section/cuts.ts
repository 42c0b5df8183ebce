import type { OrientedBox } from '../../geometry/box';
import { scale } from '../../geometry/vec3';
import type { SectionState } from '../../model/section';
import type { CutBox, SectionSnapshot } from './section-state';

export function orientedBoxOf({ centre, axes: [x, y, z], size }: CutBox): OrientedBox {
  return {
    box: { min: scale(size, -0.5), max: scale(size, 0.5) },
    frame: [0, 1, 2].flatMap((row) => [x[row], y[row], z[row], centre[row]]),
  };
}

/** What is drawn and picked of a section. */
export function cutsOf({ planes, box }: SectionSnapshot): SectionState {
  return { planes: planes.filter(({ isOn }) => isOn), box: box?.isOn ? orientedBoxOf(box) : null };
}
