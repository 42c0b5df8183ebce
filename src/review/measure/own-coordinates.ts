import { column, determinant, inverse, transformPoint } from '../../geometry/affine';
import { add, cross, length, normalize, subtract, type Vec3 } from '../../geometry/vec3';
import { definitionOf, placementOf, type Model } from '../../model/model';

/** From the coordinates that a part's file gives it, which outlast any change of unit, axes or place. */
export function fromOwn(model: Model, part: number, at: Vec3): Vec3 {
  const shift = definitionOf(model, part)?.shift;
  return transformPoint(placementOf(model, part), shift ? subtract(at, shift) : at);
}

export function toOwn(model: Model, part: number, point: Vec3): Vec3 {
  const placement = placementOf(model, part);
  // A part that is scaled flat has lost an axis; the other two say where it was.
  const axes = [0, 1, 2].map((at) => {
    const axis = column(placement, at);
    return length(axis) > 0
      ? axis
      : normalize(cross(column(placement, (at + 1) % 3), column(placement, (at + 2) % 3)));
  });
  const turn = [0, 1, 2].flatMap((row) => [axes[0][row], axes[1][row], axes[2][row], 0]);
  const offset = subtract(point, column(placement, 3));
  const at = determinant(turn) === 0 ? offset : transformPoint(inverse(turn), offset);
  return add(at, definitionOf(model, part)?.shift ?? [0, 0, 0]);
}
