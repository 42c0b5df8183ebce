import { centre, diagonal, size, type Box } from '../../geometry/box';
import type { Vec3 } from '../../geometry/vec3';
import type { CutBox } from './section-state';

/** Around what a box holds, as a share of its diagonal, so that no side lies on a face. */
const MARGIN = 0.02;

/** The box along some axes that holds a world box. */
export function boxHolding(bounds: Box, axes: CutBox['axes']): CutBox {
  const [sides, margin] = [size(bounds), 2 * MARGIN * (diagonal(bounds) || 1)];
  const along = (axis: Vec3): number =>
    axis.reduce((sum, part, at) => sum + Math.abs(part) * sides[at], margin);
  return { centre: centre(bounds), axes, size: [along(axes[0]), along(axes[1]), along(axes[2])], isOn: true };
}
