import { column, determinant, transformPoint } from '../../geometry/affine';
import { corners } from '../../geometry/box';
import { addScaled, AXES, cross, normalize, ORIGIN, type Vec3 } from '../../geometry/vec3';
import { extentOf } from '../../model/extent';
import type { Model } from '../../model/model';
import { reachAlong } from './planes';
import type { CutBox } from './section-state';

/** Around what a box holds, as a share of its diagonal, so that no side lies on a face. */
const MARGIN = 0.02;

/** The box along some axes that holds some points. */
export function boxHolding(points: readonly Vec3[], axes: CutBox['axes'] = AXES): CutBox {
  const reaches = axes.map((axis) => reachAlong(axis, points));
  const [x, y, z] = reaches.map(({ min, max }) => max - min);
  const margins = 2 * MARGIN * (Math.hypot(x, y, z) || 1);
  return {
    centre: reaches.reduce((sum, { min, max }, at) => addScaled(sum, axes[at], (min + max) / 2), ORIGIN),
    axes,
    size: [x + margins, y + margins, z + margins],
    isOn: true,
  };
}

/** The box that holds a part which has geometry, in the part's own axes, made square if they are sheared. */
export function boxOfPart(model: Model, part: number): CutBox {
  const { box, frame } = extentOf(model, part);
  const points = corners(box).map((corner) => transformPoint(frame, corner));
  if (determinant(frame) === 0) return boxHolding(points);
  const x = normalize(column(frame, 0));
  const z = normalize(cross(x, column(frame, 1)));
  return boxHolding(points, [x, cross(z, x), z]);
}

/** Moves one side outward, and leaves the other five where they are. `outward` is an axis or its opposite. */
export function withSideMoved(box: CutBox, axis: number, outward: Vec3, distance: number): CutBox {
  return {
    ...box,
    centre: addScaled(box.centre, outward, distance / 2),
    size: addScaled(box.size, AXES[axis], distance),
  };
}
